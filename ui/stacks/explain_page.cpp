#include "ui/stacks/explain_page.h"

#include "engine/analysis/stack_filters.h"
#include "engine/symbols/demangle.h"
#include "ui/common/theme.h"

namespace ctop::ui {
namespace {

/// The innermost of the program's own, if there is one.
FunctionId ownFunctionIn(const Session& session, const std::vector<FunctionId>& stack) {
    const auto own = std::find_if(stack.rbegin(), stack.rend(), [&](FunctionId id) {
        return isRealFunction(id) && isOwnCode(session, session.functions[id]);
    });
    return own != stack.rend() ? *own : stack.back();
}

} // namespace

ExplainPage::ExplainPage(Profile& profile, QWidget* parent)
    : Table({{tr("Kind"), 7},
             {tr("What differs")},
             {tr("Here"), 9, true},
             {tr("Elsewhere"), 9, true},
             {tr("Weight"), 8, true}},
            parent),
      profile_(profile) {
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("What sets the selected time apart"));
    setSelectionMode(ExtendedSelection);
    connect(&profile, &Profile::detailsChanged, this, &ExplainPage::showResult);
    connect(this, &Table::keyActivated, this, &ExplainPage::open);
}

Cell ExplainPage::subjectOf(const Difference& difference) const {
    const Session& session = *result_->session;
    if (difference.kind != Difference::Kind::Stack) {
        const QString counter = toQt(session.counters[difference.counter].event);
        const auto thread = static_cast<std::int64_t>(difference.thread);
        return difference.kind == Difference::Kind::Counter
                   ? Cell{.text = counter,
                          .tooltip = tr("Double-click to break it down in the inspector."),
                          .swatch = theme::totalColour()}
                   : Cell{.text = tr("%1 of %2")
                                      .arg(counter, result_->cast.nameOf(session, Breakdown::Thread, thread)),
                          .tooltip = tr("Double-click to see this thread alone."),
                          .swatch = theme::seriesColour(thread)};
    }
    constexpr qsizetype mostShown = 25;
    QStringList names;
    for (auto id = difference.stack.rbegin(); id != difference.stack.rend() && names.size() < mostShown;
         ++id) {
        names << toQt(shortName(nameOf(session, {}, *id)));
    }
    const FunctionId own = ownFunctionIn(session, difference.stack);
    return {
        .text = names.size() == 1 ? names.front()
                                  : tr("%1 under %2")
                                        .arg(names.front(), own == difference.stack.back()
                                                                ? names[1]
                                                                : toQt(shortName(nameOf(session, {}, own)))),
        .tooltip = names.join(u'\n') + tr("\nDouble-click for the source."),
        .swatch =
            theme::frameColour(session.modules[session.functions[difference.stack.back()].module].kind, 6)};
}

void ExplainPage::showResult() {
    constexpr std::size_t mostRows = 200;
    if (const auto& result = profile_.details(); !result || result->request.page == Page::Explain) {
        result_ = result;
    } else {
        return;
    }
    setEmptyText(
        profile_.selectedTime()
            ? tr("Nothing here differs from the rest of the recording by more than chance.")
            : tr("Drag over a spike in the plots to see which threads, counters and stacks set it apart."));
    std::vector<TableRow> rows;
    const std::vector<Measure> measures = result_ ? measuresOf(*result_->session) : std::vector<Measure>();
    for (std::size_t index = 0; result_ && index < std::min(mostRows, result_->differences.size()); ++index) {
        const Difference& each = result_->differences[index];
        const Measure measure = each.kind == Difference::Kind::Stack
                                    ? Measure{{}, {}, {}, result_->unit == Unit::Nanoseconds}
                                    : measures[row(each.counter)];
        const QColor way =
            theme::toneColour(each.inside > each.outside ? theme::Tone::Bad : theme::Tone::Plain);
        rows.push_back(
            {static_cast<qint64>(index),
             {{.text = std::array{tr("Counter"), tr("Thread"), tr("Stack")}.at(row(each.kind)),
               .colour = theme::mutedText()},
              subjectOf(each),
              {.text = measure.level(each.inside),
               .number = each.inside,
               .tooltip = measure.isTime ? tr("Of one CPU") : QString(),
               .colour = way},
              {measure.level(each.outside), each.outside},
              {.text = Format::percent(each.weight),
               .number = each.weight,
               .tooltip = tr("The difference, as a share of the whole counter or cost where that is higher"),
               .bar = each.weight}}});
    }
    setRows(std::move(rows));
}

void ExplainPage::open(qint64 key) {
    const Difference difference = result_->differences.at(static_cast<std::size_t>(key));
    if (difference.kind == Difference::Kind::Stack) {
        profile_.showFunction(ownFunctionIn(*result_->session, difference.stack), Page::Source);
        return;
    }
    profile_.setMeasure(row(difference.counter));
    if (difference.kind == Difference::Kind::Thread) {
        Selection selection = profile_.selection();
        selection.threads = {{difference.thread}};
        profile_.setSelection(selection);
    }
}

} // namespace ctop::ui
