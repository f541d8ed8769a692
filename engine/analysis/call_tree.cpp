#include "engine/analysis/call_tree.h"

#include <cstring>
#include <numeric>

namespace ctop {

void CallPaths::extend(const Session& session) {
    while (ofStack_.size() < session.stacks.size()) {
        const Stack& stack = session.stacks.at(ofStack_.size());
        const Path path{ofStack_[row(stack.parent)], session.frameNames[stack.frame].function};
        const std::size_t child = index_.findOrAdd(row(path.parent), row(path.function), paths_.size(),
                                                   [&](std::size_t at) { return paths_[at] == path; });
        if (child == paths_.size()) {
            paths_.push_back(path);
        }
        ofStack_.push_back(static_cast<CallPathId>(child));
    }
}

std::string_view nameOf(const Session& session, const CallTree::Node& node) {
    return node.isCall()                   ? std::string_view(session.functions[node.function].name)
           : node.path == CallPathId::Root ? ""
                                           : unsampledName;
}

CallTree callTreeOf(const Session& session, CallPaths& paths, const Selection& selection, SourceId source,
                    Weight weight, const std::stop_token& stop) {
    if (row(source) >= session.sources.size()) {
        return {};
    }
    paths.extend(session);
    const std::vector<CallPaths::Path>& all = paths.paths();
    std::vector<std::uint64_t> totals(all.size());
    const std::vector<std::uint64_t> weights = stackWeights(session, selection, source, weight, stop);
    for (std::size_t stack = 0; stack < weights.size(); ++stack) {
        totals[row(paths.ofStack(stack))] += weights[stack];
    }
    totals[row(CallPathId::Unsampled)] =
        weight == Weight::Period ? unsampledTime(session, selection, source, stop) : 0;

    // A parent's id is below its children's, so one pass backwards sums costs and links siblings.
    std::vector<std::uint32_t> firstChild(all.size());
    std::vector<std::uint32_t> nextSibling(all.size());
    std::size_t used = 1;
    for (auto path = static_cast<std::uint32_t>(all.size() - 1); path > 0; --path) {
        if (totals[path] > 0) {
            totals[row(all[path].parent)] += totals[path];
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
    return tree;
}

std::vector<std::size_t> heaviestStack(const CallTree& tree) {
    std::vector<std::size_t> stack;
    for (const CallTree::Node* node = &tree.nodes.front(); node->childCount > 0;) {
        const auto children = tree.childrenOf(*node);
        const auto heaviest = std::ranges::max_element(children, {}, &CallTree::Node::total);
        if (heaviest->total < node->self) {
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
