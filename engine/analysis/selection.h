#pragma once

#include "engine/session/session.h"

#include <optional>
#include <set>

namespace ctop {

/// Changes stacks, or leaves some out.
struct StackFilter {
    enum class Kind {
        Focus,             ///< Only the stacks through the function, from its first call on.
        Hide,              ///< The function's own cost goes to its callers.
        Drop,              ///< The stacks through it are left out.
        CollapseRecursion, ///< A function that is on the stack already goes back to that call.
        CollapseModule,    ///< Calls within the module go to the one that entered it.
        OwnCode,           ///< Hides all but the program's own functions.
        Last = OwnCode,
    };
    Kind kind = Kind::Focus;
    std::string name{}; ///< Of a function, with all its overloads, or of a module.
    bool operator==(const StackFilter&) const = default;
};

inline constexpr std::size_t mostStackFilters = 100;

/// The part of a session that every view shows.
struct Selection {
    TimeRange time{};
    std::optional<std::set<ThreadId>> threads{};
    std::optional<std::set<int>> cpus{};
    std::optional<std::set<LabelId>> labels{}; ///< They narrow stacks and waits, but cannot narrow counts.
    std::optional<bool> inKernel{};            ///< Narrows samples only.
    std::vector<StackFilter> filters{};        ///< Applied in this order, to stacks only.

    /// Whether it chooses among the samples of a thread's running time.
    [[nodiscard]] bool splitsRunningTime() const { return labels || inKernel; }
    [[nodiscard]] bool hasLabel(LabelId label) const { return !labels || labels->contains(label); }
    [[nodiscard]] bool has(ThreadId thread) const { return !threads || threads->contains(thread); }
    [[nodiscard]] bool hasCpu(int cpu) const { return !cpus || cpus->contains(cpu); }
    bool operator==(const Selection&) const = default;
};

} // namespace ctop
