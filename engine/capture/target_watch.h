#pragma once

#include "engine/base/descriptor.h"
#include "engine/plan/target.h"

#include <poll.h>

namespace ctop {

/// Tells when the processes or threads of a target have all exited.
class TargetWatch {
public:
    void add(pid_t id, bool isThread);
    void remove(pid_t id);

    void addPollEntries(std::vector<pollfd>& entries) const;
    /// Forgets those that have exited, and says whether that was the last.
    [[nodiscard]] bool lastHasExited();
    [[nodiscard]] std::vector<pid_t> ids() const;

private:
    struct Watched {
        pid_t id = 0;
        Descriptor process; ///< None for a thread.
    };

    std::vector<Watched> watched_;
};

} // namespace ctop
