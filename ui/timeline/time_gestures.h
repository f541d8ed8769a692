#pragma once

#include "ui/model/profile.h"

#include <QWidget>

namespace ctop::ui {

/// The space left of the plots, for their scales.
inline constexpr int scaleWidth = 92;
inline constexpr int plotRightMargin = 14;

/// Maps between times and the horizontal pixels of a widget that lines up with the plots.
struct TimeScale {
    TimeRange range;
    int widgetWidth = 0;

    [[nodiscard]] double pixels() const { return std::max(1, widgetWidth - scaleWidth - plotRightMargin); }
    [[nodiscard]] double xOf(Nanos time) const {
        return scaleWidth + pixels() * toSeconds(std::clamp(time, range.begin, range.end) - range.begin) /
                                toSeconds(range.length());
    }
    [[nodiscard]] Nanos timeAt(double x) const {
        return range.begin +
               fromSeconds(toSeconds(range.length()) * std::clamp((x - scaleWidth) / pixels(), 0.0, 1.0));
    }
    [[nodiscard]] QRectF band(TimeRange times, double top, double height) const {
        return {xOf(times.begin), top, std::max(1.0, xOf(times.end) - xOf(times.begin)), height};
    }
};

/// Lets the user select, zoom and pan time on a widget: drag to select, click to clear, Ctrl+wheel to zoom,
/// Shift+wheel to pan, double-click to zoom to the selection or back out.
class TimeGestures : public QObject {
    Q_OBJECT

public:
    TimeGestures(QWidget* widget, Profile& profile, std::function<TimeScale()> scale);

signals:
    void clicked(QPointF point);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool onMouse(const QMouseEvent& event);
    bool onWheel(const QWheelEvent& event);
    bool onKey(const QKeyEvent& event);
    /// Starts one at an edge of the view, if there is none.
    void nudgeSelection(int beginSteps, int endSteps);
    void zoom(double factor, Nanos around);
    void pan(double share);

    Profile& profile_;
    std::function<TimeScale()> scale_;
    std::optional<double> pressedAt_;
    bool dragged_ = false;
};

/// Shades the selected time.
void paintSelection(QPainter& painter, const Profile& profile, const TimeScale& scale, int height);

} // namespace ctop::ui
