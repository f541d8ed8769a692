#pragma once

#include "engine/events/machine.h"

namespace ctop {

/// What the kernel lets us do, as found by trying.
struct Access {
    bool ownProcesses = false;
    bool kernelMode = false;
    bool wholeCpus = false;
    bool kernelNames = false;
    bool inheritsSampledCounters =
        false;                      ///< Samples of inherited events can hold counters, since Linux 6.12.
    bool countsLostRecords = false; ///< PERF_FORMAT_LOST, since Linux 6.0.
};

/// The counters of a PMU that are free for us, as found by trying.
struct PmuCapacity {
    int general = 0;
    bool fixedCycles = false;
    bool fixedInstructions = false;
};

using Capacities = std::map<std::string, PmuCapacity>;

struct Limits {
    std::uint64_t openFiles = 0;
    std::uint64_t lockedBytes = 0; ///< The largest value means no limit.
};

} // namespace ctop
