#pragma once

#include "engine/base/clock.h"
#include "engine/base/descriptor.h"
#include "engine/base/result.h"
#include "engine/kernel/event_request.h"
#include "engine/kernel/procfs.h"
#include "engine/kernel/stack_copier.h"

#include <span>
#include <vector>

namespace ctop {

/// A thread or process. Ids are reused, so one that started after `seenAt` is a stranger.
struct TaskRef {
    pid_t id = -1;
    Nanos seenAt = 0;
};

/// Whom events watch: a task, else a cgroup (by its open folder), else all that runs on their CPU.
struct EventTarget {
    TaskRef task{};
    int cgroup = -1;
};

struct OpenFailure {
    int code = 0;
    std::size_t request = 0;
};

using OpenedEvents = tl::expected<std::vector<Descriptor>, OpenFailure>;

enum class ThreadFact : std::uint32_t { Stat, Schedstat, Sched, Io, Status };
enum class TracepointFile : std::uint32_t { Id, Format, List };

/// All that the engine asks of the system and that may need privilege. Safe to call from any thread.
class Kernel {
public:
    static constexpr std::size_t largestBatch = 200;

    virtual ~Kernel() = default;

    /// Opens all of the events or none.
    [[nodiscard]] virtual OpenedEvents openEvents(const EventTarget& target,
                                                  std::span<const EventRequest> requests) = 0;
    [[nodiscard]] virtual Result<Descriptor> openMaps(TaskRef process) = 0;
    /// The file that the process has mapped as code at `address`, even if it has been deleted.
    [[nodiscard]] virtual Result<Descriptor> openMappedFile(TaskRef process, std::uint64_t address) = 0;
    /// The perf-PID.map that a JIT compiler has written in the process's own /tmp.
    [[nodiscard]] virtual Result<Descriptor> openJitMap(TaskRef process) = 0;
    [[nodiscard]] virtual Result<std::string> readThreadFact(TaskRef thread, ThreadFact fact) = 0;
    [[nodiscard]] virtual Result<Descriptor> openKernelSymbols() = 0;
    /// `name` is "group:event", and is ignored for the list of all.
    [[nodiscard]] virtual Result<Descriptor> openTracepoint(std::string_view name, TracepointFile file) = 0;
    /// Makes a tracepoint of an instruction in an open file, and returns its id. It does nothing until it is
    /// opened, and then only in the processes watched.
    [[nodiscard]] virtual Result<std::uint64_t> defineUprobe(int file, std::uint64_t offset,
                                                             bool onReturn) = 0;
    /// Removes those of them that are not open.
    virtual void releaseUprobes() = 0;
    [[nodiscard]] virtual Result<StackCopier> loadStackCopier(std::uint16_t sampledBytes) = 0;
    /// Whether BPF programs trace this kernel, as far as is known. While one of them runs, the kernel drops
    /// the samples of every event that has a program of its own.
    [[nodiscard]] virtual bool hasBpfTracers() = 0;

    /// Otherwise it stands for the machine of an earlier recording, whose processes are gone.
    [[nodiscard]] virtual bool isLive() const { return true; }
    /// For such a one, the file that was mapped.
    [[nodiscard]] virtual Result<Descriptor> openRecordedFile(const CodeMapping& /*mapping*/) {
        return fail(Error{});
    }

    /// Why this kernel has lost the privilege it had; empty while it has not.
    [[nodiscard]] virtual std::string fault() const { return {}; }
};

} // namespace ctop
