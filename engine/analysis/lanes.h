#pragma once

#include "engine/analysis/schedule.h"

namespace ctop {

struct LaneRequest {
    TimeRange view;
    bool ofCpus = false;
    std::size_t first = 0;
    std::size_t count = 20;
    std::size_t columns = 1000;
};

struct LaneColumn {
    ThreadState state =
        ThreadState::Unknown; ///< Of a thread that is not running, in the middle of the column.
    float running = 0;        ///< The share of the column.
    ThreadId thread{};        ///< Who ran, in a CPU's lane.
};

struct Lane {
    std::int64_t key = 0; ///< A ThreadId or a CPU.
    std::vector<LaneColumn> columns;
};

struct Lanes {
    std::size_t total = 0;
    std::vector<Lane> shown;
};

/// Only the lanes asked for are worked out, with a search for each column, so neither the number of threads
/// nor of switches matters much. Threads that ran in the view come first.
[[nodiscard]] Lanes lanesOf(const Schedule& schedule, const LaneRequest& request);

} // namespace ctop
