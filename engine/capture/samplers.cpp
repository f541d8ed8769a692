#include "engine/capture/samplers.h"

#include "engine/kernel/event_control.h"

namespace ctop {
namespace {

/// Tracepoints run another kind of program, and a filtered event has its one. On arm64 before Linux 6.6, a
/// breakpoint with a program would stop its thread at that instruction for ever.
bool takesCopier(const EventRequest& request) {
    return request.stackBytes > 0 && request.type != PERF_TYPE_TRACEPOINT &&
           request.type != PERF_TYPE_BREAKPOINT && !request.has(EventRequest::WholeProcess);
}

} // namespace

/// Waits have them unless an action has said no.
bool Samplers::wantsDeepStacks(std::optional<std::size_t> event) const {
    const auto wants = [](const PlannedEvent& planned) { return planned.config.action.deepStacks; };
    return event ? wants(context_.plan.events[*event]) : std::ranges::all_of(context_.plan.events, wants);
}

void Samplers::addCopier(const Descriptor& sampler) {
    const Result<DeepCopies>& copies = context_.rings.deepCopies(*context_.kernel);
    if (copies) {
        std::ignore = attachProgram(sampler, copies->program()); // It samples without too.
    } else if (copies.error().code != EPERM) {
        context_.notify(Severity::Note,
                        fmt::format("Stacks are not copied beyond 64 KiB. {}", copies.error().message));
    }
}

EventRequest Samplers::forStacks(EventRequest request, const ActionConfig& action, int cpu,
                                 std::uint32_t flags) const {
    const bool copiesStack = action.userStack == ActionConfig::UserStack::Tables;
    // Beside a copy too, since frame pointers may lead on where that ends.
    const bool userChain = action.userStack != ActionConfig::UserStack::None;
    const bool kernelChain = action.kernelStack && !request.has(EventRequest::ExcludeKernel);
    request.sampleFields |= (copiesStack ? PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER : 0U) |
                            (userChain || kernelChain ? 0U + PERF_SAMPLE_CALLCHAIN : 0U);
    request.readFormat |= context_.plan.access.countsLostRecords ? 0U + PERF_FORMAT_LOST : 0U;
    request.flags |= flags | EventRequest::Disabled | (userChain ? EventRequest::UserChain : 0U) |
                     (kernelChain ? 0U : EventRequest::NoKernelChain);
    request.stackBytes = copiesStack ? context_.rings.stackBytes() : 0;
    request.cpu = cpu;
    return request;
}

Result<> Samplers::addAction(const EventTarget& target, std::size_t event, const Encoding& encoding, int cpu,
                             std::uint32_t flags) {
    const PlannedEvent& planned = context_.plan.events[event];
    const bool byFrequency = planned.config.mode == CounterConfig::Mode::Frequency;
    const bool coversProcess = (flags & EventRequest::WholeProcess) != 0;
    const bool skipsIdle = (flags & EventRequest::ExcludeIdle) != 0 && planned.event.runsWhenIdle();
    flags &= planned.event.isClock() ? ~0U : ~std::uint32_t{EventRequest::ExcludeIdle};

    std::vector group{forStacks(encoding.request, planned.config.action, cpu,
                                flags | (byFrequency ? EventRequest::Frequency : 0U))};
    for (const std::size_t read : planned.readAtSamples) {
        const auto& encodings = context_.plan.events[read].event.encodings;
        const auto found =
            std::ranges::find_if(encodings, [&](const Encoding& each) { return each.existsOn(cpu); });
        EventRequest& member =
            group.emplace_back((found != encodings.end() ? *found : encodings.front()).request);
        member.flags = (member.flags & (EventRequest::ExcludeUser | EventRequest::ExcludeKernel)) |
                       (flags & (EventRequest::Inherit | EventRequest::InheritThreadsOnly));
        member.cpu = cpu;
        member.leader = 0;
    }
    EventRequest& request = group.front();
    request.period = planned.config.rate;
    // With a fixed period, asking for the period makes software events sample every occurrence.
    request.sampleFields |=
        (byFrequency ? 0U + PERF_SAMPLE_PERIOD : 0U) | (group.size() > 1 ? 0U + PERF_SAMPLE_READ : 0U);
    request.readFormat =
        group.size() > 1 ? EventRequest::timesFormat | PERF_FORMAT_GROUP : request.readFormat;
    request.flags &= context_.silenced.contains(event) ? ~std::uint32_t{EventRequest::EnableOnExec} : ~0U;
    request.config =
        coversProcess && planned.event.isClock() ? std::uint64_t{PERF_COUNT_SW_CPU_CLOCK} : request.config;
    return add(target, group, event,
               {.source = context_.sources[event],
                .period = byFrequency ? 0 : request.period,
                .coversProcess = coversProcess,
                .skipsIdle = skipsIdle});
}

Result<> Samplers::add(const EventTarget& target, const std::vector<EventRequest>& group,
                       std::optional<std::size_t> event, Route route) {
    route.sampleFields = group.front().sampleFields;
    auto opened = context_.open(target, group, std::vector(event ? group.size() : 0, event.value_or(0)));
    return opened
        .and_then([&](std::vector<Descriptor>& descriptors) {
            if (takesCopier(group.front()) && wantsDeepStacks(event)) {
                addCopier(descriptors.front());
            }
            return context_.rings.connect(std::move(descriptors.front()), group.front().cpu, route);
        })
        .map([&](Rings::Connection connection) {
            open_.push_back({event, std::move(connection), std::move(*opened)});
        });
}

Result<> Samplers::open(const EventTarget& target, int cpu, std::uint32_t flags) {
    const Plan& plan = context_.plan;
    const bool coversProcess = (flags & EventRequest::WholeProcess) != 0;
    Result<> opened;
    for (std::size_t index = 0; index < plan.events.size(); ++index) {
        const PlannedEvent& planned = plan.events[index];
        const bool wanted = planned.config.samples() && planned.method == PlannedEvent::Method::Kernel &&
                            (planned.mayCoverProcess || !coversProcess);
        for (const Encoding& encoding : planned.event.encodings) {
            opened = opened && wanted && encoding.existsOn(cpu)
                         ? addAction(target, index, encoding, cpu, flags)
                         : opened;
        }
    }
    const auto addForWaits = [&](const EventRequest& request, SampleRole role) {
        return add(target, {forStacks(request, {}, cpu, flags & ~std::uint32_t{EventRequest::ExcludeIdle})},
                   std::nullopt, {.source = SourceId{}, .role = role});
    };
    if (opened && plan.samplesWaits && !coversProcess) {
        opened = addForWaits({.config = PERF_COUNT_SW_CONTEXT_SWITCHES, .period = 1}, SampleRole::Leaving);
    }
    if (opened && plan.waking && !coversProcess) {
        opened = addForWaits({.config = plan.waking->id,
                              .period = 1,
                              .sampleFields = EventRequest::identityFields | PERF_SAMPLE_RAW,
                              .type = PERF_TYPE_TRACEPOINT},
                             SampleRole::Waking);
    }
    return opened;
}

void Samplers::setRunning(bool running) const {
    for (const Sampler& sampler : open_) {
        setEventEnabled(sampler.connection.event(),
                        running && !(sampler.event && context_.silenced.contains(*sampler.event)));
    }
}

} // namespace ctop
