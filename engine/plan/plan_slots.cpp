#include "engine/events/formula.h"
#include "engine/plan/plan_steps.h"

#include <algorithm>

namespace ctop {
namespace {

constexpr std::string_view breakpointPmu = "breakpoint";

SlotUse::Fixed fixedCounterFor(const EventRequest& request) {
    const std::uint64_t generic =
        request.type == PERF_TYPE_HARDWARE ? request.config & UINT32_MAX : UINT64_MAX;
    const bool native = request.type == PERF_TYPE_RAW || request.type >= PERF_TYPE_MAX;
#if defined(__x86_64__)
    const bool cycles = native && request.config == 0x3c;
    const bool instructions = native && request.config == 0xc0;
#else
    const bool cycles = native && request.config == 0x11;
    const bool instructions = native && request.config == 0x08;
#endif
    return cycles || generic == PERF_COUNT_HW_CPU_CYCLES           ? SlotUse::Fixed::Cycles
           : instructions || generic == PERF_COUNT_HW_INSTRUCTIONS ? SlotUse::Fixed::Instructions
                                                                   : SlotUse::Fixed::No;
}

class SlotPlanner {
public:
    SlotPlanner(const PlanInput& input, Plan& plan) : input_(input), plan_(plan), events_(plan.events) {}

    void run() {
        joinConfiguredGroups();
        joinMetricInputs();
        for (const auto& [pmu, capacity] : input_.capacities) {
            if (!ownGroups(pmu, capacity, false).groups.empty() &&
                !allRunFullTime(scheduled(pmu, capacity))) {
                dropThreadCounters(pmu);
            }
        }
        for (const auto& [pmu, capacity] : input_.capacities) {
            if (!ownGroups(pmu, capacity, false).groups.empty()) {
                judge(plan_.pmus.emplace_back(scheduled(pmu, capacity)));
            }
        }
        explainSharing();
        const bool slotsToSpare = std::ranges::all_of(plan_.pmus, [](const PmuPlan& pmu) {
            return pmu.pmu == breakpointPmu ||
                   (allRunFullTime(pmu) && pmu.usersOf(pmu.capacity.general - pmu.withheld - 1).empty());
        });
        for (PlannedEvent& planned : events_) {
            planned.mayCoverProcess = planned.mayCoverProcess && (planned.event.isClock() || slotsToSpare);
        }
    }

private:
    [[nodiscard]] bool usable(std::size_t index) const {
        return events_[index].verdict != Verdict::Refused &&
               events_[index].method == PlannedEvent::Method::Kernel;
    }

    [[nodiscard]] std::vector<std::string> pmusOf(std::size_t index) const {
        std::vector<std::string> pmus;
        std::ranges::transform(events_[index].event.encodings, std::back_inserter(pmus), &Encoding::pmu);
        return pmus;
    }

    /// Only events that take turns gain from a group: the others count all the time anyway.
    [[nodiscard]] bool groupable(std::size_t index) const {
        return usable(index) && !events_[index].config.samples() && events_[index].event.takesTurns();
    }

    void joinConfiguredGroups() {
        std::map<int, std::size_t> leaders;
        for (std::size_t index = 0; index < events_.size(); ++index) {
            if (events_[index].config.group == 0 || !groupable(index)) {
                continue;
            }
            const std::size_t leader = leaders.try_emplace(events_[index].config.group, index).first->second;
            if (pmusOf(leader) == pmusOf(index)) {
                events_[index].leader = leader;
            } else {
                plan_.refuse(
                    index, fmt::format("it cannot be grouped with {}, which another PMU counts. Take it out "
                                       "of the group.",
                                       events_[leader].config.event));
            }
        }
    }

