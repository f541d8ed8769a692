#pragma once

#include "engine/analysis/tally.h"
#include "engine/analysis/weighted_stacks.h"
#include "engine/base/result.h"

namespace ctop {

/// Tells a change from chance. Sampling alone moves a cost by the root of its number of samples, and two runs
/// on one machine differ by more than that.
struct Noise {
    struct Side {
        double quantum = 0; ///< The typical cost of one sample.
        double scale = 1;   ///< Turns a cost into the unit of the comparison.
    };
    Side before;
    Side after;
    double drift = 1; ///< By which most functions have changed alike, which is put down to the machine.
    double least = 0; ///< Smaller changes are of no interest.

    /// The costs are as they were sampled.
    [[nodiscard]] bool isSignificant(double costBefore, double costAfter) const;
};

/// For Noise::Side.
[[nodiscard]] double quantumOf(const Session& session, const Schedule& schedule, const Weighing& weighing,
                               const std::stop_token& stop = {});

struct Change {
    FunctionId function = rootFunction;
    double before = 0;
    double after = 0;
    bool significant = false;
};

struct CounterChange {
    std::string name;
    Unit unit = Unit::Events;
    Value before;
    Value after;
};

struct Comparison {
    /// The functions are the later session's. The first column is after, the second before.
    WeightedStacks stacks;
    Noise noise;
    Change total;
    std::vector<Change> functions; ///< Of self cost: the significant ones first, then the largest.
    std::vector<CounterChange> counters;
};

/// One of the two things that are compared. Both may be of one session.
struct Compared {
    const Session& session;
    CallPaths& paths;
    Selection selection;
};

/// `cost` is one of `after`'s; `before` must have one of that name. Both are narrowed as `after` is, except
/// in time. Functions are matched by name, so the program may have been rebuilt.
[[nodiscard]] Result<Comparison> compare(const Compared& before, const Compared& after, const Cost& cost,
                                         bool perSecond, const std::stop_token& stop = {});

/// A warning if a module has names in only one of the sessions, so that its functions cannot be matched; else
/// empty.
[[nodiscard]] std::string unevenNaming(const Session& before, const Session& after);

/// How long a selection was being recorded for.
[[nodiscard]] Nanos recordedTime(const Session& session, TimeRange range);

} // namespace ctop
