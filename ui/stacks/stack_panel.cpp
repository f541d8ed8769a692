#include "ui/stacks/stack_panel.h"

#include "engine/base/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/stacks/flame_view.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace ctop::ui {

StackPanel::StackPanel(Profile& profile, QWidget* parent)
    : QWidget(parent), profile_(profile),
      timeChip_(addChip("timeChip", [](Selection& selection) { selection.time = {}; })),
      threadChip_(addChip("threadChip", [](Selection& selection) { selection.threads.reset(); })),
      cpuChip_(addChip("cpuChip", [](Selection& selection) { selection.cpus.reset(); })),
      labelChip_(addChip("labelChip", [](Selection& selection) { selection.labels.reset(); })),
      legend_(theme::caption()), search_(searchField(tr("Search functions"), "flameSearch")),
      matched_(named(new QLabel, "matched")), cost_(named(new QComboBox, "cost")),
      flame_(named(new FlameView(profile), "flame")) {
    QStringList keys;
    for (const auto& [kind, text] : {std::pair{CodeKind::Program, tr("program")},
                                     {CodeKind::Library, tr("library")},
                                     {CodeKind::Kernel, tr("kernel")},
                                     {CodeKind::Jit, tr("JIT")}}) {
        keys << QStringLiteral("<font color='%1'>■</font>&nbsp;%2")
                    .arg(theme::frameColour(kind, 6).name(), text);
    }
    legend_->setTextFormat(Qt::RichText);
    legend_->setWordWrap(false);
    legend_->setText(keys.join(QStringLiteral(" &nbsp;")));
    legend_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    search_->setFixedWidth(160);
    cost_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    cost_->setAccessibleName(tr("Cost"));
    cost_->setToolTip(tr("What the width of a frame stands for"));

    QBoxLayout* header = across(
        {timeChip_, threadChip_, cpuChip_, labelChip_, {legend_, 100}, Stretch{}, matched_, search_, cost_});
    header->setContentsMargins(8, 4, 6, 4);
    header->setSpacing(8);
    createOptions();
    setLayout(down({header, options_, {flame_, 1}}));
    layout()->setSpacing(0);

    connect(search_, &QLineEdit::textChanged, &profile, &Profile::setSearch);
    connect(cost_, &QComboBox::activated, this, &StackPanel::chooseCost);
    connect(&profile, &Profile::selectionChanged, this, &StackPanel::showFilters);
    connect(&profile, &Profile::detailsChanged, this, &StackPanel::showResult);
    connect(&profile, &Profile::wasReset, this, [this] {
        search_->clear();
        cost_->clear();
        costs_.clear();
    });
    showFilters();
}

QToolButton* StackPanel::addChip(const char* name, const std::function<void(Selection&)>& clear) {
    auto* chip = named(new QToolButton, name);
    chip->setToolTip(tr("Remove this filter"));
    chip->setStyleSheet(
        QStringLiteral(
            "QToolButton { border: 1px solid %1; border-radius: 9px; padding: 1px 6px; background: %2 }")
            .arg(theme::totalColour().name(),
                 theme::withAlpha(theme::totalColour(), 36).name(QColor::HexArgb)));
    connect(chip, &QToolButton::clicked, this, [this, clear] {
        Selection selection = profile_.selection();
        clear(selection);
        profile_.setSelection(selection);
    });
    return chip;
}

void StackPanel::createOptions() {
    QBoxLayout* line = across({});
    line->setContentsMargins(8, 0, 6, 4);
    line->setSpacing(12);
    for (const ThreadState state : {ThreadState::OnLock, ThreadState::OnIo, ThreadState::Runnable,
                                    ThreadState::Stopped, ThreadState::Sleeping}) {
        QCheckBox* box = causes_
                             .emplace_back(named(new QCheckBox(Format::state(state)),
                                                 fmt::format("cause-{}", wordFor(state)).c_str()),
                                           state)
                             .first;
        QPixmap swatch(10, 10);
        swatch.fill(theme::stateColour(state));
        box->setIcon(swatch);
        connect(box, &QCheckBox::clicked, this, &StackPanel::chooseCost);
        line->addWidget(box);
    }
    byLabel_ = named(new QCheckBox(tr("Group by work label")), "byLabel");
    connect(byLabel_, &QCheckBox::clicked, this, &StackPanel::chooseCost);
    line->addStretch();
    line->addWidget(byLabel_);
    options_ = panel(line);
    options_->hide();
}

