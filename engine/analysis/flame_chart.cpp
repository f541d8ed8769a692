#include "engine/analysis/flame_chart.h"

#include "engine/analysis/sample_scan.h"

#include <numeric>

namespace ctop {
namespace {

struct Stretch {
    TimeRange time;
    PathId path = 0;
};

std::optional<ThreadId> busiestThread(const Session& session, const Selection& selection, SourceId source,
                                      const std::stop_token& stop) {
    std::vector<std::size_t> counts(session.threads.size() + 1);
    forEachSample(session, selection, stop, [&](const Sample& sample) {
        counts[row(sample.thread)] += sample.source == source ? 1U : 0U;
    });
    const auto most = std::ranges::max_element(counts);
    return *most > 0 ? std::optional(static_cast<ThreadId>(most - counts.begin())) : std::nullopt;
}

/// Puts nodes that come in order of time in the order of a CallTree: level by level.
CallTree inLevels(const std::vector<CallTree::Node>& nodes) {
    std::vector<std::uint32_t> order(nodes.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return nodes[index].depth; });
    std::vector<std::uint32_t> places(nodes.size());
    CallTree tree{{nodes.front()}, {}, {}, {}};
    for (const std::uint32_t index : std::span(order).subspan(1)) {
        places[index] = static_cast<std::uint32_t>(tree.nodes.size());
        const std::uint32_t parent = tree.nodes.emplace_back(nodes[index]).parent =
            places[nodes[index].parent];
        if (tree.nodes[parent].childCount++ == 0) {
            tree.nodes[parent].firstChild = places[index];
        }
    }
    return tree;
}

CallTree chartOf(const std::vector<Stretch>& stretches, const PathTree& paths, TimeRange time) {
    std::vector<CallTree::Node> nodes{{.total = static_cast<std::uint64_t>(time.length())}};
    std::vector<std::pair<PathId, std::uint32_t>> open{{0, 0}};
    std::vector<PathId> way;
    Nanos lastEnd = 0;
    for (const auto& [span, leaf] : stretches) {
        way.clear();
        for (PathId path = leaf; path != 0; path = paths.parent(path)) {
            way.push_back(path);
        }
        open.resize(span.begin == std::exchange(lastEnd, span.end) ? std::min(open.size(), way.size() + 1)
                                                                   : 1);
        const auto start = static_cast<std::uint64_t>(span.begin - time.begin);
        for (std::uint32_t depth = 1; depth <= way.size(); ++depth) {
            if (const PathId path = way[way.size() - depth];
                depth == open.size() || open[depth].first != path) {
                const Call call = paths.call(path);
                open.resize(depth);
                nodes.push_back({.key = keyOfChild(static_cast<NodeKey>(span.begin), call),
                                 .function = call.function,
                                 .inlined = call.inlined,
                                 .parent = open.back().second,
                                 .depth = depth,
                                 .start = start});
                open.emplace_back(path, nodes.size() - 1);
            }
            nodes[open[depth].second].total += static_cast<std::uint64_t>(span.length());
        }
        nodes[open.back().second].self += static_cast<std::uint64_t>(span.length());
    }
    return inLevels(nodes);
}

} // namespace

FlameChart flameChartOf(const Session& session, const CallPaths& paths, const WeightedStacks& stacks,
                        const Selection& selection, SourceId source, const std::stop_token& stop) {
    FlameChart chart{{},
                     busiestThread(session, selection, source, stop),
                     {selection.time.begin, std::min(selection.time.end, session.duration)}};
    if (!chart.thread || chart.time.length() <= 0) {
        return chart;
    }
    Selection ofThread = selection;
    ofThread.threads = {{*chart.thread}};
    const Source& sampled = session.sources[source];
    const Nanos finest = chart.time.length() / 4000;
    std::vector<Stretch> stretches;
    forEachSample(session, ofThread, stop, [&](const Sample& sample) {
        const Nanos lastEnd = stretches.empty() ? chart.time.begin : stretches.back().time.end;
        if (sample.source != source || sample.time - lastEnd <= finest ||
            stacks.pathOf(paths, sample.stack) == WeightedStacks::dropped) {
            return;
        }
        // A sample stands for the time before it, and joins the last one unless the thread has rested between
        // them.
        const Nanos own = std::max(
            finest,
            sampled.unit == Unit::Nanoseconds
                ? static_cast<Nanos>(std::min<std::uint64_t>(sample.period, second))
                : second / static_cast<Nanos>(std::clamp<std::uint64_t>(sampled.frequency, 100, second)));
        stretches.push_back({{sample.time - lastEnd <= 2 * own ? lastEnd : sample.time - own, sample.time},
                             stacks.pathOf(paths, sample.stack)});
    });
    chart.tree = chartOf(stretches, *stacks.paths, chart.time);
    return chart;
}

} // namespace ctop
