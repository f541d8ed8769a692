#include "engine/capture/counter_set.h"

#include "engine/kernel/event_control.h"

namespace ctop {

CounterRequests::CounterRequests(const Plan& plan, int cpu, std::uint32_t flags,
                                 const std::function<bool(const PlannedEvent&)>& wanted) {
    constexpr std::uint32_t forLeaders =
        EventRequest::Disabled | EventRequest::EnableOnExec | EventRequest::Pinned | EventRequest::Exclusive;
    std::map<std::pair<std::size_t, std::string>, std::size_t> leaders;
    for (std::size_t index = 0; index < plan.events.size(); ++index) {
        const PlannedEvent& planned = plan.events[index];
        for (const Encoding& encoding : planned.event.encodings) {
            if (!planned.isKernelCounter() || !wanted(planned) || !encoding.existsOn(cpu)) {
                continue;
            }
            EventRequest request = encoding.request;
            request.flags |= flags;
            request.cpu = cpu;
            const auto [leader, leads] = leaders.try_emplace({planned.leader, encoding.pmu}, requests.size());
            if (!leads) {
                requests[leader->second].flags |= request.flags & forLeaders;
                request.flags &= ~forLeaders;
                request.leader = static_cast<std::int32_t>(leader->second);
            }
            requests.push_back(request);
            events.push_back(index);
        }
    }
}

CounterSet::CounterSet(const Plan& plan, const CounterRequests& requests,
                       std::vector<Descriptor> descriptors) {
    for (std::size_t index = 0; index < descriptors.size(); ++index) {
        const std::size_t event = requests.events[index];
        // Kinds of core share a task's time between them, while uncore units each have all of it.
        if (members_.empty() || members_.back().event != event ||
            plan.events[event].event.kind == EventClass::Uncore) {
            members_.push_back({event, plan.events[event].event.takesTurns(),
                                plan.events[event].event.countsCycles(),
                                requests.requests[index].leader < 0});
        }
        members_.back().descriptors.push_back(std::move(descriptors[index]));
    }
}

Result<CounterSet> CounterSet::open(const ScopeContext& context, const EventTarget& target,
                                    const CounterRequests& requests) {
    return context.open(target, requests.requests, requests.events)
        .map([&](std::vector<Descriptor> descriptors) {
            return CounterSet(context.plan, requests, std::move(descriptors));
        });
}

bool CounterSet::read(std::optional<std::uint64_t> due,
                      const std::function<void(std::size_t, const Reading&)>& take) {
    bool hasRun = false;
    for (Member& member : members_) {
        Reading sum;
        std::optional<std::uint64_t> enabled = due;
        bool answered = true;
        for (const Descriptor& descriptor : member.descriptors) {
            const auto reading = readEvent(descriptor);
            answered = answered && reading;
            sum += reading.value_or(Reading{});
            enabled = enabled.value_or(sum.enabled);
        }
        if (&member == &members_.front()) {
            hasRun = std::exchange(lastEnabled_, sum.enabled) != sum.enabled || !answered;
        }
        if (!answered) { // A pinned event that lost its counter.
            take(member.event, {0, std::max<std::uint64_t>(1, excess(*enabled, member.total.enabled)), 0});
            member.total.enabled = std::max(member.total.enabled, *enabled);
            continue;
        }
        // What is due was read first. So a counter that never had to wait has missed nothing, exactly.
        const std::uint64_t missed =
            std::max(excess(*enabled, sum.running), excess(member.total.enabled, member.total.running));
        const Reading step =
            advance(member.total, stored({sum.value, sum.running + missed, sum.running}, member.takesTurns));
        take(member.event, unlessImpossible(step, member.countsCycles));
    }
    return hasRun;
}

void CounterSet::setEnabled(bool enabled) const {
    for (const Member& member : members_) {
        for (const Descriptor& descriptor : member.descriptors) {
            if (member.leads) {
                setEventEnabled(descriptor, enabled);
            }
        }
    }
}

Reading unlessImpossible(const Reading& step, bool countsCycles) {
    constexpr std::uint64_t mostGigahertz = 10;
    constexpr std::uint64_t slack = 1U << 28U; // The value and the times are not taken at one instant.
    const bool impossible = countsCycles && step.value > step.running * mostGigahertz + slack;
    return impossible ? Reading{0, std::max<std::uint64_t>(1, step.enabled), 0} : step;
}

Reading stored(const Reading& raw, bool takesTurns) {
    return takesTurns ? raw : Reading{raw.value, 0, 0};
}

} // namespace ctop
