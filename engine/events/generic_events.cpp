#include "engine/events/generic_events.h"

#include "engine/base/text.h"

#include <fmt/format.h>
#include <linux/perf_event.h>

#include <algorithm>
#include <array>

namespace ctop {
namespace {

void addCacheEvents(std::vector<GenericEvent>& events) {
    struct Cache {
        const char* name;
        const char* words;
        unsigned operations; ///< A bit each for loads, stores and prefetches.
    };
    // In the order of the kernel's numbers.
    constexpr std::array<Cache, 7> caches{{{"L1-dcache", "the level 1 data cache", 7},
                                           {"L1-icache", "the level 1 instruction cache", 5},
                                           {"LLC", "the last-level cache", 7},
                                           {"dTLB", "the data address translation cache", 7},
                                           {"iTLB", "the instruction address translation cache", 1},
                                           {"branch", "the branch predictor", 1},
                                           {"node", "the local memory node", 7}}};
    constexpr std::array<std::array<const char*, 3>, 3> operations{
        {{"load", "loads", "Loads"},
         {"store", "stores", "Stores"},
         {"prefetch", "prefetches", "Prefetches"}}};

    for (std::uint64_t cache = 0; cache < caches.size(); ++cache) {
        for (std::uint64_t operation = 0; operation < operations.size(); ++operation) {
            const auto& [name, words, valid] = caches[cache];
            const auto& [one, many, title] = operations[operation];
            if ((valid >> operation & 1U) != 0) {
                const std::uint64_t config = cache | operation << 8U;
                events.push_back({fmt::format("{}-{}", name, many), "", PERF_TYPE_HW_CACHE, config,
                                  fmt::format("{} that went to {}", title, words)});
                events.push_back({fmt::format("{}-{}-misses", name, one), "", PERF_TYPE_HW_CACHE,
                                  config | 1U << 16U, fmt::format("{} that missed {}", title, words)});
            }
        }
    }
}

std::vector<GenericEvent> makeEvents() {
    constexpr std::uint32_t hardware = PERF_TYPE_HARDWARE;
    constexpr std::uint32_t software = PERF_TYPE_SOFTWARE;
    std::vector<GenericEvent> events{
        {"task-clock", "", software, PERF_COUNT_SW_TASK_CLOCK, "Time spent running on a CPU"},
        {"cpu-clock", "", software, PERF_COUNT_SW_CPU_CLOCK, "Time spent running, by each CPU's own timer"},
        {"page-faults", "faults", software, PERF_COUNT_SW_PAGE_FAULTS,
         "Touches of memory that was not yet mapped"},
        {"minor-faults", "", software, PERF_COUNT_SW_PAGE_FAULTS_MIN, "Page faults served from memory"},
        {"major-faults", "", software, PERF_COUNT_SW_PAGE_FAULTS_MAJ, "Page faults that waited for a disk"},
        {"context-switches", "cs", software, PERF_COUNT_SW_CONTEXT_SWITCHES, "Times a thread left its CPU"},
        {"cpu-migrations", "migrations", software, PERF_COUNT_SW_CPU_MIGRATIONS,
         "Times a thread moved to another CPU"},
        {"cgroup-switches", "", software, PERF_COUNT_SW_CGROUP_SWITCHES,
         "Context switches into another cgroup"},
        {"alignment-faults", "", software, PERF_COUNT_SW_ALIGNMENT_FAULTS,
         "Unaligned accesses that the kernel fixed"},
        {"emulation-faults", "", software, PERF_COUNT_SW_EMULATION_FAULTS,
         "Instructions that the kernel emulated"},
        {"cycles", "cpu-cycles", hardware, PERF_COUNT_HW_CPU_CYCLES,
         "Clock cycles at the core's current speed"},
        {"instructions", "", hardware, PERF_COUNT_HW_INSTRUCTIONS, "Instructions completed"},
        {"ref-cycles", "", hardware, PERF_COUNT_HW_REF_CPU_CYCLES,
         "Clock cycles at a constant reference speed"},
        {"bus-cycles", "", hardware, PERF_COUNT_HW_BUS_CYCLES, "Clock cycles of the bus"},
        {"cache-references", "", hardware, PERF_COUNT_HW_CACHE_REFERENCES,
         "Cache accesses, mostly at the last level"},
        {"cache-misses", "", hardware, PERF_COUNT_HW_CACHE_MISSES, "Cache misses, mostly at the last level"},
        {"branches", "branch-instructions", hardware, PERF_COUNT_HW_BRANCH_INSTRUCTIONS,
         "Branches completed"},
        {"branch-misses", "", hardware, PERF_COUNT_HW_BRANCH_MISSES, "Branches that were predicted wrongly"},
        {"stalled-cycles-frontend", "idle-cycles-frontend", hardware, PERF_COUNT_HW_STALLED_CYCLES_FRONTEND,
         "Cycles in which the core waited for instructions"},
        {"stalled-cycles-backend", "idle-cycles-backend", hardware, PERF_COUNT_HW_STALLED_CYCLES_BACKEND,
         "Cycles in which the core waited for data or a free unit"},
    };
    addCacheEvents(events);
    return events;
}

} // namespace

const std::vector<GenericEvent>& genericEvents() {
    static const std::vector<GenericEvent> events = makeEvents();
    return events;
}

const GenericEvent* findGenericEvent(std::string_view name) {
    const auto found = std::ranges::find_if(genericEvents(), [&](const GenericEvent& event) {
        return sameIgnoringCase(event.name, name) || (!name.empty() && sameIgnoringCase(event.alias, name));
    });
    return found == genericEvents().end() ? nullptr : &*found;
}

} // namespace ctop
