#include "engine/ingest/task_tracker.h"

#include "engine/base/files.h"

namespace ctop {
namespace {

Result<Descriptor> openIfInode(const std::string& path, std::uint64_t inode) {
    auto file = openRegularFile(path);
    struct stat status {};
    return file && ::fstat(file->get(), &status) == 0 && status.st_ino == inode ? std::move(file)
                                                                                : fail(Error{});
}

} // namespace

Nanos TaskTracker::sessionTime(const Record& record) const {
    return std::max<Nanos>(0, record.time - session_.origin.monotonicStart);
}

const std::shared_ptr<TaskTracker::ProcessEntry>& TaskTracker::processOf(pid_t pid) {
    auto& process = processes_[pid];
    if (!process) {
        process = std::make_shared<ProcessEntry>(ProcessEntry{pid});
    }
    return process;
}

TaskTracker::ThreadEntry& TaskTracker::threadOf(pid_t pid, pid_t tid) {
    // A task that is all but gone has no pid any more.
    if (const auto known = threads_.find(tid);
        known != threads_.end() && (known->second.process->pid == pid || pid < 0)) {
        return known->second;
    }
    return startThread(pid, tid, tid == 0 ? "idle" : kernel_->isLive() ? readThreadName(tid) : "", 0);
}

TaskTracker::ThreadEntry& TaskTracker::startThread(pid_t pid, pid_t tid, std::string name, Nanos time) {
    const auto& process = processOf(pid);
    ++process->liveThreads;
    return threads_[tid] = ThreadEntry{process, std::move(name), time};
}

void TaskTracker::endThread(ThreadEntry& thread, Nanos time) {
    if (thread.end) {
        return;
    }
    thread.end = time;
    if (thread.id) {
        session_.threadEnds.append({*thread.id, time});
    }
    if (--thread.process->liveThreads == 0 && kernel_->isLive()) {
        // If threads that we never saw live on, their first sample reads the mappings again.
        thread.process->code = {thread.process->pid};
        thread.process->mappingsKnown = false;
    }
}

void TaskTracker::onFork(const Record& record, const ForkRecord& fork) {
    const Nanos time = sessionTime(record);
    if (const auto known = threads_.find(record.tid); known != threads_.end()) {
        const ThreadEntry& thread = known->second;
        if (!thread.end && thread.process->pid == record.pid && time - thread.start < 100 * millisecond) {
            return; // The same birth, told twice.
        }
        endThread(known->second, time);
    }
    std::string name = threadOf(fork.parentPid, fork.parentTid).name;
    if (record.pid != fork.parentPid) {
        ProcessCode inherited = codeOf({fork.parentPid, record.time}).forkedAs(record.pid);
        processes_[record.pid] = std::make_shared<ProcessEntry>(
            ProcessEntry{.pid = record.pid, .code = std::move(inherited), .mappingsKnown = true});
    }
    startThread(record.pid, record.tid, std::move(name), time);
}

void TaskTracker::onName(const Record& record, const NameRecord& name) {
    ThreadEntry* thread = &threadOf(record.pid, record.tid);
    if (name.exec) {
        if (thread->end) { // Another thread called exec, and has taken over the main thread's id.
            thread = &startThread(record.pid, record.tid, name.name, sessionTime(record));
        }
        thread->process->code = {.pid = record.pid, .loading = true};
        thread->process->mappingsKnown = true;
    }
    if (thread->id && thread->name != name.name) {
        session_.threadNames.append({*thread->id, sessionTime(record), name.name});
    }
    thread->name = name.name;
}

void TaskTracker::onMapping(const Record& record, const CodeMapping& mapping) {
    const TaskRef task{record.pid, record.time};
    ProcessEntry& process = *processOf(record.pid);
    if (!process.mappingsKnown) {
        readMappings(task);
    }
    map(process, task, mapping);
}

void TaskTracker::map(ProcessEntry& process, TaskRef task, const CodeMapping& mapping) {
    ProcessCode& code = process.code;
    const std::string_view name = std::string_view(mapping.path).substr(mapping.path.rfind('/') + 1);
    code.runtime = code.runtime == Runtime::Unknown ? runtimeOf(name) : code.runtime;
    // A JIT compiler maps its dump as code, only so that profilers hear of it.
    if (name.starts_with("jit-") && name.ends_with(".dump")) {
        auto file = kernel_->openMappedFile(task, mapping.start);
        for (const std::string& path :
             {kernel_->isLive() ? fmt::format("/proc/{}/root{}", task.id, mapping.path) : "", mapping.path}) {
            file = file ? std::move(file) : openIfInode(path, mapping.inode);
        }
        code.jitDump = file ? std::make_shared<const Descriptor>(std::move(*file)) : nullptr;
        return;
    }
    code.space.map(modules_.locate(*kernel_, task, mapping));
    if (kernel_->isLive()) {
        onMapped_(process.pid, mapping);
    }
}

void TaskTracker::onExit(const Record& record) {
    endThread(threadOf(record.pid, record.tid), sessionTime(record));
}

std::vector<pid_t> TaskTracker::idsGivenUp(const Record& exec) const {
    std::vector<pid_t> tids;
    if (const auto main = threads_.find(exec.pid); main != threads_.end() && main->second.end) {
        for (const auto& [tid, thread] : threads_) {
            if (thread.process == main->second.process && !thread.end) {
                tids.push_back(tid);
            }
        }
    }
    return tids;
}

void TaskTracker::readMappings(TaskRef process) {
    ProcessEntry& state = *processOf(process.id);
    state.mappingsKnown = true;
    if (process.id <= 0 || !kernel_->isLive()) {
        return;
    }
    const auto mappings = readCodeMappings(*kernel_, process).value_or(std::vector<CodeMapping>());
    for (const CodeMapping& mapping : mappings) {
        map(state, process, mapping);
    }
}

void TaskTracker::distrustMappings() {
    for (const auto& [pid, process] : processes_) {
        process->mappingsKnown = false;
    }
}

ProcessCode& TaskTracker::codeOf(TaskRef process) {
    ProcessEntry& state = *processOf(process.id);
    if (!state.mappingsKnown) {
        readMappings(process);
    }
    return state.code;
}

std::optional<ThreadId> TaskTracker::knownThread(pid_t tid) const {
    const auto found = threads_.find(tid);
    return found == threads_.end() ? std::nullopt : found->second.id;
}

std::optional<ThreadId> TaskTracker::threadIfSeen(pid_t tid) {
    const auto found = threads_.find(tid);
    return found == threads_.end() ? std::nullopt : std::optional(threadId(found->second.process->pid, tid));
}

ThreadId TaskTracker::threadId(pid_t pid, pid_t tid) {
    ThreadEntry& thread = threadOf(pid, tid);
    if (!thread.id) {
        ProcessEntry& process = *thread.process;
        if (!process.id) {
            process.id = session_.processes.append({process.pid});
        }
        thread.id = session_.threads.append({*process.id, tid, thread.start});
        session_.threadNames.append({*thread.id, thread.start, thread.name});
        if (thread.end) {
            session_.threadEnds.append({*thread.id, *thread.end});
        }
    }
    return *thread.id;
}

} // namespace ctop
