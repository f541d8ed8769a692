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

} // namespace ctop::test
