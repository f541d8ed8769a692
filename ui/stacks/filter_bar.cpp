#include "ui/stacks/filter_bar.h"

#include "engine/base/text.h"
#include "ui/common/widgets.h"
#include "ui/stacks/function_menu.h"

#include <QtWidgets>

namespace ctop::ui {

FilterBar::FilterBar(Profile& profile, QWidget* parent)
    : QWidget(parent), profile_(profile),
      row_(across({menuButton(tr("Filter"), "filter", [this](QMenu* menu) { fillMenu(menu); })})) {
    row_->setSpacing(4);
    setLayout(row_);
    connect(&profile, &Profile::selectionChanged, this, &FilterBar::showChips);
    connect(&profile, &Profile::detailsChanged, this, &FilterBar::showChips);
}

std::vector<FilterBar::Chip> FilterBar::chipsInForce() const {
    const Selection& selection = profile_.selection();
    const SelectionResult& details = profile_.detailsOrNothing();
    std::vector<Chip> chips;
    if (profile_.selectedTime()) {
        chips.push_back(
            {"timeChip", Format::range(selection.time), [](Selection& edited) { edited.time = {}; }});
    }
    if (const auto& threads = selection.threads) {
        const bool one = threads->size() == 1 && row(*threads->begin()) < details.cast.threads.size();
        chips.push_back({"threadChip",
                         one ? details.cast.nameOf(*details.session, Breakdown::Thread,
                                                   static_cast<std::int64_t>(*threads->begin()))
                             : tr("%1 threads").arg(threads->size()),
                         [](Selection& edited) { edited.threads.reset(); }});
    }
    if (const auto& cpus = selection.cpus) {
        chips.push_back({"cpuChip", tr("CPU %1").arg(toQt(formatNumberList({cpus->begin(), cpus->end()}))),
                         [](Selection& edited) { edited.cpus.reset(); }});
    }
    if (selection.labels) {
        chips.push_back({"labelChip", tr("Work labels: %1").arg(selection.labels->size()),
                         [](Selection& edited) { edited.labels.reset(); }});
    }
    if (selection.inKernel) {
        chips.push_back({"modeChip", *selection.inKernel ? tr("Kernel mode") : tr("User mode"),
                         [](Selection& edited) { edited.inKernel.reset(); }});
    }
    for (const StackFilter& filter : selection.filters) {
        chips.push_back({"filterChip", FunctionMenu::describe(filter),
                         [filter](Selection& edited) { std::erase(edited.filters, filter); }});
    }
    return chips;
}

void FilterBar::removeChip(std::size_t index) {
    Selection selection = profile_.selection();
    chipsInForce().at(index).remove(selection);
    profile_.setSelection(selection);
}

void FilterBar::showChips() {
    constexpr std::size_t mostChips = 6; // The menu lists them all.
    const std::vector<Chip> chips = chipsInForce();
    while (buttons_.size() < std::min(chips.size(), mostChips)) {
        auto* chip = new QToolButton;
        chip->setStyleSheet(
            QStringLiteral("QToolButton { border: 1px solid palette(highlight); border-radius: 9px; "
                           "padding: 1px 4px; background: rgba(70, 130, 220, 40) } "
                           "QToolButton:focus { border-color: palette(text) }"));
        chip->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        chip->setMinimumWidth(30);
        connect(chip, &QToolButton::clicked, this, [this, index = buttons_.size()] { removeChip(index); });
        row_->addWidget(buttons_.emplace_back(chip));
    }
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index]->setVisible(index < chips.size());
        if (index < chips.size()) {
            named(buttons_[index], chips[index].name)
                ->setText(tr("%1  ×").arg(withoutMnemonics(chips[index].text)));
            buttons_[index]->setToolTip(
                Format::tooltip(tr("%1\nClick to remove this filter.").arg(chips[index].text)));
        }
    }
}

void FilterBar::fillMenu(QMenu* menu) {
    const Selection& current = profile_.selection();
    for (const StackFilter& filter :
         {StackFilter{StackFilter::Kind::OwnCode}, {StackFilter::Kind::CollapseRecursion}}) {
        const bool inForce = std::ranges::count(current.filters, filter) > 0;
        addSwitch(menu, FunctionMenu::describe(filter), inForce,
                  [this, filter, inForce] { profile_.setFilter(filter, !inForce); });
    }
    for (const bool inKernel : {false, true}) {
        addSwitch(menu, inKernel ? tr("Only samples in kernel mode") : tr("Only samples in user mode"),
                  current.inKernel == inKernel, [this, inKernel] {
                      Selection selection = profile_.selection();
                      selection.inKernel =
                          selection.inKernel == inKernel ? std::nullopt : std::optional(inKernel);
                      profile_.setSelection(selection);
                  });
    }
    menu->addAction(tr("Right-click a function to focus on it, hide or drop it"))->setEnabled(false);
    menu->addSeparator();
    const std::vector<Chip> chips = chipsInForce();
    for (std::size_t index = 0; index < chips.size(); ++index) {
        menu->addAction(withoutMnemonics(tr("Remove: %1").arg(chips[index].text)), this,
                        [this, index] { removeChip(index); });
    }
    if (chips.size() > 1) {
        menu->addAction(tr("Remove all"), this, [this] { profile_.setSelection({}); });
    }
    menu->addAction(tr("Undo\tCtrl+Z"), this, [this] { profile_.undo(-1); })
        ->setEnabled(profile_.canUndo(-1));
    menu->addAction(tr("Redo\tCtrl+Shift+Z"), this, [this] { profile_.undo(1); })
        ->setEnabled(profile_.canUndo(1));
}

} // namespace ctop::ui
