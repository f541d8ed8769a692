#pragma once

#include "engine/ingest/module_finder.h"
#include "engine/kernel/records.h"
#include "engine/session/session.h"

#include <unordered_map>

namespace ctop {

/// Follows processes, threads and their mappings as records come in order of time. A thread enters the
/// session only when something is measured of it. Overlapping targets may repeat a record.
class TaskTracker {
public:
    TaskTracker(Session& session, ModuleFinder& modules) : session_(session), modules_(modules) {}

    void useKernel(std::shared_ptr<Kernel> kernel) { kernel_ = std::move(kernel); }

    void onFork(const Record& record, const ForkRecord& fork);
    void onName(const Record& record, const NameRecord& name);
    void onMapping(const Record& record, const CodeMapping& mapping);
    void onExit(const Record& record);
    /// Reads what a process has mapped already, of which the kernel sends no records.
    void readMappings(TaskRef process);
    /// Reads every process's mappings anew when they are next needed.
    void distrustMappings();

    [[nodiscard]] ThreadId threadId(pid_t pid, pid_t tid);
    [[nodiscard]] const AddressSpace& spaceOf(TaskRef process);

private:
    struct ProcessState {
        pid_t pid = 0;
        std::optional<ProcessId> id{};
        AddressSpace space{};
        bool mappingsKnown = false;
        int liveThreads = 0; ///< Of those known.
    };

    struct ThreadState {
        std::shared_ptr<ProcessState> process;
        std::string name;
        Nanos start = 0;
        std::optional<Nanos> end{};
        std::optional<ThreadId> id{};
    };

    const std::shared_ptr<ProcessState>& processOf(pid_t pid);
    ThreadState& threadOf(pid_t pid, pid_t tid);
    ThreadState& startThread(pid_t pid, pid_t tid, std::string name, Nanos time);
    void endThread(ThreadState& thread, Nanos time);
    [[nodiscard]] Nanos sessionTime(const Record& record) const;

    Session& session_;
    ModuleFinder& modules_;
    std::shared_ptr<Kernel> kernel_;
    std::unordered_map<pid_t, std::shared_ptr<ProcessState>> processes_;
    std::unordered_map<pid_t, ThreadState> threads_;
};

} // namespace ctop
