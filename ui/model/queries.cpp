#include "ui/model/queries.h"

namespace ctop::ui {
namespace {

constexpr std::size_t overviewColumns = 400;

Cast castOf(const Session& session) {
    Cast cast{describeThreads(session), {}};
    cast.processes = processNames(session, cast.threads);
    return cast;
}

/// Those that touch a range, no closer to each other than `spacing`.
std::vector<MarkerSpan> markersIn(const Session& session, TimeRange range, Nanos spacing) {
    constexpr std::size_t most = 1000;
    std::vector<MarkerSpan> kept;
    for (const MarkerSpan& span : markersOf(session)) {
        if (span.time.begin < range.end && span.time.end >= range.begin && kept.size() < most &&
            (kept.empty() || span.time.begin - kept.back().time.begin >= spacing)) {
            kept.push_back(span);
        }
    }
    return kept;
}

PlotStyle styleFor(const Session& session, const PlotQuery& query) {
    constexpr int manyCpus = 16;
    const bool crowded =
        query.request.breakdown == Breakdown::Cpu &&
        std::ranges::any_of(session.series, [](const Series& series) { return series.cpu >= manyCpus; });
    return query.request.breakdown == Breakdown::Total
               ? PlotStyle::Overlaid
               : query.style.value_or(crowded ? PlotStyle::HeatMap : PlotStyle::Overlaid);
}

/// The part of a query that is about stacks.
class StackQuery {
public:
    StackQuery(QueryCache& cache, SelectionResult& result, const std::stop_token& stop)
        : session_(*result.session), request_(result.request), paths_(cache.paths), trunk_(cache.trunk),
          result_(result), stop_(stop) {
        result.costs = costsBeside(session_, request_.cost);
        for (const NamedCost& named : result.costs) {
            weighings_.push_back({result.selection, named.cost});
        }
    }

    void run() {
        result_.unit = unitOf(session_, request_.cost);
        result_.matches = matchFunctions(session_, request_.search);
        addTopDown();
        std::ranges::transform(result_.topDown.totals, std::back_inserter(result_.wholes),
                               [](const Amounts& totals) { return totals[0]; });
        result_.matchedCost = result_.isSearching() ? matchedCost(stacks(), *result_.matches) : 0;
        switch (request_.page) {
        case Page::Flame:
            return addFlame();
        case Page::Tree:
            return addTree({request_.treeInverted, request_.expanded});
        case Page::Functions:
            return addFunctions();
        case Page::Source:
            return addLines();
        case Page::Modules:
            result_.table = moduleCosts(session_, stacks());
            return;
        case Page::Explain:
            result_.differences = explainRange(session_, paths_, result_.selection, request_.cost, stop_);
            return;
        case Page::Compare:
            return addComparison();
        default:
            return;
        }
    }

private:
    /// It takes a pass over all the selected samples and all stacks, which the usual page can do without.
    const WeightedStacks& stacks() {
        return stacks_ ? *stacks_ : stacks_.emplace(weighStacks(session_, paths_, weighings_, stop_));
    }

    void addTopDown() {
        const std::set<NodeKey>& opened = request_.page == Page::Tree ? request_.expanded : request_.zoomed;
        auto quick = opened.empty() ? trunk_.treeOf(session_, paths_, weighings_, stop_) : std::nullopt;
        result_.topDown = quick ? std::move(*quick) : callTreeOf(session_, stacks(), {false, opened}, stop_);
    }

    void addTree(const TreeShape& shape) {
        if (request_.grouping != Grouping::None) {
            result_.shaped = callTreeOf(
                session_, groupStacks(session_, paths_, stacks(), weighings_, request_.grouping, stop_),
                shape, stop_);
        } else if (shape.inverted) {
            result_.shaped = callTreeOf(session_, stacks(), shape, stop_);
        }
    }

    void addFlame() {
        if (request_.order == FlameOrder::Time) {
            const SourceId source = request_.cost.source;
            FlameChart chart = flameChartOf(
                session_, paths_,
                weighStacks(session_, paths_, {{result_.selection, {source, Weight::Samples}}}, stop_),
                result_.selection, source, stop_);
            result_.shaped = std::move(chart.tree);
            result_.chartedThread = chart.thread;
            return;
        }
        addTree({request_.order == FlameOrder::Inverted, request_.zoomed});
        if (request_.metric &&
            std::ranges::count(frameMetricsOf(session_, result_.costs), *request_.metric) > 0) {
            const FrameMetricEvaluator evaluator(session_, result_.costs, *request_.metric);
            for (std::size_t node = 0; node < result_.tree().nodes.size(); ++node) {
                result_.frameValues.push_back(evaluator.valueAt(result_.tree(), node));
            }
        }
    }

