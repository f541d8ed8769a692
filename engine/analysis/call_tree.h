#pragma once

#include "engine/analysis/costs.h"
#include "engine/base/prefix_index.h"

namespace ctop {

/// Identifies a path of calls for as long as its CallPaths lives, whatever the selection.
enum class CallPathId : std::uint32_t { Root = 0, Unsampled = 1 };

/// Where stacks are grouped by work label, each label is the outermost function of its stacks.
inline constexpr std::size_t firstLabelFunction = 0xffff0000 - 1;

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
    [[nodiscard]] CallPathId underLabel(LabelId label, CallPathId path);

    Schedule schedule; ///< Brought up to date by whoever needs it.

private:
    static constexpr auto noFunction = FunctionId{UINT32_MAX};

    CallPathId intern(Path path);

    std::vector<Path> paths_{{{}, noFunction}, {{}, noFunction}};
    std::vector<CallPathId> ofStack_{CallPathId::Root};
    PrefixIndex index_;
    tsl::robin_map<std::uint64_t, CallPathId, MixingHash> labelled_;
};

/// The calls that have a cost in a selection. Node 0 is the root. A node's children are adjacent, come after
/// it and are sorted by name, so that they keep their places as a live profile grows.
struct CallTree {
    struct Node {
        CallPathId path{};
        FunctionId function{}; ///< Only for a call.
        std::uint32_t parent = 0;
        std::uint32_t firstChild = 0;
        std::uint32_t childCount = 0;
        std::uint32_t depth = 0;
        std::uint64_t start = 0; ///< The cost of all that lies to its left.
        std::uint64_t total = 0;
        std::uint64_t self = 0;

        [[nodiscard]] bool isCall() const {
            return path > CallPathId::Unsampled && row(function) < firstLabelFunction;
        }
    };

    std::vector<Node> nodes{{}};
    /// Where the samples hold counters: each one's gain in each node and all below it.
    std::map<CounterId, std::vector<std::uint64_t>> counters;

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
                                  const Cost& cost, const std::stop_token& stop = {});
[[nodiscard]] std::string_view nameOf(const Session& session, const CallTree::Node& node);

/// From the root's heaviest child down, always into the heaviest child, while that is of any weight.
[[nodiscard]] std::vector<std::size_t> heaviestStack(const CallTree& tree);

struct SearchResult {
    std::vector<bool> functions; ///< By FunctionId.
    std::uint64_t cost = 0;      ///< Of the stacks that pass through a match.
};

/// Finds functions whose name holds `text`, in any letter case.
[[nodiscard]] SearchResult searchFunctions(const Session& session, const CallTree& tree,
                                           const std::string& text);

} // namespace ctop
