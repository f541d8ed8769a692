#pragma once

#include "engine/formats/saved_view.h"
#include "ui/common/jobs.h"
#include "ui/model/queries.h"

#include <QElapsedTimer>
#include <QObject>

namespace ctop::ui {

/// What the user is looking at: one selection and one view of one session. It has the queries run whenever
/// either changes, and every view draws the results.
class Profile : public QObject {
    Q_OBJECT

public:
    explicit Profile(QObject* parent = nullptr);

    /// Forgets the session and all that was chosen in it, and starts from what the next one remembers.
    void reset(const SavedView& view = {});
    /// A newer snapshot of the same session. While it is `live`, the view follows it unless frozen.
    void setSession(Snapshot session, bool live);

    void setSelection(const Selection& wanted);
    void setFilter(const StackFilter& filter, bool inForce);
    /// Through the selections so far: -1 is back.
    void undo(int steps);
    [[nodiscard]] bool canUndo(int steps) const {
        return present_ + static_cast<std::size_t>(steps) < history_.size();
    }
    void setView(TimeRange view);
    void showAll();
    void setFollowing(bool following);
    /// While the user drags, nothing may move under the pointer.
    void setHeld(bool held);
    void setBreakdown(Breakdown breakdown);
    void setCost(const Cost& cost);
    void setLanes(std::size_t first, std::size_t count, std::size_t columns);
    void wantReadings(bool wanted);
    void setPlotWidth(std::size_t pixels);
    void setPlotStyle(std::optional<PlotStyle> style, bool cumulative);
    /// Edits what is asked about stacks.
    void change(const std::function<void(StackRequest&)>& edit);
    /// For when a page that is about one function is next shown.
    void chooseFunction(std::optional<FunctionId> function) { request_.function = function; }
    void showFunction(FunctionId function, Page page);
    void setBaseline(std::shared_ptr<const Baseline> baseline, bool perSecond);
    void setNotes(const QString& notes);
    /// Looks at a thread, with any sample within `reach` of the time. A longer wait there becomes the
    /// selection.
    void inspect(ThreadId thread, Nanos time, Nanos reach);
    void setSearch(const SearchPattern& pattern);
    void setMeasure(std::size_t measure);

    [[nodiscard]] const Selection& selection() const { return history_[present_]; }
    [[nodiscard]] std::optional<TimeRange> selectedTime() const;
    void selectTime(std::optional<TimeRange> range);
    /// The highest in view, of the chosen counter.
    void selectPeak();
    /// Has every view draw anew, as in other colours.
    void redraw();
    [[nodiscard]] TimeRange view() const { return view_; }
    /// The most that the view can show.
    [[nodiscard]] TimeRange extent() const;
    [[nodiscard]] bool isLive() const { return live_; }
    [[nodiscard]] bool isFollowing() const { return following_; }
    [[nodiscard]] Breakdown breakdown() const { return plotQuery_.request.breakdown; }
    [[nodiscard]] const StackRequest& request() const { return request_; }
    [[nodiscard]] const PlotQuery& plotQuery() const { return plotQuery_; }
    [[nodiscard]] const QString& notes() const { return notes_; }
    [[nodiscard]] SavedView savedView() const { return {selection(), request_.cost, notes_.toStdString()}; }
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
    void notesChanged();
    void pageWanted(ctop::ui::Page page);
    void failed(const QString& message);

private:
    void adoptSelection(const Selection& before);
    void adoptLatest();
    void queryPlots();
    void queryDetails();

    Snapshot latest_;
    Snapshot shown_;
    bool live_ = false;
    bool following_ = true;
    bool held_ = false;
    std::vector<Selection> history_{{}};
    std::size_t present_ = 0;
    bool dragged_ = false; ///< One drag is one step of the history.
    TimeRange view_;
    std::optional<Nanos> zoomedLength_;
    PlotQuery plotQuery_;
    StackRequest request_;
    QString notes_;
    std::size_t measure_ = 0;

    std::shared_ptr<QueryCache> cache_;
    std::shared_ptr<const PlotResult> plots_;
    std::shared_ptr<const SelectionResult> details_;
    std::shared_ptr<const Moment> moment_;
    Jobs momentJobs_;
    Jobs plotJobs_;
    Jobs detailJobs_;
    bool plotsStale_ = false;
    bool detailsStale_ = false;
    bool detailsOwed_ = false; ///< The plots have moved on to a newer snapshot.
    Nanos plotsRestUntil_ = 0;
    Nanos detailsRestUntil_ = 0;
};

} // namespace ctop::ui
