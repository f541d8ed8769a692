#include "engine/analysis/frame_metrics.h"

namespace ctop {
namespace {

std::size_t columnOf(const std::vector<NamedCost>& costs, CounterId counter) {
    const auto found = std::ranges::find_if(costs, [&](const NamedCost& each) {
        return each.cost.kind == Cost::Kind::Counter && each.cost.counter == counter;
    });
    return static_cast<std::size_t>(found - costs.begin());
}

} // namespace

std::vector<NamedCost> costsBeside(const Session& session, const Cost& first) {
    std::vector<NamedCost> costs{{"", first}};
    for (NamedCost& named : costsOf(session)) {
        const Cost& cost = named.cost;
        if (cost.kind == first.kind &&
            (cost.hasWaits() || (cost.source == first.source && cost.counter == first.counter))) {
            costs.front().name = named.name;
        } else if (cost.kind == Cost::Kind::Sampled ||
                   (cost.kind == Cost::Kind::Counter && cost.source == first.source && !first.hasWaits())) {
            named.cost.weight = cost.kind == Cost::Kind::Sampled ? first.weight : Weight::Period;
            costs.push_back(std::move(named));
        }
    }
    return costs;
}

std::vector<FrameMetric> frameMetricsOf(const Session& session, const std::vector<NamedCost>& costs) {
    std::vector<FrameMetric> metrics;
    for (std::size_t index = 0; index < session.metrics.size(); ++index) {
        const MetricEvaluator evaluator(session, session.metrics[index]);
        if (!evaluator.inputs().empty() && std::ranges::all_of(evaluator.inputs(), [&](CounterId input) {
                return columnOf(costs, input) < costs.size();
            })) {
            metrics.push_back({session.metrics[index].name, std::nullopt, index});
        }
    }
    for (std::size_t column = 1; column < costs.size(); ++column) {
        if (unitOf(session, costs[column].cost) == Unit::Events) {
            metrics.push_back(
                {costs[column].name, column, 0, unitOf(session, costs.front().cost) == Unit::Nanoseconds});
        }
    }
    return metrics;
}

FrameMetricEvaluator::FrameMetricEvaluator(const Session& session, const std::vector<NamedCost>& costs,
                                           const FrameMetric& metric)
    : session_(session), costs_(costs), metric_(metric),
      formula_(metric.column ? nullptr
                             : std::make_unique<MetricEvaluator>(session, session.metrics[metric.metric])) {}

double FrameMetricEvaluator::valueAt(const CallTree& tree, std::size_t node) const {
    const auto amount = [&](std::size_t column) { return static_cast<double>(tree.totals[column][node]); };
    if (amount(0) == 0 || tree.nodes[node].function == unsampledFunction) {
        return std::nan("");
    }
    if (metric_.column) {
        return amount(*metric_.column) / amount(0) * (metric_.perMillisecond ? 1e6 : 1e3);
    }
    // A frame has no length of time, so a rate per second comes out as missing.
    const Value value = formula_->evaluate(
        [&](CounterId counter) {
            return Value{amount(columnOf(costs_, counter)) * session_.counters[counter].scale};
        },
        0);
    return value.known() ? value.amount : std::nan("");
}

} // namespace ctop
