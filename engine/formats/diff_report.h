#pragma once

#include "engine/analysis/comparison.h"

namespace ctop {

/// What `countertop-cli diff` prints. `after` is the later session, and `cost` the one that was compared.
[[nodiscard]] std::string diffAsJson(const Session& after, const Comparison& comparison, const Cost& cost,
                                     bool perSecond);
[[nodiscard]] std::string diffAsText(const Session& after, const Comparison& comparison, const Cost& cost,
                                     bool perSecond);

} // namespace ctop
