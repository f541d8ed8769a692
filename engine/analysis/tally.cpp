#include "engine/analysis/tally.h"

namespace ctop {

std::string_view explain(Missing missing) {
    switch (missing) {
    case Missing::NotCounting:
        return "It was not counting at this time.";
    case Missing::NeverScheduled:
        return "It never got a turn on the hardware. Record for longer, pin it, or count fewer events.";
    case Missing::RecordsLost:
        return "Records that it is worked out from were lost. Raise RLIMIT_MEMLOCK, or record with full "
               "access.";
    case Missing::NoOwnCounter:
        return "This thread had no counter of its own at this time. Its events are among the unattributed.";
    case Missing::NotSplit:
        return "Counts were not kept for this choice of threads and CPUs. Choose threads or CPUs, not both.";
    case Missing::DividedByZero:
        return "Its formula divides by zero here.";
    default:
        return "";
    }
}

Tally& Tally::operator+=(const Tally& other) {
    amount_ += other.amount_;
    doubt_ += other.doubt_;
    enabled_ += other.enabled_;
    running_ += other.running_;
    unmeasured_ += other.unmeasured_;
    return *this;
}

Value Tally::value(const Counter& counter) const {
    if (!counter.unavailable.empty()) {
        return {.missing = Missing::Unavailable};
    }
    if (unmeasured_ > 0 && (!counter.shared || running_ == 0)) {
        return {.missing = counter.shared ? Missing::NeverScheduled : Missing::RecordsLost, .share = 0};
    }
    // Stretches without a turn are taken to be like the others.
    const double due = enabled_ + unmeasured_;
    return {.amount = amount_ * counter.scale * (unmeasured_ > 0 ? due / enabled_ : 1),
            .share = due > 0 ? std::min(1.0, running_ / due) : 1,
            .interpolated = doubt_ > 0.05 * amount_};
}

CountingRuns countingRuns(const Session& session) {
    const std::size_t intervals = session.intervals.size();
    CountingRuns runs(session.counters.size());
    std::vector<bool> counting(runs.size());
    for (const CounterState& state : session.counterStates) {
        auto& own = runs[row(state.counter)];
        const std::size_t at =
            std::clamp<std::size_t>(state.firstInterval, own.empty() ? 0 : own.back().first, intervals);
        if (state.counting && !counting[row(state.counter)]) {
            own.emplace_back(at, intervals);
        } else if (!state.counting && counting[row(state.counter)]) {
            own.back().second = at;
        }
        counting[row(state.counter)] = state.counting;
    }
    for (auto& own : runs) {
        std::erase_if(own, [](const auto& run) { return run.first == run.second; });
    }
    return runs;
}

} // namespace ctop
