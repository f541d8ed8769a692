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

    void take(std::size_t column, const Piece& piece, PathId path) {
        const std::size_t group = piece.stack == StackId::Empty    ? nobody
                                  : grouping_ == Grouping::Process ? row(threads_[row(piece.thread)].process)
                                  : grouping_ == Grouping::Thread  ? row(piece.thread)
                                  : grouping_ == Grouping::Cpu     ? static_cast<std::size_t>(piece.cpu + 1)
                                                                   : row(piece.label);
        shares_[group].push_back({path, static_cast<std::uint32_t>(column), piece.amount});
    }

    WeightedStacks build(const std::stop_token& stop) const {
        const auto tree = std::make_shared<PathTree>();
        WeightedStacks grouped{
            .paths = tree, .selfs = std::vector<Amounts>(stacks_.selfs.size()), .grouped = true};
        // A group's paths all come after its top, which tells them from those of earlier groups.
        std::vector<PathId> copies(stacks_.paths->size());
        std::vector<PathId> way;
        for (auto next = shares_.begin(); next != shares_.end() && !stop.stop_requested(); ++next) {
            const auto& [group, shares] = *next;
            const auto function = group == nobody ? unsampledFunction
                                                  : static_cast<FunctionId>(firstNamedPseudoFunction + group);
            const PathId top = copies[0] = tree->add(0, {function});
            if (group != nobody) {
                grouped.names[function] = nameFor(group);
            }
            for (const Share& share : shares) {
                const PathId leaf = group == nobody ? 0 : share.path;
                for (PathId path = leaf; copies[path] < top; path = stacks_.paths->parent(path)) {
                    way.push_back(path);
                }
                for (; !way.empty(); way.pop_back()) {
                    copies[way.back()] =
                        tree->add(copies[stacks_.paths->parent(way.back())], stacks_.paths->call(way.back()));
                }
                grouped.selfs[share.column].resize(tree->size());
                grouped.selfs[share.column][copies[leaf]] += share.amount;
            }
        }
        grouped.sumUp();
        return grouped;
    }

private:
    /// Nothing says whose the unsampled cost is.
    static constexpr std::size_t nobody = SIZE_MAX;
    struct Share {
        PathId path = 0;
        std::uint32_t column = 0;
        std::uint64_t amount = 0;
    };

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
    std::map<std::size_t, std::vector<Share>> shares_; ///< By group.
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
    for (std::size_t column = 0; column < weighings.size(); ++column) {
        forEachCost(
            session, paths.schedule, weighings[column].selection, weighings[column].cost,
            [&](const Piece& piece) {
                if (const PathId path = stacks.pathOf(paths, piece.stack);
                    piece.amount > 0 && path != WeightedStacks::dropped) {
                    grouper.take(column, piece, path);
                }
            },
            stop);
    }
    return grouper.build(stop);
}

} // namespace ctop
