#pragma once

#include "engine/analysis/call_tree.h"
#include "engine/analysis/context.h"
#include "engine/analysis/lanes.h"
#include "engine/analysis/plots.h"
#include "ui/common/format.h"
#include "ui/common/jobs.h"

#include <QElapsedTimer>
#include <QObject>

namespace ctop::ui {

/// The names by which a snapshot's threads, processes and CPUs are shown.
struct Cast {
    Q_DECLARE_TR_FUNCTIONS(Cast)

public:
    std::vector<ThreadInfo> threads;
    std::vector<std::string> processes;

    [[nodiscard]] QString nameOf(const Session& session, Breakdown breakdown, std::int64_t key) const;
};

/// Each result keeps the snapshot that its ids refer to.
struct PlotResult {
    Snapshot session;
    Cast cast;
    PlotRequest request;
    std::vector<std::vector<PlotLine>> plots;
    std::vector<std::vector<PlotLine>> overviews; ///< Totals over the whole recording.
    std::vector<double> sampleDensity;
    LaneRequest laneRequest{};
    Lanes lanes{};
    std::vector<MarkerSpan> markers{}; ///< In view, at most one for each column.
};

/// One thread at one time.
struct Moment {
    Snapshot session;
    Cast cast;
    Context context;
};

struct SelectionResult {
    Snapshot session;
    Cast cast;
    Selection selection;
    std::vector<Totals> totals;
    SampleStatistics overall;
    SampleStatistics selected;
    Cost cost;
    Unit unit = Unit::Events; ///< Of the tree's costs.
    CallTree tree;
    SearchResult found;
    std::vector<WaitGroup> waits;
    std::vector<std::uint64_t> labelCosts;
    std::vector<MarkerSpan> markers; ///< The first in the selection.
};

/// What the user is looking at: one selection and one view of one session. It has the queries run whenever
/// either changes, and every view draws the results.
class Profile : public QObject {
    Q_OBJECT

public:
    explicit Profile(QObject* parent = nullptr);

    /// Forgets the session and all that was chosen in it.
    void reset();
    /// A newer snapshot of the same session. While it is `live`, the view follows it unless frozen.
    void setSession(Snapshot session, bool live);

    void setSelection(const Selection& selection);
    void setView(TimeRange view);
    void showAll();
    void setFollowing(bool following);
    /// While the user drags, nothing may move under the pointer.
    void setHeld(bool held) { held_ = held; }
    void setBreakdown(Breakdown breakdown);
    void setCost(const Cost& cost);
    void setLanes(std::size_t first, std::size_t count, std::size_t columns);
    /// Listing waits takes a pass over all switches, so it is done only while they are on show.
    void setWaitsWanted(bool wanted);
    /// Looks at a thread, with any sample within `reach` of the time. A longer wait there becomes the
    /// selection.
    void inspect(ThreadId thread, Nanos time, Nanos reach);
    void setSearch(const QString& text);
    void setMeasure(std::size_t measure);

    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] std::optional<TimeRange> selectedTime() const;
    void selectTime(std::optional<TimeRange> range);
    [[nodiscard]] TimeRange view() const { return view_; }
    /// The most that the view can show.
    [[nodiscard]] TimeRange extent() const;
    [[nodiscard]] bool isLive() const { return live_; }
    [[nodiscard]] bool isFollowing() const { return following_; }
    [[nodiscard]] Breakdown breakdown() const { return breakdown_; }
    [[nodiscard]] const Cost& cost() const { return cost_; }
    [[nodiscard]] std::size_t measure() const { return measure_; }

    /// Null until there are any.
    [[nodiscard]] const std::shared_ptr<const PlotResult>& plots() const { return plots_; }
    [[nodiscard]] const std::shared_ptr<const SelectionResult>& details() const { return details_; }

    [[nodiscard]] const std::shared_ptr<const Moment>& moment() const { return moment_; }
    [[nodiscard]] const SelectionResult& detailsOrNothing() const;

signals:
    void wasReset();
    void viewChanged();
    void selectionChanged();
    void followingChanged(bool following);
    void plotsChanged();
    void detailsChanged();
    void momentChanged();

private:
    struct SharedPaths;

    void adoptLatest();
    void queryPlots();
    void queryDetails();

    Snapshot latest_;
    Snapshot shown_;
    bool live_ = false;
    bool following_ = true;
    bool held_ = false;
    Selection selection_;
    TimeRange view_;
    std::optional<Nanos> zoomedLength_;
    Breakdown breakdown_ = Breakdown::Total;
    Cost cost_;
    LaneRequest lanes_;
    bool waitsWanted_ = false;
    std::string search_;
    std::size_t measure_ = 0;

    std::shared_ptr<SharedPaths> paths_;
    std::shared_ptr<const PlotResult> plots_;
    std::shared_ptr<const SelectionResult> details_;
    std::shared_ptr<const Moment> moment_;
    Jobs momentJobs_;
    Jobs plotJobs_;
    Jobs detailJobs_;
    bool plotsStale_ = false;
    bool detailsStale_ = false;
    Nanos restUntil_ = 0;
};

} // namespace ctop::ui
