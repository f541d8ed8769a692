#include "engine/analysis/threads.h"

namespace ctop {

std::string ThreadInfo::nameAt(Nanos time) const {
    const auto given = static_cast<std::size_t>(std::ranges::upper_bound(namedAt, time) - namedAt.begin());
    return names.empty() ? "" : names[std::max<std::size_t>(given, 1) - 1];
}

std::vector<ThreadInfo> describeThreads(const Session& session) {
    std::vector<ThreadInfo> threads;
    threads.reserve(session.threads.size());
    for (const Thread& thread : session.threads) {
        threads.push_back(
            {thread.tid, session.processes[thread.process].pid, thread.process, {thread.start}});
    }
    for (const ThreadName& name : session.threadNames) {
        if (!name.name.empty()) { // It was gone before its name could be read.
            threads[row(name.thread)].names.push_back(name.name);
            threads[row(name.thread)].namedAt.push_back(name.since);
        }
    }
    for (const ThreadEnd& end : session.threadEnds) {
        threads[row(end.thread)].life.end = end.time;
    }
    return threads;
}

std::vector<std::string> processNames(const Session& session, const std::vector<ThreadInfo>& threads) {
    std::vector<std::string> names(session.processes.size());
    for (const ThreadInfo& thread : threads) {
        if (thread.tid == thread.pid || names[row(thread.process)].empty()) {
            names[row(thread.process)] = thread.name();
        }
    }
    return names;
}

Nanos unlockedAt(const Session& session) {
    const auto locked = std::ranges::find(session.gaps, GapKind::Locked, &Gap::kind);
    return locked == session.gaps.end() ? TimeRange().end : (*locked).end;
}

} // namespace ctop
