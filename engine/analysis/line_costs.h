#pragma once

#include "engine/analysis/weighted_stacks.h"

namespace ctop {

struct SelfAndTotal {
    std::uint64_t self = 0;
    std::uint64_t total = 0; ///< With all that was called or inlined there.
};

/// Where in one function its cost lies, wherever it was inlined. Filters choose the stacks, but hide no
/// frames.
struct LineCosts {
    FunctionId function{};
    FileId file{}; ///< The one with most of its cost.
    std::map<std::uint32_t, SelfAndTotal> lines{};
    /// The function that holds most of its cost: itself, or one that it was inlined into.
    FunctionId host{};
    std::map<std::uint64_t, SelfAndTotal> addresses{}; ///< In the host. Here self cost includes inlined code.
};

[[nodiscard]] LineCosts lineCostsOf(const Session& session, const CallPaths& paths,
                                    const WeightedStacks& stacks, FunctionId function);

/// The function of the program's own that has the most cost, counting what libraries and the kernel do for
/// it. Failing that, the one with most self cost.
[[nodiscard]] std::optional<FunctionId> hottestOwnFunction(const Session& session,
                                                           const WeightedStacks& stacks);

} // namespace ctop
