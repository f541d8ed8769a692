#include "engine/analysis/call_tree.h"

#include <cstring>
#include <numeric>

namespace ctop {

namespace {

/// The cost of each path and all below it.
std::vector<std::uint64_t> pathTotals(const Session& session, CallPaths& paths, const Selection& selection,
                                      const Cost& cost, const std::stop_token& stop) {
    std::vector<std::uint64_t> totals(paths.paths().size());
    if (cost.byLabel) {
        forEachCost(
            session, paths.schedule, selection, cost,
            [&](LabelId label, StackId stack, std::uint64_t amount) {
                const CallPathId path = stack == StackId::Empty
                                            ? CallPathId::Unsampled
                                            : paths.underLabel(label, paths.ofStack(row(stack)));
                totals.resize(paths.paths().size());
                totals[row(path)] += amount;
            },
            stop);
    } else {
        const StackCosts costs = stackCosts(session, paths.schedule, selection, cost, stop);
        for (std::size_t stack = 0; stack < costs.byStack.size(); ++stack) {
            totals[row(paths.ofStack(stack))] += costs.byStack[stack];
        }
        totals[row(CallPathId::Unsampled)] = costs.unsampled;
    }
    // A parent's id is below its children's, so one pass backwards sums it all.
    for (std::size_t path = totals.size() - 1; path > 0; --path) {
        totals[row(paths.paths()[path].parent)] += totals[path];
    }
    return totals;
}

void addCounters(const Session& session, CallPaths& paths, const Selection& selection, Cost cost,
                 const std::stop_token& stop, CallTree& tree) {
    cost.kind = Cost::Kind::Counter;
    for (const SampledCounter& held : session.sampledCounters) {
        if (held.source == cost.source) {
            cost.counter = held.counter;
            const std::vector<std::uint64_t> totals = pathTotals(session, paths, selection, cost, stop);
            std::ranges::transform(tree.nodes, std::back_inserter(tree.counters[held.counter]),
                                   [&](const CallTree::Node& node) { return totals[row(node.path)]; });
        }
    }
}

} // namespace

CallPathId CallPaths::intern(Path path) {
    const std::size_t child = index_.findOrAdd(row(path.parent), row(path.function), paths_.size(),
                                               [&](std::size_t at) { return paths_[at] == path; });
    if (child == paths_.size()) {
        paths_.push_back(path);
    }
    return static_cast<CallPathId>(child);
}

void CallPaths::extend(const Session& session) {
    while (ofStack_.size() < session.stacks.size()) {
        const Stack& stack = session.stacks.at(ofStack_.size());
        ofStack_.push_back(intern({ofStack_[row(stack.parent)], session.frameNames[stack.frame].function}));
    }
}

CallPathId CallPaths::underLabel(LabelId label, CallPathId path) {
    const auto [known, isNew] = labelled_.try_emplace(row(label) << 32U | row(path));
    if (isNew) {
        std::vector<FunctionId> functions;
        for (; path != CallPathId::Root; path = paths_[row(path)].parent) {
            functions.push_back(paths_[row(path)].function);
        }
        path = intern({CallPathId::Root, static_cast<FunctionId>(firstLabelFunction + row(label))});
        std::for_each(functions.rbegin(), functions.rend(), [&](FunctionId function) {
            path = intern({path, function});
        });
        known.value() = path;
    }
    return known->second;
}

std::string_view nameOf(const Session& session, const CallTree::Node& node) {
    if (node.path <= CallPathId::Unsampled) {
        return node.path == CallPathId::Root ? "" : unsampledName;
    }
    if (node.isCall()) {
        return session.functions[node.function].name;
    }
    const std::size_t label = row(node.function) - firstLabelFunction;
    return label == 0 ? std::string_view("[no label]") : session.labels.at(label).name;
}

CallTree callTreeOf(const Session& session, CallPaths& paths, const Selection& selection, const Cost& cost,
                    const std::stop_token& stop) {
    paths.extend(session);
    if (cost.hasWaits()) {
        paths.schedule.extend(session);
    }
    const std::vector<std::uint64_t> totals = pathTotals(session, paths, selection, cost, stop);
    const std::vector<CallPaths::Path>& all = paths.paths();
    std::vector<std::uint32_t> firstChild(all.size());
    std::vector<std::uint32_t> nextSibling(all.size());
    std::size_t used = 1;
    for (auto path = static_cast<std::uint32_t>(all.size() - 1); path > 0; --path) {
        if (totals[path] > 0) {
            nextSibling[path] = std::exchange(firstChild[row(all[path].parent)], path);
            ++used;
        }
    }

    CallTree tree;
    std::vector<CallTree::Node>& nodes = tree.nodes;
    nodes.reserve(used);
    nodes.front().total = totals.front();
    for (std::uint32_t index = 0; index < nodes.size() && !stop.stop_requested(); ++index) {
        CallTree::Node& node = nodes[index];
        node.firstChild = static_cast<std::uint32_t>(nodes.size());
        for (std::uint32_t child = firstChild[row(node.path)]; child != 0; child = nextSibling[child]) {
            nodes.push_back({.path = CallPathId{child},
                             .function = all[child].function,
                             .parent = index,
                             .depth = node.depth + 1,
                             .total = totals[child]});
        }
        const auto children = std::span(nodes).subspan(node.firstChild);
        node.childCount = static_cast<std::uint32_t>(children.size());
        if (children.size() > 1) {
            std::ranges::sort(children, {}, [&](const CallTree::Node& each) {
                return std::pair(nameOf(session, each), each.path);
            });
        }
        node.self = node.total;
        for (CallTree::Node& child : children) {
            child.start = node.start + node.total - node.self;
            node.self -= child.total;
        }
    }
    if (!cost.hasWaits()) {
        addCounters(session, paths, selection, cost, stop, tree);
    }
    return tree;
}

std::vector<std::size_t> heaviestStack(const CallTree& tree) {
    std::vector<std::size_t> stack;
    for (const CallTree::Node* node = &tree.nodes.front(); node->childCount > 0;) {
        const auto children = tree.childrenOf(*node);
        const auto heaviest = std::ranges::max_element(children, {}, &CallTree::Node::total);
        if (heaviest->total < node->self || heaviest->total < tree.total() / 50) {
            break;
        }
        node = &*heaviest;
        stack.push_back(tree.indexOf(*node));
    }
    return stack;
}

SearchResult searchFunctions(const Session& session, const CallTree& tree, const std::string& text) {
    SearchResult result;
    if (text.empty()) {
        return result;
    }
    for (const Function& function : session.functions) {
        result.functions.push_back(::strcasestr(function.name.c_str(), text.c_str()) != nullptr);
    }
    std::vector<bool> underMatch(tree.nodes.size());
    for (std::size_t index = 1; index < tree.nodes.size(); ++index) {
        const CallTree::Node& node = tree.nodes[index];
        underMatch[index] =
            underMatch[node.parent] || (node.isCall() && result.functions[row(node.function)]);
        result.cost += underMatch[index] ? node.self : 0;
    }
    return result;
}

} // namespace ctop
