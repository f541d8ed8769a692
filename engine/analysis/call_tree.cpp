#include "engine/analysis/call_tree.h"

namespace ctop {
namespace {

/// Works the tree out from the root down, so that what is left out costs nothing.
class TreeBuilder {
public:
    TreeBuilder(const Session& session, const WeightedStacks& stacks, const TreeShape& shape)
        : session_(session), stacks_(stacks), paths_(*stacks.paths), shape_(shape) {
        tree_.names = stacks.names;
        // About what a screen's worth can come to. Room that stays unused costs no memory.
        const std::size_t room = std::min<std::size_t>(paths_.size(), 32 * finestShareShown);
        tree_.nodes.reserve(room);
        sources_.reserve(room);
        for (const Amounts& totals : stacks.totals) {
            tree_.totals.push_back({totals[0]});
            tree_.selfs.push_back({0});
        }
        tree_.nodes.front().total = stacks.totals.front()[0];
        if (shape.inverted) {
            listLeaves();
        }
        sources_.push_back({0, climbers_.size()});
    }

    CallTree build(const std::stop_token& stop) {
        std::vector<std::uint64_t> least{0};
        for (std::uint32_t index = 0; index < tree_.nodes.size() && !stop.stop_requested(); ++index) {
            CallTree::Node& node = tree_.nodes[index];
            const bool opened = shape_.opened && (index == 0 || shape_.opened->contains(node.key));
            const std::uint64_t leastHere = opened ? node.total / finestShareShown + 1 : least[index];
            if (opened || node.total >= leastHere) {
                node.more = false;
                children_.clear();
                shape_.inverted ? listCallers(sources_[index]) : listCallees(sources_[index]);
                addChildren(index);
                least.resize(tree_.nodes.size(), leastHere);
            }
        }
        return std::move(tree_);
    }

private:
    /// What a node is made of: a path or, if inverted, a range of climbers.
    struct Source {
        std::size_t first = 0;
        std::size_t end = 0;
    };
    struct Child {
        Call call;
        Source source;
        std::string_view name{};
    };
    /// Goes from a leaf up its stack.
    struct Climber {
        std::uint32_t next = 0; ///< The code of the call that it comes to next; `ended` at the root.
        PathId after = 0;       ///< The path that it comes to then.
        PathId leaf = 0;
    };
    static constexpr std::uint32_t ended = UINT32_MAX;

    /// Such frames stay at the top.
    [[nodiscard]] bool isGroup(PathId path) const {
        return stacks_.grouped && paths_.parent(path) == 0 &&
               row(paths_.function(path)) >= firstNamedPseudoFunction;
    }

    [[nodiscard]] Climber climberAt(PathId path, PathId leaf) const {
        // A function's own cost is one entry, whether or not it was inlined.
        const Call call{paths_.function(path), path != leaf && paths_.call(path).inlined};
        return {path == 0 || isGroup(path) ? ended : call.code(), paths_.parent(path), leaf};
    }

    void listLeaves() {
        std::vector<PathId> tops(paths_.size());
        for (PathId path = 1; path < paths_.size(); ++path) {
            const PathId top = tops[path] = paths_.parent(path) == 0 ? path : tops[paths_.parent(path)];
            if (std::ranges::any_of(stacks_.selfs, [&](const Amounts& selfs) { return selfs[path] > 0; })) {
                climbers_.push_back(isGroup(top) ? Climber{paths_.call(top).code(), path, path}
                                                 : climberAt(path, path));
            }
        }
    }

    void listCallees(Source source) {
        for (PathId child = paths_.firstChild(static_cast<PathId>(source.first)); child != 0;
             child = paths_.nextSibling(child)) {
            if (stacks_.hasCost(child)) {
                children_.push_back({paths_.call(child), {child}});
            }
        }
    }

