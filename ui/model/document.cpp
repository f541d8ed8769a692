#include "ui/model/document.h"

#include "engine/analysis/cost_tables.h"
#include "engine/import/import.h"
#include "engine/naming/frame_namer.h"
#include "engine/session/session_writer.h"
#include "ui/common/format.h"
#include "ui/common/language.h"

#include <QFile>

namespace ctop::ui {

using Phase = RecorderStatus::Phase;

Document::Document(QObject* parent) : QObject(parent) {
    connect(&timer_, &QTimer::timeout, this, &Document::poll);
    connect(&progressTimer_, &QTimer::timeout, this, [this] {
        pollDownloads();
        if (!fileJobs_.busy()) {
            progressTimer_.stop();
        } else if (shareRead_) {
            emit fileProgress(*shareRead_);
        }
    });
}

Document::~Document() {
    releaseInBackground(std::move(starting_));
    releaseInBackground(std::move(recorder_));
}

void Document::setState(State state) {
    if (std::exchange(state_, state) != state) {
        emit stateChanged();
    }
}

void Document::replace(bool starting, Snapshot session, const QString& path) {
    ++replacements_;
    commands_.cancel();
    releaseInBackground(std::exchange(recorder_, starting ? starting_ : nullptr));
    releaseInBackground(std::move(starting_));
    feed_ = starting ? std::move(startingFeed_) : nullptr;
    startingFeed_.reset();
    releaseInBackground(std::exchange(recovery_, starting ? startingRecovery_ : nullptr));
    startingRecovery_.reset();
    status_.reset();
    addedMetrics_.clear();
    const Snapshot previous = std::exchange(session_, nullptr);
    source_ = nullptr;
    namesWanted_ = false;
    path_ = path;
    unsaved_ = starting;
    state_ = starting ? State::Recording : session ? State::Done : State::Empty;
    emit replaced(previous, session);
    emit stateChanged();
    publish(std::move(session));
}

void Document::close() {
    replace(false, nullptr, {});
}

void Document::warnOfNoRecovery() {
    emit failed({tr("%1 cannot be written, so this recording will not survive a crash.")
                     .arg(RecoveryFile::folder())
                     .toStdString()});
}

std::shared_ptr<RecoveryFile> Document::beginRecording() {
    fileJobs_.cancel();
    releaseInBackground(std::move(starting_));
    startingFeed_.reset();
    setState(State::Starting);
    timer_.start(10);
    startingRecovery_ = RecoveryFile::create();
    if (!startingRecovery_) {
        warnOfNoRecovery();
    }
    return startingRecovery_;
}

void Document::record(const std::shared_ptr<const Host>& host, RecordingRequest request) {
    const auto recovery = beginRecording();
    request.symbols = search_ = {search_.places};
    request.outputPath = recovery ? QFile::encodeName(recovery->path()).toStdString() : "";
    // The file must outlast its writer, which would otherwise bring it back.
    const auto both = std::make_shared<std::pair<std::shared_ptr<RecoveryFile>, std::optional<Recorder>>>(
        recovery, std::nullopt);
    starting_ = {both, &both->second.emplace(host, request)};
}

void Document::follow(
    const std::function<std::unique_ptr<Feed>(const std::shared_ptr<RecoveryFile>&)>& start) {
    startingFeed_ = start(beginRecording());
}

void Document::pollFeeds() {
    if (startingFeed_) {
        const SessionStream::State first = startingFeed_->state();
        if (first.session) {
            replace(true, nullptr, {});
        } else if (first.ended) {
            startingFeed_.reset();
            startingRecovery_.reset();
            setState(session_ ? State::Done : State::Empty);
            emit failed(first.failure.value_or(Error{tr("Nothing arrived.").toStdString()}));
        }
    }
    if (feed_) {
        const SessionStream::State latest = feed_->state();
        if (latest.ended) {
            feed_.reset();
            setState(State::Done);
        }
        publish(latest.session);
        if (latest.ended && latest.failure) {
            emit failed(*latest.failure);
        } else if (feed_ && feed_->takeCopyFailure()) {
            warnOfNoRecovery();
        }
    }
}

void Document::pollStart() {
    const RecorderStatus status = starting_->status();
    if (status.started) {
        replace(true, nullptr, {});
        timer_.start(100);
    } else if (status.failure) {
        releaseInBackground(std::move(starting_));
        setState(session_ ? State::Done : State::Empty);
        emit startFailed(*status.failure);
    }
}

void Document::poll() {
    if (starting_) {
        pollStart();
    }
    pollFeeds();
    if (starting_ || !recorder_) {
        timer_.setInterval(starting_ ? 10 : 100);
        if (!starting_ && !startingFeed_ && !feed_) {
            timer_.stop();
        }
        return;
    }
    status_ = recorder_->status();
    const Phase phase = status_->phase;
    Snapshot session = recorder_->snapshot();
    if (phase == Phase::Finished) {
        releaseInBackground(std::move(recorder_));
    }
    setState(phase == Phase::Finished                                  ? State::Done
             : phase == Phase::Finishing || state_ == State::Finishing ? State::Finishing
             : phase == Phase::Paused                                  ? State::Paused
                                                                       : State::Recording);
    publish(std::move(session));
    pollDownloads();
    if (state_ == State::Done && status_ && status_->failure) {
        emit failed({tr("%1 All that was recorded is still here, and can be saved elsewhere.")
                         .arg(translated(status_->failure->message))
                         .toStdString()});
    }
    if (state_ == State::Done && std::exchange(namesWanted_, false)) {
        improveNames({});
    }
}

void Document::pollDownloads() {
    const auto state = search_.downloads->state();
    if (std::exchange(downloading_, state.has_value()) || state) {
        emit downloading(state);
    }
}

void Document::improveNames(const SearchPlaces& places) {
    std::ranges::copy(places.folders, std::back_inserter(search_.places.folders));
    std::ranges::copy(places.roots, std::back_inserter(search_.places.roots));
    namesWanted_ = state_ != State::Done;
    if (namesWanted_) {
        return;
    }
    search_ = {search_.places};
    shareRead_.reset();
    progressTimer_.start(100);
    emit namingStarted();
    fileJobs_.run(
        [session = source_, search = search_](const std::stop_token& stop) {
            return withBetterNames(*session, search, stop);
        },
        [this, before = source_](const Snapshot& named) {
            pollDownloads();
            emit fileWorkDone();
            if (before != source_) {
                return;
            }
            QStringList modules;
            std::ranges::transform(improvedModules(*before, *named), std::back_inserter(modules),
                                   [&](ModuleId id) { return toQt(named->modules[id].fileName()); });
            const bool wasUnsaved = unsaved_;
            publish(named);
            unsaved_ = wasUnsaved || !modules.isEmpty();
            emit stateChanged();
            emit namesImproved(modules);
        });
}

void Document::markUnsaved() {
    ++edits_;
    unsaved_ = session_ != nullptr;
    emit stateChanged();
}

void Document::publish(Snapshot session) {
    if (session != source_ ||
        (session && session_->metrics.size() != session->metrics.size() + addedMetrics_.size())) {
        unsaved_ = unsaved_ || (source_ != nullptr);
        session_ = source_ = std::move(session);
        if (!addedMetrics_.empty()) {
            auto extended = std::make_shared<Session>(*source_);
            extended->metrics = {};
            for (const Metric& metric : source_->metrics) {
                extended->metrics.append(metric);
            }
            for (const Metric& metric : addedMetrics_) {
                extended->metrics.append(metric);
            }
            session_ = extended;
        }
    }
    emit updated();
}

void Document::addMetric(const MetricConfig& metric) {
    addedMetrics_.push_back(
        {metric.name, metric.formula, metric.unit, {}, static_cast<std::uint32_t>(source_->counters.size())});
    publish(source_);
    emit stateChanged();
}

void Document::stop() {
    if (isLive()) {
        recorder_ ? recorder_->stop() : feed_->stop();
        setState(State::Finishing);
        timer_.start(10);
    }
}

void Document::command(std::function<Result<>(Recorder&)> call, std::function<void()> then) {
    if (!recorder()) {
        return;
    }
    commands_.run(
        [recorder = recorder_, call = std::move(call)](const std::stop_token&) { return call(*recorder); },
        [this, then = std::move(then)](const Result<>& outcome) {
            poll();
            if (!outcome) {
                emit failed(outcome.error());
            } else if (then) {
                then();
            }
        });
}

void Document::open(const QString& path, bool recovered) {
    fileJobs_.cancel();
    shareRead_ = std::make_shared<std::atomic<double>>(0);
    progressTimer_.start(100);
    fileJobs_.run(
        [name = QFile::encodeName(path).toStdString(), search = SymbolSearch{search_.places},
         share = shareRead_](const std::stop_token& stop) {
            Result<Snapshot> session =
                importFile(name, {search, {}, stop, [&](double read) { *share = read; }});
            return std::pair(std::move(session), isSessionFile(name));
        },
        [this, path, recovered](const std::pair<Result<Snapshot>, bool>& outcome) {
            const auto& [session, isOurs] = outcome;
            emit fileWorkDone();
            if (!session) {
                if (recovered && session.error().code == 0) {
                    QFile::rename(path, path + QStringLiteral(".damaged")); // So that it is offered no more.
                }
                emit failed({session.error().message});
                return;
            }
            // Saving must never overwrite another tool's file.
            replace(false, *session, isOurs && !recovered ? path : QString());
            if (recovered) {
                recovery_ = std::make_shared<RecoveryFile>(path);
                markUnsaved();
            }
        });
}

void Document::save(const QString& path, const SavedView& view, std::function<void()> then) {
    fileJobs_.run(
        [name = QFile::encodeName(path).toStdString(), view, session = session_,
         live = recorder_ || feed_](const std::stop_token& stop) {
            Session copy = withSavedView(*session, view);
            copy.complete = copy.complete || live; // What has been recorded so far is a whole session.
            return saveSession(copy, name, stop);
        },
        [this, path, saved = session_, edits = edits_, replacements = replacements_,
         then = std::move(then)](const Result<>& outcome) {
            emit fileWorkDone();
            if (!outcome) {
                emit failed({outcome.error().message});
                return;
            }
            if (replacements != replacements_) {
                return;
            }
            path_ = path;
            unsaved_ = saved != session_ || edits != edits_ || recorder_ || feed_;
            if (!unsaved_) {
                releaseInBackground(std::move(recovery_));
            }
            emit stateChanged();
            if (then) {
                then();
            }
        });
}

} // namespace ctop::ui
