#include "ui/common/theme.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>

#include <array>

namespace ctop::ui::theme {
namespace {

QColor blendOfTextAndBase(float textShare) {
    return blend(QApplication::palette().color(QPalette::Text), QApplication::palette().color(QPalette::Base),
                 textShare);
}

void drawGlyph(QPainter& painter, Glyph glyph) {
    painter.setBrush(glyph == Glyph::Record ? toneColour(Tone::Bad) : blendOfTextAndBase(0.8F));
    if (glyph == Glyph::Record) {
        painter.drawEllipse(QRectF(10, 10, 44, 44));
    } else if (glyph == Glyph::Stop) {
        painter.drawRoundedRect(QRectF(12, 12, 40, 40), 5, 5);
    } else if (glyph == Glyph::Enlarge) {
        painter.drawPolygon(QPolygon({{30, 6}, {58, 6}, {58, 34}}));
        painter.drawPolygon(QPolygon({{6, 30}, {6, 58}, {34, 58}}));
    } else if (glyph == Glyph::Pause) {
        painter.drawRoundedRect(QRectF(14, 12, 13, 40), 3, 3);
        painter.drawRoundedRect(QRectF(37, 12, 13, 40), 3, 3);
    } else {
        for (const auto& [bar, colour] :
             {std::pair{QRectF(4, 6, 56, 15), 0x2f6fd0}, std::pair{QRectF(4, 24, 40, 15), 0xf0a030},
              std::pair{QRectF(4, 42, 24, 15), 0xe0603a}}) {
            painter.setBrush(QColor(static_cast<QRgb>(colour)));
            painter.drawRoundedRect(bar, 3, 3);
        }
    }
}

} // namespace

bool isDark() {
    return QApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QColor blend(const QColor& one, const QColor& other, float shareOfOne) {
    const auto mix = [share = std::clamp(shareOfOne, 0.0F, 1.0F)](float mine, float theirs) {
        return std::min(1.0F, mine * share + theirs * (1 - share));
    };
    return QColor::fromRgbF(mix(one.redF(), other.redF()), mix(one.greenF(), other.greenF()),
                            mix(one.blueF(), other.blueF()));
}

QColor stateColour(ThreadState state) {
    constexpr std::array<QRgb, row(ThreadState::Last) + 1> colours{0,        0x2f8f6b, 0x9fd0f0, 0,
                                                                   0xe0503a, 0xf0b030, 0x6a5a9a};
    return state == ThreadState::Unknown    ? blendOfTextAndBase(0)
           : state == ThreadState::Sleeping ? blendOfTextAndBase(0.1F)
                                            : QColor(colours.at(row(state)));
}

QColor mutedText() {
    return blendOfTextAndBase(0.6F);
}

QColor rule() {
    return blendOfTextAndBase(0.12F);
}

QColor toneColour(Tone tone) {
    constexpr std::array<QRgb, 4> light{0x2f6fd0, 0x1d8348, 0xa86400, 0xcf3030};
    constexpr std::array<QRgb, 4> dark{0x6ea8ff, 0x5cc98a, 0xf0b040, 0xff7068};
    return {(isDark() ? dark : light).at(row(tone))};
}

QColor seriesColour(std::int64_t key) {
    constexpr std::array<QRgb, 12> colours{0x2f6fd0, 0xe8801a, 0x179c6b, 0xd0407a, 0x8455d0, 0x16a5c0,
                                           0xa8891a, 0xc8402c, 0x5c9e28, 0x8a5a3c, 0xc060c8, 0x40568c};
    const QColor colour =
        key < 0 ? mutedText() : QColor(colours.at(static_cast<std::size_t>(key) % colours.size()));
    return isDark() && key >= 0 ? colour.lighter(130) : colour;
}

QColor totalColour() {
    return toneColour(Tone::Plain);
}

QColor frameColour(CodeKind kind, std::size_t variant) {
    constexpr std::array hues{30, 205, 275, 135, 0};
    constexpr std::array saturations{225, 150, 115, 115, 0};
    const int hue = hues.at(row(kind)) + static_cast<int>(variant % 17) - 6;
    const int lightness = (isDark() ? 78 : 190) + static_cast<int>(variant / 17 % 20);
    return QColor::fromHsl((hue + 360) % 360, saturations.at(row(kind)) * (isDark() ? 2 : 3) / 3, lightness);
}

QColor moduleColour(std::size_t module) {
    constexpr std::size_t goldenAngle = 137;
    return QColor::fromHsl(static_cast<int>((30 + module * goldenAngle) % 360), isDark() ? 110 : 160,
                           isDark() ? 85 : 195);
}

QColor divergingColour(double value) {
    const QColor end =
        value > 0 ? QColor(isDark() ? 0xb03c2c : 0xf47c64) : QColor(isDark() ? 0x2c62b0 : 0x74aef4);
    return blend(end, blendOfTextAndBase(0.13F), static_cast<float>(std::min(1.0, std::abs(value))));
}

QColor matchColour() {
    return isDark() ? QColor(0xa8, 0x2c, 0x78) : QColor(0xff, 0x8f, 0xcf);
}

QIcon icon(Glyph glyph) {
    QPixmap image(64, 64);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    drawGlyph(painter, glyph);
    painter.end();
    return {image};
}

QLabel* heading(const QString& text, double scale) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel* caption(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, mutedText());
    label->setPalette(palette);
    return label;
}

} // namespace ctop::ui::theme
