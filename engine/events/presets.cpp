#include "engine/events/presets.h"

#include "engine/base/text.h"
#include "engine/events/event.h"
#include "engine/events/formula.h"

namespace ctop {
namespace {

constexpr const char* noTracepoints = "It needs tracepoints, and so full access.";

struct Recipe {
    std::string name;
    std::string description;
    std::vector<std::string> counted;
    std::string sampled; ///< Beside CPU time.
    std::vector<MetricConfig> metrics;
    std::string unavailable; ///< What to say if only the clock is left.
};

const std::vector<Recipe>& recipes() {
    const std::string noHardware =
        "This machine has no hardware counters for it, as is usual in virtual machines.";
    const MetricConfig ipc{"IPC", "instructions / cycles"};
    static const std::vector<Recipe> all{
        {"Overview",
         "CPU time, page faults and switches, with call stacks",
         {"page-faults", "context-switches", "cpu-migrations", "cycles", "instructions"},
         "",
         {ipc},
         ""},
        {"CPU efficiency",
         "How much work each cycle does, and where the core stalls",
         {"cycles", "instructions", "stalled-cycles-frontend", "stalled-cycles-backend"},
         "",
         {ipc,
          {"Clock speed", "cycles / task-clock", "GHz"},
          {"Front-end stalls", "100 * stalled-cycles-frontend / cycles", "%"},
          {"Back-end stalls", "100 * stalled-cycles-backend / cycles", "%"}},
         noHardware},
        {"Caches",
         "Cache misses and the code that causes them",
         {"cache-references", "cache-misses", "L1-dcache-loads", "L1-dcache-load-misses"},
         "cache-misses",
         {{"Cache miss ratio", "100 * cache-misses / cache-references", "%"},
          {"L1 miss ratio", "100 * L1-dcache-load-misses / L1-dcache-loads", "%"}},
         noHardware},
        {"Branches",
         "Mispredicted branches and where they are",
         {"branches", "branch-misses"},
         "branch-misses",
         {{"Branch miss ratio", "100 * branch-misses / branches", "%"}},
         noHardware},
        {"Memory",
         "Page faults and the code that causes them",
         {"page-faults", "major-faults", "dTLB-load-misses"},
         "page-faults",
         {{"Faults per CPU millisecond", "1e6 * page-faults / task-clock"}},
         ""},
        {"System calls",
         "Calls into the kernel and who makes them",
         {"raw_syscalls:sys_enter", "syscalls:sys_enter_read", "syscalls:sys_enter_write",
          "syscalls:sys_enter_futex"},
         "raw_syscalls:sys_enter",
         {},
         noTracepoints},
        {"Scheduling",
         "Switches, wake-ups, and the stack of every wait",
         {"context-switches", "cpu-migrations", "sched:sched_waking"},
         "",
         {{"CPU time per switch", "task-clock / context-switches / 1000", "µs"}},
         ""},
    };
    return all;
}

} // namespace

std::vector<std::string> presetNames() {
    std::vector<std::string> names;
    for (const Recipe& recipe : recipes()) {
        names.push_back(recipe.name);
    }
    return names;
}

std::string defaultSampledEvent(const EventTest& works) {
    return works("cycles") ? "cycles" : "cpu-clock";
}

Result<Preset> makePreset(std::string_view name, const EventTest& works) {
    const auto recipe = std::ranges::find_if(
        recipes(), [&](const Recipe& each) { return sameIgnoringCase(each.name, trim(name)); });
    if (recipe == recipes().end()) {
        return fail("There is no preset \"{}\".{} There are: {}.", name, suggestion(name, presetNames()),
                    fmt::join(presetNames(), ", "));
    }
    Preset preset{{}, recipe->description, ""};
    Config& config = preset.config;
    config.name = recipe->name;
    config.counters.push_back({"task-clock"});
    for (const std::string& event : recipe->counted) {
        if (works(event)) {
            config.counters.push_back({event});
        }
    }
    preset.unavailable = config.counters.size() == 1 ? recipe->unavailable : "";
    preset.needsAccess = preset.unavailable == noTracepoints;
    for (const MetricConfig& metric : recipe->metrics) {
        if (Formula::compile(metric.formula, config.countedEvents())) {
            config.metrics.push_back(metric);
        }
    }
    config.counters.push_back({defaultSampledEvent(works), CounterConfig::Mode::Frequency, defaultFrequency});
    if (!recipe->sampled.empty() && works(recipe->sampled)) {
        config.counters.push_back({recipe->sampled, CounterConfig::Mode::Frequency, defaultFrequency});
    }
    for (CounterConfig& counter : config.counters) {
        counter.action.memory = counter.samples() && config.name == "Memory";
        counter.action.scheduling = counter.action.snapshot =
            counter.samples() && config.name == "Scheduling";
    }
    config.offCpu = config.name == "Scheduling";
    return preset;
}

} // namespace ctop
