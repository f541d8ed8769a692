#include "engine/setup/process_tree.h"

#include "engine/kernel/procfs.h"

#include <unistd.h>

#include <algorithm>

namespace ctop {

ProcessTree::ProcessTree(std::vector<pid_t> roots, bool descendants, std::set<pid_t> excluded)
    : roots_(std::move(roots)), descendants_(descendants), excluded_(std::move(excluded)) {
    excluded_.insert(::getpid());
}

std::vector<ThreadRef> ProcessTree::threads() {
    std::multimap<pid_t, pid_t> children;
    for (const pid_t pid : descendants_ ? listProcessIds() : std::vector<pid_t>()) {
        const auto [entry, isNew] = parents_.try_emplace(pid);
        if (isNew) {
            entry->second = readThreadStat(pid).value_or(TaskStat{}).parent;
        }
        if (!excluded_.contains(pid)) {
            children.emplace(entry->second, pid);
        }
    }
    std::set<pid_t> seen;
    std::vector<ThreadRef> threads;
    for (std::vector<pid_t> waiting = roots_; !waiting.empty();) {
        const pid_t pid = waiting.back();
        waiting.pop_back();
        if (!seen.insert(pid).second) {
            continue;
        }
        for (const pid_t tid : listThreadIds(pid)) {
            threads.push_back({pid, tid});
        }
        for (auto [child, end] = children.equal_range(pid); child != end; ++child) {
            waiting.push_back(child->second);
        }
    }
    std::ranges::sort(threads);
    return threads;
}

} // namespace ctop
