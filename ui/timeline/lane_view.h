#pragma once

#include "ui/timeline/time_gestures.h"

class QScrollBar;

namespace ctop::ui {

/// A lane for each thread with its states, or for each CPU with who ran. A click on a wait selects it.
class LaneView : public QWidget {
    Q_OBJECT

public:
    /// It lines up with `plots`, which a scroll bar may make narrower than itself.
    LaneView(Profile& profile, const QWidget& plots, QWidget* parent = nullptr);

    [[nodiscard]] TimeScale scale() const { return {profile_.view(), plots_.width()}; }
    [[nodiscard]] int laneHeight() const { return fontMetrics().height() + 1; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Spot {
        ThreadId thread{};
        LaneColumn column;
    };

    void showResult();
    void inspectAt(QPointF point);
    void requestLanes();
    void paintLane(QPainter& painter, const Lane& lane, int top) const;
    [[nodiscard]] std::optional<Spot> spotAt(QPointF point) const;

    Profile& profile_;
    const QWidget& plots_;
    QScrollBar* scrollBar_;
    std::shared_ptr<const PlotResult> result_;
    int current_ = 0; ///< The lane that keys act on, among those in sight.
};

} // namespace ctop::ui
