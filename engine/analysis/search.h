#pragma once

#include "engine/analysis/weighted_stacks.h"
#include "engine/base/result.h"

namespace ctop {

struct SearchPattern {
    std::string text;
    bool isRegularExpression = false; ///< POSIX, extended.
    bool operator==(const SearchPattern&) const = default;
};

/// By FunctionId, whether the name holds the pattern in any letter case. Empty for an empty pattern.
[[nodiscard]] Result<std::vector<bool>> matchFunctions(const Session& session, const SearchPattern& pattern);

/// Likewise for any names.
[[nodiscard]] Result<std::vector<bool>> matchNames(const std::vector<const char*>& names,
                                                   const SearchPattern& pattern);

/// The cost of the stacks that pass through a match.
[[nodiscard]] std::uint64_t matchedCost(const WeightedStacks& stacks, const std::vector<bool>& matches);

/// For each of `columns` equal parts of the selection's time, the share of a source's samples that pass
/// through a match.
[[nodiscard]] std::vector<float> matchesOverTime(const Session& session, CallPaths& paths,
                                                 const Selection& selection, SourceId source,
                                                 const std::vector<bool>& matches, std::size_t columns,
                                                 const std::stop_token& stop = {});

} // namespace ctop
