#include "engine/formats/diff_report.h"

#include "engine/analysis/frame_metrics.h"
#include "engine/base/text.h"
#include "engine/formats/json.h"

namespace ctop {
namespace {

std::string lineOf(const Value& before, const Value& after, Unit unit, bool marked, std::string name) {
    const auto amount = [&](const Value& value) {
        const double size = std::abs(value.amount);
        return !value.known() ? "missing"
               : unit == Unit::Nanoseconds
                   ? fmt::format("{:.1f} ms", value.amount / 1e6)
                   : fmt::format("{:.{}f}", value.amount, size < 100 && size != std::round(size) ? 3 : 0);
    };
    const std::string change = !before.known() || !after.known() || before.amount == after.amount ? ""
                               : before.amount == 0                                               ? "new"
                               : after.amount > 10 * before.amount
                                   ? fmt::format("{:.0f} times", after.amount / before.amount)
                                   : fmt::format("{:+.1f} %", 100 * (after.amount / before.amount - 1));
    return fmt::format("{:>14} {:>14} {:>10} {} {}\n", amount(before), amount(after), change,
                       marked ? '*' : ' ', onOneLine(std::move(name)));
}

} // namespace

std::string diffAsJson(const Session& after, const Comparison& comparison, const Cost& cost, bool perSecond) {
    const auto entryOf = [&](const Change& change) {
        return JsonValue{{"name", nameOf(after, comparison.stacks.names, change.function)},
                         {"before", change.before},
                         {"after", change.after},
                         {"significant", change.significant}};
    };
    JsonValue report{{"event", costsBeside(after, cost).front().name},
                     {"per_second", perSecond},
                     {"total", entryOf(comparison.total)},
                     {"functions", JsonValue::array()},
                     {"counters", JsonValue::array()}};
    report["total"].erase("name");
    std::ranges::transform(comparison.functions, std::back_inserter(report["functions"]), entryOf);
    for (const CounterChange& counter : comparison.counters) {
        JsonValue& entry = report["counters"].emplace_back(JsonValue{{"event", counter.name}});
        for (const auto& [key, value] : {std::pair{"before", counter.before}, {"after", counter.after}}) {
            entry[key] = value.known() ? JsonValue(value.amount) : JsonValue();
            if (!value.known()) {
                entry["reason"] = value.missing == Missing::Unavailable ? "It could not be counted."
                                                                        : explain(value.missing);
            } else if (value.share < 1 || value.interpolated || value.partial) {
                entry["estimated"] = true;
            }
        }
    }
    return toText(report);
}

std::string diffAsText(const Session& after, const Comparison& comparison, const Cost& cost, bool perSecond) {
    constexpr std::size_t insignificantShown = 10;
    std::string text = fmt::format("{:>14} {:>14} {:>10}   {}\n", "before", "after", "change",
                                   perSecond ? "(per second)" : "");
    for (const CounterChange& counter : comparison.counters) {
        text += lineOf(counter.before, counter.after, counter.unit, false, counter.name);
    }
    if (comparison.functions.empty()) {
        return text;
    }
    const auto add = [&](const Change& change, std::string_view name) {
        text += lineOf({change.before}, {change.after}, unitOf(after, cost), change.significant,
                       std::string(name));
    };
    text += '\n';
    add(comparison.total, "all stacks, by " + costsBeside(after, cost).front().name);
    const auto significant =
        static_cast<std::size_t>(std::ranges::count(comparison.functions, true, &Change::significant));
    for (const Change& change :
         std::span(comparison.functions)
             .first(std::min(comparison.functions.size(), significant + insignificantShown))) {
        add(change, nameOf(after, comparison.stacks.names, change.function));
    }
    return text + (significant == 0 ? "\nNo function's self cost has changed beyond noise.\n"
                                    : "\n* has changed beyond noise.\n");
}

} // namespace ctop
