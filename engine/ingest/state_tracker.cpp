#include "engine/ingest/state_tracker.h"

#include "engine/ingest/wait_probe.h"

#include <cstring>

namespace ctop {

void StateTracker::configure(const Batch& batch) {
    wakeeOffset_ = batch.wakeeOffset.value_or(wakeeOffset_);
    eager_ = eager_ || batch.explainsShortWaits;
}

StateTracker::Followed& StateTracker::followed(ThreadId thread) {
    threads_.resize(std::max(threads_.size(), row(thread) + 1));
    return threads_[row(thread)];
}

void StateTracker::append(StateChange change, Nanos time) {
    constexpr std::size_t mostChanges = 50'000'000;
    if (full_) {
        return;
    }
    auto& changes = session_.stateChanges;
    change.time = std::max(time - session_.origin.monotonicStart, changes.empty() ? 0 : changes.back().time);
    full_ = changes.size() == mostChanges;
    if (full_) {
        change.kind = StateChange::Kind::AllUnknown;
        session_.notices.append(
            {Severity::Problem,
             "Thread states end here, at the limit of 50 million changes. Start a new recording for more.",
             change.time});
    }
    changes.append(change);
}

void StateTracker::confirm(Followed& thread, Nanos quietUntil) {
    if (thread.finding && thread.finding->time <= quietUntil) {
        append(thread.finding->change, thread.since);
        thread.finding.reset();
    }
}

void StateTracker::enter(ThreadId thread, ThreadState state, Nanos time, int cpu) {
    Followed& known = followed(thread);
    if (known.exited || known.state == state) {
        return; // Overlapping scopes tell of a switch twice.
    }
    confirm(known, time);
    const bool waits = state != ThreadState::Running && state != ThreadState::Unknown;
    if (state == ThreadState::Sleeping && !known.leavingStack && tasks_.kernel().isLive()) {
        unexplained_.push_back({thread, time});
    }
    append({.thread = thread,
            .stack = !waits               ? StackId::Empty
                     : known.leavingStack ? *known.leavingStack
                                          : stacks_.noStack(),
            .cpu = static_cast<std::int16_t>(cpu),
            .label = markers_.labelOf(thread),
            .state = state},
           time);
    known = {state, time};
}

void StateTracker::onSwitch(const Record& record, const SwitchRecord& change) {
    if (record.tid > 0) {
        const ThreadState state = !change.out        ? ThreadState::Running
                                  : change.preempted ? ThreadState::Runnable
                                                     : ThreadState::Sleeping;
        enter(tasks_.threadId(record.pid, record.tid), state, record.time, record.cpu);
    }
}

void StateTracker::onLeaving(const Record& record, const SampleRecord& sample) {
    if (record.tid > 0) {
        const StackId stack = stacks_.build(record, sample, &tasks_.codeOf({record.pid, record.time})).stack;
        followed(tasks_.threadId(record.pid, record.tid)).leavingStack = stack;
    }
}

void StateTracker::onWaking(const Record& record, const SampleRecord& sample) {
    constexpr std::size_t fieldsStart = 4;
    constexpr std::size_t flagsOffset = 2;
    constexpr unsigned inInterrupt = 0x18;
    const auto fields = std::as_bytes(sample.raw);
    pid_t tid = 0;
    if (fields.size() >= fieldsStart + wakeeOffset_ + sizeof tid) {
        std::memcpy(&tid, &fields[fieldsStart + wakeeOffset_], sizeof tid);
    }
    const auto wakee = tid > 0 ? tasks_.knownThread(tid) : std::nullopt;
    if (!wakee || followed(*wakee).state != ThreadState::Sleeping) {
        return;
    }
    const bool byInterrupt =
        record.tid <= 0 || (std::to_integer<unsigned>(fields[fieldsStart + flagsOffset]) & inInterrupt) != 0;
    const auto waker = byInterrupt ? std::nullopt : std::optional(tasks_.threadId(record.pid, record.tid));
    // The kernel also tells of wakers outside the target. They are named, but their own code is not ours to
    // keep.
    const bool isTarget = waker && followed(*waker).state != ThreadState::Unknown;
    const StackId stack =
        stacks_.build(record, sample, isTarget ? &tasks_.codeOf({record.pid, record.time}) : nullptr).stack;

    Followed& known = followed(*wakee);
    confirm(known, record.time);
    append({.thread = *wakee,
            .stack = stack,
            .other = waker ? static_cast<std::int32_t>(*waker) : anInterrupt,
            .kind = StateChange::Kind::Woken},
           record.time);
    known = {ThreadState::Runnable, record.time};
}

void StateTracker::onFollowing(const Record& record, bool following) {
    if (record.tid < 0) {
        forgetAll(record.time);
        return;
    }
    const ThreadId thread = tasks_.threadId(record.pid, record.tid);
    if (!following) {
        enter(thread, ThreadState::Unknown, record.time, anyCpu);
    } else if (const auto stat = followed(thread).state == ThreadState::Unknown ? readThreadStat(record.tid)
                                                                                : std::nullopt) {
        enter(thread, stat->state == 'R' ? ThreadState::Running : ThreadState::Sleeping, record.time,
              stat->lastCpu);
    }
}

void StateTracker::onExit(const Record& record) {
    if (const auto thread = tasks_.knownThread(record.tid)) {
        enter(*thread, ThreadState::Unknown, record.time, anyCpu);
        followed(*thread).exited = true;
    }
}

void StateTracker::forgetAll(Nanos time) {
    if (!session_.stateChanges.empty()) {
        append({.kind = StateChange::Kind::AllUnknown}, time);
    }
    for (Followed& thread : threads_) {
        thread = {.exited = thread.exited};
    }
}

void StateTracker::forEachHeldStack(const std::function<void(StackId&)>& visit) {
    for (Followed& thread : threads_) {
        if (thread.leavingStack) {
            visit(*thread.leavingStack);
        }
        if (thread.finding) {
            visit(thread.finding->change.stack);
        }
    }
}

void StateTracker::lookInto(ThreadId thread) {
    const Thread& task = session_.threads[thread];
    const auto view = probeWait(task.tid);
    const Nanos time = now();
    if (!view) {
        return;
    }
    const pid_t pid = session_.processes[task.process].pid;
    SampleRecord sample;
    sample.userRegisters = view->registers;
    sample.userStack = view->stack;
    const StackId stack =
        view->registers.empty()
            ? stacks_.noStack()
            : stacks_.build({time, 0, pid, task.tid, anyCpu, {}}, sample, &tasks_.codeOf({pid, time})).stack;
    const auto holder = view->holder > 0 ? tasks_.knownThread(view->holder) : std::nullopt;
    const bool isSibling = holder && session_.threads[*holder].process == task.process;
    followed(thread).finding = {time,
                                {.thread = thread,
                                 .stack = stack,
                                 .other = isSibling ? static_cast<std::int32_t>(*holder) : nobodyKnown,
                                 .kind = StateChange::Kind::Explained,
                                 .state = view->state}};
    unconfirmed_.push_back(thread);
}

void StateTracker::lookIntoWaits(Nanos horizon) {
    std::erase_if(unconfirmed_, [&](ThreadId thread) {
        confirm(followed(thread), horizon);
        return !followed(thread).finding;
    });
    // A look takes some 40 microseconds. These limits keep it to a small share of a CPU.
    const Nanos patience = eager_ ? 2 * millisecond : 20 * millisecond;
    Nanos looksLeft = std::min(horizon - std::exchange(lastLook_, horizon), 100 * millisecond) /
                      (eager_ ? millisecond / 4 : 2 * millisecond);
    for (; !unexplained_.empty() && unexplained_.front().since + patience < horizon;
         unexplained_.pop_front()) {
        const auto [thread, since] = unexplained_.front();
        if (followed(thread).state != ThreadState::Sleeping || followed(thread).since != since) {
            continue;
        }
        if (looksLeft-- <= 0) {
            break;
        }
        lookInto(thread);
    }
}

} // namespace ctop
