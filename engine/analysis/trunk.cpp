#include "engine/analysis/trunk.h"

#include "engine/analysis/sample_scan.h"

#include <deque>

namespace ctop {
namespace {

/// Stands for all that a narrow call calls. It never leaves this file.
constexpr FunctionId beyondTrunk = hiddenFunction;
constexpr PathId notYetMade = UINT32_MAX;

} // namespace

void Trunk::choose(const Session& session, CallPaths& paths, const Cost& cost) {
    *this = {};
    whole_ = paths.tree();
    samples_ = session.samples;
    cost_ = cost;
    const Amounts merits = std::move(weighStacks(session, paths, {{{}, cost}}).totals.front());
    // With room for ranges in which a call is wider than on the whole.
    const std::uint64_t least = merits.front() / (4 * finestShareShown);
    tree_ = std::make_shared<PathTree>();
    ofPath_.assign(whole_->size(), notYetMade);
    ofPath_[0] = 0;
    below_ = {0};
    // Level by level and in order of name, so that a tree is built by reading it from front to back.
    std::vector<PathId> children;
    for (std::deque<PathId> wide{0}; !wide.empty(); wide.pop_front(), children.clear()) {
        for (PathId child = whole_->firstChild(wide.front()); child != 0;
             child = whole_->nextSibling(child)) {
            children.push_back(child);
        }
        std::ranges::sort(children, {},
                          [&](PathId child) { return nameOf(session, {}, whole_->function(child)); });
        for (const PathId child : children) {
            ofPath_[child] = tree_->add(ofPath_[wide.front()], whole_->call(child));
            below_.push_back(merits[child] > least ? 0 : notYetMade);
            wide.resize(wide.size() + (merits[child] > least ? 1 : 0), child);
        }
    }
    extend(session, paths);
    // So that the sums of a cost take two bytes for each sample.
    spacing_ = std::size_t{4} * tree_->size();
}

void Trunk::extend(const Session& session, const CallPaths& paths) {
    for (ofPath_.resize(whole_->size(), notYetMade); placed_ < whole_->size(); ++placed_) {
        if (ofPath_[placed_] != notYetMade) {
            continue;
        }
        const PathId parent = ofPath_[whole_->parent(placed_)];
        if (below_[parent] == notYetMade) {
            below_[parent] = tree_->add(parent, {beyondTrunk});
            below_.push_back(below_[parent]);
        }
        ofPath_[placed_] = below_[parent] != 0 ? below_[parent] : tree_->add(parent, whole_->call(placed_));
        below_.resize(tree_->size(), notYetMade);
    }
    while (ofStack_.size() < std::max<std::size_t>(1, session.stacks.size())) {
        ofStack_.push_back(ofPath_[paths.ofStack(static_cast<StackId>(ofStack_.size()))]);
    }
}

/// Takes them away if `to` comes first.
void Trunk::addSamples(const Session& session, const Cost& cost, std::size_t from, std::size_t to,
                       Amounts& sums) const {
    const std::uint64_t sign = from <= to ? 1 : UINT64_MAX;
    session.samples.forEachRun(std::min(from, to), std::max(from, to), {}, [&](std::span<const Sample> run) {
        for (const Sample& sample : run) {
            if (sample.source == cost.source) {
                sums[ofStack_[row(sample.stack)]] += sign * amountOf(sample, cost.weight);
            }
        }
    });
}

Amounts Trunk::sampledSelfs(const Session& session, const Weighing& weighing) {
    const Cost& cost = weighing.cost;
    RunningSums& sums = sums_.try_emplace({cost.source, cost.weight}, 1).first->second;
    while (sums.size() * spacing_ <= session.samples.size()) {
        Amounts next = sums.back();
        next.resize(tree_->size());
        addSamples(session, cost, (sums.size() - 1) * spacing_, sums.size() * spacing_, next);
        sums.push_back(std::move(next));
    }
    const std::size_t first = firstSampleFrom(session, weighing.selection.time.begin);
    const std::size_t end = std::max(first, firstSampleFrom(session, weighing.selection.time.end));
    const auto nearest = [&](std::size_t sample) {
        return std::min(sample + spacing_ / 2, session.samples.size()) / spacing_;
    };
    const Amounts& before = sums[nearest(first)];
    Amounts selfs = sums[nearest(end)];
    selfs.resize(tree_->size());
    std::ranges::transform(selfs, before, selfs.begin(), std::minus());
    addSamples(session, cost, first, nearest(first) * spacing_, selfs);
    addSamples(session, cost, nearest(end) * spacing_, end, selfs);
    return selfs;
}

Amounts Trunk::selfsOf(const Session& session, const CallPaths& paths, const Weighing& weighing,
                       const std::stop_token& stop) {
    const auto& [selection, cost] = weighing;
    if (cost.kind == Cost::Kind::Sampled) {
        Amounts selfs = sampledSelfs(session, weighing);
        selfs[ofStack_.front()] += unsampledCost(session, selection, cost, stop);
        return selfs;
    }
    Amounts selfs(tree_->size());
    forEachCost(
        session, paths.schedule, selection, cost,
        [&](const Piece& piece) { selfs[ofStack_[row(piece.stack)]] += piece.amount; }, stop);
    return selfs;
}

std::optional<CallTree> Trunk::treeOf(const Session& session, CallPaths& paths,
                                      const std::vector<Weighing>& weighings, const std::stop_token& stop) {
    const auto& [selection, cost] = weighings.front();
    if (selection != Selection{selection.time} || cost.kind != Cost::Kind::Sampled) {
        return std::nullopt;
    }
    paths.extend(session);
    // Choosing takes a pass over everything, so a growing session has it done ever more seldom.
    if (whole_ != paths.tree() || cost != cost_ || !session.samples.continues(samples_) ||
        session.samples.size() > samples_.size() + samples_.size() / (outgrown_ ? 16 : 1)) {
        choose(session, paths, cost);
    }
    extend(session, paths);
    WeightedStacks stacks{tree_};
    for (const Weighing& weighing : weighings) {
        stacks.selfs.push_back(selfsOf(session, paths, weighing, stop));
    }
    stacks.sumUp();
    CallTree tree = callTreeOf(session, stacks, {false, std::set<NodeKey>()}, stop);
    outgrown_ = std::ranges::count(tree.nodes, beyondTrunk, &CallTree::Node::function) > 0;
    return outgrown_ ? std::nullopt : std::optional(std::move(tree));
}

} // namespace ctop