void StackPanel::chooseCost() {
    Cost cost = costs_.at(static_cast<std::size_t>(cost_->currentIndex()));
    for (const auto& [box, state] : causes_) {
        cost.hidden |= box->isChecked() ? 0 : setOf(state);
    }
    cost.byLabel = byLabel_->isChecked();
    profile_.setCost(cost);
}

void StackPanel::showCosts(const Session& session) {
    std::vector<Cost> costs;
    QStringList names;
    for (auto [name, cost] : costsOf(session)) {
        costs.push_back(cost);
        names << (cost.kind == Cost::Kind::Counter ? tr("%1, by samples").arg(toQt(name)) : toQt(name));
        if (cost.kind == Cost::Kind::Sampled) {
            costs.push_back({cost.source, Weight::Samples});
            names << tr("%1, samples").arg(toQt(name));
        }
    }
    if (costs != costs_) {
        costs_ = std::move(costs);
        cost_->clear();
        cost_->addItems(names);
    }
    const Cost& current = profile_.cost();
    const auto listed =
        std::ranges::find(costs_, Cost{current.source, current.weight, current.kind, current.counter});
    if (!cost_->view()->isVisible()) {
        cost_->setCurrentIndex(listed == costs_.end() ? 0 : static_cast<int>(listed - costs_.begin()));
    }
    for (const auto& [box, state] : causes_) {
        box->setVisible(current.hasWaits());
        box->setChecked((current.hidden & setOf(state)) == 0);
    }
    byLabel_->setVisible(!session.labels.empty());
    byLabel_->setChecked(current.byLabel);
    options_->setVisible(!costs_.empty() && (current.hasWaits() || !session.labels.empty()));
    if (listed == costs_.end() && !costs_.empty()) { // Such as a session of waits alone.
        chooseCost();
    }
}

void StackPanel::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void StackPanel::showFilters() {
    const auto show = [](QToolButton* chip, QString text) {
        chip->setVisible(!text.isEmpty());
        chip->setText(tr("%1  ×").arg(text.replace(u'&', QStringLiteral("&&"))));
    };
    const Selection& selection = profile_.selection();
    const auto& details = profile_.details();
    show(timeChip_, profile_.selectedTime() ? Format::range(selection.time) : QString());
    show(threadChip_,
         !selection.threads || !details ? QString()
         : selection.threads->size() == 1 && row(*selection.threads->begin()) < details->cast.threads.size()
             ? details->cast.nameOf(*details->session, Breakdown::Thread,
                                    static_cast<std::int64_t>(*selection.threads->begin()))
             : tr("%1 threads").arg(selection.threads->size()));
    show(cpuChip_,
         selection.cpus
             ? tr("CPU %1").arg(toQt(formatNumberList({selection.cpus->begin(), selection.cpus->end()})))
             : QString());
    show(labelChip_, selection.labels ? tr("Work labels: %1").arg(selection.labels->size()) : QString());
    legend_->setVisible(!selection.threads && !selection.cpus && !selection.labels);
}

void StackPanel::showResult() {
    const auto& details = profile_.details();
    showCosts(*profile_.detailsOrNothing().session);
    showFilters();
    cost_->setVisible(cost_->count() > 0);
    const bool searching = details && !details->found.functions.empty() && details->tree.total() > 0;
    matched_->setText(!searching ? QString()
                      : details->found.cost == 0
                          ? tr("No match")
                          : tr("%1 match")
                                .arg(Format::percent(static_cast<double>(details->found.cost) /
                                                     static_cast<double>(details->tree.total()))));
}

} // namespace ctop::ui
