#pragma once

#include "engine/analysis/schedule.h"
#include "engine/base/prefix_index.h"

namespace ctop {

/// Ids from here on stand for frames that are no function of the session.
inline constexpr std::uint32_t firstPseudoFunction = 1U << 30U;
inline constexpr FunctionId rootFunction{firstPseudoFunction};
inline constexpr FunctionId unsampledFunction{firstPseudoFunction + 1};
/// Stands for a stack of which filters have hidden every frame.
inline constexpr FunctionId hiddenFunction{firstPseudoFunction + 2};
inline constexpr std::uint32_t firstNamedPseudoFunction = firstPseudoFunction + 3;

[[nodiscard]] constexpr bool isRealFunction(FunctionId function) {
    return row(function) < firstPseudoFunction;
}

struct Call {
    FunctionId function = rootFunction;
    bool inlined = false;

    [[nodiscard]] std::uint32_t code() const {
        return static_cast<std::uint32_t>(row(function) * 2 + (inlined ? 1 : 0));
    }
    [[nodiscard]] static Call fromCode(std::uint32_t code) { return {FunctionId{code / 2}, code % 2 != 0}; }
};

using PathId = std::uint32_t;

/// A prefix tree of calls. Path 0 is the root, and a parent's id is below its children's.
class PathTree {
public:
    PathId childOf(PathId parent, Call call);
    /// Quicker, for a tree whose builder knows which paths are new. `childOf` will not find them.
    PathId add(PathId parent, Call call);

    [[nodiscard]] PathId size() const { return static_cast<PathId>(parents_.size()); }
    [[nodiscard]] PathId parent(PathId path) const { return parents_[path]; }
    [[nodiscard]] Call call(PathId path) const { return Call::fromCode(calls_[path]); }
    [[nodiscard]] FunctionId function(PathId path) const { return call(path).function; }
    /// 0 if there is none.
    [[nodiscard]] PathId firstChild(PathId path) const { return firstChildren_[path]; }
    [[nodiscard]] PathId nextSibling(PathId path) const { return nextSiblings_[path]; }

private:
    std::vector<PathId> parents_{0};
    std::vector<std::uint32_t> calls_{Call().code()};
    std::vector<PathId> firstChildren_{0};
    std::vector<PathId> nextSiblings_{0};
    PrefixIndex index_;
};

/// Adds the calls that a frame stands for to `calls`: the function, then those inlined into it.
void appendCalls(const Session& session, FrameId frame, std::vector<Call>& calls);

/// The stacks of a growing session, merged where they pass through the same functions. The caller keeps one
/// for each session, so that only new stacks cost anything.
class CallPaths {
public:
    static constexpr PathId unsampled = 1;

    void extend(const Session& session);
    [[nodiscard]] const std::shared_ptr<PathTree>& tree() const { return tree_; }
    /// The empty stack stands for what was not sampled.
    [[nodiscard]] PathId ofStack(StackId stack) const {
        return stack == StackId::Empty ? unsampled : ofStack_[row(stack)];
    }

    Schedule schedule; ///< Brought up to date by whoever needs it.

private:
    std::shared_ptr<PathTree> tree_;
    std::vector<PathId> ofStack_;
    Column<FrameName, FrameId> names_;
    Column<Stack, StackId> stacks_;
};

} // namespace ctop
