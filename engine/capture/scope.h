#pragma once

#include "engine/capture/ledger.h"
#include "engine/capture/rings.h"

namespace ctop {

/// What a reservation shares with its scopes.
struct ScopeContext {
    std::shared_ptr<Kernel> kernel;
    Plan plan;
    Rings& rings;
    Ledger& ledger;
    Batch& batch;
    const Nanos& sessionStart;
    std::vector<CounterId> counters{}; ///< By the plan's events; meaningless for those that sample.
    std::vector<SourceId> sources{};   ///< Likewise, for those that do.
    bool startOnExec = false;
    std::set<std::string> told{};
    std::set<std::size_t> silenced{}; ///< Samplers that wait for a rule, or whose action has had enough.

    [[nodiscard]] Nanos sessionTime(Nanos clock) const { return std::max<Nanos>(0, clock - sessionStart); }
    /// Says each thing once.
    void notify(Severity severity, const std::string& text);

    /// `events` says which of the plan's events each request is for, so that a failure can name it.
    [[nodiscard]] Result<std::vector<Descriptor>> open(const EventTarget& target,
                                                       std::span<const EventRequest> requests,
                                                       std::span<const std::size_t> events = {}) const;
    /// An event that writes records but counts nothing of the plan's.
    [[nodiscard]] Result<Rings::Connection> openRouted(const EventTarget& target, const EventRequest& request,
                                                       const Route& route) const;
};

/// The open events of a reservation on one part of its target.
class Scope {
public:
    virtual ~Scope() = default;

    virtual void setRunning(bool running) = 0;
    /// Closes the samplers and opens them as the plan now says. They are left disabled.
    [[nodiscard]] virtual Result<> reopenSamplers() { return {}; }
    /// Makes the samplers follow a change in which are silenced.
    virtual void updateSamplers() {}
    virtual void afterDrain(Nanos /*horizon*/) {}

    /// A reading has two halves with a drain between them, which tells whose counts were read. Unless
    /// `everything` is set, what is known not to have run may be skipped.
    virtual void read(bool everything) = 0;
    virtual void settle(bool /*last*/) {}
};

} // namespace ctop
