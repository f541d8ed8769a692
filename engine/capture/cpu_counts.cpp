#include "engine/capture/cpu_counts.h"

#include "engine/kernel/event_control.h"

namespace ctop {
namespace {

constexpr std::size_t witnessTag = SIZE_MAX;
constexpr std::size_t wordsBeforeMembers = 4; // Their number, the two times and the leader's own value.

} // namespace

Result<std::unique_ptr<CpuCounts>> CpuCounts::open(ScopeContext& context, const EventTarget& target,
                                                   int cpu) {
    auto counts = std::make_unique<CpuCounts>(context, cpu);
    Result<> opened =
        counts->addGroup(target, [](const PlannedEvent& planned) { return !planned.event.takesTurns(); });
    for (std::size_t leader = 0; opened && leader < context.plan.events.size(); ++leader) {
        opened = counts->addGroup(target, [&](const PlannedEvent& planned) {
            return planned.event.kind == EventClass::Hardware && planned.leader == leader;
        });
    }
    const auto listen = [&](const EventRequest& request, Rings::Connection& connection) {
        if (opened) {
            opened = context.openRouted(target, request, {counts.get(), witnessTag})
                         .map([&](Rings::Connection made) { connection = std::move(made); });
        }
    };
    listen({.flags = EventRequest::TrackSwitches, .cpu = cpu}, counts->switches_);
    listen({.config = PERF_COUNT_SW_CPU_CLOCK,
            .period = millisecond,
            .flags = EventRequest::Disabled,
            .cpu = cpu},
           counts->witness_);
    return opened.map([&] { return std::move(counts); });
}

Result<> CpuCounts::addGroup(const EventTarget& target,
                             const std::function<bool(const PlannedEvent&)>& wanted) {
    const CounterRequests members(context_.plan, cpu_, 0, wanted);
    if (members.requests.empty()) {
        return {};
    }
    constexpr std::uint32_t forLeaders = EventRequest::Pinned | EventRequest::Exclusive;
    const bool software = !context_.plan.events[members.events.front()].event.takesTurns();
    std::vector<EventRequest> requests{
        {.config = PERF_COUNT_SW_CONTEXT_SWITCHES,
         .period = 1,
         .sampleFields = EventRequest::identityFields | PERF_SAMPLE_READ,
         .readFormat = EventRequest::timesFormat | PERF_FORMAT_GROUP,
         .flags = EventRequest::Disabled | (software ? 0U : members.requests.front().flags & forLeaders),
         .cpu = cpu_}};
    for (EventRequest request : members.requests) {
        request.flags &= ~forLeaders;
        request.leader = 0;
        requests.push_back(request);
    }
    std::vector<std::size_t> blamed = members.events;
    blamed.insert(blamed.begin(), members.events.front());
    auto opened = context_.open(target, requests, blamed);
    return opened
        .and_then([&](std::vector<Descriptor>& descriptors) {
            return context_.rings.connect(std::move(descriptors.front()), cpu_,
                                          {this, groups_.size(), requests.front().sampleFields});
        })
        .map([&](Rings::Connection leader) {
            groups_.push_back({std::move(leader), std::move(*opened), members.events,
                               std::vector<Reading>(members.events.size())});
        });
}

void CpuCounts::setRunning(bool running) {
    running_ = running;
    for (const Group& group : groups_) {
        setEventEnabled(group.leader.event(), running);
    }
    setEventEnabled(witness_.event(), running && !current_);
    if (!running && context_.plan.followsStates) {
        context_.rings.inject({now(), 0, -1, -1, cpu_, FollowingRecord{false}});
    }
}

void CpuCounts::setCurrent(std::optional<ThreadRef> thread) {
    if (current_.has_value() != thread.has_value()) {
        setEventEnabled(witness_.event(), running_ && !thread);
    }
    current_ = thread;
}

void CpuCounts::read() {
    for (Group& group : groups_) {
        group.reading.resize(wordsBeforeMembers + group.events.size());
        group.reading.resize(readEventGroup(group.leader.event(), group.reading));
        if (group.reading.empty() && running_) {
            const auto missed =
                static_cast<std::uint64_t>(context_.sessionTime(now()) - context_.ledger.lastEnd());
            for (const std::size_t event : group.events) {
                context_.ledger.add(Ledger::ofCpu(context_.counters[event], cpu_), {0, missed, 0});
            }
        }
    }
    readAt_ = now();
}

/// While it is unknown who runs, the counts wait for the next reading.
void CpuCounts::settle() {
    if (std::exchange(readAt_, std::nullopt) && current_) {
        for (Group& group : groups_) {
            credit(group, group.reading, *current_);
        }
    }
}

void CpuCounts::credit(Group& group, Words reading, ThreadRef thread) {
    if (reading.size() != wordsBeforeMembers + group.events.size()) {
        return;
    }
    const bool ownerUnknown = std::exchange(group.ownerUnknown, false);
    for (std::size_t member = 0; member < group.events.size(); ++member) {
        const Event& event = context_.plan.events[group.events[member]].event;
        const CounterId counter = context_.counters[group.events[member]];
        const Reading step =
            unlessImpossible(advance(group.totals[member],
                                     stored({reading[wordsBeforeMembers + member], reading[1], reading[2]},
                                            event.takesTurns())),
                             event.countsCycles());
        const bool busyTimeOnly = event.runsWhenIdle() && !context_.plan.target.includeIdle;
        if (ownerUnknown) {
            context_.ledger.add(Ledger::ofCpu(counter, cpu_), busyTimeOnly ? Ledger::unmeasured : step);
        } else if (thread.tid != 0 || !busyTimeOnly) {
            context_.ledger.add(Ledger::ofCpu(counter, cpu_), step);
            if (thread.tid >= 0) {
                context_.ledger.open(Ledger::ofThread(counter, thread));
                context_.ledger.add(Ledger::ofThread(counter, thread), step);
            }
        }
    }
}

void CpuCounts::onRecord(const Record& record, std::size_t tag) {
    if (readAt_ && record.time > *readAt_) {
        settle();
    }
    // A thread on its way out has no id any more.
    const ThreadRef thread = record.tid < 0 && current_ ? *current_ : ThreadRef{record.pid, record.tid};
    if (const auto* change = std::get_if<SwitchRecord>(&record.body); change != nullptr && !change->out) {
        setCurrent(ThreadRef{record.pid, record.tid});
    } else if (const auto* sample = std::get_if<SampleRecord>(&record.body)) {
        setCurrent(thread);
        if (tag != witnessTag) {
            credit(groups_[tag], sample->group, thread);
        }
    }
}

void CpuCounts::onRecordsLost(int cpu) {
    if (cpu == cpu_) {
        setCurrent(std::nullopt);
        std::ranges::for_each(groups_, [](Group& group) { group.ownerUnknown = true; });
    }
}

} // namespace ctop
