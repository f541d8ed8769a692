#pragma once

#include "engine/analysis/selection.h"
#include "engine/analysis/tally.h"
#include "engine/analysis/threads.h"

#include <map>
#include <stop_token>

namespace ctop {

/// What a counter or metric comes to in a selection.
struct Totals {
    Value total;
    Value unattributed{.missing = Missing::NotSplit}; ///< The total less the threads' values.
    std::map<ThreadId, Value> threads;
    std::map<ProcessId, Value> processes;
    std::map<int, Value> cpus;
    Nanos time = 0; ///< For which it was counting.
    bool userOnly = false;
};

/// For each counter, metric and gauge, in that order. A selection of threads or CPUs narrows the total, while
/// the breakdowns go on listing all, so that one can choose again. An interval that the selection cuts counts
/// in proportion.
[[nodiscard]] std::vector<Totals> totalsOf(const Session& session, const std::vector<ThreadInfo>& threads,
                                           const Selection& selection, const std::stop_token& stop = {});

/// Of one counter, which is far quicker.
[[nodiscard]] Value totalOf(const Session& session, CounterId counter, const Selection& selection,
                            const std::stop_token& stop = {});

} // namespace ctop
