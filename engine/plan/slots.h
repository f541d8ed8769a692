#pragma once

#include "engine/plan/capabilities.h"

#include <optional>

namespace ctop {

enum class Verdict { Fits, Multiplexed, Refused };

/// One event's need for a hardware counter.
struct SlotUse {
    enum class Role { Total, PerThread, Sampler };
    enum class Fixed { No, Cycles, Instructions }; ///< A dedicated counter that could serve it.

    std::string event;
    Role role = Role::Total;
    Fixed fixed = Fixed::No;
    std::optional<std::size_t> counter{}; ///< Its place in the config; empty if another reservation's.
    int slot = -1;                        ///< A slot on which it can run.

    [[nodiscard]] std::string label() const;
};

/// Events that the kernel schedules together or not at all.
struct SlotGroup {
    std::vector<SlotUse> uses;
    bool pinned = false;
    bool exclusive = false;
    std::string holder{}; ///< The other reservation that it belongs to, if any.
    double share = 0;     ///< Of the time for which it will run.
};

struct PmuPlan {
    std::string pmu;
    PmuCapacity capacity;
    int withheld = 0;
    std::vector<SlotGroup> groups{};

    /// General counters come first, then the dedicated ones.
    [[nodiscard]] std::vector<std::string> slotNames() const;
    [[nodiscard]] bool isWithheld(int slot) const {
        return slot < capacity.general && slot >= capacity.general - withheld;
    }
    /// The labels of the events that take this slot, or take turns on it.
    [[nodiscard]] std::vector<std::string> usersOf(int slot) const;
};

/// Whether the group could run if it had the PMU to itself.
[[nodiscard]] bool fitsAlone(const SlotGroup& group, const PmuCapacity& capacity);

/// Sets shares and slots by doing what the kernel does: pinned groups go first; the others follow in order
/// until one does not fit, and that order rotates.
void schedule(PmuPlan& plan);

} // namespace ctop
