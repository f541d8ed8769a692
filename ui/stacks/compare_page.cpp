#include "ui/stacks/compare_page.h"

#include "engine/session/session_reader.h"
#include "engine/symbols/demangle.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace ctop::ui {

ComparePage::ComparePage(Profile& profile, QWidget* parent)
    : QWidget(parent), profile_(profile), title_(named(theme::caption(), "baselineTitle")),
      warning_(new Banner(false)), perSecond_(named(new QCheckBox(tr("Per second")), "perSecond")),
      changes_(named(new Table({{tr("Self cost or counter")},
                                {tr("Before"), 8, true},
                                {tr("After"), 8, true},
                                {tr("Change"), 8, true}}),
                     "changes")),
      flame_(named(new FlameView(profile, Page::Compare), "diffFlame")) {
    changes_->setFrameShape(QFrame::NoFrame);
    changes_->setAccessibleName(tr("Changes since the baseline"));
    changes_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    perSecond_->setToolTip(tr("Compare rates, for recordings or ranges that differ in length"));
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* sides = new QSplitter;
    sides->addWidget(changes_);
    sides->addWidget(flame_);
    sides->setChildrenCollapsible(false);
    sides->setSizes({560, 440});
    rememberSizes(named(sides, "changesAndFlame"));
    QBoxLayout* header = across({{title_, 1}, perSecond_});
    header->setContentsMargins(8, 0, 6, 3);
    setLayout(down({header, warning_, {sides, 1}}));
    layout()->setSpacing(0);
    connect(&profile, &Profile::detailsChanged, this, &ComparePage::showResult);
    connect(&profile, &Profile::wasReset, this, [this] { loading_.cancel(); });
    connect(perSecond_, &QCheckBox::clicked, this,
            [this](bool on) { profile_.change([&](StackRequest& request) { request.perSecond = on; }); });
    connect(changes_, &Table::keyActivated, this, [this](qint64 key) {
        if (const auto function = static_cast<FunctionId>(key); key >= 0 && isRealFunction(function)) {
            profile_.showFunction(function, Page::Source);
        }
    });
}

QWidget* ComparePage::createTools() {
    return menuButton(tr("Baseline"), "baseline", [this](QMenu* menu) {
        menu->addAction(tr("A saved session…"), this, &ComparePage::askForBaseline);
        const bool ranged = profile_.selectedTime().has_value();
        menu->addAction(ranged ? tr("The selected time")
                               : tr("The selected time (drag over the plots first)"),
                        this, &ComparePage::useSelectionAsBaseline)
            ->setEnabled(ranged);
        addChoice(menu, tr("None"), !profile_.request().baseline, [this] {
            loading_.cancel();
            profile_.setBaseline(nullptr, false);
        });
    });
}

void ComparePage::askForBaseline() {
    askForFile(this, tr("Choose the session to compare with"), tr("Sessions (*.ctop);;All files (*)"), {},
               [this](const QString& path) {
                   loading_.cancel();
                   loading_.run([name = QFile::encodeName(path).toStdString()](
                                    const std::stop_token& stop) { return loadSession(name, stop); },
                                [this, path](const Result<Snapshot>& session) {
                                    if (session) {
                                        profile_.setBaseline(std::make_shared<Baseline>(Baseline{
                                                                 QFileInfo(path).fileName(), *session}),
                                                             false);
                                    } else {
                                        emit profile_.failed(translated(session.error().message));
                                        showResult();
                                    }
                                });
                   showResult();
               });
}

void ComparePage::useSelectionAsBaseline() {
    profile_.setBaseline(std::make_shared<Baseline>(Baseline{Format::range(profile_.selection().time),
                                                             nullptr, profile_.selection()}),
                         true);
}

