#include "ui/counters/config_editor.h"

#include "ui/common/format.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/counters/action_dialog.h"
#include "ui/counters/event_form.h"
#include "ui/counters/metric_dialog.h"

#include <QtWidgets>

namespace ctop::ui {

ConfigEditor::ConfigEditor(const AccessControl& access, const Target& target, QWidget* parent)
    : QTabWidget(parent),
      counters_(named(new Table({{tr("Event")}, {tr("Measure"), 18}, {tr("Group"), 5}, {tr("Plan"), 17}}),
                      "configCounters")),
      form_(new EventForm(access, target)),
      metrics_(named(new Table({{tr("Metric"), 24}, {tr("Formula")}, {tr("Unit"), 6}}), "configMetrics")),
      rules_(named(new Table({{tr("When")}, {tr("Then"), 20}}), "configRules")),
      offCpu_(named(new QCheckBox(tr("Take a stack at every wait, and note who ends it")), "offCpu")),
      name_(named(new QLineEdit, "configName")), interval_(named(new QDoubleSpinBox, "interval")),
      withheld_(named(new QSpinBox, "withheld")),
      perThread_(named(new QCheckBox(tr("Give each thread counters of its own")), "perThread")) {
    setAccessibleName(tr("Parts of the config"));
    addTab(countersTab(), tr("Counters"));
    addTab(listTab(metrics_, config_.metrics, "Metric", &ConfigEditor::editMetric), tr("Metrics"));
    addTab(settingsTab(), tr("Settings"));
    addTab(listTab(rules_, config_.rules, "Rule", &ConfigEditor::editRule), tr("Rules"));
    metrics_->setEmptyText(
        tr("No metrics yet. A metric is a formula over counters, such as instructions / cycles."));
    rules_->setEmptyText(tr("No rules yet. A rule adds a marker, starts sampling or stops when a counter or "
                            "metric passes a value."));
}

QWidget* ConfigEditor::countersTab() {
    counters_->setEmptyText(tr("No counters yet. Add events from the list on the left."));
    connect(counters_, &Table::selectedByUser, this, &ConfigEditor::showSelected);
    connect(form_, &EventForm::edited, this, [this](const CounterConfig& counter) {
        if (const auto key = counters_->selectedKey()) {
            config_.counters.at(static_cast<std::size_t>(*key)) = counter;
            commit();
        }
    });
    QPushButton* remove = button(tr("Remove"), "removeCounter", this, [this] {
        if (const auto key = counters_->selectedKey()) {
            config_.counters.erase(config_.counters.begin() + *key);
            commit();
            counters_->selectKeys({std::min<qint64>(*key, std::ssize(config_.counters) - 1)});
            showSelected();
        }
    });
    return panel(down({{across({{counters_, 1}, down({remove, Stretch{}})}), 2}, {scrolling(form_), 3}}, 8));
}

/// A table of some of the config's entries, with buttons named after `what`.
template <typename Entry>
QWidget* ConfigEditor::listTab(Table* table, std::vector<Entry>& entries, const std::string& what,
                               void (ConfigEditor::*edit)(std::optional<std::size_t>)) {
    connect(table, &Table::keyActivated, this,
            [=, this](qint64 key) { (this->*edit)(static_cast<std::size_t>(key)); });
    const auto remove = [this, table, &entries] {
        if (const auto key = table->selectedKey()) {
            entries.erase(entries.begin() + *key);
            commit();
        }
    };
    return panel(across(
        {{table, 1},
         down({button(tr("Add…"), ("add" + what).c_str(), this, [=, this] { (this->*edit)(std::nullopt); }),
               button(tr("Edit…"), ("edit" + what).c_str(), this,
                      [=, this] { (this->*edit)(table->selectedKey()); }),
               button(tr("Remove"), ("remove" + what).c_str(), this, remove), Stretch{}})},
        8));
}

QWidget* ConfigEditor::settingsTab() {
    interval_->setRange(toSeconds(shortestInterval * 1000), toSeconds(longestInterval * 1000));
    interval_->setDecimals(1);
    interval_->setSuffix(tr(" ms"));
    withheld_->setRange(0, mostCounters);
    const auto read = [this] {
        config_.name = name_->text().trimmed().toStdString();
        config_.interval = fromSeconds(interval_->value() / 1000);
        config_.withheldSlots = withheld_->value();
        config_.perThread = perThread_->isChecked();
        config_.offCpu = offCpu_->isChecked();
        emit changed();
    };
    connect(name_, &QLineEdit::textEdited, this, read);
    connect(interval_, &QDoubleSpinBox::valueChanged, this, read);
    connect(withheld_, &QSpinBox::valueChanged, this, read);
    connect(perThread_, &QCheckBox::clicked, this, read);
    connect(offCpu_, &QCheckBox::clicked, this, read);

    auto* form = new QFormLayout;
    form->setContentsMargins(12, 12, 12, 12);
    form->addRow(tr("Name"), name_);
    addRow(form, tr("Read counters every"), across({interval_, Stretch{}}));
    addRow(form, tr("Slots to withhold"),
           across({withheld_,
                   {theme::caption(tr("Hardware counters of each CPU that are left to other tools")), 1}}));
    form->addRow(QString(), perThread_);
    form->addRow(QString(),
                 theme::caption(tr("This takes a second slot for each hardware event. Without it, threads "
                                   "born during the recording get their counts when they exit.")));
    form->addRow(QString(), offCpu_);
    form->addRow(QString(), theme::caption(tr("This costs the target a few microseconds at each context "
                                              "switch. Without it, only long waits get a stack.")));
    return panel(form);
}

void ConfigEditor::setConfig(const Config& config) {
    config_ = config;
    const QSignalBlocker quietInterval(interval_);
    const QSignalBlocker quietWithheld(withheld_);
    name_->setText(toQt(config.name));
    interval_->setValue(toSeconds(config.interval * 1000));
    withheld_->setValue(config.withheldSlots);
    perThread_->setChecked(config.perThread);
    offCpu_->setChecked(config.offCpu);
    commit();
    counters_->selectKeys({0});
    showSelected();
}

void ConfigEditor::addEvents(const QString& specs) {
    // A list that cannot be read is added as it is, and the plan then says what is wrong with it.
    if (!addEventList(specs.toStdString(), {}, config_) && config_.counters.size() < mostCounters) {
        config_.counters.push_back({specs.toStdString()});
    }
    setCurrentIndex(0);
    commit();
    counters_->selectKeys({std::ssize(config_.counters) - 1});
    counters_->scrollToBottom();
    showSelected();
}

void ConfigEditor::editMetric(std::optional<std::size_t> index) {
    auto* dialog = present(
        new MetricDialog(index ? config_.metrics.at(*index) : MetricConfig(), config_.countedEvents(), this));
    connect(dialog, &MetricDialog::chosen, this, [this, index](const MetricConfig& metric) {
        (index ? config_.metrics.at(*index) : config_.metrics.emplace_back()) = metric;
        commit();
    });
}

void ConfigEditor::editRule(std::optional<std::size_t> index) {
    connect(present(new RuleDialog(index ? config_.rules.at(*index) : RuleConfig(), config_, this)),
            &RuleDialog::chosen, this, [this, index](const RuleConfig& rule) {
                (index ? config_.rules.at(*index) : config_.rules.emplace_back()) = rule;
                commit();
            });
}

void ConfigEditor::commit() {
    std::vector<TableRow> rules;
    for (const RuleConfig& rule : config_.rules) {
        const QString when = (rule.above ? tr("%1 rises above %2") : tr("%1 falls below %2"))
                                 .arg(toQt(rule.subject), Format::count(rule.threshold));
        rules.push_back(
            {std::ssize(rules), {{when}, {RuleDialog::effectNames().at(static_cast<int>(rule.effect))}}});
    }
    rules_->setRows(std::move(rules));
    showCounters();
    std::vector<TableRow> rows;
    for (const MetricConfig& metric : config_.metrics) {
        rows.push_back(
            {std::ssize(rows), {{toQt(metric.name)}, {toQt(metric.formula)}, {toQt(metric.unit)}}});
    }
    metrics_->setRows(std::move(rows));
    emit changed();
}

void ConfigEditor::showPlan(const Plan& plan) {
    planned_ = plan.events;
    showCounters();
    if (const auto key = counters_->selectedKey()) {
        form_->displayEvent(planned_.at(static_cast<std::size_t>(*key)).event);
    }
}

Cell ConfigEditor::verdictOf(const PlannedEvent& planned) {
    const bool fits = planned.verdict == Verdict::Fits;
    const bool refused = planned.verdict == Verdict::Refused;
    Cell verdict;
    verdict.text = refused ? (planned.event.encodings.empty() ? tr("Not found") : tr("Cannot be scheduled"))
                   : !fits ? tr("Multiplexed, %1").arg(Format::percent(planned.share))
                   : planned.userOnly ? tr("Fits, user only")
                                      : tr("Fits");
    verdict.colour = theme::toneColour(refused ? theme::Tone::Bad
                                       : fits  ? theme::Tone::Good
                                               : theme::Tone::Warning);
    return verdict;
}

void ConfigEditor::showCounters() {
    std::vector<TableRow> rows;
    for (const CounterConfig& counter : config_.counters) {
        const QString rate = Format::exact(counter.rate);
        const QString measure = !counter.samples() ? tr("Count")
                                : counter.mode == CounterConfig::Mode::Period
                                    ? tr("Sample every %1").arg(rate)
                                    : tr("Sample at %1 Hz").arg(rate);
        const bool planned = rows.size() < planned_.size() && planned_[rows.size()].config == counter;
        const Cell verdict = planned ? verdictOf(planned_[rows.size()]) : Cell();
        rows.push_back({std::ssize(rows),
                        {{counter.action.tag.empty()
                              ? toQt(counter.event)
                              : tr("%1, as %2").arg(toQt(counter.event), toQt(counter.action.tag))},
                         {measure},
                         {counter.group == 0 ? QString() : QString::number(counter.group)},
                         verdict}});
    }
    counters_->setRows(std::move(rows));
}

void ConfigEditor::showSelected() {
    const auto key = counters_->selectedKey();
    form_->setVisible(key.has_value());
    if (key) {
        const auto index = static_cast<std::size_t>(*key);
        form_->display(config_.counters.at(index));
        if (index < planned_.size() && planned_[index].config == config_.counters[index]) {
            form_->displayEvent(planned_[index].event);
        }
    }
}

} // namespace ctop::ui
