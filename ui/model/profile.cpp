#include "ui/model/profile.h"

#include "engine/session/slice.h"

#include <numeric>

namespace ctop::ui {
namespace {

constexpr Nanos shortestLiveView = 10 * second;
constexpr Nanos longestLiveView = 60 * second;
constexpr Nanos shortestView = millisecond;

/// Does a query and says until when to rest: however large the session grows, following it then takes each
/// kind of query a tenth of a CPU, unless that would leave the view still for long.
template <class Query>
auto withRest(const Query& query) {
    const Nanos before = now(CLOCK_THREAD_CPUTIME_ID);
    auto result = query();
    return std::pair(std::move(result),
                     now() + std::min(9 * (now(CLOCK_THREAD_CPUTIME_ID) - before), 5 * second));
}

} // namespace

Profile::Profile(QObject* parent) : QObject(parent) {
    reset();
}

void Profile::reset(const SavedView& view) {
    plotJobs_.cancel();
    detailJobs_.cancel();
    releaseInBackground(
        std::make_shared<std::tuple<Snapshot, Snapshot, decltype(plots_), decltype(details_)>>(
            std::move(latest_), std::move(shown_), std::move(plots_), std::move(details_)));
    live_ = held_ = plotsStale_ = detailsStale_ = false;
    following_ = true;
    history_ = {view.selection};
    present_ = 0;
    notes_ = toQt(view.notes);
    view_ = {0, shortestLiveView};
    zoomedLength_.reset();
    request_ = {.page = request_.page,
                .cost = view.cost,
                .order = request_.order,
                .treeInverted = request_.treeInverted,
                .byFile = request_.byFile,
                .waitsWanted = request_.waitsWanted};
    momentJobs_.cancel();
    moment_.reset();
    measure_ = 0;
    plotsRestUntil_ = detailsRestUntil_ = 0;
    releaseInBackground(std::exchange(cache_, std::make_shared<QueryCache>()));
    emit wasReset();
    emit momentChanged();
    emit followingChanged(true);
    emit selectionChanged();
    emit plotsChanged();
    emit detailsChanged();
}

void Profile::setSession(Snapshot session, bool live) {
    if (!live_ && latest_ && session && !session->frameNames.continues(latest_->frameNames)) {
        // With better names, waits may have other causes too.
        releaseInBackground(std::exchange(cache_, std::make_shared<QueryCache>()));
    }
    latest_ = std::move(session);
    live_ = live;
    const bool ready = !held_ && !plotJobs_.busy() && now() >= plotsRestUntil_;
    if (latest_ && (!live || (following_ && ready && latest_ != shown_))) {
        adoptLatest();
    }
    if (detailsOwed_ && (!live || (!detailJobs_.busy() && now() >= detailsRestUntil_))) {
        queryDetails();
    }
}

TimeRange Profile::extent() const {
    const Nanos begin = shown_ ? keptFrom(*shown_) : 0;
    return {begin, std::max(shown_ ? shown_->duration : 0,
                            begin + (live_ || !shown_ ? shortestLiveView : shortestView))};
}

void Profile::adoptLatest() {
    shown_ = latest_;
    if (live_) {
        const Nanos length = zoomedLength_.value_or(std::min(extent().length(), longestLiveView));
        view_.end = std::max(shown_->duration, length);
        view_.begin = view_.end - length;
    } else if (!zoomedLength_ || view_.end > extent().end) {
        view_ = extent();
    }
    emit viewChanged();
    queryPlots();
    detailsOwed_ = true;
}

void Profile::setFollowing(bool following) {
    if (std::exchange(following_, following) != following) {
        emit followingChanged(following);
        following ? setSession(latest_, live_) : queryDetails(); // They may be behind the plots.
    }
}

void Profile::setView(TimeRange view) {
    const Nanos length = std::clamp(view.length(), shortestView, extent().length());
    view_.begin = std::clamp<Nanos>(view.begin, extent().begin, extent().end - length);
    view_.end = view_.begin + length;
    zoomedLength_ = length < extent().length() ? std::optional(length) : std::nullopt;
    if (live_ && shown_ && view_.end < shown_->duration) {
        setFollowing(false);
    }
    emit viewChanged();
    queryPlots();
}

void Profile::showAll() {
    setView(extent());
}

void Profile::setHeld(bool held) {
    held_ = held;
    dragged_ = false;
}

void Profile::setSelection(const Selection& wanted) {
    constexpr std::size_t mostSteps = 200;
    const Selection before = selection();
    if (before == wanted) {
        return;
    }
    Selection next = wanted;
    history_.resize(present_ + (std::exchange(dragged_, held_) ? 0 : 1));
    history_.erase(history_.begin(), history_.begin() + (history_.size() > mostSteps ? 1 : 0));
    present_ = history_.size();
    history_.push_back(std::move(next));
    adoptSelection(before);
}

void Profile::undo(int steps) {
    if (canUndo(steps)) {
        const Selection before = selection();
        present_ += static_cast<std::size_t>(steps);
        adoptSelection(before);
    }
}

void Profile::adoptSelection(const Selection& before) {
    emit selectionChanged();
    Selection moved = before;
    moved.time = selection().time;
    if (moved != selection()) {
        queryPlots();
    }
    queryDetails();
}

void Profile::setFilter(const StackFilter& filter, bool inForce) {
    Selection edited = selection();
    std::erase(edited.filters, filter);
    if (inForce && edited.filters.size() >= mostStackFilters) {
        emit failed(tr("There can be %1 filters at most. Remove one first.").arg(mostStackFilters));
    } else if (inForce) {
        edited.filters.push_back(filter);
    }
    setSelection(edited);
}

std::optional<TimeRange> Profile::selectedTime() const {
    return selection().time == TimeRange() ? std::nullopt : std::optional(selection().time);
}

void Profile::selectTime(std::optional<TimeRange> range) {
    Selection edited = selection();
    edited.time = range.value_or(TimeRange());
    setSelection(edited);
}

void Profile::selectPeak() {
    if (plots_ && measure_ < plots_->plots.size() && !plots_->plots[measure_].empty()) {
        const auto height = [](const PlotLine& line) {
            return std::accumulate(line.values.begin(), line.values.end(), 0.0,
                                   [](double one, double other) { return std::fmax(one, other); });
        };
        selectTime(peakOf(*std::ranges::max_element(plots_->plots[measure_], {}, height)));
    }
}

void Profile::redraw() {
    emit plotsChanged();
    emit detailsChanged();
}

void Profile::setBreakdown(Breakdown breakdown) {
    plotQuery_.request.breakdown = breakdown;
    queryPlots();
    emit detailsChanged();
}

void Profile::setPlotStyle(std::optional<PlotStyle> style, bool cumulative) {
    plotQuery_.style = style;
    plotQuery_.request.cumulative = cumulative;
    queryPlots();
}

void Profile::wantReadings(bool wanted) {
    plotQuery_.readingsWanted = wanted;
    queryPlots();
}

void Profile::setPlotWidth(std::size_t pixels) {
    plotQuery_.request.columns = pixels / 2 + 1; // Each has two points: its lowest and its highest.
    queryPlots();
}

void Profile::setLanes(std::size_t first, std::size_t count, std::size_t columns) {
    plotQuery_.lanes = {{}, false, first, count, columns};
    queryPlots();
}

void Profile::change(const std::function<void(StackRequest&)>& edit) {
    edit(request_);
    queryDetails();
}

void Profile::setCost(const Cost& cost) {
    change([&](StackRequest& request) { request.cost = cost; });
    if (!request_.search.text.empty()) {
        queryPlots();
    }
}

void Profile::showFunction(FunctionId function, Page page) {
    request_.function = function;
    request_.byFile = false;
    if (request_.page == page) {
        queryDetails();
    }
    emit pageWanted(page);
}

void Profile::setBaseline(std::shared_ptr<const Baseline> baseline, bool perSecond) {
    releaseInBackground(std::exchange(request_.baseline, std::move(baseline)));
    change([&](StackRequest& request) { request.perSecond = perSecond; });
}

void Profile::setNotes(const QString& notes) {
    if (std::exchange(notes_, notes) != notes) {
        emit notesChanged();
    }
}

void Profile::inspect(ThreadId thread, Nanos time, Nanos reach) {
    momentJobs_.cancel();
    momentJobs_.run(
        [=, session = shown_, cache = cache_](const std::stop_token&) {
            return runMomentQuery(session, *cache, thread, time, reach);
        },
        [this, reach](std::shared_ptr<const Moment> moment) {
            moment_ = std::move(moment);
            if (const Context& context = moment_->context; !context.sample && context.span &&
                                                           context.span->state > ThreadState::Running &&
                                                           context.spanTime.length() > reach) {
                request_.cost = {.kind = Cost::Kind::OffCpu};
                request_.order = request_.order == FlameOrder::Time ? FlameOrder::TopDown : request_.order;
                setSelection({context.spanTime, std::set{context.thread}});
                queryDetails();
            }
            emit momentChanged();
        });
}

const SelectionResult& Profile::detailsOrNothing() const {
    static const SelectionResult nothing;
    return details_ ? *details_ : nothing;
}

void Profile::setSearch(const SearchPattern& pattern) {
    change([&](StackRequest& request) { request.search = pattern; });
    queryPlots();
}

void Profile::setMeasure(std::size_t measure) {
    measure_ = measure;
    emit detailsChanged();
}

/// One query of each kind runs at a time, and the next takes in all that has changed meanwhile.
void Profile::queryPlots() {
    plotsStale_ = plotJobs_.busy();
    if (!shown_ || plotsStale_) {
        return;
    }
    PlotQuery query = plotQuery_;
    query.request.view = view_;
    query.request.selection = selection();
    query.request.selection.time = {};
    query.search = request_.search;
    query.source = request_.cost.source;
    plotJobs_.run(
        [asked = shown_, query, cache = cache_, earlier = plots_](const std::stop_token& stop) {
            return withRest([&] { return runPlotQuery(asked, *cache, query, earlier.get(), stop); });
        },
        [this](std::pair<std::shared_ptr<const PlotResult>, Nanos> answer) {
            std::tie(plots_, plotsRestUntil_) = std::move(answer);
            emit plotsChanged();
            if (plotsStale_) {
                queryPlots();
            }
        });
}

void Profile::queryDetails() {
    detailsOwed_ = false;
    detailsStale_ = detailJobs_.busy();
    if (!shown_ || detailsStale_) {
        return;
    }
    detailJobs_.run(
        [asked = shown_, chosen = selection(), request = request_, cache = cache_,
         earlier = details_](const std::stop_token& stop) {
            return withRest(
                [&] { return runSelectionQuery(asked, *cache, chosen, request, earlier.get(), stop); });
        },
        [this](std::pair<std::shared_ptr<const SelectionResult>, Nanos> answer) {
            detailsRestUntil_ = answer.second;
            releaseInBackground(std::exchange(details_, std::move(answer.first)));
            emit detailsChanged();
            if (detailsStale_) {
                queryDetails();
            }
        });
}

} // namespace ctop::ui
