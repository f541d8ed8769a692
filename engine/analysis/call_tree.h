#pragma once

#include "engine/analysis/samples.h"
#include "engine/base/prefix_index.h"

namespace ctop {

/// Identifies a path of calls for as long as its CallPaths lives, whatever the selection.
enum class CallPathId : std::uint32_t { Root = 0, Unsampled = 1 };

/// The stacks of a growing session, merged where they pass through the same functions. The caller keeps one
/// for each session, so that only new stacks cost anything.
class CallPaths {
public:
    struct Path {
        CallPathId parent{};
        FunctionId function{};
        bool operator==(const Path&) const = default;
    };

    void extend(const Session& session);
    [[nodiscard]] const std::vector<Path>& paths() const { return paths_; }
    [[nodiscard]] CallPathId ofStack(std::size_t stack) const { return ofStack_[stack]; }

private:
    static constexpr auto noFunction = FunctionId{UINT32_MAX};

    std::vector<Path> paths_{{{}, noFunction}, {{}, noFunction}};
    std::vector<CallPathId> ofStack_{CallPathId::Root};
    PrefixIndex index_;
};

/// The calls that have a cost in a selection. Node 0 is the root. A node's children are adjacent, come after
/// it and are sorted by name, so that they keep their places as a live profile grows.
struct CallTree {
    struct Node {
        CallPathId path{};
        FunctionId function{}; ///< Meaningless for the root and for unsampled time.
        std::uint32_t parent = 0;
        std::uint32_t firstChild = 0;
        std::uint32_t childCount = 0;
        std::uint32_t depth = 0;
        std::uint64_t start = 0; ///< The cost of all that lies to its left.
        std::uint64_t total = 0;
        std::uint64_t self = 0;

        [[nodiscard]] bool isCall() const { return path > CallPathId::Unsampled; }
    };

    std::vector<Node> nodes{{}};

    [[nodiscard]] std::uint64_t total() const { return nodes.front().total; }
    [[nodiscard]] std::span<const Node> childrenOf(const Node& node) const {
        return std::span(nodes).subspan(node.firstChild, node.childCount);
    }
    [[nodiscard]] std::size_t indexOf(const Node& node) const {
        return static_cast<std::size_t>(&node - nodes.data());
    }
};

inline constexpr std::string_view unsampledName = "[not sampled]";

[[nodiscard]] CallTree callTreeOf(const Session& session, CallPaths& paths, const Selection& selection,
                                  SourceId source, Weight weight, const std::stop_token& stop = {});
[[nodiscard]] std::string_view nameOf(const Session& session, const CallTree::Node& node);

/// From the root's heaviest child down, always into the heaviest child.
[[nodiscard]] std::vector<std::size_t> heaviestStack(const CallTree& tree);

struct SearchResult {
    std::vector<bool> functions; ///< By FunctionId.
    std::uint64_t cost = 0;      ///< Of the stacks that pass through a match.
};

/// Finds functions whose name holds `text`, in any letter case.
[[nodiscard]] SearchResult searchFunctions(const Session& session, const CallTree& tree,
                                           const std::string& text);

} // namespace ctop
