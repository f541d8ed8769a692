#include "engine/capture/switch_counts.h"

namespace ctop {

SwitchCounts::SwitchCounts(ScopeContext& context) : context_(context) {
    for (std::size_t index = 0; index < context.plan.events.size(); ++index) {
        const PlannedEvent& planned = context.plan.events[index];
        if (planned.method == PlannedEvent::Method::FromSwitches) {
            auto& counters =
                planned.event.isSoftware(PERF_COUNT_SW_CONTEXT_SWITCHES) ? switches_ : migrations_;
            counters.push_back(context.counters[index]);
            all_.push_back(context.counters[index]);
        }
    }
    if (context.startOnExec) {
        setRunning(true);
    }
}

void SwitchCounts::setRunning(bool running) {
    counting_ = running ? TimeRange{counting_.end > now() ? counting_.begin : now()}
                        : TimeRange{counting_.begin, now()};
}

void SwitchCounts::addThread(ThreadRef thread, bool isNewborn) {
    if (all_.empty()) {
        return;
    }
    const auto stat = isNewborn || context_.startOnExec ? std::nullopt : readThreadStat(thread.tid);
    threads_[thread.tid] = {thread, stat ? stat->lastCpu : anyCpu};
    for (const CounterId counter : all_) {
        context_.ledger.open(Ledger::ofThread(counter, thread));
    }
}

void SwitchCounts::onSwitch(const Record& record, bool out) {
    if (all_.empty()) {
        return;
    }
    const auto found = threads_.find(record.tid);
    Known* known = found == threads_.end() ? nullptr : &found->second;
    const int lastCpu = known != nullptr ? std::exchange(known->lastCpu, record.cpu) : anyCpu;
    if (record.time < counting_.begin || record.time > counting_.end) {
        return;
    }
    if (out) {
        count(switches_, record, known);
    } else if (lastCpu != anyCpu && lastCpu != record.cpu) {
        count(migrations_, record, known);
    }
}

void SwitchCounts::count(const std::vector<CounterId>& counters, const Record& record, const Known* known) {
    for (const CounterId counter : counters) {
        context_.ledger.add(Ledger::ofCpu(counter, record.cpu), {1});
        if (known != nullptr) {
            context_.ledger.add(Ledger::ofThread(counter, known->thread), {1});
        }
    }
}

void SwitchCounts::onRecordsLost(int cpu) {
    for (const CounterId counter : all_) {
        context_.ledger.add(Ledger::ofCpu(counter, cpu), Ledger::unmeasured);
        for (const auto& [tid, known] : threads_) {
            context_.ledger.add(Ledger::ofThread(counter, known.thread), Ledger::unmeasured);
        }
    }
}

} // namespace ctop
