#include "engine/analysis/stack_filters.h"

namespace ctop {
namespace {

using FilterKind = StackFilter::Kind;

/// The functions that a filter is about, by FunctionId.
std::vector<bool> subjectsOf(const Session& session, const StackFilter& filter) {
    std::vector<bool> subjects;
    for (const Function& function : session.functions) {
        const Module& module = session.modules[function.module];
        subjects.push_back(filter.kind == FilterKind::OwnCode
                               ? module.kind != CodeKind::Marker && !isOwnCode(session, function)
                           : filter.kind == FilterKind::CollapseModule
                               ? module.path == filter.name || module.fileName() == filter.name
                               : function.name == filter.name);
    }
    return subjects;
}

PathId earlierCallOf(const PathTree& tree, PathId path, FunctionId function) {
    while (path != 0 && tree.function(path) != function) {
        path = tree.parent(path);
    }
    return path;
}

void moveCosts(WeightedStacks& stacks, const std::shared_ptr<PathTree>& result, std::vector<PathId> moved) {
    for (Amounts& selfs : stacks.selfs) {
        const Amounts before = std::exchange(selfs, Amounts(result->size()));
        for (PathId path = 0; path < moved.size(); ++path) {
            if (moved[path] != WeightedStacks::dropped) {
                selfs[moved[path]] += before[path];
            }
        }
    }
    for (PathId& path : stacks.filtered) {
        path = path == WeightedStacks::dropped ? path : moved[path];
    }
    if (stacks.filtered.empty()) {
        stacks.filtered = std::move(moved);
    }
    stacks.paths = result;
    stacks.sumUp();
}

} // namespace

bool isOwnCode(const Session& session, const Function& function) {
    constexpr std::array standard{
        "std::", "__gnu_cxx::", "core::", "alloc::", "<core::", "<alloc::", "<std::"};
    const CodeKind kind = session.modules[function.module].kind;
    return (kind == CodeKind::Program || kind == CodeKind::Jit) && !function.name.ends_with("@plt") &&
           std::ranges::none_of(standard,
                                [&](const char* prefix) { return function.name.starts_with(prefix); });
}

void applyFilter(const Session& session, const StackFilter& filter, WeightedStacks& stacks) {
    const std::vector<bool> subjects = subjectsOf(session, filter);
    const auto isSubject = [&](FunctionId function) {
        return isRealFunction(function) && subjects[row(function)];
    };
    const auto result = std::make_shared<PathTree>();
    std::vector<PathId> moved =
        stacks.copyInto(*result, [&](PathId path, PathTree& tree, PathId parent) -> PathId {
            const Call call = stacks.paths->call(path);
            switch (filter.kind) {
            case FilterKind::Focus:
                return parent != 0                ? tree.childOf(parent, call)
                       : isSubject(call.function) ? tree.childOf(0, {call.function})
                                                  : 0;
            case FilterKind::Drop:
                return isSubject(call.function) ? WeightedStacks::dropped : tree.childOf(parent, call);
            case FilterKind::CollapseRecursion: {
                const PathId earlier = earlierCallOf(tree, parent, call.function);
                return earlier != 0 ? earlier : tree.childOf(parent, call);
            }
            case FilterKind::CollapseModule:
                return isSubject(call.function) && isSubject(tree.function(parent))
                           ? parent
                           : tree.childOf(parent, call);
            default:
                return isSubject(call.function) ? parent : tree.childOf(parent, call);
            }
        });
    std::ranges::replace(moved, PathId{0},
                         filter.kind == FilterKind::Focus ? WeightedStacks::dropped
                                                          : result->childOf(0, {hiddenFunction}));
    moveCosts(stacks, result, std::move(moved));
}

std::string_view wordFor(StackFilter::Kind kind) {
    constexpr std::array words{"focus",           "hide-function", "drop", "collapse-recursion",
                               "collapse-module", "own-code"};
    return words.at(row(kind));
}

} // namespace ctop
