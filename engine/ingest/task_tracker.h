#pragma once

#include "engine/ingest/module_finder.h"
#include "engine/ingest/process_code.h"
#include "engine/kernel/records.h"
#include "engine/session/session.h"

#include <functional>
#include <unordered_map>

namespace ctop {

/// Follows processes, threads and their mappings as records come in order of time. A thread enters the
/// session only when something is measured of it. Overlapping targets may repeat a record.
class TaskTracker {
public:
    /// `onMapped` hears of all code that is mapped, or found to be.
    TaskTracker(Session& session, ModuleFinder& modules,
                std::function<void(pid_t, const CodeMapping&)> onMapped)
        : session_(session), modules_(modules), onMapped_(std::move(onMapped)) {}

    void useKernel(std::shared_ptr<Kernel> kernel) { kernel_ = std::move(kernel); }

    void onFork(const Record& record, const ForkRecord& fork);
    void onName(const Record& record, const NameRecord& name);
    void onMapping(const Record& record, const CodeMapping& mapping);
    void onExit(const Record& record);
    /// At an exec by a thread other than the main one, the id that it gives up without an exit.
    [[nodiscard]] std::vector<pid_t> idsGivenUp(const Record& exec) const;
    /// Reads what a process has mapped already, of which the kernel sends no records.
    void readMappings(TaskRef process);
    /// Reads every process's mappings anew when they are next needed.
    void distrustMappings();

    [[nodiscard]] ThreadId threadId(pid_t pid, pid_t tid);
    /// Of a thread that is in the session already.
    [[nodiscard]] std::optional<ThreadId> knownThread(pid_t tid) const;
    /// Of any thread that records have told of.
    [[nodiscard]] std::optional<ThreadId> threadIfSeen(pid_t tid);
    [[nodiscard]] const std::string& processName(pid_t pid) { return threadOf(pid, pid).name; }
    [[nodiscard]] Kernel& kernel() const { return *kernel_; }
    [[nodiscard]] ProcessCode& codeOf(TaskRef process);

private:
    struct ProcessEntry {
        pid_t pid = 0;
        std::optional<ProcessId> id{};
        ProcessCode code{pid};
        bool mappingsKnown = false;
        int liveThreads = 0; ///< Of those known.
    };

    struct ThreadEntry {
        std::shared_ptr<ProcessEntry> process;
        std::string name;
        Nanos start = 0;
        std::optional<Nanos> end{};
        std::optional<ThreadId> id{};
    };

    const std::shared_ptr<ProcessEntry>& processOf(pid_t pid);
    void map(ProcessEntry& process, TaskRef task, const CodeMapping& mapping);
    ThreadEntry& threadOf(pid_t pid, pid_t tid);
    ThreadEntry& startThread(pid_t pid, pid_t tid, std::string name, Nanos time);
    void endThread(ThreadEntry& thread, Nanos time);
    [[nodiscard]] Nanos sessionTime(const Record& record) const;

    Session& session_;
    ModuleFinder& modules_;
    std::function<void(pid_t, const CodeMapping&)> onMapped_;
    std::shared_ptr<Kernel> kernel_;
    std::unordered_map<pid_t, std::shared_ptr<ProcessEntry>> processes_;
    std::unordered_map<pid_t, ThreadEntry> threads_;
};

} // namespace ctop
