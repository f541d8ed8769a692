#pragma once

#include "engine/capture/scope.h"

#include <unordered_map>

namespace ctop {

/// Counts context switches and migrations from switch records. Without access to kernel mode, the kernel's
/// own counters for them read 0.
class SwitchCounts {
public:
    explicit SwitchCounts(ScopeContext& context);

    void addThread(ThreadRef thread, bool isNewborn);
    void removeThread(pid_t tid) { threads_.erase(tid); }
    void onSwitch(const Record& record, bool out);
    void onRecordsLost(int cpu);
    void setRunning(bool running);

private:
    struct Known {
        ThreadRef thread;
        int lastCpu = anyCpu;
    };

    void count(const std::vector<CounterId>& counters, const Record& record, const Known* known);

    ScopeContext& context_;
    std::vector<CounterId> switches_;
    std::vector<CounterId> migrations_;
    std::vector<CounterId> all_;
    std::unordered_map<pid_t, Known> threads_;
    TimeRange counting_{0, 0}; ///< On the kernel's clock.
};

} // namespace ctop
