#include "engine/setup/probing.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/events/pmu_event.h"
#include "engine/kernel/event_control.h"
#include "engine/kernel/procfs.h"

#include <linux/capability.h>
#include <linux/hw_breakpoint.h>
#include <sched.h>
#include <sys/resource.h>

#include <future>

namespace ctop {
namespace {

constexpr int mostSlots = 32;

EventTarget ourselves() {
    return {{::gettid(), now()}};
}

bool opens(Kernel& kernel, const EventTarget& target, const EventRequest& request) {
    return kernel.openEvents(target, {&request, 1}).has_value();
}

/// Opening a group only shows that it would fit an empty PMU. Whether it runs also shows who else is there.
bool runsTogether(Kernel& kernel, const EventTarget& target, std::vector<EventRequest> group) {
    for (std::size_t index = 1; index < group.size(); ++index) {
        group[index].leader = 0;
    }
    group.front().flags |= EventRequest::Pinned | EventRequest::Disabled;
    const auto events = kernel.openEvents(target, group);
    if (!events) {
        return false;
    }
    setEventEnabled(events->front(), true);
    return readEvent(events->front()).value_or(Reading{}).running > 0;
}

int countFitting(Kernel& kernel, const EventTarget& target, const EventRequest& filler) {
    std::size_t count = 0;
    while (count < mostSlots && runsTogether(kernel, target, std::vector(count + 1, filler))) {
        ++count;
    }
    return static_cast<int>(count);
}

PmuCapacity probeOnThisCore(Kernel& kernel, const Machine& machine, const Pmu& core) {
    const auto generic = [&](std::uint64_t config) {
        Event event;
        encodeForCores({.config = config, .type = PERF_TYPE_HARDWARE, .flags = EventRequest::ExcludeKernel},
                       machine.corePmus(), event);
        return std::ranges::find(event.encodings, core.name, &Encoding::pmu)->request;
    };
    // No CPU has a dedicated counter for branch misses. Those that lack the event have none for instructions.
    EventRequest filler = generic(PERF_COUNT_HW_BRANCH_MISSES);
    if (!opens(kernel, ourselves(), filler)) {
        filler = generic(PERF_COUNT_HW_INSTRUCTIONS);
    }
    // Virtual machines may offer cycles alone. They are then taken to have no counter of their own.
    if (!opens(kernel, ourselves(), filler)) {
        filler = generic(PERF_COUNT_HW_CPU_CYCLES);
    }
    PmuCapacity capacity{countFitting(kernel, ourselves(), filler)};
    const auto fitsOnTop = [&](std::uint64_t config) {
        std::vector group(static_cast<std::size_t>(capacity.general), filler);
        group.push_back(generic(config));
        return runsTogether(kernel, ourselves(), group);
    };
    capacity.fixedCycles = fitsOnTop(PERF_COUNT_HW_CPU_CYCLES);
    capacity.fixedInstructions = fitsOnTop(PERF_COUNT_HW_INSTRUCTIONS);
    return capacity;
}

} // namespace

Access probeAccess(Kernel& kernel, const Machine& machine) {
    constexpr std::uint32_t idle = EventRequest::Disabled;
    constexpr std::uint32_t user = EventRequest::Disabled | EventRequest::ExcludeKernel;
    Access access;
    access.ownProcesses = opens(kernel, ourselves(), {.flags = user});
    access.kernelMode = opens(kernel, ourselves(), {.flags = idle});
    access.wholeCpus = opens(kernel, {}, {.flags = idle, .cpu = machine.onlineCpus.front()});
    access.countsLostRecords = opens(kernel, ourselves(), {.readFormat = PERF_FORMAT_LOST, .flags = user});

    access.inheritsSampledCounters = opens(kernel, ourselves(),
                                           {.sampleFields = EventRequest::identityFields | PERF_SAMPLE_READ,
                                            .flags = user | EventRequest::Inherit});

    // The first symbols may be per-CPU offsets near 0, but hidden addresses are all exactly 0.
    const auto symbols = kernel.openKernelSymbols();
    const std::string start = symbols ? readUpTo(symbols->get(), 2048).value_or("") : "";
    for (std::string_view rest = start; !rest.empty(); takeUntil(rest, '\n')) {
        access.kernelNames =
            access.kernelNames || parseNumber<std::uint64_t>(takeWord(rest), 16).value_or(0) != 0;
    }
    return access;
}

PmuCapacity probeBreakpoints(Kernel& kernel) {
    static const std::uint64_t watched = 0;
    const std::vector<EventRequest> requests(mostSlots,
                                             {.config = 0,
                                              .config1 = reinterpret_cast<std::uintptr_t>(&watched),
                                              .config2 = sizeof watched,
                                              .type = PERF_TYPE_BREAKPOINT,
                                              .breakpointType = HW_BREAKPOINT_W,
                                              .flags = EventRequest::Disabled | EventRequest::ExcludeKernel});
    // On a thread of its own, which nobody watches.
    return std::async(std::launch::async,
                      [&] {
                          const auto events = kernel.openEvents(ourselves(), requests);
                          return PmuCapacity{events ? mostSlots : static_cast<int>(events.error().request)};
                      })
        .get();
}

PmuCapacity probeCorePmu(Kernel& kernel, const Machine& machine, const Pmu& core) {
    return std::async(std::launch::async,
                      [&] {
                          cpu_set_t cpus{};
                          for (const int cpu : core.cpus) {
                              CPU_SET(static_cast<std::size_t>(cpu), &cpus);
                          }
                          ::sched_setaffinity(0, sizeof cpus, &cpus);
                          return probeOnThisCore(kernel, machine, core);
                      })
        .get();
}

PmuCapacity probeUncorePmu(Kernel& kernel, const Encoding& sample) {
    EventRequest filler = sample.request;
    filler.flags = 0;
    filler.cpu = sample.cpus && !sample.cpus->empty() ? sample.cpus->front() : 0;
    return {std::max(1, countFitting(kernel, {}, filler))};
}

int rehearse(Kernel& kernel, const Access& access, const std::vector<const Event*>& group) {
    const Event& leader = *group.front();
    for (std::size_t kind = 0; kind < leader.encodings.size(); ++kind) {
        const auto& cpus = leader.encodings[kind].cpus;
        const bool uncore = leader.kind == EventClass::Uncore;
        if (!leader.encodings[kind].existsOn(-1)) {
            continue;
        }
        // Opened enabled, because the kernel does not check disabled events against each other.
        std::vector<EventRequest> requests;
        for (const Event* member : group) {
            EventRequest request = member->encodings.at(kind).request;
            request.flags &= ~std::uint32_t{EventRequest::Pinned | EventRequest::Exclusive};
            request.flags |= access.kernelMode ? 0U : EventRequest::ExcludeKernel;
            request.leader = requests.empty() ? -1 : 0;
            request.cpu = uncore && cpus ? cpus->front() : -1;
            requests.push_back(request);
        }
        if (const auto events = kernel.openEvents(uncore ? EventTarget{} : ourselves(), requests); !events) {
            return events.error().code;
        }
    }
    return 0;
}

std::uint64_t originalFileLimit() {
    static const std::uint64_t original = [] {
        rlimit limit{};
        ::getrlimit(RLIMIT_NOFILE, &limit);
        return limit.rlim_cur;
    }();
    return original;
}

Limits readLimits(const Machine& machine) {
    std::ignore = originalFileLimit();
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);

    rlimit locked{};
    ::getrlimit(RLIMIT_MEMLOCK, &locked);
    const auto capabilities =
        parseNumber<std::uint64_t>(statusField(readFile("/proc/self/status").value_or(""), "CapEff"), 16);
    const bool exempt = machine.paranoid < 0 || (capabilities.value_or(0) >> CAP_IPC_LOCK & 1U) != 0;
    return {files.rlim_cur, exempt ? RLIM_INFINITY : locked.rlim_cur};
}

} // namespace ctop
