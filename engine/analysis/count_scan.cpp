#include "engine/analysis/count_scan.h"

#include <tsl/robin_map.h>

namespace ctop {

std::pair<std::size_t, std::size_t> intervalsTouching(const Session& session, TimeRange range) {
    const auto& intervals = session.intervals;
    const std::size_t first =
        intervals.partitionPoint([&](const Interval& each) { return each.end <= range.begin; });
    return {first, std::max(first, intervals.partitionPoint(
                                       [&](const Interval& each) { return each.begin < range.end; }))};
}

CountSummary CountSummary::of(const Column<Count>& counts, std::size_t first, std::size_t end) {
    const std::size_t mostSeries = (end - first) / 16;
    CountSummary summary;
    tsl::robin_map<SeriesId, Tally> tallies;
    for (std::size_t at = first; at < end; ++at) {
        const Count& count = counts.at(at);
        summary.firstInterval = std::min<std::size_t>(summary.firstInterval, count.firstInterval);
        summary.lastInterval = std::max<std::size_t>(summary.lastInterval, count.lastInterval);
        if (tallies.size() <= mostSeries) {
            tallies[count.series].add(count);
        }
    }
    if (tallies.size() <= mostSeries) {
        summary.tallies.assign(tallies.begin(), tallies.end());
    }
    return summary;
}

} // namespace ctop
