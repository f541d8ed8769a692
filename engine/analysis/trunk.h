#pragma once

#include "engine/analysis/call_tree.h"

namespace ctop {

/// The calls of a session that are wide enough to matter on a screen, with running sums of their costs. The
/// top of the tree for a long range of time then takes a pass over the range's two ends only. The caller
/// keeps one for each session.
class Trunk {
public:
    /// What `callTreeOf` gives for `weighStacks` if no node is opened. Empty if the selection is more than a
    /// range of time, or if calls beyond the trunk would show.
    [[nodiscard]] std::optional<CallTree> treeOf(const Session& session, CallPaths& paths,
                                                 const std::vector<Weighing>& weighings,
                                                 const std::stop_token& stop = {});

private:
    /// Of the samples before each multiple of the spacing, by path of the trunk.
    using RunningSums = std::vector<Amounts>;

    void choose(const Session& session, CallPaths& paths, const Cost& cost);
    void extend(const Session& session, const CallPaths& paths);
    [[nodiscard]] Amounts selfsOf(const Session& session, const CallPaths& paths, const Weighing& weighing,
                                  const std::stop_token& stop);
    [[nodiscard]] Amounts sampledSelfs(const Session& session, const Weighing& weighing);
    void addSamples(const Session& session, const Cost& cost, std::size_t from, std::size_t to,
                    Amounts& sums) const;

    std::shared_ptr<const PathTree> whole_;
    Column<Sample> samples_; ///< As they were when the trunk was chosen, by `cost_`.
    Cost cost_;
    bool outgrown_ = false;

    std::shared_ptr<PathTree> tree_;
    std::vector<PathId> ofPath_; ///< By path of the whole tree.
    PathId placed_ = 0;
    std::vector<PathId>
        below_; ///< By path of the trunk: where all that it calls is summed, or 0 if it is wide.
    std::vector<PathId> ofStack_;
    std::size_t spacing_ = 1;
    std::map<std::pair<SourceId, Weight>, RunningSums> sums_;
};

} // namespace ctop
