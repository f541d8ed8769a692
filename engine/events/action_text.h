#pragma once

#include "engine/events/config.h"

/// Actions and rules as text, the same on the command line and in config files.
namespace ctop {

/// "tag=hot;process=redis*;user-stack=fp;kernel-stack=no;scheduling;snapshot;memory;counters;limit=100;then=stop"
[[nodiscard]] Result<ActionConfig> parseAction(std::string_view text);
/// Leaves out what is as usual.
[[nodiscard]] std::string formatAction(const ActionConfig& action);

/// "page-faults > 10000: mark", or "sample" or "stop" after the colon.
[[nodiscard]] Result<RuleConfig> parseRule(std::string_view text);
[[nodiscard]] std::string formatRule(const RuleConfig& rule);
/// What a rule watches, as a formula: a metric's own, or a counter's rate per second.
[[nodiscard]] std::string formulaOf(const RuleConfig& rule, const Config& config);

} // namespace ctop
