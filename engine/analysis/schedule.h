#pragma once

#include "engine/analysis/selection.h"

#include <map>

namespace ctop {

/// A stretch of time that a thread spent in one state, up to the beginning of its next.
struct StateSpan {
    Nanos begin = 0;
    Nanos runBefore = 0; ///< The thread's running time before this.
    StackId stack{};
    StackId wakerStack{};
    std::int32_t other = nobodyKnown; ///< Who ended the wait, or else who held the lock.
    std::int16_t cpu = anyCpu;
    LabelId label{};
    ThreadState state = ThreadState::Unknown;
};

/// When a thread ran on a CPU.
struct CpuTurn {
    TimeRange time;
    ThreadId thread{};
};

/// What each thread of a growing session was doing at each time. The caller keeps one for each session, so
/// that only new changes cost anything.
class Schedule {
public:
    void extend(const Session& session);

    [[nodiscard]] Nanos end() const { return end_; }
    [[nodiscard]] std::size_t threadCount() const { return threads_.size(); }
    [[nodiscard]] const std::vector<StateSpan>& spansOf(ThreadId thread) const {
        return threads_[row(thread)];
    }
    [[nodiscard]] const std::map<int, std::vector<CpuTurn>>& turns() const { return turns_; }
    /// The index of the span that holds `time`; empty before the first.
    [[nodiscard]] std::optional<std::size_t> spanAt(ThreadId thread, Nanos time) const;
    [[nodiscard]] TimeRange timeOf(ThreadId thread, std::size_t span) const;
    [[nodiscard]] Nanos runningTime(ThreadId thread, TimeRange range) const;

    /// Calls `visit(thread, span, length)` for the spans in a selection, with their lengths clipped to it.
    template <class Visit>
    void forEachSpan(const Selection& selection, Visit visit) const {
        for (std::size_t index = 0; index < threads_.size(); ++index) {
            const auto thread = static_cast<ThreadId>(index);
            const std::vector<StateSpan>& spans = threads_[index];
            for (std::size_t at = spanAt(thread, selection.time.begin).value_or(0);
                 selection.has(thread) && at < spans.size() && spans[at].begin < selection.time.end; ++at) {
                if (spans[at].state != ThreadState::Unknown && selection.hasCpu(spans[at].cpu) &&
                    selection.hasLabel(spans[at].label)) {
                    visit(thread, spans[at], timeOf(thread, at).overlap(selection.time));
                }
            }
        }
    }

private:
    void apply(const StateChange& change);
    void begin(ThreadId thread, StateSpan span);
    [[nodiscard]] ThreadState causeOf(StackId stack, ThreadState otherwise) const;

    std::vector<std::vector<StateSpan>> threads_;
    std::map<int, std::vector<CpuTurn>> turns_;
    std::vector<ThreadState> functionCauses_;
    std::vector<ThreadState> stackCauses_;
    Column<StateChange> changes_;
    std::size_t changesSeen_ = 0;
    Nanos end_ = 0;
};

/// A bit for each ThreadState.
using StateSet = unsigned;

[[nodiscard]] constexpr StateSet setOf(ThreadState state) {
    return 1U << row(state);
}

/// Waits of one thread that had the same cause, stack and end.
struct WaitGroup {
    ThreadId thread{};
    StateSpan span; ///< The longest.
    Nanos total = 0;
    Nanos longest = 0;
    std::uint64_t count = 0;
};

/// Waits on locks and I/O first, as idle sleeps are seldom the matter; then the longest first.
[[nodiscard]] std::vector<WaitGroup> longestWaits(const Schedule& schedule, const Selection& selection,
                                                  StateSet hidden, std::size_t most);

/// "running", "lock" and so on, as exports and options name them.
[[nodiscard]] std::string_view wordFor(ThreadState state);

} // namespace ctop
