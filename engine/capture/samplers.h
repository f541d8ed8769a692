#pragma once

#include "engine/capture/scope.h"

namespace ctop {

/// A scope's events that write samples: the plan's actions, and those that explain waits.
class Samplers {
public:
    explicit Samplers(ScopeContext& context) : context_(context) {}

    /// Adds those of one task or CPU, disabled. With the flag WholeProcess, only those that may cover a
    /// process.
    [[nodiscard]] Result<> open(const EventTarget& target, int cpu, std::uint32_t flags);
    void close() { open_.clear(); }
    void setRunning(bool running) const;

private:
    struct Sampler {
        std::optional<std::size_t> event; ///< Empty for those of waits.
        Rings::Connection connection;
        std::vector<Descriptor> counters;
    };

    [[nodiscard]] EventRequest forStacks(EventRequest request, const ActionConfig& action, int cpu,
                                         std::uint32_t flags) const;
    [[nodiscard]] bool wantsDeepStacks(std::optional<std::size_t> event) const;
    void addCopier(const Descriptor& sampler);
    Result<> addAction(const EventTarget& target, std::size_t event, const Encoding& encoding, int cpu,
                       std::uint32_t flags);
    Result<> add(const EventTarget& target, const std::vector<EventRequest>& group,
                 std::optional<std::size_t> event, Route route);

    ScopeContext& context_;
    std::vector<Sampler> open_;
};

} // namespace ctop
