#pragma once

#include "engine/session/session.h"

#include <QImage>

class QWidget;

namespace ctop::ui {

/// Of the plots within a widget, with their time axis.
[[nodiscard]] QImage imageOfPlots(const QWidget& holder);
/// Of the selection that a session was saved with, drawn without a window.
[[nodiscard]] QImage imageOfPlots(const Snapshot& session);
/// As PNG or PDF.
[[nodiscard]] std::string encodeImage(const QImage& image, bool asPdf);

} // namespace ctop::ui
