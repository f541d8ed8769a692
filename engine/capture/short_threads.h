#pragma once

#include "engine/capture/samplers.h"

namespace ctop {

/// Each new thread starts a whole period away from its first sample, so short ones are never sampled. When a
/// process turns out to have many, samplers on the CPUs take over, filtered in the kernel to that process.
/// Their timers cost every program on the machine a little, which is why they are not used from the start.
class ShortThreads {
public:
    explicit ShortThreads(ScopeContext& context) : context_(context) {}
    ~ShortThreads() { reset(); }

    /// `born` is 0 if unknown.
    void onExit(ThreadRef thread, Nanos time, Nanos born);
    void coverWhereNeeded();
    void setRunning(bool running) const;
    void reset();

private:
    void setCovered(pid_t pid, std::optional<Nanos> since) const;

    struct Recent {
        Nanos since = 0;
        int exits = 0;
    };

    ScopeContext& context_;
    std::map<pid_t, Recent> recent_;
    std::set<pid_t> wanted_;
    std::map<pid_t, Samplers> covered_;
    bool refused_ = false;
};

} // namespace ctop
