#include "engine/formats/folded.h"

namespace ctop {

void writeFolded(const Session& session, const CallTree& tree, std::ostream& output) {
    using Node = CallTree::Node;
    /// Overloads, and namesakes in other modules, are one frame here.
    struct Step {
        std::vector<const Node*> namesakes;
        std::size_t prefixLength = 0;
    };
    std::string line;
    for (std::vector<Step> waiting{{{&tree.nodes.front()}}}; !waiting.empty();) {
        const Step step = std::move(waiting.back());
        waiting.pop_back();
        line.resize(step.prefixLength);
        line += line.empty() ? "" : ";";
        for (const char letter : nameOf(session, tree, *step.namesakes.front())) {
            line += letter == ';' ? ':' : letter == '\n' || letter == '\r' ? ' ' : letter;
        }

        std::uint64_t self = 0;
        std::vector<const Node*> children;
        for (const Node* node : step.namesakes) {
            self += node->self;
            std::ranges::transform(tree.childrenOf(*node), std::back_inserter(children),
                                   [](const Node& child) { return &child; });
        }
        if (self > 0 && !line.empty()) {
            output << line << ' ' << self << '\n';
        }
        const auto name = [&](const Node* node) { return nameOf(session, tree, *node); };
        std::ranges::sort(children, std::greater(), name);
        for (std::size_t index = 0; index < children.size(); ++index) {
            if (index == 0 || name(children[index]) != name(children[index - 1])) {
                waiting.push_back({{}, line.size()});
            }
            waiting.back().namesakes.push_back(children[index]);
        }
    }
}

} // namespace ctop