    void listCallers(Source source) {
        const auto range = std::span(climbers_).subspan(source.first, source.end - source.first);
        if (!std::ranges::is_sorted(range, {}, &Climber::next)) {
            std::ranges::sort(range, {}, &Climber::next);
        }
        for (std::size_t at = source.first; at < source.end && climbers_[at].next != ended; ++at) {
            Climber& climber = climbers_[at];
            if (children_.empty() || children_.back().call.code() != climber.next) {
                children_.push_back({Call::fromCode(climber.next), {at}});
            }
            children_.back().source.end = at + 1;
            climber = climberAt(climber.after, climber.leaf);
        }
    }

    void addCosts(Source source) {
        for (std::size_t column = 0; column < stacks_.totals.size(); ++column) {
            const Amounts& selfs = stacks_.selfs[column];
            std::uint64_t total = shape_.inverted ? 0 : stacks_.totals[column][source.first];
            std::uint64_t self = shape_.inverted ? 0 : selfs[source.first];
            for (std::size_t at = source.first; at < source.end; ++at) {
                total += selfs[climbers_[at].leaf];
                self += climbers_[at].next == ended ? selfs[climbers_[at].leaf] : 0;
            }
            tree_.totals[column].push_back(total);
            tree_.selfs[column].push_back(self);
            tree_.nodes.back().more = tree_.nodes.back().more || total > self;
        }
    }

    void addChildren(std::uint32_t index) {
        if (children_.size() > 1) {
            for (Child& child : children_) {
                child.name = nameOf(session_, stacks_.names, child.call.function);
            }
            std::ranges::sort(children_, {},
                              [](const Child& each) { return std::pair(each.name, each.call.code()); });
        }
        tree_.nodes[index].firstChild = static_cast<std::uint32_t>(tree_.nodes.size());
        tree_.nodes[index].childCount = static_cast<std::uint32_t>(children_.size());
        const CallTree::Node parent = tree_.nodes[index];
        std::uint64_t start = parent.start;
        for (const auto& [call, source, name] : children_) {
            CallTree::Node& node =
                tree_.nodes.emplace_back(CallTree::Node{.key = keyOfChild(parent.key, call),
                                                        .function = call.function,
                                                        .inlined = call.inlined,
                                                        .parent = index,
                                                        .depth = parent.depth + 1,
                                                        .start = start});
            sources_.push_back(source);
            addCosts(source);
            node.total = tree_.totals.front().back();
            node.self = tree_.selfs.front().back();
            start += node.total;
        }
    }

    const Session& session_;
    const WeightedStacks& stacks_;
    const PathTree& paths_;
    const TreeShape& shape_;
    CallTree tree_;
    std::vector<Source> sources_; ///< By node.
    std::vector<Climber> climbers_;
    std::vector<Child> children_; ///< Of the node in hand.
};

} // namespace

std::vector<NodeKey> CallTree::wayTo(std::size_t node) const {
    std::vector<NodeKey> way;
    for (; node != 0; node = nodes[node].parent) {
        way.push_back(nodes[node].key);
    }
    std::ranges::reverse(way);
    return way;
}

std::size_t CallTree::follow(const std::vector<NodeKey>& way) const {
    std::size_t node = 0;
    for (const NodeKey step : way) {
        const auto children = childrenOf(nodes[node]);
        const auto child = std::ranges::find(children, step, &Node::key);
        if (child == children.end() || child->total == 0) {
            break;
        }
        node = indexOf(*child);
    }
    return node;
}

CallTree callTreeOf(const Session& session, const WeightedStacks& stacks, const TreeShape& shape,
                    const std::stop_token& stop) {
    return TreeBuilder(session, stacks, shape).build(stop);
}

std::vector<std::size_t> heaviestStack(const CallTree& tree) {
    std::vector<std::size_t> stack;
    for (const CallTree::Node* node = &tree.nodes.front(); node->childCount > 0;) {
        const auto children = tree.childrenOf(*node);
        const auto heaviest = std::ranges::max_element(children, {}, &CallTree::Node::total);
        if (heaviest->total < node->self || heaviest->total <= tree.total() / 50) {
            break;
        }
        node = &*heaviest;
        stack.push_back(tree.indexOf(*node));
    }
    return stack;
}

} // namespace ctop
