#include "engine/kernel/direct_kernel.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/kernel/bpf_calls.h"
#include "engine/kernel/event_control.h"
#include "engine/kernel/process_filter.h"
#include "engine/kernel/procfs.h"

#include <linux/openat2.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <array>

namespace ctop {
namespace {

/// The task's folder in /proc. It stays bound to that task, whoever gets the id later.
Result<Descriptor> openTask(TaskRef task) {
    auto folder = openFile(fmt::format("/proc/{0}/task/{0}", task.id), O_PATH | O_DIRECTORY);
    if (!folder && folder.error().code != ENOENT) {
        return folder;
    }
    const auto stat =
        folder ? readFile("stat", folder->get()).map(parseTaskStat).value_or(std::nullopt) : std::nullopt;
    const Nanos monotonic = now(); // Read first, so that the offset errs on the late side.
    const Nanos suspended = now(CLOCK_BOOTTIME) - monotonic;
    if (!stat || stat->startedSinceBoot - suspended > task.seenAt) {
        return failWith(ESRCH, "Cannot find task {}", task.id);
    }
    return folder;
}

/// Only the process-wide folder has map_files.
Result<Descriptor> openProcess(TaskRef process) {
    auto folder = openFile(fmt::format("/proc/{}", process.id), O_PATH | O_DIRECTORY);
    return openTask(process).and_then([&](const Descriptor&) { return std::move(folder); });
}

} // namespace

OpenedEvents DirectKernel::openEvents(const EventTarget& target, std::span<const EventRequest> requests) {
    const bool ofTask = target.task.id >= 0;
    const auto task = ofTask ? openTask(target.task) : Descriptor();
    if (!task) {
        return tl::unexpected(OpenFailure{task.error().code});
    }
    const int whom = ofTask ? target.task.id : target.cgroup;
    const unsigned long flags = PERF_FLAG_FD_CLOEXEC | (!ofTask && whom >= 0 ? PERF_FLAG_PID_CGROUP : 0);

    std::vector<Descriptor> events;
    Descriptor filter;
    for (const EventRequest& request : requests) {
        perf_event_attr attributes = request.toAttributes();
        const int leader = request.leader < 0 ? -1 : events.at(static_cast<size_t>(request.leader)).get();
        const bool filtered = request.has(EventRequest::WholeProcess);
        if (filtered && !filter) {
            filter = ofTask ? loadProcessFilter(*task) : Descriptor();
            if (!filter) {
                return tl::unexpected(OpenFailure{EOPNOTSUPP, events.size()});
            }
        }
        const long fd =
            ::syscall(SYS_perf_event_open, &attributes, filtered ? -1 : whom, request.cpu, leader, flags);
        if (fd < 0) {
            return tl::unexpected(OpenFailure{errno, events.size()});
        }
        events.emplace_back(static_cast<int>(fd));
        if (filtered && !attachProgram(events.back(), filter)) {
            return tl::unexpected(OpenFailure{EOPNOTSUPP, events.size() - 1});
        }
    }
    // Had the task died meanwhile, the events might be watching the next owner of its id.
    if (ofTask && ::faccessat(task->get(), "stat", F_OK, 0) != 0) {
        return tl::unexpected(OpenFailure{ESRCH});
    }
    return events;
}

Result<Descriptor> DirectKernel::openMaps(TaskRef process) {
    return openTask(process).and_then(
        [](const Descriptor& folder) { return openFile("maps", O_RDONLY, folder.get()); });
}

Result<Descriptor> DirectKernel::openMappedFile(TaskRef process, std::uint64_t address) {
    const auto folder = openProcess(process);
    const auto maps = folder ? readFile("maps", folder->get()) : fail(folder.error());
    if (!maps) {
        return fail(maps.error());
    }
    for (const CodeMapping& mapping : parseCodeMappings(*maps)) {
        if (address < mapping.start || address >= mapping.end) {
            continue;
        }
        const auto link = fmt::format("map_files/{:x}-{:x}", mapping.start, mapping.end);
        auto path = openFile(link, O_PATH, folder->get());
        if (!path) {
            // map_files needs a capability, but the owner of a process may still open its program.
            path = openFile("exe", O_PATH, folder->get());
        }
        struct stat status {};
        if (path && ::fstat(path->get(), &status) == 0 && status.st_ino == mapping.inode) {
            return reopenRegularFile(*path);
        }
        return failWith(EACCES, "Cannot open {}", mapping.path);
    }
    return failWith(ENOENT, "Process {} has no code at {:#x}", process.id, address);
}

Result<Descriptor> DirectKernel::openJitMap(TaskRef process) {
    const auto folder = openTask(process);
    const auto root = folder ? openFile("root", O_PATH | O_DIRECTORY, folder->get()) : fail(folder.error());
    const auto status = root ? readFile("status", folder->get()) : fail(root.error());
    if (!status) {
        return fail(status.error());
    }
    const std::string path = fmt::format("tmp/perf-{}.map", innermostId(*status, "NStgid"));

    // The target owns this folder tree, so it may have planted links to files that it cannot read.
    open_how how{O_PATH | O_CLOEXEC, 0, RESOLVE_IN_ROOT | RESOLVE_NO_SYMLINKS};
    const Descriptor file(
        static_cast<int>(::syscall(SYS_openat2, root->get(), path.c_str(), &how, sizeof how)));
    struct stat facts {};
    if (!file || ::fstat(file.get(), &facts) != 0) {
        return failWith(errno, "Cannot open /{}", path);
    }
    std::string_view users = statusField(*status, "Uid");
    if (facts.st_nlink != 1 || parseNumber<uid_t>(takeUntil(users, '\t')) != facts.st_uid) {
        return failWith(EPERM, "/{} is not the process's own file", path);
    }
    return reopenRegularFile(file);
}

Result<std::string> DirectKernel::readThreadFact(TaskRef thread, ThreadFact fact) {
    static constexpr std::array names{"stat", "schedstat", "sched", "io", "status"};
    return openTask(thread).and_then([&](const Descriptor& folder) {
        return readFile(names.at(static_cast<std::size_t>(fact)), folder.get());
    });
}

Result<Descriptor> DirectKernel::openKernelSymbols() {
    return openFile("/proc/kallsyms");
}

Result<Descriptor> DirectKernel::openTracepoint(std::string_view name, TracepointFile file) {
    return tracefs_.open(name, file);
}

Result<std::uint64_t> DirectKernel::defineUprobe(int file, std::uint64_t offset, bool onReturn) {
    return tracefs_.defineUprobe(file, offset, onReturn);
}

void DirectKernel::releaseUprobes() {
    tracefs_.releaseUprobes();
}

Result<StackCopier> DirectKernel::loadStackCopier(std::uint16_t sampledBytes) {
    return StackCopier::load(sampledBytes);
}

bool DirectKernel::hasBpfTracers() {
    return hadBpfTracers_ = findBpfTracers().value_or(hadBpfTracers_);
}

} // namespace ctop
