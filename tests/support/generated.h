#pragma once

#include "engine/session/session.h"

namespace ctop::test {

struct SessionShape {
    std::size_t samples = 200;
    std::size_t stacks = 60;
    std::size_t functions = 12;
    std::size_t threads = 4;
    std::size_t intervals = 20;
};

/// A made-up session with a row in every table, the same for the same seed. Its counter 0 is exact, and its
/// counter 1 takes turns.
[[nodiscard]] Session generatedSession(std::uint64_t seed, const SessionShape& shape = {});

struct CountShape {
    std::size_t counters = 4;
    int cpus = 8;
    Nanos interval = 100 * millisecond;
};

/// Replaces a made-up session's counters with ones that have a reading for every CPU in every interval.
void countOnEveryCpu(Session& session, const CountShape& shape);

} // namespace ctop::test
