#include "ui/counters/metric_dialog.h"

#include "engine/events/formula.h"
#include "ui/common/format.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace ctop::ui {

MetricDialog::MetricDialog(const MetricConfig& metric, const std::vector<std::string>& counters,
                           QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Metric"));
    auto* name = named(new QLineEdit(toQt(metric.name)), "metricName");
    auto* formula = named(new QLineEdit(toQt(metric.formula)), "metricFormula");
    auto* unit = named(new QLineEdit(toQt(metric.unit)), "metricUnit");
    name->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[^=]*")), name));
    formula->setPlaceholderText(tr("100 * cache-misses / cache-references"));
    unit->setPlaceholderText(tr("Optional, such as %"));

    auto* inputs = new QMenu(this);
    std::vector<std::string> names = counters;
    names.emplace_back("seconds");
    for (const std::string& input : names) {
        inputs->addAction(toQt(input), formula, [formula, input] { formula->insert(toQt(input)); });
    }
    auto* insert = new QPushButton(tr("Insert"));
    insert->setAutoDefault(false);
    insert->setMenu(inputs);
    QLabel* verdict = named(theme::caption(), "metricVerdict");
    verdict->setAlignment(Qt::AlignTop);
    verdict->setMinimumHeight(2 * fontMetrics().lineSpacing());
    QDialogButtonBox* buttons = okAndCancel(this);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);

    auto* form = new QFormLayout;
    form->addRow(tr("Name"), name);
    addRow(form, tr("Formula"), across({formula, insert}));
    form->addRow(tr("Unit"), unit);
    form->addRow(QString(), verdict);
    setLayout(down({form, buttons}, 14));
    resize(560, 0);

    const auto check = [=] {
        const auto compiled = Formula::compile(formula->text().toStdString(), counters);
        const bool hasName = !name->text().trimmed().isEmpty();
        ok->setEnabled(compiled && hasName);
        verdict->setText(formula->text().isEmpty()
                             ? tr("Use counters by name, seconds, numbers, + - * / and brackets.")
                         : !compiled ? tr("Not a formula yet: %1").arg(translated(compiled.error().message))
                         : hasName   ? tr("It will be plotted like a counter.")
                                     : tr("Give it a name."));
    };
    check();
    connect(name, &QLineEdit::textChanged, this, check);
    connect(formula, &QLineEdit::textChanged, this, check);
    connect(this, &QDialog::accepted, this, [=, this] {
        emit chosen({name->text().trimmed().toStdString(), formula->text().trimmed().toStdString(),
                     unit->text().trimmed().toStdString()});
    });
}

} // namespace ctop::ui
