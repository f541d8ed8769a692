#include "ui/counters/action_dialog.h"

#include "ui/common/format.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace ctop::ui {

ActionDialog::ActionDialog(const CounterConfig& trigger, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Action on %1").arg(toQt(trigger.event)));
    const ActionConfig& action = trigger.action;
    const auto field = [](const std::string& text, const char* name, const QString& placeholder) {
        auto* edit = named(new QLineEdit(toQt(text)), name);
        edit->setPlaceholderText(placeholder);
        edit->setValidator(
            new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[^;]*")), edit));
        return edit;
    };
    QLineEdit* tag = field(action.tag, "actionTag", tr("A name for its samples"));
    QLineEdit* process = field(action.process, "actionProcess", tr("All, or a PID or a name such as redis*"));
    auto* userStack = named(new QComboBox, "userStack");
    userStack->addItems({tr("From unwind tables"), tr("From frame pointers"), tr("None")});
    userStack->setCurrentIndex(static_cast<int>(action.userStack));

    QBoxLayout* samplers = down({});
    std::vector<std::pair<QCheckBox*, bool ActionConfig::*>> boxes;
    for (const auto& [flag, name, text] :
         {std::tuple{&ActionConfig::kernelStack, "kernelStack", tr("Kernel stack")},
          {&ActionConfig::deepStacks, "deepStacks", tr("User stack beyond 64 KiB, with full access")},
          {&ActionConfig::counters, "sampleCounters",
           tr("Counters at that instant, for metrics by function")},
          {&ActionConfig::scheduling, "sampleScheduling",
           tr("Scheduling: times, state, policy, priorities, hints")},
          {&ActionConfig::snapshot, "sampleSnapshot",
           tr("Snapshot: run-queue wait, stopped or frozen, I/O class")},
          {&ActionConfig::memory, "sampleMemory", tr("Memory: resident, anonymous, file, swap, faults")}}) {
        QCheckBox* box = boxes.emplace_back(named(new QCheckBox(text), name), flag).first;
        box->setChecked(action.*flag);
        samplers->addWidget(box);
    }
    auto* ending = named(new QComboBox, "actionEnding");
    ending->addItems({tr("Go on"), tr("Switch itself off after"), tr("Stop the recording after")});
    auto* limit = named(new QSpinBox, "actionLimit");
    limit->setRange(1, std::numeric_limits<int>::max());
    limit->setSuffix(tr(" samples"));
    limit->setValue(action.limit > 0 ? static_cast<int>(std::min<std::uint64_t>(action.limit, INT32_MAX))
                                     : 1000);

    auto* form = new QFormLayout;
    form->addRow(tr("Tag"), tag);
    form->addRow(tr("Process"), process);
    addRow(form, tr("User stack"), across({userStack, Stretch{}}));
    form->addRow(tr("Also record"), samplers);
    form->addRow(QString(), theme::caption(tr("Scheduling, snapshot and memory are polled about ten times a "
                                              "second. Every sample has its thread, mode and work label.")));
    addRow(form, tr("Then"), across({ending, limit, Stretch{}}));
    setLayout(down({form, okAndCancel(this)}, 14));
    ending->setCurrentIndex(action.limit == 0 ? 0 : 1 + static_cast<int>(action.atLimit));
    limit->setVisible(action.limit > 0);
    connect(ending, &QComboBox::currentIndexChanged, limit,
            [limit](int index) { limit->setVisible(index > 0); });
    connect(this, &QDialog::accepted, this, [=, this] {
        ActionConfig edited{
            .tag = tag->text().trimmed().toStdString(),
            .process = process->text().trimmed().toStdString(),
            .userStack = static_cast<ActionConfig::UserStack>(userStack->currentIndex()),
            .limit = ending->currentIndex() == 0 ? 0 : static_cast<std::uint64_t>(limit->value()),
            .atLimit = static_cast<ActionConfig::AtLimit>(std::max(0, ending->currentIndex() - 1))};
        for (const auto& [box, flag] : boxes) {
            edited.*flag = box->isChecked();
        }
        emit chosen(edited);
    });
}

QStringList RuleDialog::effectNames() {
    return {tr("Add a marker"), tr("Start sampling"), tr("Stop the recording"), tr("Save a copy")};
}

RuleDialog::RuleDialog(const RuleConfig& rule, const Config& config, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Rule"));
    auto* subject = named(new QComboBox, "ruleSubject");
    for (const std::string& event : config.countedEvents()) {
        subject->addItem(tr("%1 per second").arg(toQt(event)), toQt(event));
    }
    for (const MetricConfig& metric : config.metrics) {
        subject->addItem(toQt(metric.name), toQt(metric.name));
    }
    subject->setCurrentIndex(std::max(0, subject->findData(toQt(rule.subject))));
    subject->setPlaceholderText(tr("Count an event first"));
    auto* direction = named(new QComboBox, "ruleDirection");
    direction->addItems({tr("rises above"), tr("falls below")});
    direction->setCurrentIndex(rule.above ? 0 : 1);
    auto* threshold = named(new QDoubleSpinBox, "ruleThreshold");
    threshold->setRange(-1e15, 1e15);
    threshold->setDecimals(3);
    threshold->setValue(rule.threshold);
    auto* effect = named(new QComboBox, "ruleEffect");
    effect->addItems(effectNames());
    effect->setCurrentIndex(static_cast<int>(rule.effect));

    auto* form = new QFormLayout;
    addRow(form, tr("When"), across({{subject, 1}, direction, threshold}));
    addRow(form, tr("Then"), across({effect, Stretch{}}));
    form->addRow(QString(),
                 theme::caption(tr("A clock counts nanoseconds, so one busy CPU is 1,000,000,000 per second. "
                                   "With a rule that starts sampling, nothing is sampled before it.")));
    setLayout(down({form, okAndCancel(this)}, 14));
    findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->setEnabled(subject->count() > 0);
    connect(this, &QDialog::accepted, this, [=, this] {
        emit chosen({subject->currentData().toString().toStdString(), direction->currentIndex() == 0,
                     threshold->value(), static_cast<RuleConfig::Effect>(effect->currentIndex())});
    });
}

} // namespace ctop::ui
