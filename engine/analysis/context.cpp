#include "engine/analysis/context.h"

#include "engine/analysis/path_tree.h"
#include "engine/analysis/sample_scan.h"

namespace ctop {

ContextFinder::ContextFinder(const Session& session, const Schedule& schedule)
    : session_(session), schedule_(schedule), runs_(countingRuns(session)), facts_(session.threads.size()),
      labels_(session.threads.size()), countsByInterval_(session.intervals.size()) {
    for (const ThreadFactValue& fact : session.facts) {
        std::vector<PolledFacts>& polls = facts_[row(fact.thread)];
        if (fact.fact == Fact::Polled || polls.empty()) {
            polls.push_back(
                {fact.time, polls.empty() ? std::map<Fact, std::int64_t>() : polls.back().values});
        }
        if (fact.fact != Fact::Polled) {
            polls.back().values[fact.fact] = fact.value;
        }
    }
    for (const LabelChange& change : session.labelChanges) {
        labels_[row(change.thread)].push_back(change);
    }
    for (const Series& series : session.series) {
        if (series.kind != SeriesKind::ThreadRest) {
            liveSeries_.emplace(series.counter, series.kind == SeriesKind::Cpu
                                                    ? -2 - series.cpu
                                                    : static_cast<std::int64_t>(series.thread));
        }
    }
    for (std::size_t index = 0; index < session.counts.size(); ++index) {
        if (const Count& count = session.counts[index]; count.firstInterval == count.lastInterval) {
            countsByInterval_[count.firstInterval].push_back(index);
        }
    }
}

void ContextFinder::addCounters(Context& context, int cpu) const {
    const std::size_t interval =
        session_.intervals.partitionPoint([&](const Interval& each) { return each.end <= context.time; });
    if (interval == session_.intervals.size()) {
        return;
    }
    std::vector<std::array<std::optional<Tally>, 2>> tallies(session_.counters.size());
    for (const std::size_t index : countsByInterval_[interval]) {
        const Series& series = session_.series[session_.counts[index].series];
        if (series.kind == SeriesKind::Cpu ? series.cpu == cpu : series.thread == context.thread) {
            auto& tally = tallies[row(series.counter)][series.kind == SeriesKind::Cpu ? 1 : 0];
            (tally ? *tally : tally.emplace()).add(session_.counts[index]);
        }
    }
    for (std::size_t counter = 0; counter < tallies.size(); ++counter) {
        if (std::ranges::none_of(runs_[counter], [&](const auto& run) {
                return run.first <= interval && interval < run.second;
            })) {
            continue;
        }
        const auto id = static_cast<CounterId>(counter);
        const auto valueOf = [&](const std::optional<Tally>& tally, bool kept, Missing otherwise) {
            return tally || kept ? tally.value_or(Tally()).value(session_.counters[id])
                                 : Value{.missing = otherwise};
        };
        context.counters.push_back(
            {id, session_.intervals[interval].end,
             valueOf(tallies[counter][0],
                     liveSeries_.contains({id, static_cast<std::int64_t>(context.thread)}),
                     Missing::NoOwnCounter),
             valueOf(tallies[counter][1], liveSeries_.contains({id, -2 - cpu}), Missing::NotSplit)});
    }
}

Context ContextFinder::at(ThreadId thread, Nanos time, int cpu) const {
    Context context{thread, time};
    if (const auto index = schedule_.spanAt(thread, time)) {
        const std::vector<StateSpan>& spans = schedule_.spansOf(thread);
        context.span = spans[*index];
        context.spanTime = schedule_.timeOf(thread, *index);
        cpu = cpu == anyCpu ? spans[*index].cpu : cpu;
        const StateSpan& before =
            spans[*index - (spans[*index].state == ThreadState::Running && *index > 0 ? 1 : 0)];
        context.becameRunnable =
            before.state == ThreadState::Runnable ? std::optional(before.begin) : std::nullopt;
    }
    const std::vector<LabelChange>& labels = labels_[row(thread)];
    if (const auto after = std::ranges::upper_bound(labels, time, {}, &LabelChange::time);
        after != labels.begin() && std::prev(after)->label != LabelId::None) {
        context.label = *std::prev(after);
    }
    if (const std::vector<PolledFacts>& polls = facts_[row(thread)]; !polls.empty()) {
        const auto after = std::ranges::lower_bound(polls, time, {}, &PolledFacts::time);
        const bool earlierIsNearer =
            after == polls.end() ||
            (after != polls.begin() && time - std::prev(after)->time < after->time - time);
        context.facts = earlierIsNearer ? *std::prev(after) : *after;
    }
    addCounters(context, cpu);
    return context;
}

Context ContextFinder::ofSample(std::size_t sample) const {
    const Sample& taken = session_.samples[sample];
    Context context = at(taken.thread, taken.time, taken.cpu);
    context.sample = sample;
    const auto& counts = session_.sampleCounts;
    for (std::size_t index =
             counts.partitionPoint([&](const SampleCount& each) { return each.sample < sample; });
         index < counts.size() && counts[index].sample == sample; ++index) {
        context.sampledCounters.push_back(counts[index]);
    }
    return context;
}

Context ContextFinder::ofMoment(ThreadId thread, Nanos time, Nanos reach) const {
    Context context = at(thread, time, anyCpu);
    std::optional<std::size_t> nearest;
    const auto distance = [&](std::size_t sample) { return std::abs(session_.samples[sample].time - time); };
    for (std::size_t index = firstSampleFrom(session_, time - reach),
                     end = firstSampleFrom(session_, time + reach);
         index < end; ++index) {
        nearest =
            session_.samples[index].thread == thread && (!nearest || distance(index) < distance(*nearest))
                ? std::optional(index)
                : nearest;
    }
    const bool waits =
        context.span && context.span->state > ThreadState::Running && context.spanTime.length() > reach;
    return nearest && !waits ? ofSample(*nearest) : context;
}

std::string_view wordFor(Fact fact) {
    constexpr std::array<std::string_view, row(Fact::Last) + 1> words{"polled",
                                                                      "user_time",
                                                                      "system_time",
                                                                      "state",
                                                                      "policy",
                                                                      "base_priority",
                                                                      "priority",
                                                                      "nice",
                                                                      "util_min",
                                                                      "util_max",
                                                                      "deadline_runtime",
                                                                      "deadline",
                                                                      "deadline_period",
                                                                      "timer_slack",
                                                                      "run_queue_wait",
                                                                      "stopped",
                                                                      "frozen",
                                                                      "io_class",
                                                                      "io_level",
                                                                      "resident",
                                                                      "anonymous",
                                                                      "file",
                                                                      "swap",
                                                                      "minor_faults",
                                                                      "major_faults"};
    return words.at(row(fact));
}

std::vector<MarkerSpan> markersOf(const Session& session) {
    std::vector<MarkerSpan> spans;
    std::map<std::pair<std::int32_t, std::string_view>, std::vector<std::size_t>> open;
    for (const Marker& marker : session.markers) {
        if (marker.kind == Marker::Kind::Begin) {
            open[{marker.thread, marker.name}].push_back(spans.size());
        }
        if (marker.kind != Marker::Kind::End) {
            spans.push_back(
                {&marker,
                 {marker.time, marker.kind == Marker::Kind::Begin ? std::max(marker.time, session.duration)
                                                                  : marker.time}});
        } else if (std::vector<std::size_t>& begun = open[{marker.thread, marker.name}]; !begun.empty()) {
            spans[begun.back()].time.end = std::max(marker.time, spans[begun.back()].time.begin);
            begun.pop_back();
        }
    }
    std::ranges::stable_sort(spans, {}, [](const MarkerSpan& span) { return span.time.begin; });
    return spans;
}

std::vector<FunctionId> functionsOf(const Session& session, StackId stack) {
    std::vector<FunctionId> functions;
    for (; stack != StackId::Empty; stack = session.stacks[stack].parent) {
        std::vector<Call> calls;
        appendCalls(session, session.stacks[stack].frame, calls);
        std::transform(calls.rbegin(), calls.rend(), std::back_inserter(functions),
                       [](Call call) { return call.function; });
    }
    std::ranges::reverse(functions);
    return functions;
}

} // namespace ctop
