#include "engine/analysis/path_tree.h"

namespace ctop {

PathId PathTree::childOf(PathId parent, Call call) {
    const auto child = static_cast<PathId>(index_.findOrAdd(parent, call.code(), size(), [&](std::size_t at) {
        return parents_[at] == parent && calls_[at] == call.code();
    }));
    return child == size() ? add(parent, call) : child;
}

PathId PathTree::add(PathId parent, Call call) {
    const PathId child = size();
    parents_.push_back(parent);
    calls_.push_back(call.code());
    nextSiblings_.push_back(std::exchange(firstChildren_[parent], child));
    firstChildren_.push_back(0);
    return child;
}

void appendCalls(const Session& session, FrameId frame, std::vector<Call>& calls) {
    const FrameName& name = session.frameNames[frame];
    calls.push_back({name.function});
    const auto first = std::ssize(calls);
    for (PlaceId place = name.place;
         place != PlaceId::Unknown && session.places[place].outer != PlaceId::Unknown;
         place = session.places[place].outer) {
        calls.push_back({session.places[place].function, true});
    }
    std::reverse(calls.begin() + first, calls.end());
}

void CallPaths::extend(const Session& session) {
    if (!tree_ || !session.frameNames.continues(names_) || !session.stacks.continues(stacks_)) {
        tree_ = std::make_shared<PathTree>();
        tree_->childOf(0, {unsampledFunction});
        ofStack_ = {0};
    }
    names_ = session.frameNames;
    stacks_ = session.stacks;
    for (std::vector<Call> calls; ofStack_.size() < session.stacks.size(); calls.clear()) {
        const Stack& stack = session.stacks.at(ofStack_.size());
        appendCalls(session, stack.frame, calls);
        PathId path = ofStack_[row(stack.parent)];
        for (const Call call : calls) {
            path = tree_->childOf(path, call);
        }
        ofStack_.push_back(path);
    }
}

} // namespace ctop
