#include "ui/counters/slot_view.h"

#include "ui/common/format.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace ctop::ui {

SlotView::SlotView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Hardware slots"));
    display({});
}

void SlotView::display(const std::vector<PmuPlan>& pmus) {
    units_.clear();
    QStringList spoken;
    for (const PmuPlan& pmu : pmus) {
        Unit& unit = units_.emplace_back(Unit{toQt(pmu.pmu), {}});
        for (const std::string& name : pmu.slotNames()) {
            const auto number = static_cast<int>(unit.places.size());
            Slot& slot = unit.places.emplace_back(Slot{
                number < pmu.capacity.general ? tr("Slot %1").arg(toQt(name)) : tr("For %1").arg(toQt(name)),
                {},
                pmu.isWithheld(number)});
            for (const SlotGroup& group : pmu.groups) {
                for (const SlotUse& use : group.uses) {
                    if (use.slot == number) {
                        slot.users << (group.share < 1 ? tr("%1 %2").arg(Format::percent(group.share),
                                                                         translated(use.label()))
                                                       : translated(use.label()));
                        slot.shared = slot.shared || group.share < 1;
                    }
                }
            }
            spoken << tr("%1: %2").arg(slot.title, slot.users.join(tr(", ")));
        }
    }
    setAccessibleDescription(spoken.join(u'\n'));
    setFixedHeight(units_.empty() ? fontMetrics().height() + 4
                                  : static_cast<int>(units_.size()) * unitHeight());
    update();
}

QRect SlotView::areaOf(std::size_t unit, std::size_t slot) const {
    constexpr int gap = 5;
    const int pitch = std::min(220, (width() + gap) / static_cast<int>(units_[unit].places.size()));
    const int label = fontMetrics().height() + 2;
    return {static_cast<int>(slot) * pitch, static_cast<int>(unit) * unitHeight() + label, pitch - gap,
            unitHeight() - label - gap};
}

void SlotView::paintSlot(QPainter& painter, const Slot& slot, const QRect& area) const {
    const QColor colour = slot.users.isEmpty()
                              ? theme::mutedText()
                              : theme::toneColour(slot.shared ? theme::Tone::Warning : theme::Tone::Good);
    painter.setPen(
        QPen(theme::withAlpha(colour, 170), 1, slot.users.isEmpty() ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(slot.withheld ? QBrush(theme::withAlpha(colour, 70), Qt::BDiagPattern)
                                   : QBrush(theme::withAlpha(colour, slot.users.isEmpty() ? 0 : 32)));
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    QStringList lines =
        slot.users.isEmpty() ? QStringList{slot.withheld ? tr("withheld") : tr("free")} : slot.users;
    if (lines.size() > 2) {
        lines = {lines.front(), tr("and %1 more").arg(lines.size() - 1)};
    }
    lines.prepend(slot.title);
    for (int line = 0; line < lines.size(); ++line) {
        painter.setPen(line == 0 || slot.users.isEmpty() ? theme::mutedText()
                                                         : palette().color(QPalette::Text));
        painter.drawText(area.left() + 6,
                         area.top() + 3 + line * fontMetrics().height() + fontMetrics().ascent(),
                         fontMetrics().elidedText(lines[line], Qt::ElideRight, area.width() - 10));
    }
}

void SlotView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (units_.empty()) {
        painter.setPen(theme::mutedText());
        painter.drawText(rect(), Qt::AlignVCenter, tr("No hardware slots are taken."));
    }
    for (std::size_t unit = 0; unit < units_.size(); ++unit) {
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(0, static_cast<int>(unit) * unitHeight() + fontMetrics().ascent(),
                         units_[unit].name);
        for (std::size_t slot = 0; slot < units_[unit].places.size(); ++slot) {
            paintSlot(painter, units_[unit].places[slot], areaOf(unit, slot));
        }
    }
}

bool SlotView::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    for (std::size_t unit = 0; help != nullptr && unit < units_.size(); ++unit) {
        for (std::size_t slot = 0; slot < units_[unit].places.size(); ++slot) {
            if (areaOf(unit, slot).contains(help->pos())) {
                QToolTip::showText(help->globalPos(),
                                   Format::tooltip(units_[unit].places[slot].users.join(u'\n')), this);
                return true;
            }
        }
    }
    return QWidget::event(event);
}

} // namespace ctop::ui
