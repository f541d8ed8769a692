#pragma once

#include "engine/analysis/costs.h"
#include "engine/analysis/path_tree.h"

namespace ctop {

using Amounts = std::vector<std::uint64_t>;

/// The names of frames that are no function of the session, such as threads.
using PseudoNames = std::map<FunctionId, std::string>;

[[nodiscard]] std::string_view nameOf(const Session& session, const PseudoNames& names, FunctionId function);

/// The stacks that pass the filters, with one or more costs. Every view of stacks is worked out from this.
struct WeightedStacks {
    static constexpr PathId dropped = UINT32_MAX;

    std::shared_ptr<const PathTree> paths;
    std::vector<Amounts> selfs{};  ///< By column, then by path.
    std::vector<Amounts> totals{}; ///< Likewise.
    PseudoNames names{};
    bool grouped = false;           ///< The root's children are groups.
    Amounts byStack{};              ///< Of the first column, before the filters.
    std::vector<PathId> filtered{}; ///< What the filters made of each of CallPaths' paths; empty without any.

    /// Works out the totals from the selfs.
    void sumUp();
    [[nodiscard]] bool hasCost(PathId path) const {
        return std::ranges::any_of(totals, [&](const Amounts& column) { return column[path] > 0; });
    }
    /// For a stack that has a cost. It may be `dropped`.
    [[nodiscard]] PathId pathOf(const CallPaths& base, StackId stack) const {
        return filtered.empty() ? base.ofStack(stack) : filtered[base.ofStack(stack)];
    }

    /// Builds a new tree from the paths that have a cost. `step(path, tree, new parent)` gives each one's new
    /// path, or `dropped`. Returns where each went.
    template <class Step>
    std::vector<PathId> copyInto(PathTree& tree, Step step) const {
        std::vector<PathId> moved(paths->size(), dropped);
        moved[0] = 0;
        for (PathId path = 1; path < paths->size(); ++path) {
            if (hasCost(path) && moved[paths->parent(path)] != dropped) {
                moved[path] = step(path, tree, moved[paths->parent(path)]);
            }
        }
        return moved;
    }
};

struct Weighing {
    Selection selection;
    Cost cost;
};

/// A column for each weighing. The stack filters are those of the first.
[[nodiscard]] WeightedStacks weighStacks(const Session& session, CallPaths& paths,
                                         const std::vector<Weighing>& weighings,
                                         const std::stop_token& stop = {});

enum class Grouping { None, Process, Thread, Cpu, Label };

/// The same stacks, each under a frame for its group. `weighings` are those that they were weighed with.
[[nodiscard]] WeightedStacks groupStacks(const Session& session, const CallPaths& paths,
                                         const WeightedStacks& stacks, const std::vector<Weighing>& weighings,
                                         Grouping grouping, const std::stop_token& stop = {});

} // namespace ctop
