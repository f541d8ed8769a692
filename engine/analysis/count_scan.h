#pragma once

#include "engine/analysis/tally.h"

namespace ctop {

/// The first interval that touches the range, and the one after the last.
[[nodiscard]] std::pair<std::size_t, std::size_t> intervalsTouching(const Session& session, TimeRange range);

/// What a block of counts comes to.
struct CountSummary {
    std::size_t firstInterval = SIZE_MAX;
    std::size_t lastInterval = 0;
    std::vector<std::pair<SeriesId, Tally>>
        tallies{}; ///< Empty if there would be too many to be worth keeping.

    [[nodiscard]] static CountSummary of(const Column<Count>& counts, std::size_t first, std::size_t end);
};

/// Visits at least the counts that touch the intervals from `first` to before `end`, except those of blocks
/// that `takeWhole(summary)` says it has taken.
template <class TakeWhole, class Visit>
void forEachCount(const Session& session, std::size_t first, std::size_t end, const std::stop_token& stop,
                  TakeWhole takeWhole, Visit visit) {
    session.counts.forEachBlock(
        0, session.counts.size(), stop, CountSummary::of,
        [&](const CountSummary& block) {
            return block.lastInterval < first || block.firstInterval >= end || takeWhole(block);
        },
        visit);
}

} // namespace ctop
