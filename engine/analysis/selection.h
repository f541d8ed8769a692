#pragma once

#include "engine/session/session.h"

#include <optional>
#include <set>

namespace ctop {

/// The part of a session that every view shows.
struct Selection {
    TimeRange time{};
    std::optional<std::set<ThreadId>> threads{};
    std::optional<std::set<int>> cpus{};
    std::optional<std::set<LabelId>> labels{}; ///< They narrow stacks and waits, but cannot narrow counts.

    [[nodiscard]] bool hasLabel(LabelId label) const { return !labels || labels->contains(label); }
    [[nodiscard]] bool has(ThreadId thread) const { return !threads || threads->contains(thread); }
    [[nodiscard]] bool hasCpu(int cpu) const { return !cpus || cpus->contains(cpu); }
    bool operator==(const Selection&) const = default;
};

} // namespace ctop
