#include "engine/plan/plan.h"

#include "engine/base/text.h"
#include "engine/events/formula.h"
#include "engine/plan/plan_steps.h"

#include <algorithm>

namespace ctop {
namespace {

using Level = Diagnostic::Level;

void checkTarget(const PlanInput& input, Plan& plan) {
    const Target& target = input.target;
    const Machine& machine = input.machine;
    if (!input.access.ownProcesses) {
        plan.diagnostics.push_back(
            {Level::Error,
             fmt::format(
                 "This system lets ordinary users measure nothing (kernel.perf_event_paranoid is {}), or a "
                 "container forbids it. It needs full access.",
                 machine.paranoid),
             std::nullopt, true});
    } else if (target.watchesCpus() && !input.access.wholeCpus) {
        plan.diagnostics.push_back(
            {Level::Error, "Measuring whole CPUs or a cgroup needs full access.", std::nullopt, true});
    }
    for (const int cpu : target.cpus) {
        if (!std::ranges::binary_search(machine.presentCpus, cpu)) {
            plan.diagnostics.push_back({Level::Error, fmt::format("There is no CPU {}. Choose from {}.", cpu,
                                                                  formatNumberList(machine.presentCpus))});
            break;
        }
    }
    plan.cpus = machine.presentCpus;
    plan.onlineCpus = machine.onlineCpus;
}

void checkConfig(const PlanInput& input, Plan& plan) {
    const Config& config = input.config;
    if (config.counters.empty() || config.counters.size() > mostCounters) {
        plan.diagnostics.push_back(
            {Level::Error, fmt::format("A config needs from 1 to {} events.", mostCounters)});
    }
    for (const MetricConfig& metric : config.metrics) {
        if (const auto formula = Formula::compile(metric.formula, config.countedEvents()); !formula) {
            plan.diagnostics.push_back({Level::Error, fmt::format("Cannot use the metric \"{}\": {}",
                                                                  metric.name, formula.error().message)});
        }
    }
}

/// Decides what becomes of an event that would read 0, or too little, without the right to see kernel mode.
void adaptToAccess(const PlanInput& input, Plan& plan, std::size_t index) {
    PlannedEvent& planned = plan.events[index];
    Event& event = planned.event;
    const bool userAsked = event.encodings.front().request.has(EventRequest::ExcludeKernel);
    const bool kernelAsked =
        event.spec.kernel || event.encodings.front().request.has(EventRequest::ExcludeUser);
    const bool ofSwitches =
        event.isSoftware(PERF_COUNT_SW_CONTEXT_SWITCHES) || event.isSoftware(PERF_COUNT_SW_CPU_MIGRATIONS);
    const bool kernelOnly = ofSwitches || event.isSoftware(PERF_COUNT_SW_CGROUP_SWITCHES);

    if (event.kind == EventClass::Uncore && !input.access.wholeCpus) {
        plan.refuse(index, "it counts for the whole machine, which needs full access.", true);
    } else if (input.access.kernelMode) {
        for (Encoding& encoding : event.encodings) {
            encoding.request.flags &= kernelOnly ? ~std::uint32_t{EventRequest::ExcludeKernel} : ~0U;
        }
    } else if (ofSwitches && !planned.config.samples() && !kernelAsked) {
        planned.method = PlannedEvent::Method::FromSwitches;
    } else if (kernelOnly || kernelAsked || event.kind == EventClass::Tracepoint ||
               event.kind == EventClass::Other) {
        plan.refuse(index, "it involves the kernel, which needs full access.", true);
    } else if (!userAsked) {
        // The clocks count kernel time all the same; only their samples there are withheld.
        planned.userOnly = planned.config.samples() || !event.isClock();
        for (Encoding& encoding : event.encodings) {
            encoding.request.flags |= EventRequest::ExcludeKernel;
        }
    }
}

/// The kernel takes these without complaint, and counts something else than they say.
void checkModes(Plan& plan, std::size_t index) {
    const PlannedEvent& planned = plan.events[index];
    const Event& event = planned.event;
    if (event.isClock() && !planned.config.samples() && event.spec.user != event.spec.kernel) {
        plan.refuse(
            index,
            "a clock always counts user and kernel time together. Leave out :u or :k, or sample it instead.");
    } else if (event.kind == EventClass::Tracepoint && event.spec.user && !event.spec.kernel &&
               !event.uprobe && !sameIgnoringCase(event.spec.name, "syscalls")) {
        plan.refuse(index, "it fires in the kernel only. Leave out :u.");
    }
}

void planEvent(const PlanInput& input, Plan& plan, std::size_t index) {
    PlannedEvent& planned = plan.events.emplace_back(PlannedEvent{input.config.counters[index]});
    planned.leader = index;
    const Result<Event>& event = input.events[index];
    if (!event) {
        planned.verdict = Verdict::Refused;
        plan.diagnostics.push_back({Level::Error, event.error().message, index, event.error().needsAccess()});
        return;
    }
    planned.event = *event;
    planned.perThread = input.config.perThread && event->kind != EventClass::Uncore;
    if (!input.access.ownProcesses) {
        planned.verdict = Verdict::Refused;
    } else if (event->unavailable) {
        plan.refuse(index, event->unavailable->message, event->unavailable->needsAccess());
    } else {
        checkModes(plan, index);
        adaptToAccess(input, plan, index);
    }
    if (const auto fault = samplingFault(*event, planned.config, input.machine)) {
        plan.refuse(index, *fault);
    }
    if (input.target.watchesCpus() && event->isSoftware(PERF_COUNT_SW_TASK_CLOCK)) {
        planned.event.encodings.front().request.config = PERF_COUNT_SW_CPU_CLOCK; // There is no task to time.
    }
}

void explainAccess(const PlanInput& input, Plan& plan) {
    const auto& events = plan.events;
    if (std::ranges::any_of(events, &PlannedEvent::userOnly)) {
        plan.diagnostics.push_back(
            {Level::Note,
             "Without full access, stacks and event counts cover user mode only. CPU time "
             "and context switches include the kernel's share.",
             std::nullopt, true});
    } else if (input.access.kernelMode && !input.access.kernelNames &&
               std::ranges::any_of(input.config.counters, &CounterConfig::samples)) {
        plan.diagnostics.push_back(
            {Level::Note, "Without full access, the kernel's functions have no names.", std::nullopt, true});
    }
}

} // namespace

std::optional<std::string> samplingFault(const Event& event, const CounterConfig& config,
                                         const Machine& machine) {
    constexpr std::uint64_t shortestTimer = 10'000; // The kernel stretches shorter ones without saying so.
    if (!config.samples()) {
        return std::nullopt;
    }
    if (event.kind == EventClass::Uncore || event.kind == EventClass::Other) {
        return "its PMU cannot take samples. Count it instead.";
    }
    if (config.rate == 0 || config.rate > INT64_MAX) {
        return "its period or frequency must be at least 1, and less than 2^63.";
    }
    if (config.mode == CounterConfig::Mode::Frequency && config.rate > machine.highestSampleRate) {
        return fmt::format(
            "the kernel allows at most {} Hz (kernel.perf_event_max_sample_rate). Choose a lower frequency.",
            machine.highestSampleRate);
    }
    if (config.mode == CounterConfig::Mode::Period && event.isClock() && config.rate < shortestTimer) {
        return fmt::format("a clock's period is in nanoseconds and must be at least {}.", shortestTimer);
    }
    return std::nullopt;
}

std::optional<Error> Plan::refusal() const {
    std::optional<Error> error;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.level == Level::Error) {
            error = Error{error ? error->message + "\n" + diagnostic.text : diagnostic.text,
                          diagnostic.needsAccess || (error && error->needsAccess()) ? EACCES : 0};
        }
    }
    return error;
}

void Plan::refuse(std::size_t event, std::string_view cause, bool needsAccess) {
    PlannedEvent& planned = events[event];
    if (std::exchange(planned.verdict, Verdict::Refused) != Verdict::Refused) {
        diagnostics.push_back({Level::Error,
                               fmt::format(fmt::runtime(planned.config.samples() ? "Cannot sample {}: {}"
                                                                                 : "Cannot count {}: {}"),
                                           planned.config.event, cause),
                               event, needsAccess});
    }
}

Plan makePlan(const PlanInput& input) {
    Plan plan;
    plan.config = input.config;
    plan.target = input.target;
    plan.access = input.access;
    checkTarget(input, plan);
    checkConfig(input, plan);
    for (std::size_t index = 0; index < input.config.counters.size(); ++index) {
        planEvent(input, plan, index);
    }
    planActions(input, plan);
    planSlots(input, plan);
    planResources(input, plan);
    explainAccess(input, plan);
    for (PlannedEvent& planned : plan.events) {
        planned.share = planned.verdict == Verdict::Refused ? 0 : planned.share;
    }
    return plan;
}

} // namespace ctop
