#pragma once

#include "engine/analysis/tally.h"
#include "engine/events/formula.h"

#include <functional>

namespace ctop {

/// A session's metric, ready to be worked out from its counters.
class MetricEvaluator {
public:
    MetricEvaluator(const Session& session, const Metric& metric);

    /// Empty if the formula cannot be read.
    [[nodiscard]] const std::vector<CounterId>& inputs() const { return inputs_; }
    [[nodiscard]] Value evaluate(const std::function<Value(CounterId)>& valueOf, Nanos time) const;

private:
    Result<Formula> formula_;
    std::vector<CounterId> inputs_;
};

} // namespace ctop
