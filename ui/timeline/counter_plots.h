#pragma once

#include "ui/timeline/time_gestures.h"

#include <qcustomplot.h>

namespace ctop::ui {

/// A plot for each counter and metric, on one time axis. What follows the pointer is painted over the
/// finished plots, so that it costs no replot.
class CounterPlots : public QCustomPlot {
    Q_DECLARE_TR_FUNCTIONS(CounterPlots)

public:
    explicit CounterPlots(Profile& profile, QWidget* parent = nullptr);

    /// The times of the grid lines, in seconds.
    [[nodiscard]] QVector<double> timeTicks() const;
    [[nodiscard]] TimeScale scale() const { return {profile_.view(), width()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void showResult();
    void showView();
    void rebuild();
    void fill(QCPAxisRect& area, const std::vector<PlotLine>& lines, const Measure& measure);
    void paintGaps(QPainter& painter) const;
    void paintMarkers(QPainter& painter) const;
    void paintHeatMaps(QPainter& painter) const;
    void labelHeatRows(QPainter& painter, const std::vector<PlotLine>& lines, const QRect& area) const;
    void paintMatches(QPainter& painter) const;
    [[nodiscard]] QString statisticsOf(std::size_t plot) const;
    void paintTitles(QPainter& painter) const;
    [[nodiscard]] QString readout(std::size_t plot, QPointF point) const;
    [[nodiscard]] int titleHeight() const { return fontMetrics().height() + 6; }

    Profile& profile_;
    std::shared_ptr<const PlotResult> result_;
    std::vector<Measure> measures_;
    QPalette colours_; ///< That the plots were built in.
    std::vector<QCPAxisRect*> areas_;
    std::optional<double> pointerX_;
};

} // namespace ctop::ui
