#include "ui/common/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QSettings>
#include <QStyle>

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
    } else {
        painter.drawRoundedRect(QRectF(14, 12, 13, 40), 3, 3);
        painter.drawRoundedRect(QRectF(37, 12, 13, 40), 3, 3);
    }
}

/// Paints when asked, so as to suit the colours and the scale factor of that moment.
class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State /*state*/) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
        painter->translate(area.topLeft());
        painter->scale(area.width() / 64.0, area.height() / 64.0);
        drawGlyph(*painter, glyph_);
        painter->restore();
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }
    [[nodiscard]] QIconEngine* clone() const override { return new GlyphEngine(glyph_); }

private:
    Glyph glyph_;
};

class Caption : public QLabel {
public:
    using QLabel::QLabel;

protected:
    void paintEvent(QPaintEvent* event) override {
        if (QPalette colours = palette(); colours.color(QPalette::WindowText) != mutedText()) {
            colours.setColor(QPalette::WindowText, mutedText());
            setPalette(colours);
        }
        QLabel::paintEvent(event);
    }
};

QPalette paletteOf(bool dark) {
    QPalette palette(QColor(dark ? 0x26282c : 0xf2f2f2), QColor(dark ? 0x2b2d31 : 0xf2f2f2));
    const QColor text(dark ? 0xe8e8ea : 0x16171a);
    for (const auto& [role, ofLight, ofDark] : {std::tuple{QPalette::Base, 0xffffff, 0x1e1f22},
                                                {QPalette::AlternateBase, 0xf7f7f8, 0x25272b},
                                                {QPalette::ToolTipBase, 0xffffff, 0x35383d},
                                                {QPalette::PlaceholderText, 0x707070, 0x94969a},
                                                {QPalette::Highlight, 0x2f6fd0, 0x3a70cc},
                                                {QPalette::HighlightedText, 0xffffff, 0xffffff}}) {
        palette.setColor(role, QColor(static_cast<QRgb>(dark ? ofDark : ofLight)));
    }
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, palette.color(QPalette::Window), 0.4F));
    }
    return palette;
}

} // namespace

Scheme chosenScheme() {
    return static_cast<Scheme>(std::clamp(QSettings().value(QStringLiteral("scheme")).toInt(), 0, 2));
}

void chooseScheme(Scheme scheme) {
    static const QString desktopStyle = QApplication::style()->name();
    QSettings().setValue(QStringLiteral("scheme"), static_cast<int>(scheme));
    QApplication::setPalette(scheme == Scheme::Desktop ? QPalette() : paletteOf(scheme == Scheme::Dark));
    // A desktop's own style may take no notice of a palette.
    QApplication::setStyle(scheme == Scheme::Desktop ? desktopStyle : QStringLiteral("fusion"));
    // Qt 6.4 does not hand a new palette down past widgets that have a style sheet.
    for (QWidget* window : QApplication::topLevelWidgets()) {
        std::ranges::for_each(window->findChildren<QWidget*>(),
                              [](QWidget* widget) { widget->setPalette({}); });
    }
}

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
    using Colours = std::array<QRgb, row(ThreadState::Last) + 1>;
    constexpr Colours light{0, 0x1b8a7a, 0x8cc8f5, 0, 0xd55e00, 0xf0d030, 0x4b2e9a};
    constexpr Colours dark{0, 0x2aa693, 0x8cc8f5, 0, 0xe06a10, 0xf5dc50, 0x7a55e0};
    return state == ThreadState::Unknown    ? blendOfTextAndBase(0)
           : state == ThreadState::Sleeping ? blendOfTextAndBase(0.1F)
                                            : QColor((isDark() ? dark : light).at(row(state)));
}

QColor mutedText() {
    return blendOfTextAndBase(0.66F);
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
    // The first six are from Okabe and Ito's palette.
    constexpr std::array<QRgb, 12> light{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00,
                                         0x332288, 0x882255, 0x882810, 0x10d070, 0x1070e8, 0xa02840};
    constexpr std::array<QRgb, 12> dark{0x3d8fe0, 0xf0b030, 0x1fb58a, 0xe898c4, 0x8fd8ff, 0xe06a20,
                                        0x8468ff, 0xb0506e, 0x70e888, 0xb85840, 0x7070a0, 0xa0e8b8};
    return key < 0 ? mutedText()
                   : QColor((isDark() ? dark : light).at(static_cast<std::size_t>(key) % light.size()));
}

QColor totalColour() {
    return toneColour(Tone::Plain);
}

QColor frameColour(CodeKind kind, std::size_t variant) {
    constexpr std::array<QRgb, 5> light{0xf8c68c, 0xb4daf2, 0xb79be8, 0x8fbf9f, 0xcccccc};
    constexpr std::array<QRgb, 5> dark{0x7d5420, 0x2b5d78, 0x553a96, 0x1f4a35, 0x555555};
    const QColor middle((isDark() ? dark : light).at(row(kind)));
    return QColor::fromHsl((middle.hslHue() + 354 + static_cast<int>(variant % 13)) % 360,
                           middle.hslSaturation(),
                           middle.lightness() + static_cast<int>((variant / 13 + 7) % 15) - 7);
}

QColor moduleColour(std::size_t module) {
    return blend(seriesColour(static_cast<std::int64_t>(module)), blendOfTextAndBase(0), 0.45F);
}

QColor divergingColour(double value) {
    const QColor end =
        value > 0 ? QColor(isDark() ? 0xb03c2c : 0xf47c64) : QColor(isDark() ? 0x2c62b0 : 0x74aef4);
    return blend(end, blendOfTextAndBase(0.13F), static_cast<float>(std::min(1.0, std::abs(value))));
}

QColor matchColour() {
    return isDark() ? QColor(0xa8, 0x2c, 0x78) : QColor(0xff, 0x8f, 0xcf);
}

QColor markerColour() {
    return {isDark() ? 0xb9a0ffU : 0x6f42c1U};
}

QIcon icon(Glyph glyph) {
    return QIcon(new GlyphEngine(glyph));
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
    auto* label = new Caption(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace ctop::ui::theme
