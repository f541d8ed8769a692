#include "engine/events/config_file.h"

#include "engine/base/files.h"
#include "engine/base/output_file.h"
#include "engine/base/text.h"
#include "engine/events/action_text.h"
#include "engine/events/event.h"

#include <nlohmann/json.hpp>

#include <set>

namespace ctop {
namespace {

using Json = nlohmann::ordered_json;
using Mode = CounterConfig::Mode;

constexpr int formatVersion = 1;
constexpr std::size_t largestFileBytes = 1 << 20;
constexpr int deepestNesting = 16;

class BadConfig : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class T>
T orThrow(const Result<T>& result) {
    return result ? *result : throw BadConfig(result.error().message);
}

/// One JSON object, with keys in any letter case. A key that nobody asks for is a mistake, not a comment.
class Fields {
public:
    Fields(const Json& object, std::string place, const std::vector<std::string>& keys)
        : place_(std::move(place)) {
        if (!object.is_object()) {
            throw BadConfig(fmt::format("{} must be an object in braces.", place_));
        }
        for (const auto& item : object.items()) {
            const std::string key = lowerCase(trim(item.key()));
            if (std::ranges::find(keys, key) == keys.end()) {
                throw BadConfig(fmt::format("{} has the unknown key \"{}\".{}", place_, item.key(),
                                            suggestion(key, keys)));
            }
            if (!item.value().is_null()) {
                values_[key] = &item.value();
            }
        }
    }

    [[nodiscard]] bool has(const std::string& key) const { return values_.contains(key); }

    [[nodiscard]] std::string text(const std::string& key, bool required) const {
        if (!has(key) && !required) {
            return {};
        }
        require(has(key) && values_.at(key)->is_string(), key, "text in quotes");
        return std::string(trim(values_.at(key)->get<std::string>()));
    }

    [[nodiscard]] double number(const std::string& key, double least, double most, double otherwise) const {
        const double value = !has(key)                      ? otherwise
                             : values_.at(key)->is_number() ? values_.at(key)->get<double>()
                                                            : -1;
        require(value >= least && value <= most, key, fmt::format("a number from {} to {}", least, most));
        return value;
    }

    template <class Integer>
    [[nodiscard]] Integer whole(const std::string& key, double least, double most) const {
        const double value = number(key, least, most, least);
        require(value == std::floor(value), key, "a whole number");
        return static_cast<Integer>(value);
    }

    [[nodiscard]] bool flag(const std::string& key, bool otherwise) const {
        require(!has(key) || values_.at(key)->is_boolean(), key, "true or false");
        return has(key) ? values_.at(key)->get<bool>() : otherwise;
    }

    [[nodiscard]] const Json& list(const std::string& key) const {
        static const Json none = Json::array();
        const Json& value = has(key) ? *values_.at(key) : none;
        require(value.is_array() && value.size() <= mostCounters, key,
                fmt::format("a list of at most {}", mostCounters));
        return value;
    }

