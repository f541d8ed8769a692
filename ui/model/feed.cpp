#include "ui/model/feed.h"

#include "engine/ingest/session_output.h"

#include <QFile>
#include <QTimer>

#include <fcntl.h>
#include <unistd.h>

namespace ctop::ui {
namespace {

/// Without waiting for it.
void dismiss(QProcess* process) {
    process->disconnect();
    QObject::connect(process, &QProcess::finished, process, &QObject::deleteLater);
    process->state() == QProcess::NotRunning ? process->deleteLater() : process->kill();
}

} // namespace

Feed::Feed(Descriptor input, const QString& name, const std::shared_ptr<RecoveryFile>& recovery) {
    listen(std::move(input), name, recovery);
}

Feed::Feed(const RemoteHost& host, const RemoteHost::Words& arguments,
           const std::shared_ptr<RecoveryFile>& recovery)
    : host_(host), ssh_(new QProcess, dismiss) {
    std::array ends{-1, -1};
    std::ignore = ::pipe2(ends.data(), O_CLOEXEC);
    const Descriptor writingEnd(ends[1]);
    RemoteHost::Words words{"record", "-o", "-", "--control", "-"};
    std::ranges::copy(arguments, std::back_inserter(words));
    host.prepare(*ssh_, words);
    ssh_->setChildProcessModifier([output = ends[1]] { ::dup2(output, STDOUT_FILENO); });
    QObject::connect(ssh_.get(), &QProcess::readyReadStandardError, ssh_.get(),
                     [this] { complaints_ = (complaints_ + ssh_->readAllStandardError()).right(2000); });
    ssh_->start();
    listen(Descriptor(ends[0]), host.destination(), recovery);
}

void Feed::listen(Descriptor input, const QString& name, const std::shared_ptr<RecoveryFile>& recovery) {
    std::shared_ptr<SessionOutput> copy;
    auto file =
        recovery ? OutputFile::create(QFile::encodeName(recovery->path()).toStdString()) : fail(Error());
    if (file && file->commit(OutputFile::Earlier::KeepAsOld)) {
        copy = std::make_shared<SessionOutput>(std::move(*file), Retention());
    }
    *copyFailed_ = recovery && !copy;
    stream_.emplace(std::move(input), name.toStdString(),
                    [copy, failed = copyFailed_](const Session& session) {
                        if (copy && !copy->update(session)) {
                            *failed = true;
                        }
                    });
}

SessionStream::State Feed::state() const {
    SessionStream::State state = stream_->state();
    if (host_ && state.ended && !(state.session && state.session->complete)) {
        state.ended = ssh_->state() == QProcess::NotRunning;
        if (!state.ended && state.failure) {
            // It sends something other than a session, and would go on for ever.
            QTimer::singleShot(1000, ssh_.get(), &QProcess::kill);
        }
        if (!state.failure || (!state.session && ssh_->exitStatus() == QProcess::NormalExit)) {
            state.failure = host_->failure(*ssh_, complaints_);
        }
    }
    return state;
}

void Feed::stop() {
    if (!ssh_) {
        stream_->stop();
        return;
    }
    ssh_->write("finish\n");
    constexpr int patience = 20'000;
    QTimer::singleShot(patience, ssh_.get(), &QProcess::kill);
}

} // namespace ctop::ui
