#include "engine/analysis/metrics.h"

namespace ctop {

MetricEvaluator::MetricEvaluator(const Session& session, const Metric& metric) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < metric.counterCount; ++index) {
        names.push_back(session.counters.at(row(metric.firstCounter) + index).event);
    }
    formula_ = Formula::compile(metric.formula, names);
    for (const std::size_t input : formula_ ? formula_->inputs() : std::vector<std::size_t>()) {
        inputs_.push_back(static_cast<CounterId>(row(metric.firstCounter) + input));
    }
}

Value MetricEvaluator::evaluate(const std::function<Value(CounterId)>& valueOf, Nanos time) const {
    Value result;
    std::vector<double> amounts;
    for (const CounterId counter : inputs_) {
        const Value input = valueOf(counter);
        if (!input.known()) {
            return input;
        }
        amounts.push_back(input.amount);
        result.share = std::min(result.share, input.share);
        result.interpolated = result.interpolated || input.interpolated;
    }
    const auto amount = formula_ ? formula_->evaluate(amounts, toSeconds(time)) : std::nullopt;
    result.amount = amount.value_or(0);
    result.missing = amount ? Missing::No : Missing::DividedByZero;
    return result;
}

} // namespace ctop
