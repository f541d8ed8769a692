#include "engine/analysis/totals.h"

#include "engine/analysis/count_scan.h"
#include "engine/analysis/gauges.h"
#include "engine/analysis/metrics.h"

namespace ctop {
namespace {

TimeRange spanOf(const Session& session, std::size_t firstInterval, std::size_t lastInterval) {
    return {session.intervals[firstInterval].begin, session.intervals[lastInterval].end};
}

struct SeriesTally {
    Tally tally;
    bool cut = false; ///< A long count lies partly in the range, and nothing tells how much of it.
};

std::vector<SeriesTally> tallySeries(const Session& session, TimeRange range, const std::stop_token& stop) {
    std::vector<SeriesTally> tallies(session.series.size());
    std::size_t first = 0;
    std::size_t end = 0;
    std::tie(first, end) = intervalsTouching(session, range);
    const auto isInside = [&](const auto& counted) {
        return counted.firstInterval > first && counted.lastInterval + std::size_t{1} < end;
    };
    const auto takeWhole = [&](const CountSummary& block) {
        if (!isInside(block)) {
            return false;
        }
        for (const auto& [series, tally] : block.tallies) {
            tallies[row(series)].tally += tally;
        }
        return !block.tallies.empty();
    };
    forEachCount(session, first, end, stop, takeWhole, [&](const Count& count) {
        if (isInside(count)) {
            tallies[row(count.series)].tally.add(count);
        } else if (count.lastInterval >= first && count.firstInterval < end) {
            const TimeRange span = spanOf(session, count.firstInterval, count.lastInterval);
            if (count.lastInterval > count.firstInterval + 1 && span.overlap(range) < span.length()) {
                tallies[row(count.series)].cut = true;
            } else {
                tallies[row(count.series)].tally.add(count, toSeconds(span.overlap(range)) /
                                                                toSeconds(span.length()));
            }
        }
    });
    return tallies;
}

struct ThreadTally {
    Tally tally;
    bool hasWhole = false;
    bool hasPart = false;
    bool hasRest = false;
    bool cut = false;
};

struct CounterTallies {
    std::map<int, Tally> cpus;
    std::map<ThreadId, ThreadTally> threads;
};

/// Values that are unknown leave the sum a lower bound.
void addTo(Value& sum, const Value& part) {
    if (!sum.known()) {
        const bool incomplete = sum.partial;
        sum = part;
        sum.partial = part.partial || incomplete || !part.known();
    } else if (part.known()) {
        sum = {sum.amount + part.amount, Missing::No, std::min(sum.share, part.share),
               sum.partial || part.partial, sum.interpolated || part.interpolated};
    } else {
        sum.partial = true;
    }
}

void breakDown(const Counter& counter, const CounterTallies& tallies, const std::vector<ThreadInfo>& threads,
               TimeRange range, Totals& totals) {
    for (const auto& [cpu, tally] : tallies.cpus) {
        if (cpu != anyCpu) {
            totals.cpus[cpu] = tally.value(counter);
        }
    }
    for (std::size_t index = 0; index < threads.size(); ++index) {
        const ThreadInfo& thread = threads[index];
        const auto found = tallies.threads.find(static_cast<ThreadId>(index));
        Value value{.missing = Missing::NoOwnCounter};
        if (found != tallies.threads.end()) {
            value = found->second.tally.value(counter);
            // A counter of its own lacks only a thread's first moments.
            const bool lacking =
                found->second.hasWhole || range.begin < thread.life.begin + 100 * millisecond;
            value.partial = found->second.cut || (found->second.hasPart && !found->second.hasRest && lacking);
            value.missing = found->second.cut && value.amount == 0 ? Missing::NoOwnCounter : value.missing;
        }
        const bool alive = thread.life.begin <= range.end && thread.life.end >= range.begin;
        if (value.amount > 0 || (alive && (thread.tid != 0 || value.known()))) {
            totals.threads.emplace_hint(totals.threads.end(), static_cast<ThreadId>(index), value);
            addTo(totals.processes.try_emplace(thread.process, Value{.missing = Missing::NoOwnCounter})
                      .first->second,
                  value);
        }
    }
}

void sumUp(const Counter& counter, const CounterTallies& tallies, const Selection& selection,
           Totals& totals) {
    if (selection.cpus && (selection.threads || tallies.cpus.contains(anyCpu))) {
        totals.total = {.missing = Missing::NotSplit};
        return;
    }
    if (selection.threads) {
        totals.total = {.missing = Missing::NotCounting};
        for (const auto& [thread, value] : totals.threads) {
            if (selection.has(thread)) {
                addTo(totals.total, value);
            }
        }
        return;
    }
    Tally sum;
    bool any = !selection.cpus;
    for (const auto& [cpu, tally] : tallies.cpus) {
        if (selection.hasCpu(cpu)) {
            sum += tally;
            any = true;
        }
    }
    totals.total = any ? sum.value(counter) : Value{.missing = Missing::NotCounting};
    if (!selection.cpus) {
        totals.unattributed = totals.total;
        for (const auto& [thread, value] : totals.threads) {
            totals.unattributed.amount -= value.known() ? value.amount : 0;
        }
        // Threads and CPUs are read microseconds apart, so an event at a range's edge may be in one only.
        totals.unattributed.amount = std::max(0.0, totals.unattributed.amount);
    }
}

template <class Key>
void evaluateEach(const MetricEvaluator& metric, const std::vector<Totals>& counters,
                  std::map<Key, Value> Totals::*part, Totals& totals) {
    for (const auto& entry : counters[row(metric.inputs().front())].*part) {
        (totals.*part)[entry.first] = metric.evaluate(
            [&](CounterId counter) {
                const auto& values = counters[row(counter)].*part;
                return values.contains(entry.first) ? values.at(entry.first)
                                                    : Value{.missing = Missing::NotSplit};
            },
            totals.time);
    }
}

Totals totalsOfMetric(const MetricEvaluator& metric, const std::vector<Totals>& counters) {
    Totals totals;
    for (const CounterId input : metric.inputs()) {
        totals.time = counters[row(input)].time;
        totals.userOnly = totals.userOnly || counters[row(input)].userOnly;
    }
    totals.total =
        metric.evaluate([&](CounterId counter) { return counters[row(counter)].total; }, totals.time);
    if (!metric.inputs().empty()) {
        evaluateEach(metric, counters, &Totals::threads, totals);
        evaluateEach(metric, counters, &Totals::processes, totals);
        evaluateEach(metric, counters, &Totals::cpus, totals);
    }
    return totals;
}

/// By CounterId. If `only` one is wanted, the others are left blank.
std::vector<Totals> totalsOfCounters(const Session& session, const std::vector<ThreadInfo>& threads,
                                     const Selection& selection, std::optional<CounterId> only,
                                     const std::stop_token& stop) {
    const std::vector<SeriesTally> bySeries = tallySeries(session, selection.time, stop);
    std::vector<CounterTallies> byCounter(session.counters.size());
    for (std::size_t index = 0; index < bySeries.size(); ++index) {
        const Series& series = session.series.at(index);
        CounterTallies& tallies = byCounter[row(series.counter)];
        if (only.value_or(series.counter) != series.counter) {
            continue;
        }
        if (series.kind == SeriesKind::Cpu) {
            tallies.cpus[series.cpu] += bySeries[index].tally;
            continue;
        }
        ThreadTally& thread = tallies.threads[series.thread];
        thread.tally += bySeries[index].tally;
        thread.cut = thread.cut || bySeries[index].cut;
        thread.hasWhole = thread.hasWhole || series.kind == SeriesKind::Thread;
        thread.hasPart = thread.hasPart || series.kind == SeriesKind::ThreadPart;
        thread.hasRest = thread.hasRest || series.kind == SeriesKind::ThreadRest;
    }

    const CountingRuns runs = countingRuns(session);
    const bool locked = selection.time.begin < unlockedAt(session);
    std::vector<Totals> all(byCounter.size());
    for (std::size_t index = only ? row(*only) : 0; index < (only ? row(*only) + 1 : all.size()); ++index) {
        const Counter& counter = session.counters.at(index);
        Totals& totals = all[index];
        totals.userOnly = counter.userOnly && locked;
        for (const auto& [first, end] : runs[index]) {
            totals.time += spanOf(session, first, end - 1).overlap(selection.time);
        }
        if (totals.time == 0 || !counter.unavailable.empty()) {
            totals.total = totals.unattributed = {.missing = totals.time == 0 ? Missing::NotCounting
                                                                              : Missing::Unavailable};
            continue;
        }
        breakDown(counter, byCounter[index], threads, selection.time, totals);
        sumUp(counter, byCounter[index], selection, totals);
    }
    return all;
}

} // namespace

Value totalOf(const Session& session, CounterId counter, const Selection& selection,
              const std::stop_token& stop) {
    return totalsOfCounters(session, selection.threads ? describeThreads(session) : std::vector<ThreadInfo>(),
                            selection, counter, stop)[row(counter)]
        .total;
}

std::vector<Totals> totalsOf(const Session& session, const std::vector<ThreadInfo>& threads,
                             const Selection& selection, const std::stop_token& stop) {
    std::vector<Totals> all = totalsOfCounters(session, threads, selection, std::nullopt, stop);
    for (const Metric& metric : session.metrics) {
        all.push_back(totalsOfMetric(MetricEvaluator(session, metric), all));
    }
    for (const Fact gauge : gaugesOf(session)) {
        all.push_back(totalsOfGauge(session, gauge, selection));
    }
    return all;
}

} // namespace ctop