    void require(bool holds, std::string_view key, std::string_view kind) const {
        if (!holds) {
            throw BadConfig(fmt::format("in {}, \"{}\" must be {}.", place_, key, kind));
        }
    }

private:
    std::string place_;
    std::map<std::string, const Json*> values_;
};

CounterConfig readCounter(const Json& entry, std::size_t number) {
    constexpr double largestRate = 1e15;
    const Fields fields(entry, fmt::format("counter {}", number),
                        {"event", "period", "frequency", "group", "action"});
    CounterConfig counter{fields.text("event", true)};
    fields.require(!fields.has("period") || !fields.has("frequency"), "period",
                   "left out if there is a frequency");
    if (fields.has("period") || fields.has("frequency")) {
        counter.mode = fields.has("period") ? Mode::Period : Mode::Frequency;
        counter.rate =
            fields.whole<std::uint64_t>(fields.has("period") ? "period" : "frequency", 1, largestRate);
    }
    counter.group = fields.whole<int>("group", 0, mostCounters);
    fields.require(counter.samples() || !fields.has("action"), "action",
                   "left out unless there is a period or frequency");
    counter.action = orThrow(parseAction(fields.text("action", false)));
    return counter;
}

Config readConfig(const Json& document) {
    if (document.is_object() && document.contains("countertop_config") &&
        document["countertop_config"].is_number() && document["countertop_config"] > formatVersion) {
        throw BadConfig("it was written by a newer version of Countertop. Update Countertop to use it.");
    }
    const Fields fields(document, "the config",
                        {"countertop_config", "name", "interval_ms", "withheld_slots", "thread_counters",
                         "counters", "metrics", "rules", "off_cpu"});
    fields.require(fields.has("countertop_config"), "countertop_config",
                   "given: it is the format's version, 1");
    std::ignore = fields.whole<int>("countertop_config", 1, formatVersion);
    Config config;
    config.name = fields.text("name", false);
    const auto inMilliseconds = [](Nanos time) { return toSeconds(time * 1000); };
    config.interval =
        fromSeconds(fields.number("interval_ms", inMilliseconds(shortestInterval),
                                  inMilliseconds(longestInterval), inMilliseconds(config.interval)) /
                    1000);
    config.withheldSlots = fields.whole<int>("withheld_slots", 0, mostCounters);
    config.perThread = fields.flag("thread_counters", true);
    for (const Json& entry : fields.list("counters")) {
        config.counters.push_back(readCounter(entry, config.counters.size() + 1));
    }
    for (const Json& entry : fields.list("metrics")) {
        const Fields metric(entry, fmt::format("metric {}", config.metrics.size() + 1),
                            {"name", "formula", "unit"});
        config.metrics.push_back(
            {metric.text("name", true), metric.text("formula", true), metric.text("unit", false)});
    }
    config.offCpu = fields.flag("off_cpu", false);
    for (const Json& entry : fields.list("rules")) {
        fields.require(entry.is_string(), "rules", "a list of texts in quotes");
        config.rules.push_back(orThrow(parseRule(entry.get<std::string>())));
    }
    return config;
}

Json parseStrictly(std::string_view text) {
    std::vector<std::set<std::string>> keysSeen;
    const auto check = [&](int depth, Json::parse_event_t event, const Json& value) {
        if (depth > deepestNesting) {
            throw BadConfig(fmt::format("it nests deeper than {} levels.", deepestNesting));
        }
        if (event == Json::parse_event_t::object_start) {
            keysSeen.emplace_back();
        } else if (event == Json::parse_event_t::object_end) {
            keysSeen.pop_back();
        } else if (event == Json::parse_event_t::key &&
                   !keysSeen.back().insert(lowerCase(value.get<std::string>())).second) {
            throw BadConfig(fmt::format("the key {} is given twice. Keep one.", value.dump()));
        }
        return true;
    };
    return Json::parse(text, check, true, true);
}

} // namespace

std::string configToJson(const Config& config) {
    Json document{{"countertop_config", formatVersion},
                  {"name", config.name},
                  {"interval_ms", toSeconds(config.interval * 1000)},
                  {"withheld_slots", config.withheldSlots},
                  {"thread_counters", config.perThread},
                  {"off_cpu", config.offCpu},
                  {"rules", Json::array()},
                  {"counters", Json::array()},
                  {"metrics", Json::array()}};
    for (const CounterConfig& counter : config.counters) {
        Json entry{{"event", counter.event}};
        if (counter.samples()) {
            entry[counter.mode == Mode::Period ? "period" : "frequency"] = counter.rate;
        }
        if (counter.group != 0) {
            entry["group"] = counter.group;
        }
        if (counter.samples() && counter.action != ActionConfig()) {
            entry["action"] = formatAction(counter.action);
        }
        document["counters"].push_back(entry);
    }
    for (const RuleConfig& rule : config.rules) {
        document["rules"].push_back(formatRule(rule));
    }
    for (const MetricConfig& metric : config.metrics) {
        document["metrics"].push_back(
            {{"name", metric.name}, {"formula", metric.formula}, {"unit", metric.unit}});
    }
    return document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

Result<Config> configFromJson(std::string_view text) {
    if (text.size() > largestFileBytes) {
        return fail("it is larger than the limit of 1 MiB.");
    }
    try {
        return readConfig(parseStrictly(text));
    } catch (const BadConfig& error) {
        return fail("{}", error.what());
    } catch (const Json::exception& error) {
        std::string_view cause = error.what();
        takeUntil(cause, ' '); // The library's code for the error.
        return fail("it is not JSON in UTF-8: {}", cause);
    }
}

Result<Config> loadConfig(const std::string& path) {
    const auto text = openFile(path).and_then(
        [](const Descriptor& file) { return readUpTo(file.get(), largestFileBytes + 1); });
    const auto config = text ? configFromJson(*text) : fail("{}.", errorText(text.error().code));
    return config ? config : fail("Cannot use the config {}: {}", path, config.error().message);
}

Result<> saveConfig(const Config& config, const std::string& path) {
    return writeWholeFile(path, configToJson(config));
}

} // namespace ctop
