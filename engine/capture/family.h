#pragma once

#include "engine/capture/counter_set.h"

namespace ctop {

/// The inherited events on one thread. They also count all that it spawns, so they give exact totals however
/// briefly its offspring live.
class Family {
public:
    /// One exited thread's count on one CPU.
    using ExitReport = std::function<void(pid_t tid, std::size_t event, const Reading& reading)>;

    /// Its trackers send their records to `route`.
    [[nodiscard]] static Result<std::unique_ptr<Family>> open(ScopeContext& context, ThreadRef root,
                                                              const Route& route);
    Family(ScopeContext& context, ThreadRef root) : context_(context), root_(root) {}

    void setRunning(bool running);
    void markActive(int cpu);
    void markAllActive();
    /// Adds its gains to the CPUs' series, and calls `take` with them.
    void read(bool everything, const std::function<void(std::size_t, const Reading&)>& take);

    /// Has offspring report their counts as they exit, if locked memory allows.
    void listenForExits();
    void drainExitReports(Nanos horizon, const ExitReport& report);
    /// How many reports make up a thread's count of an event; 0 if none will come.
    [[nodiscard]] std::size_t reportsFor(std::size_t event) const;

    [[nodiscard]] ThreadRef root() const { return root_; }
    [[nodiscard]] bool hasEnded() const;

private:
    struct Site {
        int cpu = anyCpu;
        Rings::Connection tracker{}; ///< None for the site that follows the family to any CPU.
        CounterSet counters{};
        Reading trackerSeen{};
        std::uint64_t due = 0; ///< The family's time on this CPU while counting.
        bool active = true;
    };

    Result<> addSite(int cpu, const Route& route);
    bool updateDue(Site& site) const;

    ScopeContext& context_;
    ThreadRef root_;
    std::vector<Site> sites_;
    bool running_ = false;
    bool anyActive_ = true;
    bool listening_ = false;
    std::vector<std::pair<std::size_t, Ring>> exitRings_;
};

/// The flags that make an event follow the target as it grows.
[[nodiscard]] std::uint32_t inheritanceFlags(const ScopeContext& context);

} // namespace ctop
