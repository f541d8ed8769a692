#pragma once

#include "engine/analysis/schedule.h"
#include "engine/analysis/tally.h"

/// What is known around a sample or a moment, beyond its stack.
namespace ctop {

struct PolledFacts {
    Nanos time = 0;
    std::map<Fact, std::int64_t> values;
};

/// A counter's gain in the interval that holds a moment, with the time of the reading that ended it.
struct CounterAround {
    CounterId counter{};
    Nanos readAt = 0;
    Value ofThread;
    Value ofCpu;
};

struct Context {
    ThreadId thread{};
    Nanos time = 0;
    std::optional<std::size_t> sample{};
    std::vector<SampleCount> sampledCounters{};
    std::vector<CounterAround> counters{}; ///< Of all that were counting: the configuration in force.
    std::optional<StateSpan> span{};
    TimeRange spanTime{};
    std::optional<Nanos> becameRunnable{};
    std::optional<LabelChange> label{};
    std::optional<PolledFacts> facts{}; ///< The poll nearest in time.
};

/// Indexes a snapshot once, so that it can be asked about any number of moments.
class ContextFinder {
public:
    ContextFinder(const Session& session, const Schedule& schedule);

    [[nodiscard]] Context ofSample(std::size_t sample) const;
    /// With the thread's nearest sample, if it was running and has one within `reach`.
    [[nodiscard]] Context ofMoment(ThreadId thread, Nanos time, Nanos reach) const;

private:
    [[nodiscard]] Context at(ThreadId thread, Nanos time, int cpu) const;
    void addCounters(Context& context, int cpu) const;

    const Session& session_;
    const Schedule& schedule_;
    CountingRuns runs_;
    std::vector<std::vector<PolledFacts>> facts_;
    std::vector<std::vector<LabelChange>> labels_;
    std::vector<std::vector<std::size_t>> countsByInterval_;
    std::set<std::pair<CounterId, std::int64_t>> liveSeries_; ///< By thread, or by -2 - CPU.
};

/// "user_time" and so on, as exports name them.
[[nodiscard]] std::string_view wordFor(Fact fact);

/// An instant, or a range whose end is the recording's if it never came.
struct MarkerSpan {
    const Marker* marker = nullptr;
    TimeRange time;
};

/// In order of time.
[[nodiscard]] std::vector<MarkerSpan> markersOf(const Session& session);
/// Root first.
[[nodiscard]] std::vector<FunctionId> functionsOf(const Session& session, StackId stack);

} // namespace ctop
