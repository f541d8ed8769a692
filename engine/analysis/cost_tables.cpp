#include "engine/analysis/cost_tables.h"

namespace ctop {
namespace {

using RowKey = std::optional<std::uint32_t>;

/// A path that has a key, in an order in which its descendants follow it, up to `end`.
struct Occurrence {
    PathId path = 0;
    std::uint32_t key = 0;
    std::uint32_t end = 0;
};

/// In two passes over the paths as they lie, which is several times quicker than a walk through the tree.
template <class KeyOf>
std::vector<Occurrence> occurrencesOf(const WeightedStacks& stacks, KeyOf keyOf) {
    const PathTree& paths = *stacks.paths;
    const auto costlyKey = [&](PathId path) { return stacks.hasCost(path) ? keyOf(path) : RowKey(); };
    std::vector<std::uint32_t> places(
        paths.size()); // First how many lie under each, then where the next goes.
    for (PathId path = paths.size() - 1; path > 0; --path) {
        places[path] += costlyKey(path) ? 1U : 0U;
        places[paths.parent(path)] += places[path];
    }
    std::vector<Occurrence> occurrences(std::exchange(places[0], 0));
    for (PathId path = 1; path < paths.size(); ++path) {
        if (const std::uint32_t count = places[path]; count > 0) {
            const std::uint32_t end = places[paths.parent(path)] += count;
            places[path] = end - count;
            if (const RowKey key = costlyKey(path)) {
                occurrences[places[path]++] = {path, *key, end};
            }
        }
    }
    return occurrences;
}

template <class KeyOf>
CostTable tabulate(const WeightedStacks& stacks, KeyOf keyOf) {
    CostTable table;
    tsl::robin_map<std::uint32_t, std::size_t, MixingHash> rows;
    std::vector<std::uint32_t> countedUntil; // By row. A recursive call is in its first call's total already.
    std::uint32_t place = 0;
    for (const auto& [path, key, end] : occurrencesOf(stacks, keyOf)) {
        const std::size_t index = rows.try_emplace(key, table.size()).first->second;
        if (index == table.size()) {
            table.push_back({key, Amounts(stacks.selfs.size()), Amounts(stacks.selfs.size())});
            countedUntil.push_back(0);
        }
        const bool outermost = place++ >= countedUntil[index];
        countedUntil[index] = std::max(countedUntil[index], end);
        for (std::size_t column = 0; column < stacks.selfs.size(); ++column) {
            table[index].selfs[column] += stacks.selfs[column][path];
            table[index].totals[column] += outermost ? stacks.totals[column][path] : 0;
        }
    }
    std::ranges::sort(table, std::greater(), [](const CostRow& each) {
        return std::tuple(each.selfs[0], each.totals[0], ~each.key);
    });
    return table;
}

CostTable byTotal(CostTable table) {
    std::ranges::stable_sort(table, std::greater(), [](const CostRow& each) { return each.totals[0]; });
    return table;
}

RowKey keyIf(bool wanted, FunctionId function) {
    return wanted && function != rootFunction ? RowKey(row(function)) : std::nullopt;
}

} // namespace

CostTable functionCosts(const WeightedStacks& stacks) {
    return tabulate(stacks, [&](PathId path) { return keyIf(true, stacks.paths->function(path)); });
}

CostTable moduleCosts(const Session& session, const WeightedStacks& stacks) {
    return tabulate(stacks, [&](PathId path) {
        const FunctionId function = stacks.paths->function(path);
        return isRealFunction(function) ? RowKey(row(session.functions[function].module)) : std::nullopt;
    });
}

std::vector<FileId> filesOfFunctions(const Session& session) {
    std::vector<FileId> files(session.functions.size());
    for (std::size_t index = 1; index < session.places.size(); ++index) {
        const Place& place = session.places.at(index);
        FileId& file = files[row(place.function)];
        file = file == FileId::Unknown ? place.file : file;
    }
    return files;
}

CostTable fileCosts(const Session& session, const WeightedStacks& stacks) {
    const std::vector<FileId> files = filesOfFunctions(session);
    return tabulate(stacks, [&](PathId path) {
        const FunctionId function = stacks.paths->function(path);
        return RowKey(isRealFunction(function) ? row(files[row(function)]) : 0);
    });
}

CostTable callersOf(const WeightedStacks& stacks, FunctionId function) {
    const PathTree& paths = *stacks.paths;
    return byTotal(tabulate(stacks, [&](PathId path) {
        return keyIf(paths.function(path) == function, paths.function(paths.parent(path)));
    }));
}

CostTable calleesOf(const WeightedStacks& stacks, FunctionId function) {
    const PathTree& paths = *stacks.paths;
    return byTotal(tabulate(stacks, [&](PathId path) {
        return keyIf(paths.function(paths.parent(path)) == function, paths.function(path));
    }));
}

std::vector<std::optional<ModuleFindings>> findingsOf(const Session& session) {
    std::vector<std::optional<ModuleFindings>> latest(session.modules.size());
    for (const ModuleFindings& findings : session.findings) {
        latest[row(findings.module)] = findings;
    }
    return latest;
}

std::set<std::string> adviceOf(const Session& session) {
    std::set<std::string> advice;
    for (const auto& found : findingsOf(session)) {
        if (found && !found->advice.empty()) {
            advice.insert(found->advice);
        }
    }
    return advice;
}

std::vector<ModuleId> improvedModules(const Session& before, const Session& after) {
    const auto earlier = findingsOf(before);
    std::vector<ModuleId> improved;
    for (const auto& found : findingsOf(after)) {
        const ModuleFindings old =
            found ? earlier[row(found->module)].value_or(ModuleFindings()) : ModuleFindings();
        if (found && (found->symbols > old.symbols ||
                      (found->lines && (!old.lines || found->remedy.size() < old.remedy.size())))) {
            improved.push_back(found->module);
        }
    }
    return improved;
}

} // namespace ctop
