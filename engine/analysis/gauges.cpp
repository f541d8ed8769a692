#include "engine/analysis/gauges.h"

namespace ctop {
namespace {

/// Calls `visit(thread, time, value before, value)` for each poll of a fact, changed or not.
template <class Visit>
void forEachPoll(const Session& session, Fact wanted, Visit visit) {
    struct Last {
        std::optional<std::int64_t> value;
        Nanos time = 0;
    };
    std::vector<Last> lasts(session.threads.size());
    for (std::size_t index = 0; index < session.facts.size();) {
        const ThreadFactValue& poll = session.facts[index];
        Last& last = lasts[row(poll.thread)];
        std::optional<std::int64_t> value = last.value;
        while (++index < session.facts.size() && session.facts[index].fact != Fact::Polled) {
            value = session.facts[index].fact == wanted ? session.facts[index].value : value;
        }
        if (value) {
            visit(poll.thread, TimeRange{last.value ? last.time : poll.time, poll.time},
                  static_cast<double>(last.value.value_or(*value)), static_cast<double>(*value));
            last = {value, poll.time};
        }
    }
}

bool touches(TimeRange time, const Selection& selection) {
    return time.begin <= selection.time.end && time.end >= selection.time.begin;
}

Totals totalsOfMemory(const Session& session, const Selection& selection) {
    Totals totals;
    std::set<ProcessId> selected;
    forEachPoll(session, Fact::Resident, [&](ThreadId thread, TimeRange time, double, double value) {
        if (const ProcessId process = session.threads[thread].process; touches(time, selection)) {
            totals.processes[process].amount = totals.threads[thread].amount = value;
            if (selection.has(thread)) {
                selected.insert(process);
            }
        }
    });
    for (const ProcessId process : selected) {
        totals.total.amount += totals.processes[process].amount;
    }
    return totals;
}

/// Threads are polled only from their first sample on, and not at their exit, so these are lower bounds.
Totals totalsOfWaiting(const Session& session, const Selection& selection) {
    Totals totals;
    forEachPoll(
        session, Fact::RunQueueWait, [&](ThreadId thread, TimeRange time, double before, double value) {
            if (!touches(time, selection)) {
                return;
            }
            const double gain =
                time.length() == 0
                    ? 0
                    : (value - before) * toSeconds(time.overlap(selection.time)) / toSeconds(time.length());
            for (Value* sum : {&totals.processes[session.threads[thread].process], &totals.threads[thread]}) {
                *sum = {.amount = sum->amount + gain, .partial = true};
            }
            totals.total.amount += selection.has(thread) ? gain : 0;
        });
    totals.total.partial = true;
    return totals;
}

} // namespace

std::vector<Fact> gaugesOf(const Session& session) {
    std::vector<Fact> gauges;
    for (const Fact gauge : {Fact::Resident, Fact::RunQueueWait}) {
        if (std::ranges::find(session.facts, gauge, &ThreadFactValue::fact) != session.facts.end()) {
            gauges.push_back(gauge);
        }
    }
    return gauges;
}

Totals totalsOfGauge(const Session& session, Fact gauge, const Selection& selection) {
    Totals totals =
        gauge == Fact::Resident ? totalsOfMemory(session, selection) : totalsOfWaiting(session, selection);
    totals.time = selection.time.overlap({0, session.duration});
    const bool anyPolled =
        std::ranges::any_of(totals.threads, [&](const auto& entry) { return selection.has(entry.first); });
    totals.total.missing = selection.cpus ? Missing::NotSplit
                           : anyPolled    ? Missing::No
                                          : Missing::NotCounting;
    return totals;
}

PlotLine lineOfGauge(const Session& session, Fact gauge, const PlotRequest& request) {
    const std::size_t columns =
        std::clamp<std::size_t>(static_cast<std::size_t>(request.view.length() / (100 * millisecond)), 1,
                                std::min<std::size_t>(request.columns, 4000));
    const Nanos width = request.view.length() / static_cast<Nanos>(columns) + 1;
    std::map<std::size_t, std::vector<double>>
        parts; // Memory by process, since its threads all tell the same.
    forEachPoll(session, gauge, [&](ThreadId thread, TimeRange time, double before, double value) {
        if (!request.selection.has(thread) || request.selection.cpus || time.overlap(request.view) == 0) {
            return;
        }
        std::vector<double>& part =
            parts
                .try_emplace(gauge == Fact::Resident ? row(session.threads[thread].process) : 0, columns,
                             std::nan(""))
                .first->second;
        for (Nanos column = std::max<Nanos>(0, time.begin - request.view.begin) / width;
             column < std::ssize(part) && request.view.begin + column * width < time.end; ++column) {
            const TimeRange cell{request.view.begin + column * width,
                                 request.view.begin + (column + 1) * width};
            double& level = part[static_cast<std::size_t>(column)];
            level = gauge == Fact::Resident
                        ? std::fmax(level, value)
                        : std::fmax(level, 0) + (value - before) * toSeconds(time.overlap(cell)) /
                                                    toSeconds(time.length()) / toSeconds(width);
        }
    });
    PlotLine line;
    for (std::size_t column = 0; column <= columns; ++column) {
        double sum = std::nan("");
        for (const auto& [key, part] : parts) {
            const double level = part[std::min(column, columns - 1)];
            sum = std::isnan(level) ? sum : std::fmax(sum, 0) + level;
        }
        line.seconds.push_back(toSeconds(request.view.begin + static_cast<Nanos>(column) * width));
        line.values.push_back(sum);
    }
    return line;
}

} // namespace ctop
