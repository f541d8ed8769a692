#pragma once

#include "engine/analysis/comparison.h"
#include "engine/analysis/context.h"
#include "engine/analysis/cost_tables.h"
#include "engine/analysis/explanation.h"
#include "engine/analysis/flame_chart.h"
#include "engine/analysis/frame_metrics.h"
#include "engine/analysis/lanes.h"
#include "engine/analysis/line_costs.h"
#include "engine/analysis/plots.h"
#include "engine/analysis/search.h"
#include "engine/analysis/trunk.h"
#include "ui/common/format.h"

#include <mutex>

/// What the views ask of the engine, and its answers. Each answer keeps the snapshot that its ids refer to.
namespace ctop::ui {

/// The names by which a snapshot's threads, processes and CPUs are shown.
struct Cast {
    Q_DECLARE_TR_FUNCTIONS(Cast)
public:
    std::vector<ThreadInfo> threads;
    std::vector<std::string> processes;

    [[nodiscard]] QString nameOf(const Session& session, Breakdown breakdown, std::int64_t key) const;
};

/// What the queries of one session keep from one to the next.
struct QueryCache {
    std::mutex mutex; ///< A cancelled query may still be at work when the next one starts.
    CallPaths paths;
    Trunk trunk;
    Snapshot newest;

    /// The paths may be ahead of a query's own snapshot, whose tables would then lack ids that they use. So
    /// queries go on with the snapshot that this returns.
    Snapshot catchUp(const Snapshot& session);
};

enum class PlotStyle { Overlaid, Stacked, HeatMap };

struct PlotQuery {
    PlotRequest request;
    std::optional<PlotStyle> style{}; ///< Unless it is set, many CPUs get a heat map.
    LaneRequest lanes{};
    SearchPattern search{};
    SourceId source{};
    bool readingsWanted = false;
};

struct PlotResult {
    Snapshot session;
    Cast cast;
    PlotRequest request;
    PlotStyle style = PlotStyle::Overlaid;
    std::vector<std::vector<PlotLine>> plots{};
    std::vector<std::vector<PlotLine>> overviews{}; ///< Totals over the whole recording.
    Readings readings{};
    Nanos overviewEnd = 0;
    std::vector<double> sampleDensity{};
    LaneRequest laneRequest{};
    Lanes lanes{};
    std::vector<MarkerSpan> markers{}; ///< In view, at most one for each column.
    std::vector<float> matches{};      ///< The share of samples that the search finds, across the view.
};

/// One thread at one time.
struct Moment {
    Snapshot session;
    Cast cast;
    Context context;
};

/// What the selection is compared with.
struct Baseline {
    QString title;
    Snapshot session{}; ///< Null for another range of the same session.
    Selection selection{};
    std::shared_ptr<QueryCache> cache = std::make_shared<QueryCache>();
};

/// Only what the page on show needs is worked out.
enum class Page { Flame, Tree, Functions, Source, Modules, Explain, Compare, Other };
enum class FlameOrder { TopDown, Inverted, Time };

struct StackRequest {
    Page page = Page::Flame;
    Cost cost{};
    FlameOrder order = FlameOrder::TopDown;
    bool treeInverted = false;
    Grouping grouping = Grouping::None;
    std::set<NodeKey> zoomed{};   ///< In the flame views.
    std::set<NodeKey> expanded{}; ///< In the tree.
    std::optional<FrameMetric> metric{};
    SearchPattern search{};
    std::optional<FunctionId> function{};
    bool byFile = false;
    bool waitsWanted = false; ///< Listing waits takes a pass over all switches.
    std::shared_ptr<const Baseline> baseline{};
    bool perSecond = false;

    /// A part of one recording and the whole of another have no totals to compare.
    [[nodiscard]] bool needsRates(const Selection& selection) const {
        return baseline && baseline->session && selection.time != TimeRange();
    }
};

struct SelectionResult {
    Snapshot session = std::make_shared<Session>();
    Cast cast;
    Selection selection;
    StackRequest request;
    std::vector<Totals> totals;
    std::optional<Totals> ofSamples; ///< If there are no other totals.
    std::vector<Extremes> extremes;
    SampleStatistics overall;
    SampleStatistics selected;
    std::optional<std::string> causeOfTruncation;
    std::uint64_t truncatedForCause = 0; ///< How many stacks that was told from.
    std::vector<WaitGroup> waits;
    std::vector<std::uint64_t> labelCosts;
    std::vector<MarkerSpan> markers; ///< The first in the selection.

    std::vector<NamedCost> costs; ///< Of the columns. The first is the one asked for.
    Amounts wholes;               ///< By column: the cost of all that passes the filters.
    Unit unit = Unit::Events;     ///< Of the first.
    Result<std::vector<bool>> matches;
    std::vector<bool> comparedMatches; ///< Of the names that only a comparison has.
    std::uint64_t matchedCost = 0;
    CallTree topDown;
    std::optional<CallTree> shaped; ///< If the page shows another tree than that.
    std::optional<ThreadId> chartedThread;
    std::vector<double> frameValues; ///< By node, of the metric asked for.
    CostTable table;
    std::optional<FunctionId> function; ///< The one asked for or, if that has no cost, the hottest.
    CostTable callers;
    CostTable callees;
    std::optional<LineCosts> lines;
    std::vector<Difference> differences;
    Result<Comparison> comparison = fail(Error{});

    [[nodiscard]] const CallTree& tree() const { return shaped ? *shaped : topDown; }
    [[nodiscard]] bool isSearching() const { return matches && !matches->empty(); }
    [[nodiscard]] bool isMatch(FunctionId id) const {
        const std::size_t compared = row(id) - firstNamedPseudoFunction;
        return (matches && row(id) < matches->size() && (*matches)[row(id)]) ||
               (compared < comparedMatches.size() && comparedMatches[compared]);
    }
};

[[nodiscard]] std::shared_ptr<const PlotResult> runPlotQuery(const Snapshot& asked, QueryCache& cache,
                                                             const PlotQuery& query,
                                                             const PlotResult* earlier,
                                                             const std::stop_token& stop);
[[nodiscard]] std::shared_ptr<const SelectionResult>
runSelectionQuery(const Snapshot& asked, QueryCache& cache, const Selection& selection,
                  const StackRequest& request, const SelectionResult* earlier, const std::stop_token& stop);
[[nodiscard]] std::shared_ptr<const Moment> runMomentQuery(const Snapshot& asked, QueryCache& cache,
                                                           ThreadId thread, Nanos time, Nanos reach);

} // namespace ctop::ui
