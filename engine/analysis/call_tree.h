#pragma once

#include "engine/analysis/weighted_stacks.h"

namespace ctop {

/// Identifies a path of calls, whatever the selection and however the session grows.
using NodeKey = std::uint64_t;

[[nodiscard]] inline NodeKey keyOfChild(NodeKey parent, Call call) {
    return MixingHash()(MixingHash()(parent + 1) + call.code());
}

/// The calls that have a cost. Node 0 is the root. A node's children are adjacent, come after it and are
/// sorted by name, so that they keep their places as a live profile grows.
struct CallTree {
    struct Node {
        NodeKey key = 0;
        FunctionId function = rootFunction;
        bool inlined = false;
        bool more = false; ///< It has children that were left out for being small.
        std::uint32_t parent = 0;
        std::uint32_t firstChild = 0;
        std::uint32_t childCount = 0;
        std::uint32_t depth = 0;
        std::uint64_t start = 0; ///< The cost of all that lies to its left.
        std::uint64_t total = 0; ///< In the first column.
        std::uint64_t self = 0;

        [[nodiscard]] bool isCall() const { return isRealFunction(function); }
    };

    std::vector<Node> nodes{{}};
    std::vector<Amounts> totals; ///< By column, then by node.
    std::vector<Amounts> selfs;
    PseudoNames names;

    [[nodiscard]] std::uint64_t total() const { return nodes.front().total; }
    [[nodiscard]] std::span<const Node> childrenOf(const Node& node) const {
        return std::span(nodes).subspan(node.firstChild, node.childCount);
    }
    [[nodiscard]] std::size_t indexOf(const Node& node) const {
        return static_cast<std::size_t>(&node - nodes.data());
    }
    /// The keys from the root's child down to a node.
    [[nodiscard]] std::vector<NodeKey> wayTo(std::size_t node) const;
    /// The node at the end of such a way, or as far along it as this tree goes.
    [[nodiscard]] std::size_t follow(const std::vector<NodeKey>& way) const;
};

/// A call that takes less than one in so many parts of a screen's width is too narrow to see.
inline constexpr std::uint64_t finestShareShown = 4000;

struct TreeShape {
    /// Leaves first. A node's total is then the self cost of its topmost frame when called in this way, and
    /// its self cost that of the stacks which begin with it.
    bool inverted = false;
    /// If set, the children of small nodes are left out: those too narrow to see where the nearest of these
    /// nodes, or the root, fills the screen.
    std::optional<std::set<NodeKey>> opened{};
    bool operator==(const TreeShape&) const = default;
};

[[nodiscard]] CallTree callTreeOf(const Session& session, const WeightedStacks& stacks,
                                  const TreeShape& shape = {}, const std::stop_token& stop = {});

[[nodiscard]] inline std::string_view nameOf(const Session& session, const CallTree& tree,
                                             const CallTree::Node& node) {
    return nameOf(session, tree.names, node.function);
}

/// From the root's heaviest child down, always into the heaviest child, while that is of any weight.
[[nodiscard]] std::vector<std::size_t> heaviestStack(const CallTree& tree);

} // namespace ctop