void ComparePage::showResult() {
    const SelectionResult& result = profile_.detailsOrNothing();
    if (profile_.details() && result.request.page != Page::Compare) {
        return;
    }
    const auto& baseline = result.request.baseline;
    const QString subject =
        result.selection.time == TimeRange() ? tr("this recording") : Format::range(result.selection.time);
    title_->setText(loading_.busy() ? tr("Opening the baseline… To cancel, choose None under Baseline.")
                    : baseline      ? tr("Before: %1. After: %2.").arg(baseline->title, subject)
                                    : QString());
    const bool forced = result.request.needsRates(result.selection);
    perSecond_->setChecked(forced || profile_.request().perSecond);
    perSecond_->setEnabled(!forced);
    const bool rates = forced || result.request.perSecond;
    changes_->setHeading(1, rates ? tr("Before/s") : tr("Before"));
    changes_->setHeading(2, rates ? tr("After/s") : tr("After"));
    const std::string warning =
        baseline && baseline->session ? unevenNaming(*baseline->session, *result.session) : "";
    warning.empty() ? warning_->clear() : warning_->tell(theme::Tone::Warning, translated(warning));
    perSecond_->setVisible(baseline != nullptr);
    flame_->setVisible(result.comparison.has_value());
    changes_->setHeaderHidden(!result.comparison);
    if (result.comparison) {
        showChanges(result, *result.comparison);
        return;
    }
    changes_->setRows({});
    changes_->setEmptyText(baseline ? translated(result.comparison.error().message)
                                    : tr("Choose Run again to compare two runs. Or, under Baseline, choose a "
                                         "saved session or a range of this one."));
}

void ComparePage::judge(Cell& change, bool significant, bool isTotal) {
    if (significant) {
        change.colour = theme::toneColour(change.number > 0 ? theme::Tone::Bad : theme::Tone::Plain);
        change.tooltip = tr("Beyond noise");
    } else {
        change.colour = theme::mutedText();
        change.tooltip = tr("%1, which is within noise").arg(change.text);
        change.text = isTotal ? tr("(%1)").arg(change.text) : tr("noise");
    }
}

void ComparePage::showChanges(const SelectionResult& result, const Comparison& comparison) {
    constexpr std::size_t mostFunctions = 300;
    std::vector<TableRow> rows;
    const auto add = [&](qint64 key, Cell name, const Value& before, const Value& after,
                         const Measure& measure, std::optional<bool> significant) {
        const auto amount = [&](const Value& value) {
            return Cell{measure.total(value), value.amount,
                        value.known() ? QString() : measure.explanation(value)};
        };
        Cell change{before.known() && after.known() ? Format::change(before.amount, after.amount) : QString(),
                    after.amount - before.amount};
        if (significant) {
            judge(change, *significant, key == static_cast<qint64>(rootFunction));
        }
        rows.push_back({key, {std::move(name), amount(before), amount(after), std::move(change)}});
    };
    const auto addChange = [&](const Change& change, const QString& name) {
        add(static_cast<qint64>(change.function), {name}, {change.before}, {change.after},
            {{}, {}, {}, result.unit == Unit::Nanoseconds}, change.significant);
    };
    const auto addFunctions = [&](bool significant) {
        for (const Change& change : comparison.functions) {
            if (change.significant == significant && rows.size() < mostFunctions &&
                (!result.isSearching() || result.isMatch(change.function))) {
                addChange(change,
                          toQt(shortName(nameOf(*result.session, comparison.stacks.names, change.function))));
            }
        }
    };
    if (!comparison.functions.empty()) {
        addChange(comparison.total, tr("All stacks"));
    }
    addFunctions(true);
    for (const CounterChange& counter : comparison.counters) {
        const bool isTime = counter.unit == Unit::Nanoseconds;
        add(-1 - (&counter - comparison.counters.data()),
            {.text = toQt(counter.name), .swatch = theme::totalColour()}, counter.before, counter.after,
            {{}, {}, tr("It could not be counted."), isTime, !isTime}, std::nullopt);
    }
    addFunctions(false);
    changes_->setRows(std::move(rows));
}

} // namespace ctop::ui
