#include "engine/events/config.h"

#include "engine/base/text.h"
#include "engine/events/action_text.h"
#include "engine/events/event_spec.h"

#include <algorithm>

namespace ctop {
namespace {

using Mode = CounterConfig::Mode;

/// Takes the next item of a list, in which commas between braces or a PMU's slashes separate nothing.
std::string_view takeItem(std::string_view& list) {
    int braces = 0;
    bool inTerms = false;
    std::size_t start = 0; // Of the event that is being read.
    std::size_t end = 0;
    for (; end < list.size() && (list[end] != ',' || braces > 0 || inTerms); ++end) {
        braces += list[end] == '{' ? 1 : list[end] == '}' ? -1 : 0;
        start = !inTerms && (list[end] == '{' || list[end] == ',') ? end + 1 : start;
        // After a colon, a slash is part of a path or a breakpoint's length.
        if (list[end] == '/' &&
            (inTerms || list.substr(start, end - start).find(':') == std::string_view::npos)) {
            inTerms = !inTerms;
        }
    }
    const std::string_view item = list.substr(0, end);
    list.remove_prefix(std::min(end + 1, list.size()));
    return trim(item);
}

/// Moves a "period=" or "freq=" term out of the spec.
Result<> takeRate(CounterConfig& counter) {
    std::string& spec = counter.event;
    for (const auto& [key, mode] :
         {std::pair{"period=", Mode::Period}, std::pair{"freq=", Mode::Frequency}}) {
        const std::size_t at = lowerCase(spec).find(key);
        const std::size_t end = spec.find_first_of(",/", at);
        if (end == std::string::npos || at == 0 || (spec[at - 1] != '/' && spec[at - 1] != ',')) {
            continue;
        }
        const std::size_t digits = spec.find('=', at) + 1;
        const auto rate = parseDecimalOrHex(spec.substr(digits, end - digits));
        if (!rate || !counter.samples()) {
            return fail(
                "Cannot read the event \"{}\": {} takes a number, and only for an event that is sampled.",
                spec, key);
        }
        counter.mode = mode;
        counter.rate = *rate;
        if (spec[at - 1] == '/' && spec[end] == '/') {
            spec.replace(at - 1, end - at + 2, end + 1 < spec.size() && spec[end + 1] != ':' ? ":" : "");
        } else {
            spec.erase(spec[end] == ',' ? at : at - 1, end - at + 1);
        }
    }
    return {};
}

Result<> addEvent(std::string spec, CounterConfig counter, Config& config) {
    counter.event = std::move(spec);
    if (config.counters.size() == mostCounters) {
        return fail("A config may have at most {} events.", mostCounters);
    }
    return takeRate(counter).map([&] { config.counters.push_back(std::move(counter)); });
}

Result<> addGroup(std::string_view item, CounterConfig pattern, Config& config) {
    const std::size_t close = item.rfind('}');
    if (close == std::string_view::npos || close == 1 || item.find('{', 1) != std::string_view::npos) {
        return fail("Cannot read the group \"{}\": it needs events in one pair of braces, as in "
                    "{{cycles,instructions}}.",
                    item);
    }
    for (const CounterConfig& counter : config.counters) {
        pattern.group = std::max(pattern.group, counter.group);
    }
    pattern.group = pattern.samples() ? 0 : pattern.group + 1;
    for (std::string_view members = item.substr(1, close - 1); !members.empty();) {
        const std::string spec = fmt::format("{}{}", takeItem(members), item.substr(close + 1));
        if (auto added = addEvent(spec, pattern, config); !added) {
            return added;
        }
    }
    return {};
}

std::string withRate(const CounterConfig& counter) {
    const std::string term =
        fmt::format("{}={}", counter.mode == Mode::Period ? "period" : "freq", counter.rate);
    auto spec = parseEventSpec(counter.event);
    if (spec && spec->form == EventSpec::Form::Pmu) {
        return std::string(counter.event).insert(counter.event.rfind('/'), "," + term);
    }
    return fmt::format("{}/{}/", counter.event, term);
}

} // namespace

std::vector<std::string> Config::countedEvents() const {
    std::vector<std::string> events;
    for (const CounterConfig& counter : counters) {
        if (!counter.samples()) {
            events.push_back(counter.event);
        }
    }
    return events;
}

Result<> addEventList(std::string_view list, const CounterConfig& pattern, Config& config) {
    if (trim(list).empty() || list.size() > longestSpec * mostCounters) {
        return fail("Name an event, such as page-faults. See them all with: countertop-cli list");
    }
    while (!list.empty()) {
        const std::string_view item = takeItem(list);
        if (item.empty()) {
            continue;
        }
        auto added = item.starts_with('{') ? addGroup(item, pattern, config)
                                           : addEvent(std::string(item), pattern, config);
        if (!added) {
            return added;
        }
    }
    return {};
}

std::vector<std::string> toArguments(const Config& config) {
    std::vector<std::string> arguments;
    const auto add = [&](const char* option, std::string value) {
        arguments.insert(arguments.end(), {option, std::move(value)});
    };
    for (const CounterConfig& counter : config.counters) {
        std::vector<std::string_view> members;
        for (const CounterConfig& other : config.counters) {
            if (counter.group != 0 && other.group == counter.group && !other.samples()) {
                members.emplace_back(other.event);
            }
        }
        if (counter.samples()) {
            const std::string action = formatAction(counter.action);
            action.empty() ? add("--sample", withRate(counter))
                           : add("--action", withRate(counter) + ";" + action);
        } else if (members.empty()) {
            add("-e", counter.event);
        } else if (members.front().data() == counter.event.data()) {
            add("-e", fmt::format("{{{}}}", fmt::join(members, ",")));
        }
    }
    if (config.countedEvents().empty()) {
        arguments.emplace_back("--no-count");
    }
    if (std::ranges::none_of(config.counters, &CounterConfig::samples)) {
        arguments.emplace_back("--no-sample");
    }
    for (const MetricConfig& metric : config.metrics) {
        const std::string unit = metric.unit.empty() ? "" : fmt::format(" ({})", metric.unit);
        add("--metric", fmt::format("{}{}={}", metric.name, unit, metric.formula));
    }
    for (const RuleConfig& rule : config.rules) {
        add("--rule", formatRule(rule));
    }
    if (config.offCpu) {
        arguments.emplace_back("--off-cpu");
    }
    if (config.interval != Config().interval) {
        add("--interval", fmt::format("{}", toSeconds(config.interval * 1000)));
    }
    if (config.withheldSlots != 0) {
        add("--withhold", std::to_string(config.withheldSlots));
    }
    if (!config.perThread) {
        arguments.emplace_back("--no-thread-counters");
    }
    return arguments;
}

Result<MetricConfig> parseMetric(std::string_view text) {
    std::string_view formula = text;
    std::string_view name = trim(takeUntil(formula, '='));
    std::string_view unit;
    if (const std::size_t open = name.rfind(" ("); open != std::string_view::npos && name.ends_with(')')) {
        unit = name.substr(open + 2, name.size() - open - 3);
        name = trim(name.substr(0, open));
    }
    if (name.empty() || trim(formula).empty()) {
        return fail(
            "Cannot read the metric \"{}\": write it as NAME=FORMULA, such as IPC=instructions/cycles.",
            text);
    }
    return MetricConfig{std::string(name), std::string(trim(formula)), std::string(unit)};
}

} // namespace ctop
