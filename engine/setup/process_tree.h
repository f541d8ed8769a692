#pragma once

#include <sys/types.h>

#include <compare>
#include <map>
#include <set>
#include <vector>

namespace ctop {

struct ThreadRef {
    pid_t pid = 0;
    pid_t tid = 0;
    auto operator<=>(const ThreadRef&) const = default; // NOLINT(modernize-use-nullptr): a false alarm.
};

/// Some processes and, if asked, their descendants, as they are each time one looks.
class ProcessTree {
public:
    /// `excluded` processes are left out with all that descend from them, and so is our own.
    ProcessTree(std::vector<pid_t> roots, bool descendants, std::set<pid_t> excluded);

    /// Sorted.
    [[nodiscard]] std::vector<ThreadRef> threads();

private:
    std::vector<pid_t> roots_;
    bool descendants_;
    std::set<pid_t> excluded_;
    std::map<pid_t, pid_t> parents_; ///< Kept, so that looking again is quick enough to catch a quiet moment.
};

} // namespace ctop
