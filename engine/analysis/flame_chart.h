#pragma once

#include "engine/analysis/call_tree.h"

namespace ctop {

/// One thread's stacks in order of time. Starts and totals are in nanoseconds from `time.begin`, and a node's
/// children are in order of time, with gaps where the thread was not sampled.
struct FlameChart {
    CallTree tree;
    std::optional<ThreadId> thread;
    TimeRange time;
};

/// Of the selection's thread with the most samples. Of samples closer than a 4,000th of the time, one stands
/// for all. `stacks` must be those of the selection and `source`.
[[nodiscard]] FlameChart flameChartOf(const Session& session, const CallPaths& paths,
                                      const WeightedStacks& stacks, const Selection& selection,
                                      SourceId source, const std::stop_token& stop = {});

} // namespace ctop
