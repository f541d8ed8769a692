#include "engine/analysis/weighted_stacks.h"

#include "engine/analysis/stack_filters.h"
#include "engine/analysis/threads.h"

#include <fmt/format.h>

namespace ctop {
namespace {

class Grouper {
public:
    Grouper(const Session& session, const WeightedStacks& stacks, Grouping grouping)
        : session_(session), stacks_(stacks), grouping_(grouping), threads_(describeThreads(session)),
          processes_(processNames(session, threads_)) {}

    PathId under(const Piece& piece, PathId path) {
        if (piece.stack == StackId::Empty) { // Nothing says whose it is.
            return tree->childOf(0, {unsampledFunction});
        }
        const std::size_t group = grouping_ == Grouping::Process  ? row(threads_[row(piece.thread)].process)
                                  : grouping_ == Grouping::Thread ? row(piece.thread)
                                  : grouping_ == Grouping::Cpu    ? static_cast<std::size_t>(piece.cpu + 1)
                                                                  : row(piece.label);
        for (way_.clear(); path != 0 && !known_.contains(group << 32U | path);
             path = stacks_.paths->parent(path)) {
            way_.push_back(path);
        }
        const auto [entry, isNew] = known_.try_emplace(group << 32U | path);
        if (isNew) {
            const auto function = static_cast<FunctionId>(firstNamedPseudoFunction + group);
            entry.value() = tree->childOf(0, {function});
            names[function] = nameFor(group);
        }
        PathId grouped = entry->second;
        for (auto step = way_.rbegin(); step != way_.rend(); ++step) {
            known_[group << 32U | *step] = grouped = tree->childOf(grouped, stacks_.paths->call(*step));
        }
        return grouped;
    }

    std::shared_ptr<PathTree> tree = std::make_shared<PathTree>();
    PseudoNames names;

private:
    [[nodiscard]] std::string nameFor(std::size_t group) const {
        switch (grouping_) {
        case Grouping::Process:
            return fmt::format("{} ({})", processes_[group], session_.processes.at(group).pid);
        case Grouping::Thread:
            return fmt::format("{} ({})", threads_[group].name(), threads_[group].tid);
        case Grouping::Cpu:
            return group == 0 ? "[no CPU]" : fmt::format("CPU {}", group - 1);
        default:
            return group == 0 ? "[no label]" : session_.labels.at(group).name;
        }
    }

    const Session& session_;
    const WeightedStacks& stacks_;
    Grouping grouping_;
    std::vector<ThreadInfo> threads_;
    std::vector<std::string> processes_;
    tsl::robin_map<std::uint64_t, PathId, MixingHash> known_;
    std::vector<PathId> way_;
};

} // namespace

std::string_view nameOf(const Session& session, const PseudoNames& names, FunctionId function) {
    if (isRealFunction(function)) {
        return session.functions[function].name;
    }
    constexpr std::array<std::string_view, 3> fixed{"", "[not sampled]", "[hidden]"};
    return row(function) < firstNamedPseudoFunction ? fixed.at(row(function) - firstPseudoFunction)
                                                    : names.at(function);
}

void WeightedStacks::sumUp() {
    for (Amounts& column : selfs) {
        column.resize(paths->size());
    }
    totals = selfs;
    for (Amounts& column : totals) {
        for (PathId path = paths->size() - 1; path > 0; --path) {
            column[paths->parent(path)] += column[path];
        }
    }
}

WeightedStacks weighStacks(const Session& session, CallPaths& paths, const std::vector<Weighing>& weighings,
                           const std::stop_token& stop) {
    paths.extend(session);
    WeightedStacks stacks{paths.tree()};
    for (const auto& [selection, cost] : weighings) {
        if (cost.hasWaits()) {
            paths.schedule.extend(session);
        }
        Amounts byStack = stackCosts(session, paths.schedule, selection, cost, stop);
        Amounts& selfs = stacks.selfs.emplace_back(stacks.paths->size());
        for (std::size_t stack = 0; stack < byStack.size(); ++stack) {
            if (byStack[stack] > 0) {
                selfs[paths.ofStack(static_cast<StackId>(stack))] += byStack[stack];
            }
        }
        if (stacks.selfs.size() == 1) {
            stacks.byStack = std::move(byStack);
        }
    }
    stacks.sumUp();
    for (const StackFilter& filter : weighings.front().selection.filters) {
        applyFilter(session, filter, stacks);
    }
    return stacks;
}

WeightedStacks groupStacks(const Session& session, const CallPaths& paths, const WeightedStacks& stacks,
                           const std::vector<Weighing>& weighings, Grouping grouping,
                           const std::stop_token& stop) {
    Grouper grouper(session, stacks, grouping);
    WeightedStacks grouped{grouper.tree};
    for (const auto& [selection, cost] : weighings) {
        Amounts& selfs = grouped.selfs.emplace_back();
        forEachCost(
            session, paths.schedule, selection, cost,
            [&](const Piece& piece) {
                if (const PathId path = stacks.pathOf(paths, piece.stack);
                    piece.amount > 0 && path != WeightedStacks::dropped && !stop.stop_requested()) {
                    const PathId under = grouper.under(piece, path);
                    selfs.resize(grouper.tree->size());
                    selfs[under] += piece.amount;
                }
            },
            stop);
    }
    grouped.names = std::move(grouper.names);
    grouped.grouped = true;
    grouped.sumUp();
    return grouped;
}

} // namespace ctop
