#pragma once

#include "engine/analysis/weighted_stacks.h"

namespace ctop {

/// Whether a function is of the program itself or of code that it generates, and not of its language's
/// standard library.
[[nodiscard]] bool isOwnCode(const Session& session, const Function& function);

void applyFilter(const Session& session, const StackFilter& filter, WeightedStacks& stacks);

/// "focus", "hide" and so on, as options and files name them.
[[nodiscard]] std::string_view wordFor(StackFilter::Kind kind);

} // namespace ctop