    [[nodiscard]] std::optional<FunctionId> chosenIn(const CostTable& functions) const {
        const bool hasCost =
            request_.function && std::ranges::count(functions, row(*request_.function), &CostRow::key) > 0;
        return hasCost && isRealFunction(*request_.function) ? request_.function : std::nullopt;
    }

    void addFunctions() {
        result_.table = request_.byFile ? fileCosts(session_, stacks()) : functionCosts(stacks());
        if (request_.byFile) {
            return;
        }
        const auto hottest = std::ranges::find_if(
            result_.table, [](const CostRow& each) { return isRealFunction(FunctionId{each.key}); });
        if (hottest != result_.table.end()) {
            result_.function = chosenIn(result_.table).value_or(FunctionId{hottest->key});
            result_.callers = callersOf(stacks(), *result_.function);
            result_.callees = calleesOf(stacks(), *result_.function);
        }
    }

    void addLines() {
        result_.function = request_.function ? chosenIn(functionCosts(stacks())) : std::nullopt;
        result_.function = result_.function ? result_.function : hottestOwnFunction(session_, stacks());
        if (result_.function) {
            result_.lines = lineCostsOf(session_, paths_, stacks(), *result_.function);
        }
    }

    void addComparison() {
        const Baseline* baseline = request_.baseline.get();
        if (baseline == nullptr) {
            return;
        }
        const std::scoped_lock lock(baseline->cache->mutex);
        const Compared before =
            baseline->session ? Compared{*baseline->session, baseline->cache->paths, baseline->selection}
                              : Compared{session_, paths_, baseline->selection};
        result_.comparison = compare(before, {session_, paths_, result_.selection}, request_.cost,
                                     request_.perSecond || request_.needsRates(result_.selection), stop_);
        if (result_.comparison) {
            std::vector<const char*> names;
            std::ranges::transform(result_.comparison->stacks.names, std::back_inserter(names),
                                   [](const auto& entry) { return entry.second.c_str(); });
            result_.comparedMatches = matchNames(names, request_.search).value_or(std::vector<bool>());
            result_.shaped = callTreeOf(session_, result_.comparison->stacks,
                                        {request_.order == FlameOrder::Inverted, request_.zoomed}, stop_);
        }
    }

