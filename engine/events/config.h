#pragma once

#include "engine/base/clock.h"
#include "engine/base/result.h"

#include <vector>

namespace ctop {

inline constexpr std::uint64_t defaultFrequency = 999; // Not 1000, which would beat against periodic work.
inline constexpr std::size_t mostCounters = 64;
inline constexpr Nanos shortestInterval = millisecond;
inline constexpr Nanos longestInterval = 3600 * second;

/// What is done each time a sampled event overflows.
struct ActionConfig {
    enum class UserStack { Tables, FramePointers, None };
    enum class AtLimit { SwitchOff, StopRecording };

    std::string tag{};
    std::string process{}; ///< A pid, or a name with * and ?. Empty for all.
    UserStack userStack = UserStack::Tables;
    bool deepStacks = true; ///< Those from tables are copied beyond the sample, where that can be done.
    bool kernelStack = true;
    bool scheduling = false;
    bool snapshot = false;
    bool memory = false;
    bool counters = false;
    std::uint64_t limit = 0; ///< Of samples; 0 goes on.
    AtLimit atLimit = AtLimit::SwitchOff;

    bool operator==(const ActionConfig&) const = default;
};

/// "When this counter's rate or this metric passes the threshold, do that."
struct RuleConfig {
    enum class Effect { Mark, StartSampling, Stop, Save };

    std::string subject;
    bool above = true;
    double threshold = 0;
    Effect effect = Effect::Mark;

    bool operator==(const RuleConfig&) const = default;
};

struct CounterConfig {
    enum class Mode { Count, Period, Frequency };

    std::string event;
    Mode mode = Mode::Count;
    std::uint64_t rate = 0; ///< Events between samples, or samples a second.
    int group = 0;          ///< Counters with the same number, other than 0, are scheduled together.

    ActionConfig action{};

    [[nodiscard]] bool samples() const { return mode != Mode::Count; }
    bool operator==(const CounterConfig&) const = default;
};

struct MetricConfig {
    std::string name;
    std::string formula;
    std::string unit{};
    bool operator==(const MetricConfig&) const = default;
};

/// What to measure.
struct Config {
    std::string name;
    std::vector<CounterConfig> counters;
    std::vector<MetricConfig> metrics;
    std::vector<RuleConfig> rules;
    bool offCpu = false; ///< Take a stack at every wait, and note who ends it.
    Nanos interval = 100 * millisecond;
    int withheldSlots = 0; ///< Hardware counters of each CPU to leave to other tools.
    bool perThread = true; ///< Give each thread counters of its own, where slots allow.

    /// The specs of the counters that count, which are the names that metrics may use.
    [[nodiscard]] std::vector<std::string> countedEvents() const;
    bool operator==(const Config&) const = default;
};

/// Adds the events of a list in perf's form: "a,{b,c}:u,d/period=100/". Each starts as a copy of `pattern`.
[[nodiscard]] Result<> addEventList(std::string_view list, const CounterConfig& pattern, Config& config);

/// The arguments of `countertop-cli record` that give this config.
[[nodiscard]] std::vector<std::string> toArguments(const Config& config);

/// "NAME=FORMULA", or "NAME (UNIT)=FORMULA".
[[nodiscard]] Result<MetricConfig> parseMetric(std::string_view text);

} // namespace ctop
