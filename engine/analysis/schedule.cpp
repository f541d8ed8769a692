#include "engine/analysis/schedule.h"

#include "engine/base/text.h"

namespace ctop {
namespace {

/// What being inside a function of the C library or the kernel says about a wait.
ThreadState causeOfFunction(std::string_view name) {
    name.remove_prefix(std::min(name.find_first_not_of('_'), name.size()));
    constexpr std::array<std::pair<ThreadState, std::string_view>, 4> prefixes{{
        {ThreadState::Sleeping,
         "pthread_cond_ pthread_join pthread_clockjoin pthread_timedjoin pthread_barrier_ sem_ new_sem_wait "
         "futex_abstimed_wait_cancelable std::condition_variable std::thread::join std::thread::park"},
        {ThreadState::OnLock, "pthread_mutex_ pthread_rwlock_ lll_lock_wait futex_wait futex_lock_pi "
                              "rwsem_down_ mutex_lock locks_lock_inode_wait "
                              "fcntl_setlk"},
        {ThreadState::OnIo, "io_schedule folio_wait_ wait_on_page_ jbd2_log_wait_commit vfs_fsync "
                            "submit_bio_wait balance_dirty_pages"},
        {ThreadState::Stopped, "do_signal_stop ptrace_stop do_freezer_trap refrigerator"},
    }};
    for (const auto& [state, words] : prefixes) {
        for (std::string_view rest = words; !rest.empty();) {
            if (name.starts_with(takeWord(rest))) {
                return state;
            }
        }
    }
    return ThreadState::Unknown;
}

} // namespace

void Schedule::extend(const Session& session) {
    if (!session.stateChanges.continues(changes_)) { // A flight recorder has dropped its oldest part.
        *this = {};
    }
    changes_ = session.stateChanges;
    end_ = std::max(end_, session.duration);
    if (changesSeen_ >= session.stateChanges.size()) {
        return;
    }
    while (functionCauses_.size() < session.functions.size()) {
        functionCauses_.push_back(causeOfFunction(session.functions.at(functionCauses_.size()).name));
    }
    stackCauses_.resize(std::max<std::size_t>(1, stackCauses_.size()));
    while (stackCauses_.size() < session.stacks.size()) {
        const Stack& stack = session.stacks.at(stackCauses_.size());
        const ThreadState outer = stackCauses_[row(stack.parent)];
        const ThreadState own = functionCauses_[row(session.frameNames[stack.frame].function)];
        // Waiting for a condition or another thread goes through the same futex as waiting for a lock.
        const bool outerDecides = own == ThreadState::Unknown ||
                                  (outer == ThreadState::Sleeping && own == ThreadState::OnLock) ||
                                  (outer == ThreadState::OnLock && own == ThreadState::Sleeping);
        stackCauses_.push_back(outerDecides ? outer : own);
    }
    threads_.resize(std::max(threads_.size(), session.threads.size()));
    while (changesSeen_ < session.stateChanges.size()) {
        apply(session.stateChanges.at(changesSeen_++));
    }
}

ThreadState Schedule::causeOf(StackId stack, ThreadState otherwise) const {
    const ThreadState told = stackCauses_[row(stack)];
    return told == ThreadState::Unknown || otherwise == ThreadState::Stopped ? otherwise : told;
}

void Schedule::begin(ThreadId thread, StateSpan span) {
    std::vector<StateSpan>& spans = threads_[row(thread)];
    if (!spans.empty()) {
        const StateSpan& last = spans.back();
        span.runBefore = last.runBefore + (last.state == ThreadState::Running ? span.begin - last.begin : 0);
        if (auto& turns = turns_[last.cpu];
            last.state == ThreadState::Running && turns.back().thread == thread) {
            turns.back().time.end = std::min(turns.back().time.end, span.begin);
        }
    }
    if (span.state == ThreadState::Running) {
        std::vector<CpuTurn>& turns = turns_[span.cpu];
        if (!turns.empty()) {
            turns.back().time.end = std::min(turns.back().time.end, span.begin);
        }
        turns.push_back({{span.begin}, thread});
    }
    spans.push_back(span);
}

void Schedule::apply(const StateChange& change) {
    if (change.kind == StateChange::Kind::AllUnknown) {
        for (std::size_t thread = 0; thread < threads_.size(); ++thread) {
            if (!threads_[thread].empty() && threads_[thread].back().state != ThreadState::Unknown) {
                begin(static_cast<ThreadId>(thread), {change.time});
            }
        }
        return;
    }
    std::vector<StateSpan>& spans = threads_[row(change.thread)];
    if (change.kind == StateChange::Kind::Entered) {
        const ThreadState state =
            change.state == ThreadState::Sleeping ? causeOf(change.stack, change.state) : change.state;
        begin(change.thread, {.begin = change.time,
                              .stack = change.stack,
                              .cpu = change.cpu,
                              .label = change.label,
                              .state = state});
    } else if (spans.empty() || spans.back().state <= ThreadState::Runnable) {
        return;
    } else if (change.kind == StateChange::Kind::Explained) {
        spans.back().stack = change.stack;
        spans.back().other = change.other;
        spans.back().state = causeOf(change.stack, std::max(change.state, ThreadState::Sleeping));
    } else {
        StateSpan& wait = spans.back();
        wait.other = change.other;
        wait.wakerStack = change.stack;
        begin(change.thread, {.begin = change.time,
                              .stack = wait.stack,
                              .cpu = wait.cpu,
                              .label = wait.label,
                              .state = ThreadState::Runnable});
    }
}

std::optional<std::size_t> Schedule::spanAt(ThreadId thread, Nanos time) const {
    if (row(thread) >= threads_.size()) {
        return std::nullopt;
    }
    const std::vector<StateSpan>& spans = spansOf(thread);
    const auto after = std::ranges::upper_bound(spans, time, {}, &StateSpan::begin);
    return after == spans.begin() ? std::nullopt
                                  : std::optional(static_cast<std::size_t>(after - spans.begin()) - 1);
}

TimeRange Schedule::timeOf(ThreadId thread, std::size_t span) const {
    const std::vector<StateSpan>& spans = spansOf(thread);
    return {spans[span].begin,
            span + 1 < spans.size() ? spans[span + 1].begin : std::max(end_, spans[span].begin)};
}

Nanos Schedule::runningTime(ThreadId thread, TimeRange range) const {
    const auto runUntil = [&](Nanos time) -> Nanos {
        const auto at = spanAt(thread, time);
        const StateSpan span = at ? spansOf(thread)[*at] : StateSpan();
        return span.runBefore +
               (span.state == ThreadState::Running ? timeOf(thread, at.value_or(0)).overlap({0, time}) : 0);
    };
    return runUntil(range.end) - runUntil(range.begin);
}

std::vector<WaitGroup> longestWaits(const Schedule& schedule, const Selection& selection, StateSet hidden,
                                    std::size_t most) {
    std::map<std::tuple<ThreadId, ThreadState, StackId, std::int32_t, StackId>, WaitGroup> groups;
    schedule.forEachSpan(selection, [&](ThreadId thread, const StateSpan& span, Nanos length) {
        if (span.state == ThreadState::Running || (hidden & setOf(span.state)) != 0 || length == 0) {
            return;
        }
        WaitGroup& group = groups[{thread, span.state, span.stack, span.other, span.wakerStack}];
        group = {thread, length > group.longest ? span : group.span, group.total + length,
                 std::max(group.longest, length), group.count + 1};
    });
    std::vector<WaitGroup> waits;
    std::ranges::transform(groups, std::back_inserter(waits), [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(waits, std::greater(), [](const WaitGroup& wait) {
        return std::pair(wait.span.state > ThreadState::Sleeping && wait.total >= millisecond, wait.total);
    });
    waits.resize(std::min(waits.size(), most));
    return waits;
}

std::string_view wordFor(ThreadState state) {
    constexpr std::array words{"unknown", "running", "runnable", "sleep", "lock", "io", "stopped"};
    return words.at(row(state));
}

} // namespace ctop
