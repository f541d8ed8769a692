#pragma once

#include "engine/analysis/weighted_stacks.h"

namespace ctop {

/// Something that goes at another rate in a range than in the rest of the recording.
struct Difference {
    enum class Kind { Counter, Thread, Stack };

    Kind kind = Kind::Counter;
    CounterId counter{}; ///< Unless it is a stack.
    ThreadId thread{};
    std::vector<FunctionId> stack{}; ///< Root first.
    double inside = 0;               ///< A second.
    double outside = 0;
    double weight = 0; ///< The change, as a share of the whole counter or cost where that is higher.
};

/// What sets the selection's time apart, beyond chance: the weightiest first. Empty if it is all of the
/// recording.
[[nodiscard]] std::vector<Difference> explainRange(const Session& session, CallPaths& paths,
                                                   const Selection& selection, const Cost& cost,
                                                   const std::stop_token& stop = {});

} // namespace ctop
