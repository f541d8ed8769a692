#include "engine/events/action_text.h"

#include "engine/base/ids.h"
#include "engine/base/text.h"

#include <algorithm>
#include <array>

namespace ctop {
namespace {

constexpr std::array<std::string_view, 3> userStackWords{"cfi", "fp", "no"};
constexpr std::array<std::string_view, 2> atLimitWords{"off", "stop"};
constexpr std::array<std::string_view, 2> flagWords{"no", "yes"};
constexpr std::array<std::string_view, 4> effectWords{"mark", "sample", "stop", "save"};
constexpr std::array<std::pair<std::string_view, bool ActionConfig::*>, 6> actionFlags{
    {{"deep-stacks", &ActionConfig::deepStacks},
     {"kernel-stack", &ActionConfig::kernelStack},
     {"scheduling", &ActionConfig::scheduling},
     {"snapshot", &ActionConfig::snapshot},
     {"memory", &ActionConfig::memory},
     {"counters", &ActionConfig::counters}}};

template <class Choice, std::size_t Count>
bool chooseWord(std::string_view word, const std::array<std::string_view, Count>& words, Choice& choice) {
    const auto found = std::ranges::find(words, lowerCase(trim(word)));
    choice = static_cast<Choice>(found - words.begin());
    return found != words.end();
}

bool applySetting(const std::string& key, std::string_view value, ActionConfig& action) {
    if (key == "tag" || key == "process") {
        (key == "tag" ? action.tag : action.process) = value;
        return true;
    }
    if (key == "limit") {
        action.limit = parseNumber<std::uint64_t>(value).value_or(0);
        return action.limit > 0;
    }
    if (key == "user-stack" || key == "then") {
        return key == "then" ? chooseWord(value, atLimitWords, action.atLimit)
                             : chooseWord(value, userStackWords, action.userStack);
    }
    const auto* const flag = std::ranges::find(actionFlags, key, [](const auto& each) { return each.first; });
    return flag != actionFlags.end() &&
           chooseWord(value.empty() ? "yes" : value, flagWords, action.*flag->second);
}

} // namespace

Result<ActionConfig> parseAction(std::string_view text) {
    ActionConfig action;
    while (!text.empty()) {
        const std::string_view setting = trim(takeUntil(text, ';'));
        std::string_view value = setting;
        const std::string key = lowerCase(trim(takeUntil(value, '=')));
        if (!setting.empty() && !applySetting(key, trim(value), action)) {
            return fail("An action has no setting \"{}\". It has: tag=TEXT, process=NAME, "
                        "user-stack=cfi|fp|no, deep-stacks=no, kernel-stack=no, "
                        "scheduling, snapshot, memory, counters, limit=N, then=off|stop.",
                        setting);
        }
    }
    return action;
}

std::string formatAction(const ActionConfig& action) {
    const ActionConfig usual;
    std::vector<std::string> settings;
    const auto addIf = [&](bool unusual, std::string_view key, std::string_view value) {
        if (unusual) {
            settings.push_back(fmt::format("{}{}{}", key, value.empty() ? "" : "=", value));
        }
    };
    addIf(!action.tag.empty(), "tag", action.tag);
    addIf(!action.process.empty(), "process", action.process);
    addIf(action.userStack != usual.userStack, "user-stack", userStackWords.at(row(action.userStack)));
    for (const auto& [key, flag] : actionFlags) {
        addIf(action.*flag != usual.*flag, key, action.*flag ? "" : "no");
    }
    addIf(action.limit > 0, "limit", std::to_string(action.limit));
    addIf(action.atLimit != usual.atLimit, "then", atLimitWords.at(row(action.atLimit)));
    return fmt::to_string(fmt::join(settings, ";"));
}

Result<RuleConfig> parseRule(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    const std::size_t comparison = text.substr(0, colon).find_last_of("<>");
    RuleConfig rule;
    if (colon != std::string_view::npos && comparison != std::string_view::npos) {
        rule.subject = trim(text.substr(0, comparison));
        rule.above = text[comparison] == '>';
        const std::string_view number = trim(text.substr(comparison + 1, colon - comparison - 1));
        const auto [end, error] =
            std::from_chars(number.data(), number.data() + number.size(), rule.threshold);
        if (!rule.subject.empty() && error == std::errc() && end == number.data() + number.size() &&
            std::isfinite(rule.threshold) && chooseWord(text.substr(colon + 1), effectWords, rule.effect)) {
            return rule;
        }
    }
    return fail("Cannot read the rule \"{}\". Write it as \"page-faults > 10000: mark\", with < or >, and "
                "mark, sample, save or stop.",
                text);
}

std::string formatRule(const RuleConfig& rule) {
    return fmt::format("{} {} {}: {}", rule.subject, rule.above ? '>' : '<', rule.threshold,
                       effectWords.at(row(rule.effect)));
}

std::string formulaOf(const RuleConfig& rule, const Config& config) {
    const auto metric = std::ranges::find_if(
        config.metrics, [&](const MetricConfig& each) { return sameIgnoringCase(each.name, rule.subject); });
    return metric != config.metrics.end() ? metric->formula : fmt::format("({}) / seconds", rule.subject);
}

} // namespace ctop
