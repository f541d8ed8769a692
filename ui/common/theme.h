#pragma once

#include "engine/session/session.h"

#include <QColor>
#include <QIcon>

class QLabel;

/// Colours that follow a light or dark palette and stay apart for the colour-blind, and the few shapes that
/// we draw ourselves.
namespace ctop::ui::theme {

enum class Tone { Plain, Good, Warning, Bad };
enum class Glyph { Record, Pause, Stop, Enlarge };
enum class Scheme { Desktop, Light, Dark };

[[nodiscard]] Scheme chosenScheme();
/// Uses it, and remembers it.
void chooseScheme(Scheme scheme);
[[nodiscard]] bool isDark();
[[nodiscard]] QColor withAlpha(QColor colour, int alpha);
[[nodiscard]] QColor blend(const QColor& one, const QColor& other, float shareOfOne);
[[nodiscard]] QColor stateColour(ThreadState state);
[[nodiscard]] QColor mutedText();
[[nodiscard]] QColor rule();
[[nodiscard]] QColor toneColour(Tone tone);

/// The colour of a thread, process or CPU, by its id: the same in every view.
[[nodiscard]] QColor seriesColour(std::int64_t key);
[[nodiscard]] QColor totalColour();
/// `variant` varies the shade, so that neighbours of one kind stay apart.
[[nodiscard]] QColor frameColour(CodeKind kind, std::size_t variant);

[[nodiscard]] QColor moduleColour(std::size_t module);
/// Blue at -1, grey at 0 and red at 1.
[[nodiscard]] QColor divergingColour(double value);
[[nodiscard]] QColor matchColour();
[[nodiscard]] QColor markerColour();
[[nodiscard]] QIcon icon(Glyph glyph);
[[nodiscard]] QLabel* heading(const QString& text, double scale = 1);
/// Secondary text that wraps and is never taken for markup.
[[nodiscard]] QLabel* caption(const QString& text = {});

} // namespace ctop::ui::theme
