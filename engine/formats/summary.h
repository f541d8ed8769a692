#pragma once

#include "engine/analysis/selection.h"

#include <functional>

namespace ctop {

/// The JSON of `countertop-cli export --format summary`, for the counters, metrics and sampled events whose
/// name `wanted` accepts.
[[nodiscard]] std::string summaryOf(const Session& session, const Selection& selection,
                                    const std::function<bool(const std::string&)>& wanted);

} // namespace ctop
