#pragma once

#include "engine/capture/scope.h"

#include <functional>

namespace ctop {

/// The requests that open some of a plan's counters in one place, with their groups.
struct CounterRequests {
    std::vector<EventRequest> requests;
    std::vector<std::size_t> events; ///< The plan's event behind each.

    /// `flags` go to all, except that only the leader of a group is ever disabled.
    CounterRequests(const Plan& plan, int cpu, std::uint32_t flags,
                    const std::function<bool(const PlannedEvent&)>& wanted);
};

/// Counters that are open on one task, on one CPU or on both.
class CounterSet {
public:
    struct Member {
        std::size_t event = 0;
        bool takesTurns = false;
        bool countsCycles = false;
        bool leads = false;
        std::vector<Descriptor> descriptors{}; ///< One for each kind of core.
        Reading total{};
    };

    CounterSet() = default;
    CounterSet(const Plan& plan, const CounterRequests& requests, std::vector<Descriptor> descriptors);
    [[nodiscard]] static Result<CounterSet> open(const ScopeContext& context, const EventTarget& target,
                                                 const CounterRequests& requests);

    /// Calls `take(event, step)` for each counter, and says whether their task has run since the last call.
    /// A task's counter on one CPU is "enabled" wherever the task runs, which would look like taking turns,
    /// so there `due` must say for how long it should have counted.
    bool read(std::optional<std::uint64_t> due, const std::function<void(std::size_t, const Reading&)>& take);
    void setEnabled(bool enabled) const;

    [[nodiscard]] const std::vector<Member>& members() const { return members_; }

private:
    std::vector<Member> members_;
    std::uint64_t lastEnabled_ = 0;
};

/// What is stored of a reading: only counters that take turns need their times.
[[nodiscard]] Reading stored(const Reading& raw, bool takesTurns);
/// Virtual PMUs now and then leap by 2^31 or 2^32 when a sampler overflows. More cycles than any CPU has in
/// that time count as not measured.
[[nodiscard]] Reading unlessImpossible(const Reading& step, bool countsCycles);

} // namespace ctop
