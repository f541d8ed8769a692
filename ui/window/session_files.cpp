#include "ui/window/session_files.h"

#include "ui/common/widgets.h"

#include <QMessageBox>
#include <QSettings>

namespace ctop::ui {

SessionFiles::SessionFiles(Document& document, const Profile& profile, Banner& banner, QWidget* window)
    : QObject(window), document_(document), profile_(profile), banner_(banner), window_(window) {
    connect(&document, &Document::fileProgress, &banner, &Banner::setProgress);
    connect(&document, &Document::fileWorkDone, &banner, &Banner::clear);
    showNaming();
    connect(&profile, &Profile::notesChanged, &document, &Document::markUnsaved);
    connect(&document, &Document::replaced, this, &SessionFiles::remember);
    connect(&document, &Document::updated, this, [this] {
        if (whenStopped_ && document_.state() == Document::State::Done) {
            std::exchange(whenStopped_, {})();
        }
    });
}

void SessionFiles::showNaming() {
    const auto cancel = [this] {
        document_.cancelDownloads();
        document_.cancelFileWork();
    };
    connect(&document_, &Document::namingStarted, this,
            [=, this] { banner_.showWork(tr("Looking for names and lines…"), cancel); });
    connect(&document_, &Document::namesImproved, this, [this](const QStringList& modules) {
        banner_.tell(modules.isEmpty() ? theme::Tone::Warning : theme::Tone::Good,
                     modules.isEmpty()
                         ? tr("Nothing new was found. Only files of the very builds that ran can be used.")
                         : tr("There are now more names or lines for %1.")
                               .arg(QLocale().createSeparatedList(modules)));
    });
    connect(&document_, &Document::downloading, this,
            [this](const std::optional<DownloadProgress::State>& state) {
                if (!state) {
                    banner_.clear();
                    return;
                }
                if (const QString text = tr("Downloading debug information for %1…").arg(toQt(state->module));
                    banner_.text() != text) {
                    banner_.showWork(text, [this] { document_.cancelDownloads(); });
                }
                if (state->total > 0) {
                    banner_.setProgress(static_cast<double>(state->bytes) /
                                        static_cast<double>(state->total));
                }
            });
}

QStringList SessionFiles::recent() {
    return QSettings().value(QStringLiteral("recentSessions")).toStringList();
}

void SessionFiles::remember() {
    constexpr int mostRecent = 10;
    if (!document_.path().isEmpty()) {
        QStringList paths = QStringList{QFileInfo(document_.path()).absoluteFilePath()} + recent();
        paths.removeDuplicates();
        QSettings().setValue(QStringLiteral("recentSessions"), paths.mid(0, mostRecent));
        emit recentChanged();
    }
}

void SessionFiles::askToOpen() {
    askForFile(window_, tr("Open a session or profile"),
               tr("Sessions and profiles (*.ctop perf.data* *.data *.perf *.txt *.folded *.pb *.pprof *.prof "
                  "*.gz);;All files (*)"),
               {}, [this](const QString& path) { open(path); });
}

void SessionFiles::open(const QString& path, bool recovered) {
    leave([this, path, recovered] {
        banner_.showWork(tr("Opening %1…").arg(path), [this] { document_.cancelFileWork(); });
        document_.open(path, recovered);
    });
}

void SessionFiles::offerRecovery() {
    if (const QString path = RecoveryFile::orphan(); !path.isEmpty()) {
        banner_.tell(theme::Tone::Warning,
                     tr("Countertop ended before the recording of %1 was saved.")
                         .arg(QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat)),
                     tr("Recover it"), [this, path] { open(path, true); });
    }
}

void SessionFiles::save(const std::function<void()>& then) {
    document_.path().isEmpty() ? saveAs(then) : write(document_.path(), then);
}

void SessionFiles::saveAs(const std::function<void()>& then) {
    askForFile(window_, tr("Save the session"), tr("Sessions (*.ctop)"), QStringLiteral("ctop"),
               [this, then](const QString& path) { write(path, then); });
}

void SessionFiles::write(const QString& path, const std::function<void()>& then) {
    banner_.showWork(tr("Saving %1…").arg(path), [this] { document_.cancelFileWork(); });
    document_.save(path, profile_.savedView(), [this, then] {
        remember();
        if (then) {
            then();
        }
    });
}

void SessionFiles::afterStopping(const std::function<void()>& then) {
    if (!document_.isLive() && document_.state() != Document::State::Finishing) {
        then();
        return;
    }
    whenStopped_ = then;
    document_.stop();
}

void SessionFiles::leave(const std::function<void()>& proceed, bool becomesBaseline) {
    if (!document_.isUnsaved() || document_.session() == agreedToLose_.lock()) {
        afterStopping(proceed);
        return;
    }
    auto* question =
        new QMessageBox(QMessageBox::NoIcon, tr("Unsaved recording"), tr("Save this recording first?"),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question->setInformativeText(
        becomesBaseline
            ? tr("Either way it becomes the baseline on the Compare page, until the run after this.")
        : document_.isLive() ? tr("It is still running, and will be stopped. Unless you save it, it is lost.")
                             : tr("Unless you save it, it is lost."));
    question->button(QMessageBox::Discard)
        ->setText(becomesBaseline ? tr("Run without saving") : tr("Discard"));
    question->setDefaultButton(QMessageBox::Save);
    connect(question, &QMessageBox::buttonClicked, this, [=, this](QAbstractButton* clicked) {
        if (question->standardButton(clicked) == QMessageBox::Save) {
            afterStopping([=, this] { save(proceed); });
        } else if (question->standardButton(clicked) == QMessageBox::Discard) {
            afterStopping([=, this] {
                agreedToLose_ = document_.session();
                proceed();
            });
        }
    });
    present(question);
}

} // namespace ctop::ui
