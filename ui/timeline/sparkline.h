#pragma once

#include "engine/analysis/plots.h"

#include <QPainter>

namespace ctop::ui {

/// Draws a line as a filled shape, from 0 to its highest value, with `seconds` across the whole area.
void paintSparkline(QPainter& painter, const QRectF& area, const PlotLine& line, double seconds,
                    const QColor& colour);

} // namespace ctop::ui
