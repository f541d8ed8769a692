#pragma once

#include "engine/capture/cpu_counts.h"
#include "engine/capture/samplers.h"

namespace ctop {

/// A reservation's events on one CPU. It follows the CPU offline and back.
class CpuScope final : public Scope {
public:
    /// On a CPU that is not `measured` it only tracks mappings, which processes may make anywhere.
    [[nodiscard]] static Result<std::unique_ptr<CpuScope>> open(ScopeContext& context, int cpu, int cgroup,
                                                                bool measured);
    CpuScope(ScopeContext& context, int cpu, int cgroup, bool measured)
        : context_(context), cpu_(cpu), target_{.cgroup = cgroup}, measured_(measured) {}

    void setRunning(bool running) override;
    Result<> reopenSamplers() override;
    void updateSamplers() override { samplers_.setRunning(running_); }
    void read(bool everything) override;
    void settle(bool last) override;

private:
    Result<> openEvents();
    void closeEvents();
    [[nodiscard]] bool isFrozen() const;

    ScopeContext& context_;
    int cpu_;
    EventTarget target_;
    bool measured_;
    bool running_ = false;
    Rings::Connection tracker_; ///< Closed while the CPU is offline.
    std::unique_ptr<CpuCounts> counts_;
    Samplers samplers_{context_};
};

/// Uncore events count for the whole machine, whatever the target, and are read on the CPUs that their PMU
/// names.
class UncoreScope final : public Scope {
public:
    [[nodiscard]] static Result<std::unique_ptr<UncoreScope>> open(ScopeContext& context);
    explicit UncoreScope(ScopeContext& context) : context_(context) {}

    void setRunning(bool running) override;
    void read(bool everything) override;

private:
    ScopeContext& context_;
    std::vector<std::pair<int, CounterSet>> byCpu_;
};

} // namespace ctop
