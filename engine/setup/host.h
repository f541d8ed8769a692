#pragma once

#include "engine/events/catalogue.h"
#include "engine/events/presets.h"
#include "engine/kernel/kernel.h"
#include "engine/plan/plan.h"

#include <mutex>

namespace ctop {

/// This machine as seen with one level of access. It gathers what the planner needs, for the dialogs and the
/// command line alike. Any thread may call it, but calls can take a while.
class Host {
public:
    explicit Host(std::shared_ptr<Kernel> kernel, bool elevated = false);

    [[nodiscard]] const std::shared_ptr<Kernel>& kernel() const { return kernel_; }
    [[nodiscard]] const Machine& machine() const { return machine_; }
    [[nodiscard]] const Access& access() const { return access_; }
    [[nodiscard]] bool elevated() const { return elevated_; }
    [[nodiscard]] bool hasFullAccess() const { return access_.wholeCpus && access_.kernelNames; }

    /// A launched command's `ids` hold its pid once it has been loaded.
    [[nodiscard]] Plan plan(const Config& config, const Target& target, std::vector<PmuPlan> held = {}) const;
    [[nodiscard]] Result<Preset> preset(std::string_view name) const;
    /// Fails if this machine has nothing for the preset.
    [[nodiscard]] Result<Config> presetConfig(std::string_view name) const;
    [[nodiscard]] std::string defaultSampledEvent() const;

    /// With the reason beside each event that cannot be counted here.
    [[nodiscard]] std::vector<CatalogueEntry> catalogue() const;
    /// Of the breakpoint unit and each kind of core.
    [[nodiscard]] Capacities capacities() const;

private:
    [[nodiscard]] EventLookups lookups(const Target& target) const;
    [[nodiscard]] Result<Event> resolve(const CounterConfig& counter, const Target& target) const;
    [[nodiscard]] std::optional<Error> obstacle(const std::string& spec) const;
    [[nodiscard]] PmuCapacity capacityOf(const Event& event, const Encoding& encoding) const;
    [[nodiscard]] Result<std::vector<CatalogueEntry>> tracepoints() const;
    void rehearseGroups(Plan& plan) const;

    std::shared_ptr<Kernel> kernel_;
    bool elevated_;
    Machine machine_;
    Access access_;
    mutable std::mutex mutex_;
    mutable Capacities capacities_;
};

} // namespace ctop