    const Session& session_;
    const StackRequest& request_;
    CallPaths& paths_;
    Trunk& trunk_;
    SelectionResult& result_;
    const std::stop_token& stop_;
    std::vector<Weighing> weighings_;
    std::optional<WeightedStacks> stacks_;
};

} // namespace

QString Cast::nameOf(const Session& session, Breakdown breakdown, std::int64_t key) const {
    const auto index = static_cast<std::size_t>(key);
    if (key == PlotLine::everything) {
        return breakdown == Breakdown::Total ? tr("Total") : tr("Others");
    }
    if (breakdown == Breakdown::Cpu) {
        return tr("CPU %1").arg(key);
    }
    const bool isProcess = breakdown == Breakdown::Process;
    return tr("%1 (%2)").arg(
        toQt(isProcess ? processes[index] : threads[index].name()),
        QString::number(isProcess ? session.processes.at(index).pid : threads[index].tid));
}

Snapshot QueryCache::catchUp(const Snapshot& session) {
    const bool older = newest && std::tuple(session->duration, session->functions.size(), session->complete) <
                                     std::tuple(newest->duration, newest->functions.size(), newest->complete);
    newest = older ? newest : session;
    paths.schedule.extend(*newest);
    return newest;
}

std::shared_ptr<const PlotResult> runPlotQuery(const Snapshot& asked, QueryCache& cache,
                                               const PlotQuery& query, const PlotResult* earlier,
                                               const std::stop_token& stop) {
    constexpr std::size_t mostHeatRows = 512;
    std::unique_lock lock(cache.mutex);
    const Snapshot session = cache.catchUp(asked);
    auto result = std::make_shared<PlotResult>(
        PlotResult{session, castOf(*session), query.request, styleFor(*session, query)});
    PlotRequest& request = result->request;
    request.stacked = result->style == PlotStyle::Stacked;
    request.mostLines = result->style == PlotStyle::HeatMap ? mostHeatRows : request.mostLines;
    result->laneRequest = query.lanes;
    result->laneRequest.view = request.view;
    result->laneRequest.ofCpus = request.breakdown == Breakdown::Cpu;
    result->lanes = lanesOf(cache.paths.schedule, result->laneRequest);
    if (const auto matches = matchFunctions(*session, query.search); matches && !matches->empty()) {
        Selection inView = request.selection;
        inView.time = request.view;
        result->matches =
            matchesOverTime(*session, cache.paths, inView, query.source, *matches, overviewColumns, stop);
    }
    lock.unlock();
    result->markers =
        markersIn(*session, request.view, request.view.length() / static_cast<Nanos>(request.columns));
    result->plots = plotsOf(*session, result->cast.threads, request, stop);
    if (query.readingsWanted) {
        constexpr std::size_t mostRows = 100;
        PlotRequest inFigures = query.request;
        inFigures.columns = mostRows;
        result->readings = readingsOf(*session, result->cast.threads, inFigures, stop);
    }
    const TimeRange whole{0, std::max<Nanos>(session->duration, 1)};
    // A live overview is redone when it has grown by a column, so its cost does not grow with the recording.
    const bool unchanged = earlier != nullptr && earlier->request.selection == request.selection &&
                           (earlier->session == session ||
                            (!session->complete && earlier->overviews.size() == result->plots.size() &&
                             whole.end - earlier->overviewEnd < whole.end / Nanos{overviewColumns}));
    result->overviewEnd = unchanged ? earlier->overviewEnd : whole.end;
    result->overviews = unchanged
                            ? earlier->overviews
                            : plotsOf(*session, result->cast.threads,
                                      {whole, Breakdown::Total, request.selection, overviewColumns}, stop);
    result->sampleDensity = sampleDensity(*session, whole, overviewColumns);
    return result;
}

std::shared_ptr<const SelectionResult>
runSelectionQuery(const Snapshot& asked, QueryCache& cache, const Selection& selection,
                  const StackRequest& request, const SelectionResult* earlier, const std::stop_token& stop) {
    constexpr std::size_t mostWaits = 100;
    auto result = std::make_shared<SelectionResult>();
    std::unique_lock lock(cache.mutex);
    const Snapshot session = result->session = cache.catchUp(asked);
    result->selection = selection;
    result->request = request;
    StackQuery(cache, *result, stop).run();
    if (request.waitsWanted) {
        result->waits = longestWaits(cache.paths.schedule, selection, request.cost.hidden, mostWaits);
    }
    result->labelCosts = labelCosts(*session, cache.paths.schedule, selection, request.cost, stop);
    lock.unlock();
    result->cast = castOf(*session);
    const bool sameSession = earlier != nullptr && earlier->session == session;
    const bool sameSamples =
        sameSession && earlier->selection == selection && earlier->request.cost == request.cost;
    result->totals =
        sameSamples ? earlier->totals : totalsOf(*session, result->cast.threads, selection, stop);
    if (result->totals.empty() && !session->sources.empty()) {
        result->ofSamples = sameSamples ? earlier->ofSamples
                                        : totalsOfSamples(*session, selection.time, request.cost.source,
                                                          request.cost.weight, stop);
    }
    if (selection.time != TimeRange()) {
        result->extremes =
            sameSamples ? earlier->extremes : extremesOf(*session, result->cast.threads, selection, stop);
    }
    result->overall = sameSession ? earlier->overall : sampleStatistics(*session, {}, {}, stop);
    const bool isAll = selection == Selection() && session->sources.size() == 1;
    result->selected = isAll         ? result->overall
                       : sameSamples ? earlier->selected
                                     : sampleStatistics(*session, selection, request.cost.source, stop);
    if (const std::uint64_t truncated = result->selected.truncated(); result->selected.oftenTruncated()) {
        // Likewise the cause, when there are an eighth more such stacks.
        const bool known =
            sameSamples || (earlier != nullptr && !session->complete && earlier->selection == selection &&
                            session->frameNames.continues(earlier->session->frameNames) &&
                            truncated - earlier->truncatedForCause < truncated / 8);
        result->truncatedForCause = known ? earlier->truncatedForCause : truncated;
        result->causeOfTruncation =
            known ? earlier->causeOfTruncation : chiefCauseOfTruncation(*session, selection, stop);
    }
    result->markers = markersIn(*session, selection.time, 0);
    return result;
}

std::shared_ptr<const Moment> runMomentQuery(const Snapshot& asked, QueryCache& cache, ThreadId thread,
                                             Nanos time, Nanos reach) {
    const std::scoped_lock lock(cache.mutex);
    const Snapshot session = cache.catchUp(asked);
    return std::make_shared<Moment>(
        Moment{session, castOf(*session),
               ContextFinder(*session, cache.paths.schedule).ofMoment(thread, time, reach)});
}

} // namespace ctop::ui
