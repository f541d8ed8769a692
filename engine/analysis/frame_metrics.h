#pragma once

#include "engine/analysis/call_tree.h"
#include "engine/analysis/metrics.h"

namespace ctop {

/// A number that each frame has beside its cost: another cost over it, or one of the session's metrics.
struct FrameMetric {
    std::string name;
    std::optional<std::size_t> column{}; ///< Of the other cost.
    std::size_t metric = 0;              ///< Otherwise.
    bool perMillisecond = false;         ///< Otherwise a cost is given for each 1,000 of the first.
    bool operator==(const FrameMetric&) const = default;
};

/// The costs to show side by side: `first`, each other sampled event, and the counters that its samples hold.
[[nodiscard]] std::vector<NamedCost> costsBeside(const Session& session, const Cost& first);

/// Those that can be worked out from these costs.
[[nodiscard]] std::vector<FrameMetric> frameMetricsOf(const Session& session,
                                                      const std::vector<NamedCost>& costs);

class FrameMetricEvaluator {
public:
    FrameMetricEvaluator(const Session& session, const std::vector<NamedCost>& costs,
                         const FrameMetric& metric);
    /// In a tree with a column for each of the costs. NaN where it has no value.
    [[nodiscard]] double valueAt(const CallTree& tree, std::size_t node) const;

private:
    const Session& session_;
    const std::vector<NamedCost>& costs_;
    const FrameMetric& metric_;
    std::unique_ptr<MetricEvaluator> formula_;
};

} // namespace ctop
