#include "ui/window/inspector.h"

#include "engine/symbols/demangle.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/window/context_tabs.h"

#include <QLabel>
#include <QScrollArea>

namespace ctop::ui {
namespace {

constexpr qint64 unattributedKey = -2;

template <class Key>
std::vector<std::pair<qint64, Value>> keyed(const std::map<Key, Value>& values) {
    std::vector<std::pair<qint64, Value>> entries;
    std::ranges::transform(values, std::back_inserter(entries), [](const auto& entry) {
        return std::pair(static_cast<qint64>(entry.first), entry.second);
    });
    return entries;
}

} // namespace

Inspector::Inspector(Profile& profile, AccessControl& access, QWidget* parent)
    : QWidget(parent), profile_(profile), access_(access),
      title_(named(theme::heading({}), "selectionTitle")), subtitle_(theme::caption()),
      breakdown_(named(new Table({{}, {{}, 12, true}}), "breakdown")),

      notices_(named(new NoticeList([&access] { access.unlock(); }), "notices")),
      noticeArea_(scrolling(panel(down({notices_, Stretch{}})))) {
    breakdown_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    breakdown_->setAccessibleName(tr("Threads, processes or CPUs; select some to filter"));
    breakdown_->setEmptyText(tr("Nothing was counted here."));
    auto* tabs = named(new ContextTabs(profile), "contextTabs");
    setLayout(down({title_, subtitle_, {breakdown_, 2}, {tabs, 4}, noticeArea_}, 8));

    connect(&profile, &Profile::detailsChanged, this, &Inspector::showResult);
    connect(&access, &AccessControl::hostChanged, this, &Inspector::showResult);
    connect(breakdown_, &Table::selectedByUser, this, &Inspector::filterBySelectedRows);
    connect(tabs, &ContextTabs::frameChosen, this, &Inspector::frameChosen);
}

Breakdown Inspector::breakdown() const {
    return profile_.breakdown() == Breakdown::Total ? Breakdown::Thread : profile_.breakdown();
}

void Inspector::showResult() {
    const SelectionResult& result = profile_.detailsOrNothing();
    const TimeRange time = result.selection.time;
    title_->setText(time == TimeRange() ? tr("Whole recording") : Format::range(time));
    const QString length = Format::duration(static_cast<double>(time.overlap({0, result.session->duration})));
    subtitle_->setText(result.session->sources.empty()
                           ? length
                           : tr("%1 · samples: %2").arg(length, Format::exact(result.selected.samples)));
    showBreakdown(result);
    showNotices(result);
}

void Inspector::showBreakdown(const SelectionResult& result) {
    const Breakdown kind = breakdown();
    breakdown_->setHeading(0, kind == Breakdown::Cpu       ? tr("CPU")
                              : kind == Breakdown::Process ? tr("Process")
                                                           : tr("Thread"));
    if (profile_.measure() >= result.totals.size() && !result.ofSamples) {
        breakdown_->setRows({});
        return;
    }
    const auto sampled = [&](const Source& source) {
        const bool byPeriod = result.request.cost.weight == Weight::Period;
        return Measure{byPeriod ? toQt(source.event) : tr("Samples"),
                       {},
                       {},
                       byPeriod && source.unit == Unit::Nanoseconds};
    };
    const Measure measure = result.ofSamples ? sampled(result.session->sources[result.request.cost.source])
                                             : measuresOf(*result.session)[profile_.measure()];
    const Totals& totals = result.ofSamples ? *result.ofSamples : result.totals[profile_.measure()];
    auto entries = kind == Breakdown::Cpu       ? keyed(totals.cpus)
                   : kind == Breakdown::Process ? keyed(totals.processes)
                                                : keyed(totals.threads);
    if (kind != Breakdown::Cpu) {
        std::ranges::stable_sort(entries, std::greater(),
                                 [](const auto& entry) { return entry.second.amount; });
    }
    constexpr std::size_t mostRows = 1000;
    std::vector<TableRow> rows;
    const auto valueCell = [&](const Value& value) {
        return Cell{measure.total(value),
                    {},
                    measure.explanation(value),
                    value.known() ? QColor() : theme::mutedText()};
    };
    for (const auto& [key, value] : std::span(entries).first(std::min(entries.size(), mostRows))) {
        const QString name = result.cast.nameOf(*result.session, kind, key);
        rows.push_back({key,
                        {{name, {}, tr("%1\nClick to see it alone.").arg(name), {}, theme::seriesColour(key)},
                         valueCell(value)}});
    }
    if (entries.size() > mostRows) {
        rows.push_back(
            {PlotLine::everything,
             {{tr("and %1 more").arg(entries.size() - mostRows), {}, {}, theme::mutedText()}, {}}});
    }
    const Value& rest = totals.unattributed;
    if (kind != Breakdown::Cpu && rest.known() &&
        rest.amount >= std::max(0.5, measure.isTime ? totals.total.amount / 1000 : 0)) {
        rows.push_back({unattributedKey,
                        {{tr("Unattributed"),
                          {},
                          tr("Counted in the total, but in no thread's own counter: mostly the first moments "
                             "of new threads."),
                          theme::mutedText(),
                          theme::seriesColour(PlotLine::everything)},
                         valueCell(rest)}});
    }
    breakdown_->setHeading(1, measure.name);
    breakdown_->setRows(std::move(rows));
    breakdown_->selectKeys(filteredKeys(result));
}

std::set<qint64> Inspector::filteredKeys(const SelectionResult& result) const {
    const Selection& selection = profile_.selection();
    std::set<qint64> keys;
    if (breakdown() == Breakdown::Cpu) {
        return selection.cpus ? std::set<qint64>(selection.cpus->begin(), selection.cpus->end()) : keys;
    }
    for (const ThreadId thread : selection.threads.value_or(std::set<ThreadId>())) {
        if (row(thread) < result.cast.threads.size()) { // The lanes may know of a newer one.
            keys.insert(static_cast<qint64>(breakdown() == Breakdown::Thread
                                                ? row(thread)
                                                : row(result.cast.threads[row(thread)].process)));
        }
    }
    return keys;
}

/// Counts are kept by thread or by CPU, so choosing in one way replaces a choice in the other.
void Inspector::filterBySelectedRows() {
    std::set<qint64> keys = breakdown_->selectedKeys();
    std::erase_if(keys, [](qint64 key) { return key < 0; });
    Selection selection = profile_.selection();
    selection.threads.reset();
    selection.cpus.reset();
    if (!keys.empty() && breakdown() == Breakdown::Cpu) {
        selection.cpus.emplace(keys.begin(), keys.end());
    } else if (!keys.empty()) {
        const std::vector<ThreadInfo>& threads = profile_.details()->cast.threads;
        std::set<ThreadId>& chosen = selection.threads.emplace();
        for (std::size_t thread = 0; thread < threads.size(); ++thread) {
            if (keys.contains(static_cast<qint64>(
                    breakdown() == Breakdown::Thread ? thread : row(threads[thread].process)))) {
                chosen.insert(static_cast<ThreadId>(thread));
            }
        }
    }
    profile_.setSelection(selection);
}

void Inspector::showNotices(const SelectionResult& result) {
    using theme::Tone;
    const Session& session = *result.session;
    const SampleStatistics& samples = result.selected;
    std::vector<NoticeList::Entry> entries;
    const auto addIf = [&](std::uint64_t count, std::uint64_t tolerated, Tone tone, const QString& text) {
        if (count > tolerated) {
            entries.push_back({tone, text.arg(Format::exact(count))});
        }
    };
    addIf(samples.lost, 0, Tone::Bad,
          tr("%1 samples were lost where the plots have a red mark. Sample at a lower rate."));
    addIf(samples.dropped, 0, Tone::Warning,
          tr("%1 stacks were dropped to keep pace. Sample at a lower rate."));
    if (const auto& cause = result.causeOfTruncation;
        cause && samples.tooDeep + samples.noUnwindData > samples.samples / 200) {
        entries.push_back(
            {Tone::Warning,
             (samples.tooDeep > samples.noUnwindData
                  ? tr("%1 stacks are under [truncated]. Most end in %2, whose callers lie beyond the "
                       "kernel's copy of the stack and did not "
                       "stand still. With full access, a recording copies up to 1 MiB. Frame pointers help "
                       "too.")
                  : tr("%1 stacks are under [truncated]. Most end in %2, which has no usable unwind data. "
                       "Build it with unwind tables or frame pointers."))
                 .arg(Format::exact(samples.tooDeep + samples.noUnwindData), toQt(shortName(*cause)))});
    }
    for (const std::string& advice : adviceOf(session)) {
        entries.push_back({Tone::Plain, translated(advice)});
    }
    const auto gaps = [&](GapKind kind) {
        return static_cast<std::uint64_t>(std::ranges::count(session.gaps, kind, &Gap::kind));
    };
    addIf(gaps(GapKind::Throttled), 0, Tone::Warning,
          tr("The kernel held back sampling %1 times, where the plots have an amber mark. Sample at a lower "
             "rate."));
    addIf(gaps(GapKind::CpuOffline), 0, Tone::Plain,
          tr("A CPU was offline for %1 readings, where the plots have an amber mark."));

    constexpr std::size_t mostEntries = 30;
    const Nanos unlocked = unlockedAt(session);
    for (std::size_t index = session.notices.size(); index-- > 0 && entries.size() < mostEntries;) {
        const Notice& notice = session.notices[index];
        const bool stillLocked = notice.severity == Severity::NeedsAccess &&
                                 (unlocked == TimeRange().end || notice.time > unlocked);
        const QString text = translated(notice.text);
        entries.push_back(
            {notice.severity == Severity::Problem ? Tone::Warning : Tone::Plain,
             notice.time > 0 ? tr("At %1: %2").arg(Format::moment(toSeconds(notice.time), 0.1), text) : text,
             stillLocked && profile_.isLive() && access_.canUnlock()});
    }
    notices_->display(entries);
    noticeArea_->setVisible(!entries.empty());
    noticeArea_->setFixedHeight(std::clamp(notices_->heightForWidth(width() - 16), 0, height() * 3 / 10));
}

} // namespace ctop::ui
