#pragma once

#include "engine/capture/recorder.h"
#include "engine/formats/saved_view.h"
#include "ui/common/jobs.h"
#include "ui/model/feed.h"

#include <QObject>
#include <QTimer>

namespace ctop::ui {

/// The session that the window has: being recorded, recorded, or opened from a file.
class Document : public QObject {
    Q_OBJECT

public:
    enum class State { Empty, Starting, Recording, Paused, Finishing, Done };

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// The session that there is stays until the new one has started or been read.
    void record(const std::shared_ptr<const Host>& host, RecordingRequest request);
    /// `start` is given the file in which to keep what arrives.
    void follow(const std::function<std::unique_ptr<Feed>(const std::shared_ptr<RecoveryFile>&)>& start);
    /// A session, or another tool's profile. One that is `recovered` counts as unsaved, and its file goes
    /// when it does.
    void open(const QString& path, bool recovered = false);
    /// `then` runs if it succeeds.
    void save(const QString& path, const SavedView& view, std::function<void()> then = {});
    void cancelFileWork() { fileJobs_.cancel(); }
    /// Looks for names and lines in these places too, from now on. A live session gets them once it has
    /// stopped.
    void improveNames(const SearchPlaces& places);
    void cancelDownloads() const { search_.downloads->cancel(); }
    /// Something has changed that is saved with the session.
    void markUnsaved();
    void close();

    void stop();
    /// Has a worker make a call that waits for the engine. A failure is reported through `failed`.
    void command(std::function<Result<>(Recorder&)> call, std::function<void()> then = {});
    /// A formula over all of the session's counters.
    void addMetric(const MetricConfig& metric);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool isLive() const { return state_ == State::Recording || state_ == State::Paused; }
    [[nodiscard]] bool isUnsaved() const { return unsaved_; }
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const SearchPlaces& places() const { return search_.places; }
    [[nodiscard]] const Snapshot& session() const { return session_; }
    /// Null unless it is live, and recorded by this program.
    [[nodiscard]] std::shared_ptr<Recorder> recorder() const { return isLive() ? recorder_ : nullptr; }
    /// Of the recording, also once it has ended. Empty for a session from a file.
    [[nodiscard]] const std::optional<RecorderStatus>& status() const { return status_; }

signals:
    /// Another session has taken this one's place. Either may be null; a recording has nothing to show yet.
    void replaced(const ctop::Snapshot& previous, const ctop::Snapshot& next);
    void stateChanged();
    void updated();
    void fileProgress(double share);
    void fileWorkDone();
    void namingStarted();
    /// With the names of the modules that have gained something.
    void namesImproved(const QStringList& modules);
    /// Empty when the downloads have ended.
    void downloading(const std::optional<ctop::DownloadProgress::State>& state);
    void failed(const ctop::Error& error);
    void startFailed(const ctop::Error& error);

private:
    void poll();
    void pollStart();
    void pollFeeds();
    void warnOfNoRecovery();
    [[nodiscard]] std::shared_ptr<RecoveryFile> beginRecording();
    void pollDownloads();
    /// With what is `starting`, or else with `session`.
    void replace(bool starting, Snapshot session, const QString& path);
    void publish(Snapshot session);
    void setState(State state);

    State state_ = State::Empty;
    std::shared_ptr<Recorder> starting_;
    std::shared_ptr<Recorder> recorder_;
    std::unique_ptr<Feed> startingFeed_;
    std::unique_ptr<Feed> feed_;
    std::shared_ptr<RecoveryFile> startingRecovery_;
    std::shared_ptr<RecoveryFile> recovery_;
    std::optional<RecorderStatus> status_;
    Snapshot source_;
    Snapshot session_; ///< The source with the metrics that the user has added.
    std::vector<Metric> addedMetrics_;
    QString path_;
    bool unsaved_ = false;
    std::size_t edits_ = 0;
    std::size_t replacements_ = 0;
    SymbolSearch search_;
    bool downloading_ = false;
    bool namesWanted_ = false;
    std::shared_ptr<std::atomic<double>> shareRead_;
    QTimer timer_;
    QTimer progressTimer_;
    Jobs fileJobs_;
    Jobs commands_;
};

} // namespace ctop::ui
