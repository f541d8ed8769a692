#include "engine/ingest/session_builder.h"

#include "engine/base/visit.h"
#include "engine/session/slice.h"

#include <fnmatch.h>

namespace ctop {
namespace {

template <class Row, class Id>
void appendAll(Column<Row, Id>& column, const std::vector<Row>& rows) {
    for (const Row& entry : rows) {
        column.append(entry);
    }
}

} // namespace

SessionBuilder::SessionBuilder(Origin origin) {
    session_.origin = std::move(origin);
}

void SessionBuilder::add(const Batch& batch) {
    const Nanos horizon = session_.origin.monotonicStart + batch.end;
    if (batch.kernel) {
        tasks_.useKernel(batch.kernel);
        stacks_.useKernel(batch.kernel);
    }
    stacks_.readJitFiles(false);
    states_.configure(batch);
    for (const pid_t pid : batch.attached) {
        tasks_.readMappings({pid, std::max(horizon, now() - second)});
    }
    appendAll(session_.counters, batch.counters);
    for (CounterState state : batch.counterStates) {
        state.firstInterval -= std::min(state.firstInterval, intervalsDropped_);
        session_.counterStates.append(state);
    }
    appendAll(session_.metrics, batch.metrics);
    for (const NewSource& source : batch.sources) {
        const SourceId id = session_.sources.append(sources_.emplace_back(source).source);
        for (const CounterId counter : source.counters) {
            session_.sampledCounters.append({id, counter});
        }
        samplesTaken_.push_back(0);
    }
    for (const Record& record : batch.records) {
        markers_.deliverUntil(record.time);
        addRecord(record);
    }
    if (batch.recordsMissing) {
        tasks_.distrustMappings();
    }
    for (NewSeries added : batch.series) {
        if (added.series.kind != SeriesKind::Cpu) {
            added.series.thread = tasks_.threadId(added.pid, added.tid);
        }
        session_.series.append(added.series);
    }
    appendAll(session_.rateChanges, batch.rateChanges);
    for (Count count : batch.counts) {
        if (count.firstInterval >= intervalsDropped_) {
            count.firstInterval -= intervalsDropped_;
            count.lastInterval -= intervalsDropped_;
            session_.counts.append(count);
        }
    }
    appendAll(session_.intervals, batch.intervals);
    appendAll(session_.gaps, batch.gaps);
    appendAll(session_.notices, batch.notices);
    appendAll(session_.markers, batch.markers);
    session_.duration = std::max(session_.duration, batch.end);

    markers_.deliverUntil(horizon);
    markers_.tidy();
    if (tasks_.kernel().isLive()) {
        states_.lookIntoWaits(horizon);
    }
    facts_.poll(tasks_.kernel());
}

void SessionBuilder::keepFrom(Nanos time) {
    std::vector<StackId> pinned{stacks_.noStack()};
    states_.forEachHeldStack([&](StackId& stack) { pinned.push_back(stack); });
    Trimmed result = trimmed(session_, {time}, pinned);
    session_ = std::move(result.session);
    intervalsDropped_ += static_cast<std::uint32_t>(result.intervalsDropped);
    states_.forEachHeldStack([&](StackId& stack) { stack = result.stacks[row(stack)]; });
    stacks_.followTrim(result.stacks);
}

void SessionBuilder::addRecord(const Record& record) {
    std::visit(
        Overloaded{[&](const SampleRecord& sample) {
                       switch (sample.role) {
                       case SampleRole::Cost:
                           return addSample(record, sample);
                       case SampleRole::Leaving:
                           return states_.onLeaving(record, sample);
                       case SampleRole::Waking:
                           return states_.onWaking(record, sample);
                       }
                   },
                   [&](const SwitchRecord& change) { states_.onSwitch(record, change); },
                   [&](const FollowingRecord& change) { states_.onFollowing(record, change.following); },
                   [&](const LostRecord&) { states_.forgetAll(0); }, // From the last change that is known.
                   [&](const CodeMapping& mapping) { tasks_.onMapping(record, mapping); },
                   [&](const NameRecord& name) {
                       if (name.exec) {
                           beforeExec(record);
                       }
                       tasks_.onName(record, name);
                   },
                   [&](const ForkRecord& fork) {
                       tasks_.onFork(record, fork);
                       markers_.onFork(fork.parentPid, record.pid);
                   },
                   [&](const ExitRecord&) {
                       states_.onExit(record);
                       tasks_.onExit(record);
                   },
                   [](const auto&) {}},
        record.body);
}

void SessionBuilder::beforeExec(const Record& record) {
    for (const pid_t tid : tasks_.idsGivenUp(record)) {
        const Record exit{record.time, 0, record.pid, tid, record.cpu, ExitRecord{}};
        states_.onExit(exit);
        tasks_.onExit(exit);
    }
    markers_.onExec(record.tid, record.time);
}

bool SessionBuilder::passesFilter(const std::string& filter, pid_t pid) {
    return filter.empty() || filter == std::to_string(pid) ||
           ::fnmatch(filter.c_str(), tasks_.processName(pid).c_str(), FNM_CASEFOLD) == 0;
}

void SessionBuilder::addSample(const Record& record, const SampleRecord& sample) {

    const SourceId source{sample.source};
    const ActionConfig& action = sources_[row(source)].action;
    const bool kept = !exhausted_.contains(source) && passesFilter(action.process, record.pid);
    addSampledCounters(record, sample, kept);
    if (!kept) {
        return;
    }
    if (++samplesTaken_[row(source)] == action.limit) {
        exhausted_.insert(source);
    }
    const ThreadId thread = tasks_.threadId(record.pid, record.tid);
    ProcessCode ofKernelThread;
    const bool hasUserPart =
        !sample.userRegisters.empty() || action.userStack == ActionConfig::UserStack::FramePointers;
    const auto [stack, status] = stacks_.build(record, sample,
                                               action.userStack == ActionConfig::UserStack::None ? nullptr
                                               : hasUserPart ? &tasks_.codeOf({record.pid, record.time})
                                                             : &ofKernelThread);
    // A record can be stamped just before a drain and written just after it. Queries need them in order.
    const Nanos time = std::max(record.time - session_.origin.monotonicStart,
                                session_.samples.empty() ? 0 : session_.samples.back().time);
    session_.samples.append({time, sample.period, stack, thread, static_cast<std::int16_t>(record.cpu),
                             source, status, sample.inKernel, markers_.labelOf(thread)});
    session_.duration = std::max(session_.duration, time);
    facts_.onSample(thread, action);
}

/// For the sample that is about to be added.
void SessionBuilder::addSampledCounters(const Record& record, const SampleRecord& sample, bool kept) {
    constexpr std::size_t wordsBeforeCounters = 4; // Their number, two times and the sampler's own value.
    const NewSource& source = sources_[sample.source];
    if (source.counters.empty() || sample.group.size() != wordsBeforeCounters + source.counters.size()) {
        return;
    }
    auto& last = lastCounters_[{record.event, source.countsByThread
                                                  ? std::optional(tasks_.threadId(record.pid, record.tid))
                                                  : std::nullopt}];
    last.resize(source.counters.size());
    for (std::size_t index = 0; index < last.size(); ++index) {
        const std::uint64_t value = sample.group[wordsBeforeCounters + index];
        if (const std::uint64_t step = excess(value, std::exchange(last[index], value)); kept) {
            session_.sampleCounts.append({session_.samples.size(), source.counters[index], step});
        }
    }
}

} // namespace ctop
