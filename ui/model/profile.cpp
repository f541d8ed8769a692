#include "ui/model/profile.h"

#include <mutex>

namespace ctop::ui {
namespace {

constexpr Nanos shortestLiveView = 10 * second;
constexpr Nanos longestLiveView = 60 * second;
constexpr Nanos shortestView = millisecond;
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

} // namespace

struct Profile::SharedPaths {
    std::mutex mutex; ///< A cancelled query may still be at work when the next one starts.
    CallPaths paths;
    Snapshot newest;

    /// The schedule may be ahead of a query's own snapshot, whose tables would then lack ids that it uses. So
    /// queries go on with the snapshot that this returns.
    Snapshot catchUp(const Snapshot& session) {
        const bool older = newest && (session->duration < newest->duration ||
                                      session->stateChanges.size() < newest->stateChanges.size());
        newest = older ? newest : session;
        paths.schedule.extend(*newest);
        return newest;
    }
};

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

Profile::Profile(QObject* parent) : QObject(parent) {
    reset();
}

void Profile::reset() {
    plotJobs_.cancel();
    detailJobs_.cancel();
    releaseInBackground(
        std::make_shared<std::tuple<Snapshot, Snapshot, decltype(plots_), decltype(details_)>>(
            std::move(latest_), std::move(shown_), std::move(plots_), std::move(details_)));
    live_ = held_ = plotsStale_ = detailsStale_ = false;
    following_ = true;
    selection_ = {};
    view_ = {0, shortestLiveView};
    zoomedLength_.reset();
    cost_ = {};
    momentJobs_.cancel();
    moment_.reset();
    measure_ = 0;
    restUntil_ = 0;
    paths_ = std::make_shared<SharedPaths>();
    emit wasReset();
    emit momentChanged();
    emit followingChanged(true);
    emit selectionChanged();
    emit plotsChanged();
    emit detailsChanged();
}

void Profile::setSession(Snapshot session, bool live) {
    latest_ = std::move(session);
    live_ = live;
    const bool ready = !held_ && !plotJobs_.busy() && !detailJobs_.busy() && now() >= restUntil_;
    if (latest_ && (!live || (following_ && ready && latest_ != shown_))) {
        adoptLatest();
    }
}

TimeRange Profile::extent() const {
    return {0, std::max(shown_ ? shown_->duration : 0, live_ || !shown_ ? shortestLiveView : shortestView)};
}

void Profile::adoptLatest() {
    shown_ = latest_;
    if (live_) {
        const Nanos length = zoomedLength_.value_or(std::min(extent().end, longestLiveView));
        view_.end = std::max(shown_->duration, length);
        view_.begin = view_.end - length;
    } else if (!zoomedLength_ || view_.end > extent().end) {
        view_ = extent();
    }
    emit viewChanged();
    queryPlots();
    queryDetails();
}

void Profile::setFollowing(bool following) {
    if (std::exchange(following_, following) != following) {
        emit followingChanged(following);
        setSession(latest_, live_);
    }
}

void Profile::setView(TimeRange view) {
    const Nanos length = std::clamp(view.length(), shortestView, extent().end);
    view_.begin = std::clamp<Nanos>(view.begin, 0, extent().end - length);
    view_.end = view_.begin + length;
    zoomedLength_ = length < extent().end ? std::optional(length) : std::nullopt;
    if (live_ && shown_ && view_.end < shown_->duration) {
        setFollowing(false);
    }
    emit viewChanged();
    queryPlots();
}

void Profile::showAll() {
    setView(extent());
}

void Profile::setSelection(const Selection& selection) {
    const Selection before = std::exchange(selection_, selection);
    if (before == selection) {
        return;
    }
    emit selectionChanged();
    if (before.threads != selection.threads || before.cpus != selection.cpus) {
        queryPlots();
    }
    queryDetails();
}

std::optional<TimeRange> Profile::selectedTime() const {
    return selection_.time == TimeRange() ? std::nullopt : std::optional(selection_.time);
}

void Profile::selectTime(std::optional<TimeRange> range) {
    setSelection({range.value_or(TimeRange()), selection_.threads, selection_.cpus, selection_.labels});
}

void Profile::setBreakdown(Breakdown breakdown) {
    breakdown_ = breakdown;
    queryPlots();
    emit detailsChanged();
}

void Profile::setCost(const Cost& cost) {
    cost_ = cost;
    queryDetails();
}

void Profile::setLanes(std::size_t first, std::size_t count, std::size_t columns) {
    lanes_ = {{}, false, first, count, columns};
    queryPlots();
}

void Profile::setWaitsWanted(bool wanted) {
    waitsWanted_ = wanted;
    queryDetails();
}

void Profile::inspect(ThreadId thread, Nanos time, Nanos reach) {
    momentJobs_.cancel();
    momentJobs_.run(
        [=, session = shown_, shared = paths_](const std::stop_token&) {
            const std::scoped_lock lock(shared->mutex);
            const Snapshot newest = shared->catchUp(session);
            return std::make_shared<Moment>(
                Moment{newest, castOf(*newest),
                       ContextFinder(*newest, shared->paths.schedule).ofMoment(thread, time, reach)});
        },
        [this, reach](std::shared_ptr<const Moment> moment) {
            moment_ = std::move(moment);
            if (const Context& context = moment_->context; !context.sample && context.span &&
                                                           context.span->state > ThreadState::Running &&
                                                           context.spanTime.length() > reach) {
                cost_ = {.kind = Cost::Kind::OffCpu};
                setSelection({context.spanTime, std::set{context.thread}});
                queryDetails();
            }
            emit momentChanged();
        });
}

const SelectionResult& Profile::detailsOrNothing() const {
    static const SelectionResult nothing = [] {
        SelectionResult empty;
        empty.session = std::make_shared<Session>();
        return empty;
    }();
    return details_ ? *details_ : nothing;
}

void Profile::setSearch(const QString& text) {
    search_ = text.trimmed().toStdString();
    queryDetails();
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
    const PlotRequest request{view_, breakdown_, {{}, selection_.threads, selection_.cpus}};
    plotJobs_.run(
        [asked = shown_, request, lanes = lanes_, shared = paths_,
         earlier = plots_](const std::stop_token& stop) {
            std::unique_lock lock(shared->mutex);
            const Snapshot session = shared->catchUp(asked);
            auto result = std::make_shared<PlotResult>(
                PlotResult{session, castOf(*session), request, {}, {}, {}, lanes});
            result->laneRequest.view = request.view;
            result->laneRequest.ofCpus = request.breakdown == Breakdown::Cpu;
            result->lanes = lanesOf(shared->paths.schedule, result->laneRequest);
            lock.unlock();
            result->markers = markersIn(*session, request.view,
                                        request.view.length() / static_cast<Nanos>(request.columns));
            result->plots = plotsOf(*session, result->cast.threads, request, stop);
            const TimeRange whole{0, std::max<Nanos>(session->duration, 1)};
            const bool unchanged =
                earlier && earlier->session == session && earlier->request.selection == request.selection;
            result->overviews =
                unchanged ? earlier->overviews
                          : plotsOf(*session, result->cast.threads,
                                    {whole, Breakdown::Total, request.selection, overviewColumns}, stop);
            result->sampleDensity = sampleDensity(*session, whole, overviewColumns);
            return result;
        },
        [this](std::shared_ptr<const PlotResult> result) {
            plots_ = std::move(result);
            emit plotsChanged();
            if (plotsStale_) {
                queryPlots();
            }
        });
}

void Profile::queryDetails() {
    detailsStale_ = detailJobs_.busy();
    if (!shown_ || detailsStale_) {
        return;
    }
    detailJobs_.run(
        [asked = shown_, selection = selection_, cost = cost_, search = search_, withWaits = waitsWanted_,
         shared = paths_, earlier = details_](const std::stop_token& stop) {
            constexpr std::size_t mostWaits = 100;
            auto result = std::make_shared<SelectionResult>();
            std::unique_lock lock(shared->mutex);
            const Snapshot session = shared->catchUp(asked);
            result->tree = callTreeOf(*session, shared->paths, selection, cost, stop);
            result->waits = withWaits
                                ? longestWaits(shared->paths.schedule, selection, cost.hidden, mostWaits)
                                : std::vector<WaitGroup>();
            result->labelCosts = labelCosts(*session, shared->paths.schedule, selection, cost, stop);
            lock.unlock();

            result->session = session;
            result->cast = castOf(*session);
            result->selection = selection;
            result->cost = cost;
            result->unit = unitOf(*session, cost);
            result->totals = totalsOf(*session, result->cast.threads, selection, stop);
            result->overall = earlier && earlier->session == session
                                  ? earlier->overall
                                  : sampleStatistics(*session, {}, {}, stop);
            const bool isAll = selection == Selection() && session->sources.size() == 1;
            result->selected =
                isAll ? result->overall : sampleStatistics(*session, selection, cost.source, stop);
            result->found = searchFunctions(*session, result->tree, search);
            result->markers = markersIn(*session, selection.time, 0);
            return result;
        },
        [this, started = now()](std::shared_ptr<const SelectionResult> result) {
            // However large the session grows, following it takes at most a fifth of a CPU from the target.
            restUntil_ = now() + 4 * (now() - started);
            details_ = std::move(result);
            emit detailsChanged();
            if (detailsStale_) {
                queryDetails();
            }
        });
}

} // namespace ctop::ui
