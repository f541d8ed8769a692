#pragma once

#include "engine/ingest/task_tracker.h"

#include <set>

struct countertop_ring;
struct countertop_slot;

namespace ctop {

/// Takes the markers and work labels that targets write with countertop.h. Their rings are the target's
/// memory, so nothing in them is trusted.
class MarkerStreams {
public:
    MarkerStreams(Session& session, TaskTracker& tasks) : session_(session), tasks_(tasks) {}

    void onMapped(pid_t pid, const CodeMapping& mapping);
    /// A child may still hold the ring of a parent that exited too soon.
    void onFork(pid_t parent, pid_t child);
    void onExec(pid_t tid, Nanos time);
    /// Adds to the session all that was written before this time on the kernel's clock.
    void deliverUntil(Nanos time);
    /// Lets go of the rings whose processes have exited, and tells of markers that were dropped.
    void tidy();
    [[nodiscard]] LabelId labelOf(ThreadId thread) const {
        return row(thread) < labels_.size() ? labels_[row(thread)] : LabelId::None;
    }

private:
    struct Stream {
        pid_t pid = 0;
        ino_t inode = 0;
        std::shared_ptr<countertop_ring> ring;
        std::uint64_t next = 0;
        std::uint64_t droppedBefore = 0;
        bool inOtherNamespace = false;
        std::map<pid_t, pid_t> ourTids{};
    };

    void deliver(Stream& stream, const countertop_slot& slot);
    std::optional<ThreadId> threadOf(Stream& stream, pid_t ownTid);
    LabelId labelNamed(const std::string& name);
    void tellOnce(const std::string& text);

    Session& session_;
    TaskTracker& tasks_;
    std::vector<Stream> streams_;
    std::map<pid_t, CodeMapping> missed_;
    std::vector<LabelId> labels_; ///< By thread.
    std::map<std::string, LabelId> labelsByName_;
    std::set<std::string> told_;
};

} // namespace ctop
