#include "engine/events/action_text.h"
#include "engine/events/formula.h"
#include "engine/plan/plan_steps.h"

#include <algorithm>

namespace ctop {
namespace {

void planSampledCounters(const PlanInput& input, Plan& plan, PlannedEvent& sampler) {
    const bool inherited = !input.target.watchesCpus() && input.target.kind != Target::Kind::Threads;
    if (inherited && !input.access.inheritsSampledCounters) {
        plan.diagnostics.push_back(
            {Diagnostic::Level::Note,
             "Before Linux 6.12, samples of processes cannot hold counters, so a sample shows "
             "those of the reading after it. Samples of single threads or whole CPUs can."});
        return;
    }
    // The group must be the same on every CPU, and breakpoints are too scarce to be copied.
    for (std::size_t index = 0; index < plan.events.size(); ++index) {
        const PlannedEvent& counted = plan.events[index];
        const EventClass kind = counted.event.kind;
        const bool everywhere =
            kind == EventClass::Hardware && counted.event.encodings.size() == input.machine.corePmus().size();
        if (counted.isKernelCounter() && counted.verdict != Verdict::Refused &&
            (everywhere || kind == EventClass::Software || kind == EventClass::Tracepoint)) {
            sampler.readAtSamples.push_back(index);
        }
    }
}

void checkRules(const Config& config, Plan& plan) {
    for (const RuleConfig& rule : config.rules) {
        const auto formula = Formula::compile(formulaOf(rule, config), config.countedEvents());
        const bool nothingToStart = rule.effect == RuleConfig::Effect::StartSampling &&
                                    std::ranges::none_of(config.counters, &CounterConfig::samples);
        if (!formula || nothingToStart) {
            plan.diagnostics.push_back(
                {Diagnostic::Level::Error,
                 fmt::format("Cannot use the rule \"{}\": {}", formatRule(rule),
                             formula ? "no event is sampled. Add one." : formula.error().message)});
        }
    }
}

} // namespace

void planActions(const PlanInput& input, Plan& plan) {
    const Config& config = input.config;
    for (PlannedEvent& planned : plan.events) {
        if (!planned.config.samples() || planned.verdict == Verdict::Refused) {
            continue;
        }
        if (planned.config.action.counters) {
            planSampledCounters(input, plan, planned);
        }
        planned.mayCoverProcess = input.access.wholeCpus && planned.readAtSamples.empty() &&
                                  input.target.kind != Target::Kind::Threads &&
                                  (planned.event.isClock() || planned.event.kind == EventClass::Hardware);
    }
    checkRules(config, plan);

    plan.followsStates = config.offCpu || std::ranges::any_of(config.counters, &CounterConfig::samples);
    plan.samplesWaits = config.offCpu && input.access.kernelMode;
    plan.waking = plan.samplesWaits ? input.waking : std::nullopt;
    if (config.offCpu && input.access.ownProcesses && !plan.waking) {
        plan.diagnostics.push_back({Diagnostic::Level::Note,
                                    plan.samplesWaits ? "Without full access, who ends a wait is not known."
                                                      : "Without full access, only waits of about 20 ms or "
                                                        "more get a stack, and who ends them is not known.",
                                    std::nullopt, true});
    }
}

} // namespace ctop
