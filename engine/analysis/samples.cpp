#include "engine/analysis/samples.h"

#include "engine/analysis/sample_scan.h"

#include <map>
#include <numeric>

namespace ctop {

SampleStatistics sampleStatistics(const Session& session, const Selection& selection,
                                  std::optional<SourceId> source, const std::stop_token& stop) {
    std::array<std::uint64_t, row(StackStatus::Last) + 1> byStatus{};
    forEachBundle(session, selection, stop, [&](const Sample& sum, std::uint64_t count) {
        byStatus[row(sum.status)] += !source || sum.source == *source ? count : 0;
    });
    SampleStatistics statistics{0, byStatus[row(StackStatus::TooDeep)],
                                byStatus[row(StackStatus::NoUnwindData)],
                                byStatus[row(StackStatus::Dropped)]};
    statistics.samples = std::reduce(byStatus.begin(), byStatus.end());
    statistics.extended =
        byStatus[row(StackStatus::ByFramePointers)] + byStatus[row(StackStatus::FromStillMemory)];
    for (const Gap& gap : session.gaps) {
        const bool touches =
            gap.begin < selection.time.end && gap.end >= selection.time.begin && selection.hasCpu(gap.cpu);
        statistics.lost += touches ? gap.lost : 0;
    }
    return statistics;
}

std::optional<std::string> chiefCauseOfTruncation(const Session& session, const Selection& selection,
                                                  const std::stop_token& stop) {
    std::vector<std::size_t> byStack(session.stacks.size());
    forEachSample(session, selection, stop, [&](const Sample& sample) {
        byStack[row(sample.stack)] +=
            sample.status == StackStatus::NoUnwindData || sample.status == StackStatus::TooDeep ? 1U : 0U;
    });
    std::map<ModuleId, std::map<FunctionId, std::size_t>> ends;
    std::map<ModuleId, std::size_t> byModule;
    for (std::size_t at = byStack.size(); at-- > 1;) {
        const auto [parent, frame] = session.stacks.at(at);
        if (byStack[at] == 0 || parent == StackId::Empty) {
            continue;
        }
        byStack[row(parent)] += byStack[at];
        if (session.stacks[parent].parent == StackId::Empty) { // The parent is [truncated].
            ends[session.frames[frame].module][session.frameNames[frame].function] += byStack[at];
            byModule[session.frames[frame].module] += byStack[at];
        }
    }
    if (byModule.empty()) {
        return std::nullopt;
    }
    const auto most = [](const auto& counts) {
        return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    };
    return session.functions[most(ends[most(byModule)])].name + " (" + session.modules[most(byModule)].path +
           ")";
}

std::vector<std::uint64_t> stackWeights(const Session& session, const Selection& selection, SourceId source,
                                        Weight weight, const std::stop_token& stop) {
    std::vector<std::uint64_t> weights(session.stacks.size());
    forEachSample(session, selection, stop, [&](const Sample& sample) {
        if (sample.source == source) {
            weights[row(sample.stack)] += amountOf(sample, weight);
        }
    });
    return weights;
}

Totals totalsOfSamples(const Session& session, TimeRange range, SourceId source, Weight weight,
                       const std::stop_token& stop) {
    Totals totals;
    forEachBundle(session, {range}, stop, [&](const Sample& sum, std::uint64_t count) {
        if (sum.source != source) {
            return;
        }
        const auto amount = static_cast<double>(amountOf(sum, weight, count));
        totals.threads[sum.thread].amount += amount;
        totals.processes[session.threads[sum.thread].process].amount += amount;
        if (sum.cpu != anyCpu) {
            totals.cpus[sum.cpu].amount += amount;
        }
    });
    return totals;
}

std::uint64_t unsampledTime(const Session& session, const Selection& selection, SourceId source,
                            const std::stop_token& stop) {
    const Source& sampled = session.sources[source];
    const auto& intervals = session.intervals;
    // Only whole intervals are compared: how time was spread within one is not known.
    const std::size_t first =
        intervals.partitionPoint([&](const Interval& each) { return each.begin < selection.time.begin; });
    const std::size_t end =
        intervals.partitionPoint([&](const Interval& each) { return each.end <= selection.time.end; });
    if (sampled.counter < 0 || first >= end || selection.splitsRunningTime()) {
        return 0;
    }
    Selection whole = selection;
    whole.time = {intervals[first].begin, intervals[end - 1].end};
    const Value counted = totalOf(session, static_cast<CounterId>(sampled.counter), whole, stop);
    double missing = counted.known() ? counted.amount : 0;
    forEachBundle(session, whole, stop, [&](const Sample& sum, std::uint64_t) {
        missing -= sum.source == source ? static_cast<double>(sum.period) : 0;
    });
    // At a frequency, the period follows the event's rate, which for a clock is known.
    const double rate =
        sampled.unit == Unit::Nanoseconds ? 1e9 : counted.amount / toSeconds(whole.time.length());
    const double period = sampled.frequency > 0 ? rate / static_cast<double>(sampled.frequency)
                                                : static_cast<double>(sampled.period);
    const double rounding = std::max(10 * period, counted.amount / (sampled.userOnly ? 100 : 20));
    return missing > rounding ? static_cast<std::uint64_t>(missing) : 0;
}

std::vector<double> sampleDensity(const Session& session, TimeRange range, std::size_t columns) {
    const Nanos width = range.length() / static_cast<Nanos>(columns) + 1;
    std::vector<double> density;
    for (Nanos begin = range.begin; density.size() < columns; begin += width) {
        density.push_back(
            static_cast<double>(firstSampleFrom(session, begin + width) - firstSampleFrom(session, begin)) /
            toSeconds(width));
    }
    return density;
}

} // namespace ctop
