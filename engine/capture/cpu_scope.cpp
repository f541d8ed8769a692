#include "engine/capture/cpu_scope.h"

#include "engine/kernel/event_control.h"

namespace ctop {

Result<std::unique_ptr<CpuScope>> CpuScope::open(ScopeContext& context, int cpu, int cgroup, bool measured) {
    auto scope = std::make_unique<CpuScope>(context, cpu, cgroup, measured);
    if (const auto opened = scope->openEvents(); !opened && opened.error().code != ENODEV) {
        return fail(opened.error());
    }
    return scope;
}

Result<> CpuScope::openEvents() {
    Result<> opened = context_.openRouted({}, {.flags = EventRequest::TrackTasks, .cpu = cpu_}, {})
                          .map([&](Rings::Connection tracker) { tracker_ = std::move(tracker); });
    if (opened && measured_) {
        opened = CpuCounts::open(context_, target_, cpu_).and_then([&](std::unique_ptr<CpuCounts> counts) {
            counts_ = std::move(counts);
            return reopenSamplers();
        });
    }
    if (!opened) {
        closeEvents();
    }
    return opened;
}

void CpuScope::closeEvents() {
    samplers_.close();
    counts_.reset();
    tracker_ = {};
}

Result<> CpuScope::reopenSamplers() {
    samplers_.close();
    const std::uint32_t flags = context_.plan.target.includeIdle ? 0U : EventRequest::ExcludeIdle;
    return counts_ ? samplers_.open(target_, cpu_, flags) : Result<>();
}

void CpuScope::setRunning(bool running) {
    running_ = running;
    if (counts_) {
        counts_->setRunning(running);
    }
    updateSamplers();
}

void CpuScope::read(bool /*everything*/) {
    if (counts_) {
        counts_->read();
    }
}

/// Events stop without a word when their CPU goes offline, and stay stopped when it returns.
bool CpuScope::isFrozen() const {
    const auto first = readEvent(tracker_.event());
    return first == readEvent(tracker_.event()) && first == readEvent(tracker_.event());
}

void CpuScope::settle(bool last) {
    if (counts_) {
        counts_->settle();
    }
    if (tracker_.event() && !isFrozen()) {
        return;
    }
    closeEvents();
    const Nanos since = context_.ledger.lastEnd();
    if (!last && std::ranges::binary_search(readOnlineCpus(), cpu_) && openEvents()) {
        setRunning(running_);
        context_.batch.recordsMissing = true;
    }
    if (measured_) {
        context_.batch.gaps.push_back(
            {GapKind::CpuOffline, since, std::max(since, context_.sessionTime(now())), cpu_});
    }
}

Result<std::unique_ptr<UncoreScope>> UncoreScope::open(ScopeContext& context) {
    auto scope = std::make_unique<UncoreScope>(context);
    for (const int cpu : context.plan.onlineCpus) {
        const CounterRequests all(context.plan, cpu, EventRequest::Disabled, [](const PlannedEvent& planned) {
            return planned.event.kind == EventClass::Uncore;
        });
        auto counters = CounterSet::open(context, {}, all);
        if (!counters) {
            return fail(counters.error());
        }
        if (!counters->members().empty()) {
            scope->byCpu_.emplace_back(cpu, std::move(*counters));
        }
    }
    return scope;
}

void UncoreScope::setRunning(bool running) {
    for (const auto& [cpu, counters] : byCpu_) {
        counters.setEnabled(running);
    }
}

void UncoreScope::read(bool /*everything*/) {
    for (auto& entry : byCpu_) {
        entry.second.read(std::nullopt, [&](std::size_t event, const Reading& step) {
            context_.ledger.add(Ledger::ofCpu(context_.counters[event], entry.first), step);
        });
    }
}

} // namespace ctop
