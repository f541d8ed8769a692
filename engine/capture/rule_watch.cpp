#include "engine/capture/rule_watch.h"

#include "engine/events/action_text.h"

#include <utility>

namespace ctop {

RuleWatch::RuleWatch(const Config& config) {
    for (const RuleConfig& rule : config.rules) {
        if (auto formula = Formula::compile(formulaOf(rule, config), config.countedEvents())) {
            watched_.push_back({rule, std::move(*formula)});
        }
    }
}

std::vector<std::pair<RuleConfig, double>> RuleWatch::passed(const std::vector<Value>& counts, Nanos length) {
    std::vector<std::pair<RuleConfig, double>> rules;
    for (Watched& watched : watched_) {
        std::vector<double> inputs;
        for (const std::size_t input : watched.formula.inputs()) {
            inputs.push_back(counts[input].known() ? counts[input].amount : std::nan(""));
        }
        // What was not measured decides nothing.
        if (const auto value = watched.formula.evaluate(inputs, toSeconds(length))) {
            const bool holds =
                watched.rule.above ? *value > watched.rule.threshold : *value < watched.rule.threshold;
            if (!std::exchange(watched.holds, holds) && holds) {
                rules.emplace_back(watched.rule, *value);
            }
        }
    }
    return rules;
}

} // namespace ctop
