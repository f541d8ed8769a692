#pragma once

#include "engine/ingest/batch.h"
#include "engine/ingest/marker_streams.h"
#include "engine/ingest/stack_builder.h"

namespace ctop {

/// Turns switches and wake-ups into threads' states. A wait for which the kernel gave no stack is looked into
/// from outside, if it lasts.
class StateTracker {
public:
    StateTracker(Session& session, TaskTracker& tasks, StackBuilder& stacks, const MarkerStreams& markers)
        : session_(session), tasks_(tasks), stacks_(stacks), markers_(markers) {}

    void configure(const Batch& batch);
    void onSwitch(const Record& record, const SwitchRecord& change);
    void onLeaving(const Record& record, const SampleRecord& sample);
    void onWaking(const Record& record, const SampleRecord& sample);
    void onFollowing(const Record& record, bool following);
    void onExit(const Record& record);
    void forgetAll(Nanos time);
    /// Those that are not in the session's rows yet.
    void forEachHeldStack(const std::function<void(StackId&)>& visit);
    /// All records from before `horizon` have been seen.
    void lookIntoWaits(Nanos horizon);

private:
    struct Finding {
        Nanos time = 0; ///< The thread must not have run before this.
        StateChange change;
    };

    struct Followed {
        ThreadState state = ThreadState::Unknown;
        Nanos since = 0;
        bool exited = false;
        std::optional<StackId> leavingStack{};
        std::optional<Finding> finding{};
    };

    struct OpenWait {
        ThreadId thread{};
        Nanos since = 0;
    };

    Followed& followed(ThreadId thread);
    void enter(ThreadId thread, ThreadState state, Nanos time, int cpu);
    void confirm(Followed& thread, Nanos quietUntil);
    void append(StateChange change, Nanos time);
    void lookInto(ThreadId thread);

    Session& session_;
    TaskTracker& tasks_;
    StackBuilder& stacks_;
    const MarkerStreams& markers_;
    std::vector<Followed> threads_;
    std::deque<OpenWait> unexplained_;
    std::vector<ThreadId> unconfirmed_;
    std::size_t wakeeOffset_ = 0;
    bool eager_ = false;
    bool full_ = false;
    Nanos lastLook_ = 0;
};

} // namespace ctop