    /// A ratio of two counters is only true if both ran at the same times.
    void joinMetricInputs() {
        std::vector<std::size_t> counted;
        for (std::size_t index = 0; index < events_.size(); ++index) {
            if (!events_[index].config.samples()) {
                counted.push_back(index);
            }
        }
        for (const MetricConfig& metric : input_.config.metrics) {
            const auto formula = Formula::compile(metric.formula, input_.config.countedEvents());
            std::optional<std::size_t> first;
            for (const std::size_t input : formula ? formula->inputs() : std::vector<std::size_t>()) {
                if (!groupable(counted[input])) {
                    continue;
                }
                if (first && !join(events_[*first].leader, events_[counted[input]].leader)) {
                    plan_.diagnostics.push_back(
                        {Diagnostic::Level::Warning,
                         fmt::format("The inputs of \"{}\" do not fit in one group, so they may "
                                     "be measured at different times.",
                                     metric.name)});
                    break;
                }
                first = first.value_or(counted[input]);
            }
        }
    }

    bool join(std::size_t one, std::size_t other) {
        if (pmusOf(one) != pmusOf(other)) {
            return false;
        }
        const std::vector<PlannedEvent> before = events_;
        for (PlannedEvent& planned : events_) {
            planned.leader = planned.leader == std::max(one, other) ? std::min(one, other) : planned.leader;
        }
        for (const auto& [pmu, capacity] : input_.capacities) {
            PmuPlan plan = ownGroups(pmu, capacity, false);
            schedule(plan);
            if (std::ranges::any_of(plan.groups, [&](const SlotGroup& group) {
                    return group.uses.front().counter == std::min(one, other) && group.share == 0;
                })) {
                events_ = before;
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] SlotGroup groupLedBy(std::size_t leader, const std::string& pmu, SlotUse::Role role) const {
        SlotGroup group;
        group.pinned = pmu == breakpointPmu; // Breakpoints never take turns.
        for (std::size_t index = leader; index < events_.size(); ++index) {
            const PlannedEvent& planned = events_[index];
            const auto encoding = std::ranges::find(planned.event.encodings, pmu, &Encoding::pmu);
            if (usable(index) && planned.leader == leader && encoding != planned.event.encodings.end()) {
                group.uses.push_back({planned.config.event,
                                      planned.config.samples() ? SlotUse::Role::Sampler : role,
                                      fixedCounterFor(encoding->request), index});
                group.pinned = group.pinned || planned.event.spec.pinned;
                group.exclusive = group.exclusive || (planned.event.spec.exclusive && pmu != breakpointPmu);
            }
        }
        for (const std::size_t read :
             usable(leader) ? events_[leader].readAtSamples : std::vector<std::size_t>()) {
            const auto& encodings = events_[read].event.encodings;
            if (const auto encoding = std::ranges::find(encodings, pmu, &Encoding::pmu);
                encoding != encodings.end()) {
                group.uses.push_back({events_[read].config.event, SlotUse::Role::Sampler,
                                      fixedCounterFor(encoding->request), leader});
            }
        }
        return group;
    }

    [[nodiscard]] PmuPlan ownGroups(const std::string& pmu, const PmuCapacity& capacity,
                                    bool withThreads) const {
        PmuPlan plan{pmu, capacity, pmu == breakpointPmu ? 0 : input_.config.withheldSlots};
        for (const SlotUse::Role role : {SlotUse::Role::Total, SlotUse::Role::PerThread}) {
            for (std::size_t leader = 0; leader < events_.size(); ++leader) {
                const bool wanted =
                    role == SlotUse::Role::Total ||
                    (withThreads && events_[leader].perThread && !events_[leader].config.samples());
                if (SlotGroup group = groupLedBy(leader, pmu, role); wanted && !group.uses.empty()) {
                    plan.groups.push_back(std::move(group));
                }
            }
        }
        return plan;
    }

    [[nodiscard]] PmuPlan scheduled(const std::string& pmu, const PmuCapacity& capacity) const {
        // Whole CPUs and single threads need no second counter to tell threads apart.
        const bool inherited = !input_.target.watchesCpus() && input_.target.kind != Target::Kind::Threads;
        PmuPlan plan = ownGroups(pmu, capacity, inherited);
        for (const PmuPlan& other : input_.held) {
            if (other.pmu == pmu) {
                plan.groups.insert(plan.groups.begin(), other.groups.begin(), other.groups.end());
            }
        }
        schedule(plan);
        return plan;
    }

    static bool allRunFullTime(const PmuPlan& plan) {
        return std::ranges::all_of(plan.groups, [](const SlotGroup& group) { return group.share == 1; });
    }

    void dropThreadCounters(const std::string& pmu) {
        for (PlannedEvent& planned : events_) {
            if (std::ranges::count(planned.event.encodings, pmu, &Encoding::pmu) > 0) {
                droppedThreads_ = std::exchange(planned.perThread, false) || droppedThreads_;
            }
        }
    }

    static std::string holdersOf(const PmuPlan& plan, bool pinnedOnly) {
        std::vector<std::string> names;
        for (const SlotGroup& group : plan.groups) {
            for (const SlotUse& use : group.uses) {
                if (group.share > 0 && (group.pinned || !pinnedOnly)) {
                    names.push_back(use.label() + (group.holder.empty() ? "" : " in " + group.holder));
                }
            }
        }
        return fmt::to_string(fmt::join(names, ", "));
    }

    static std::string causeOfRefusal(const PmuPlan& plan, const SlotGroup& group) {
        const std::size_t slots = plan.slotNames().size();
        if (plan.pmu == breakpointPmu) {
            return fmt::format("all {} breakpoint slots are in use. Remove one of: {}.", slots,
                               holdersOf(plan, true));
        }
        if (!fitsAlone(group, plan.capacity)) {
            return fmt::format(
                "its group of {} events needs more counters than {} has free ({} general). Split the group.",
                group.uses.size(), plan.pmu, plan.capacity.general);
        }
        if (plan.withheld > 0) {
            return fmt::format(
                "with {} of the {} counters of {} withheld, the config does not fit, and sharing would "
                "take the withheld ones too. Remove events, or withhold fewer.",
                plan.withheld, slots, plan.pmu);
        }
        return fmt::format("pinned events hold the counters of {} that it needs. Unpin or remove one of: {}.",
                           plan.pmu, holdersOf(plan, true));
    }

    void judge(const PmuPlan& plan) {
        for (const SlotGroup& group : plan.groups) {
            for (const SlotUse& use : group.uses) {
                if (!use.counter) {
                    continue;
                }
                PlannedEvent& planned = events_[*use.counter];
                planned.share = std::min(planned.share, group.share);
                if (group.share == 0 || (group.share < 1 && plan.withheld > 0)) {
                    plan_.refuse(*use.counter, causeOfRefusal(plan, group));
                } else if (group.share < 1 && planned.verdict == Verdict::Fits) {
                    planned.verdict = Verdict::Multiplexed;
                }
            }
        }
        if (std::ranges::any_of(plan.groups,
                                [](const SlotGroup& group) { return group.share > 0 && group.share < 1; }) &&
            plan.withheld == 0) {
            plan_.diagnostics.push_back(
                {Diagnostic::Level::Warning,
                 fmt::format("{} has too few counters for {}, so they take turns and their counts "
                             "are estimates. For exact ones, remove events or pin those that matter.",
                             plan.pmu, holdersOf(plan, false))});
        }
    }

    void explainSharing() {
        const bool inherited = !input_.target.watchesCpus() && input_.target.kind != Target::Kind::Threads;
        if (droppedThreads_ && inherited && !plan_.refusal()) {
            plan_.diagnostics.push_back(
                {Diagnostic::Level::Note,
                 "There are too few slots to give threads counters of their own, so threads "
                 "born during the recording get their counts when they exit."});
        }
        // A thread's counter on one kind of core would look multiplexed while the thread runs on the other.
        for (PlannedEvent& planned : events_) {
            const bool onSomeCores = planned.event.kind == EventClass::Hardware &&
                                     planned.event.encodings.size() < input_.machine.corePmus().size();
            planned.perThread =
                planned.perThread && !onSomeCores && input_.target.kind != Target::Kind::Threads;
        }
    }

    const PlanInput& input_;
    Plan& plan_;
    std::vector<PlannedEvent>& events_;
    bool droppedThreads_ = false;
};

} // namespace

void planSlots(const PlanInput& input, Plan& plan) {
    SlotPlanner(input, plan).run();
}

} // namespace ctop
