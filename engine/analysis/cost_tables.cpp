#include "engine/analysis/cost_tables.h"

namespace ctop {
namespace {

using RowKey = std::optional<std::uint32_t>;

template <class KeyOf>
CostTable tabulate(const WeightedStacks& stacks, KeyOf keyOf) {
    constexpr std::size_t noRow = SIZE_MAX;
    const PathTree& paths = *stacks.paths;
    CostTable table;
    tsl::robin_map<std::uint32_t, std::size_t, MixingHash> rows;
    std::vector<std::uint32_t> onStack; // By row.
    const auto enter = [&](PathId path) {
        const RowKey key = keyOf(path);
        if (!key) {
            return noRow;
        }
        const std::size_t index = rows.try_emplace(*key, table.size()).first->second;
        if (index == table.size()) {
            table.push_back({*key, Amounts(stacks.selfs.size()), Amounts(stacks.selfs.size())});
            onStack.push_back(0);
        }
        for (std::size_t column = 0; column < stacks.selfs.size(); ++column) {
            table[index].selfs[column] += stacks.selfs[column][path];
            table[index].totals[column] += onStack[index] == 0 ? stacks.totals[column][path] : 0;
        }
        ++onStack[index];
        return index;
    };
    std::vector<std::pair<PathId, std::size_t>> way;
    for (PathId path = paths.firstChild(0); path != 0 || !way.empty();) {
        if (path == 0) {
            const auto [left, index] = way.back();
            way.pop_back();
            if (index != noRow) {
                --onStack[index];
            }
            path = paths.nextSibling(left);
        } else if (stacks.hasCost(path)) {
            way.emplace_back(path, enter(path));
            path = paths.firstChild(path);
        } else {
            path = paths.nextSibling(path);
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
