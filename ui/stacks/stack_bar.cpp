#include "ui/stacks/stack_bar.h"

#include "ui/common/language.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/stacks/filter_bar.h"

#include <QtWidgets>

namespace ctop::ui {

StackBar::StackBar(Profile& profile, QWidget* parent)
    : QWidget(parent), profile_(profile), legend_(named(theme::caption(), "legend")),
      search_(searchField(tr("Search functions"), "flameSearch")),
      isExpression_(named(new QToolButton, "regularExpression")), matched_(named(new QLabel, "matched")),
      cost_(named(new QComboBox, "cost")) {
    legend_->setTextFormat(Qt::RichText);
    legend_->setWordWrap(false);
    legend_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    search_->setFixedWidth(140);
    isExpression_->setText(tr(".*"));
    isExpression_->setCheckable(true);
    isExpression_->setAutoRaise(true);
    isExpression_->setToolTip(tr("Search by regular expression"));
    isExpression_->setAccessibleName(isExpression_->toolTip());
    cost_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    cost_->setAccessibleName(tr("Cost"));
    cost_->setToolTip(tr("What the width of a frame stands for"));
    QBoxLayout* line =
        across({new FilterBar(profile), {legend_, 100}, Stretch{}, matched_, search_, isExpression_, cost_});
    line->setContentsMargins(4, 3, 6, 3);
    line->setSpacing(5);
    createCauses();
    setLayout(down({line, causesRow_}));
    layout()->setSpacing(0);

    const auto search = [this] {
        profile_.setSearch({search_->text().trimmed().toStdString(), isExpression_->isChecked()});
    };
    connect(search_, &QLineEdit::textChanged, this, search);
    connect(isExpression_, &QToolButton::toggled, this, search);
    connect(cost_, &QComboBox::activated, this, &StackBar::chooseCost);
    connect(&profile, &Profile::detailsChanged, this, &StackBar::showResult);
    connect(&profile, &Profile::wasReset, this, [this] {
        search_->clear();
        cost_->clear();
        costs_.clear();
    });
}

void StackBar::createCauses() {
    QBoxLayout* line = across({});
    line->setContentsMargins(8, 0, 6, 4);
    line->setSpacing(12);
    for (const ThreadState state : {ThreadState::OnLock, ThreadState::OnIo, ThreadState::Runnable,
                                    ThreadState::Stopped, ThreadState::Sleeping}) {
        QCheckBox* box =
            named(new QCheckBox(Format::state(state)), fmt::format("cause-{}", wordFor(state)).c_str());
        causes_.emplace_back(box, state);
        QPixmap swatch(10, 10);
        swatch.fill(theme::stateColour(state));
        box->setIcon(swatch);
        connect(box, &QCheckBox::clicked, this, &StackBar::chooseCost);
        line->addWidget(box);
    }
    line->addStretch();
    causesRow_ = panel(line);
    causesRow_->hide();
}

void StackBar::chooseCost() {
    Cost cost = costs_.at(static_cast<std::size_t>(cost_->currentIndex()));
    for (const auto& [box, state] : causes_) {
        cost.hidden |= box->isChecked() ? 0 : setOf(state);
    }
    profile_.setCost(cost);
}

void StackBar::showCosts(const Session& session) {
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
    const Cost& current = profile_.request().cost;
    const auto listed =
        std::ranges::find(costs_, Cost{current.source, current.weight, current.kind, current.counter});
    if (!cost_->view()->isVisible()) {
        cost_->setCurrentIndex(listed == costs_.end() ? 0 : static_cast<int>(listed - costs_.begin()));
    }
    for (const auto& [box, state] : causes_) {
        box->setChecked((current.hidden & setOf(state)) == 0);
    }
    causesRow_->setVisible(!costs_.empty() && current.hasWaits());
    cost_->setVisible(!costs_.empty());
    if (listed == costs_.end() && !costs_.empty()) { // Such as a session of waits alone.
        chooseCost();
    }
}

void StackBar::setLegend(const QString& legend) {
    legend_->setText(legend);
    // Half a legend is worse than none.
    legend_->setText(legend_->sizeHint().width() <= legend_->width() ? legend : QString());
}

void StackBar::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void StackBar::showResult() {
    const SelectionResult& details = profile_.detailsOrNothing();
    showCosts(*details.session);
    matched_->setToolTip(details.matches ? QString()
                                         : Format::tooltip(translated(details.matches.error().message)));
    matched_->setText(!details.matches                                   ? tr("Not valid")
                      : !details.isSearching() || details.wholes[0] == 0 ? QString()
                      : details.matchedCost == 0
                          ? tr("No match")
                          : tr("%1 match")
                                .arg(Format::percent(static_cast<double>(details.matchedCost) /
                                                     static_cast<double>(details.wholes[0]))));
}

} // namespace ctop::ui
