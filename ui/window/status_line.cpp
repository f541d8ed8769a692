#include "ui/window/status_line.h"

#include "ui/common/language.h"
#include "ui/common/widgets.h"

#include <QLabel>

namespace ctop::ui {

StatusLine::StatusLine(const Document& document, const Profile& profile, AccessControl& access,
                       QWidget* parent)
    : QStatusBar(parent), document_(document), profile_(profile), access_(access),
      recording_(named(new QLabel, "recordingStatus")), level_(named(new QLabel, "accessLevel")),
      unlock_(button(tr("Unlock…"), "unlock", this, [&access] { access.unlock(); })) {
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 6, 0);
    recording_->setTextFormat(Qt::PlainText);
    recording_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    unlock_->setToolTip(tr("Asks for an administrator's password. A recording that is running goes on."));
    addWidget(recording_, 1);
    addPermanentWidget(level_);
    addPermanentWidget(unlock_);
    connect(&profile, &Profile::detailsChanged, this, &StatusLine::showRecording);
    for (const auto signal : {&Document::updated, &Document::stateChanged}) {
        connect(&document, signal, this, &StatusLine::showRecording);
        connect(&document, signal, this, &StatusLine::showAccess);
    }
    connect(&access, &AccessControl::hostChanged, this, &StatusLine::showAccess);
    showAccess();
}

void StatusLine::showRecording() {
    const Snapshot& session = document_.session();
    const auto& status = document_.status();
    if (document_.state() == Document::State::Starting || !session) {
        recording_->setText(document_.state() == Document::State::Empty ? QString() : tr("Starting…"));
        return;
    }
    const QString length = Format::moment(toSeconds(session->duration), document_.isLive() ? 1 : 0.1);
    QStringList parts{
        document_.state() == Document::State::Paused ? tr("Paused at %1").arg(length)
        : document_.isLive()
            ? (profile_.isFollowing() ? tr("Recording, %1") : tr("Recording, %1, view frozen")).arg(length)
            : tr("%1 recorded").arg(length)};
    if (const auto& details = profile_.details(); details && !details->session->sources.empty()) {
        const SampleStatistics& all = details->overall;
        parts << tr("sampling %1").arg(toQt(details->session->sources[details->request.cost.source].event))
              << tr("samples %1").arg(Format::exact(all.samples))
              << tr("lost %1").arg(Format::exact(all.lost));
        if (all.samples > 0) {
            parts << tr("complete stacks %1")
                         .arg(Format::percent(1 - static_cast<double>(all.truncated()) /
                                                      static_cast<double>(all.samples)));
        }
    }
    if (status && status->statistics.elapsed > second) {
        parts << tr("own CPU %1")
                     .arg(Format::percent(toSeconds(status->statistics.ownCpuTime) /
                                          toSeconds(status->statistics.elapsed)));
    }
    recording_->setText(parts.join(tr("   ·   ")));
}

void StatusLine::showAccess() {
    unlock_->setVisible(access_.canUnlock());
    const HostPointer& host = access_.host();
    if (!host) {
        return;
    }
    const Access& access = host->access();
    const auto [level, meaning] =
        access_.helperFailed() ? std::pair(tr("helper lost"), translated(host->kernel()->fault()))
        : host->hasFullAccess() || host->elevated()
            ? std::pair(tr("full"), tr("Any process, the kernel and the whole system can be measured."))
        : access.kernelMode
            ? std::pair(tr("user and kernel"),
                        tr("Your own processes can be measured, with their time in the kernel."))
        : access.ownProcesses
            ? std::pair(tr("user"),
                        tr("Your own processes can be measured, without kernel stacks or tracepoints."))
            : std::pair(tr("none"), tr("This system lets ordinary users measure nothing. Unlock to record."));
    level_->setText(tr("access: %1").arg(level));
    level_->setToolTip(meaning);
}

} // namespace ctop::ui
