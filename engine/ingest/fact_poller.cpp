#include "engine/ingest/fact_poller.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/kernel/procfs.h"

#include <sys/syscall.h>

namespace ctop {
namespace {

using Facts = std::map<Fact, std::int64_t>;

/// The kernel's struct sched_attr, whose header clashes with glibc's.
struct SchedulingAttributes {
    std::uint32_t size, policy;
    std::uint64_t flags;
    std::int32_t nice;
    std::uint32_t priority;
    std::int64_t runtime, deadline, period;
    std::uint32_t leastUtilisation, mostUtilisation;
};

void addScheduling(pid_t tid, const TaskStat& stat, Facts& facts) {
    constexpr int deadlinePolicy = 6;
    facts[Fact::UserTime] = stat.cpuTime - stat.systemTime;
    facts[Fact::SystemTime] = stat.systemTime;
    facts[Fact::State] = static_cast<unsigned char>(stat.state);
    facts[Fact::Priority] = stat.priority;
    if (SchedulingAttributes set{}; ::syscall(SYS_sched_getattr, tid, &set, sizeof set, 0) == 0) {
        facts[Fact::Policy] = set.policy;
        facts[Fact::Nice] = set.nice;
        // On the scale of the current priority, which a lock's waiters may have raised.
        facts[Fact::BasePriority] = set.policy == deadlinePolicy ? -101
                                    : set.priority > 0           ? -1 - std::int64_t{set.priority}
                                                                 : 20 + set.nice;
        if (set.mostUtilisation > 0) { // Kernels without clamps leave these 0.
            facts.insert({{Fact::LeastUtilisation, set.leastUtilisation},
                          {Fact::MostUtilisation, set.mostUtilisation}});
        }
        if (set.policy == deadlinePolicy) {
            facts.insert({{Fact::DeadlineRuntime, set.runtime},
                          {Fact::Deadline, set.deadline},
                          {Fact::DeadlinePeriod, set.period}});
        }
    }
    if (const auto slack = parseNumber<std::int64_t>(
            trim(readFile(fmt::format("/proc/{}/timerslack_ns", tid)).value_or("")))) {
        facts[Fact::TimerSlack] = *slack;
    }
}

std::optional<bool> isFrozen(pid_t tid) {
    static const std::string unifiedRoot = cgroupRoot("no such controller");
    const std::string groups = readFile(fmt::format("/proc/{}/cgroup", tid)).value_or("");
    for (std::string_view rest = groups; !rest.empty();) {
        if (const std::string_view line = takeUntil(rest, '\n'); line.starts_with("0::")) {
            // The root has no such file, and is never frozen.
            const auto events =
                line == "0::/" ? ""
                               : readFile(fmt::format("{}{}/cgroup.events", unifiedRoot, line.substr(3)));
            return events ? std::optional(events->find("frozen 1") != std::string::npos) : std::nullopt;
        }
    }
    return std::nullopt;
}

void addSnapshot(Kernel& kernel, TaskRef thread, const TaskStat& stat, Facts& facts) {
    const std::string times = kernel.readThreadFact(thread, ThreadFact::Schedstat).value_or("");
    std::string_view rest = times;
    takeWord(rest);
    if (const auto waited = parseNumber<std::int64_t>(takeWord(rest))) {
        facts[Fact::RunQueueWait] = *waited;
    }
    facts[Fact::Stopped] = stat.state == 'T' || stat.state == 't' ? 1 : 0;
    if (const auto frozen = isFrozen(thread.id)) {
        facts[Fact::Frozen] = *frozen ? 1 : 0;
    }
    constexpr int ofThread = 1;
    if (const long priority = ::syscall(SYS_ioprio_get, ofThread, thread.id); priority >= 0) {
        facts.insert({{Fact::IoClass, priority / 8192}, {Fact::IoLevel, priority % 8}});
    }
}

void addMemory(Kernel& kernel, TaskRef thread, const TaskStat& stat, Facts& facts) {
    const std::string status = kernel.readThreadFact(thread, ThreadFact::Status).value_or("");
    for (const auto& [fact, field] : {std::pair{Fact::Resident, "VmRSS"},
                                      {Fact::Anonymous, "RssAnon"},
                                      {Fact::FileBacked, "RssFile"},
                                      {Fact::Swapped, "VmSwap"}}) {
        std::string_view text = statusField(status, field);
        if (const auto kibibytes = parseNumber<std::int64_t>(takeWord(text))) {
            facts[fact] = *kibibytes * 1024;
        }
    }
    facts.insert({{Fact::MinorFaults, stat.minorFaults}, {Fact::MajorFaults, stat.majorFaults}});
}

} // namespace

void FactPoller::onSample(ThreadId thread, const ActionConfig& action) {
    if (action.scheduling || action.snapshot || action.memory) {
        ActionConfig& wanted = threads_[thread].wanted;
        wanted.scheduling = wanted.scheduling || action.scheduling;
        wanted.snapshot = wanted.snapshot || action.snapshot;
        wanted.memory = wanted.memory || action.memory;
    }
}

std::optional<Facts> FactPoller::read(Kernel& kernel, TaskRef thread, const ActionConfig& wanted) {
    const auto stat = parseTaskStat(kernel.readThreadFact(thread, ThreadFact::Stat).value_or(""));
    if (!stat || stat->exiting) {
        return std::nullopt;
    }
    Facts facts;
    if (wanted.scheduling) {
        addScheduling(thread.id, *stat, facts);
    }
    if (wanted.snapshot) {
        addSnapshot(kernel, thread, *stat, facts);
    }
    if (wanted.memory) {
        addMemory(kernel, thread, *stat, facts);
    }
    return facts;
}

void FactPoller::poll(Kernel& kernel) {
    // With many threads each is polled less often, so that all of it takes at most a twentieth of a CPU.
    const Nanos pause = std::max<Nanos>(90 * millisecond, std::ssize(threads_) * 2 * millisecond);
    const Nanos start = session_.origin.monotonicStart;
    const Nanos deadline = now() + 10 * millisecond;
    for (auto next = threads_.begin(); next != threads_.end() && now() < deadline;) {
        auto& [thread, polled] = *next;
        if (now() - polled.last < pause) {
            ++next;
            continue;
        }
        const auto facts = read(
            kernel, {session_.threads[thread].tid, polled.last > 0 ? polled.last : start + session_.duration},
            polled.wanted);
        if (!facts) {
            next = threads_.erase(next);
            continue;
        }
        polled.last = now();
        session_.facts.append({polled.last - start, thread});
        for (const auto& [fact, value] : *facts) {
            if (const auto [known, isNew] = polled.facts.try_emplace(fact, value);
                std::exchange(known->second, value) != value || isNew) {
                session_.facts.append({polled.last - start, thread, fact, value});
            }
        }
        ++next;
    }
}

} // namespace ctop
