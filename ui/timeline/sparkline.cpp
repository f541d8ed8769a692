#include "ui/timeline/sparkline.h"

namespace ctop::ui {

void paintSparkline(QPainter& painter, const QRectF& area, const PlotLine& line, double seconds,
                    const QColor& colour) {
    // The highest value of each pixel column, so that no spike falls between two of them.
    std::vector<double> columns(static_cast<std::size_t>(std::max(1.0, area.width())));
    const auto columnAt = [&](double time) {
        return std::min(columns.size() - 1,
                        static_cast<std::size_t>(time / seconds * static_cast<double>(columns.size())));
    };
    for (std::size_t point = 0; point + 1 < line.values.size(); ++point) {
        for (std::size_t column = columnAt(line.seconds[point]); column <= columnAt(line.seconds[point + 1]);
             ++column) {
            columns[column] = std::fmax(columns[column], line.values[point]);
        }
    }
    const double highest = std::ranges::max(columns);
    QList<QRectF> bars;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (columns[column] > 0) {
            const double height = std::max(1.0, std::round(area.height() * columns[column] / highest));
            bars.push_back({area.left() + static_cast<double>(column), area.bottom() - height, 1, height});
        }
    }
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRects(bars);
    painter.restore();
}

} // namespace ctop::ui
