#include "ui/window/main_window.h"

#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/counters/config_dialog.h"
#include "ui/counters/machine_page.h"
#include "ui/counters/metric_dialog.h"
#include "ui/counters/reservations_panel.h"
#include "ui/targets/output_pane.h"
#include "ui/targets/remote_dialog.h"
#include "ui/targets/start_page.h"
#include "ui/targets/target_dialogs.h"
#include "ui/window/analysis_tabs.h"
#include "ui/window/preset_box.h"
#include "ui/window/session_files.h"
#include "ui/window/session_page.h"
#include "ui/window/status_line.h"

#include <QtWidgets>

namespace ctop::ui {

MainWindow::MainWindow()
    : banner_(named(new Banner, "banner")), files_(new SessionFiles(document_, profile_, *banner_, this)),
      presets_(named(new PresetBox(access_), "presets")),
      sessionPage_(new SessionPage(profile_, document_, access_)), pages_(new QStackedWidget) {
    setWindowIcon(QIcon(QStringLiteral(":/org.countertop.Countertop.svg")));
    const QList<QAction*> targetActions = createTargetActions();
    startPage_ = new StartPage(targetActions + QList{open_});
    pages_->addWidget(startPage_);
    pages_->addWidget(sessionPage_);
    setCentralWidget(panel(down({banner_, {pages_, 1}})));
    centralWidget()->layout()->setSpacing(0);
    setStatusBar(new StatusLine(document_, profile_, access_));
    createRecordingActions();
    createMenusAndToolBar(targetActions);
    connectDocument();

    connect(startPage_, &StartPage::targetChosen, this, &MainWindow::record);
    connect(startPage_, &StartPage::fileChosen, this, &MainWindow::open);
    connect(startPage_, &StartPage::selectionChanged, this, &MainWindow::showState);
    connect(sessionPage_, &SessionPage::eventWanted, this, &MainWindow::editCounters);
    connect(sessionPage_, &SessionPage::metricWanted, this, &MainWindow::addMetric);
    resize(QSize(1320, 820).boundedTo(screen()->availableSize() - QSize(8, 28)));
    restoreGeometry(QSettings().value(QStringLiteral("geometry")).toByteArray());
    showState();
    startPage_->setFocus();
    setAcceptDrops(true);
    files_->offerRecovery();
}

/// The widgets refer to the members, so they must go first.
MainWindow::~MainWindow() {
    document_.disconnect();
    profile_.disconnect();
    delete findChild<QMenu*>(QStringLiteral("exportMenu"));
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::connectDocument() {
    connect(&document_, &Document::replaced, this, [this](const Snapshot& previous, const Snapshot& next) {
        const bool recorded = document_.recorder() != nullptr;
        const bool again =
            recorded && previous && lastTarget_ && startingTarget_ && lastTarget_->isSameAs(*startingTarget_);
        lastTarget_ = recorded ? startingTarget_ : std::nullopt;
        profile_.reset(next ? savedViewOf(*next) : SavedView());
        if (again) {
            // A program that is launched does the same work each time. How long an attach lasts is up to the
            // user.
            profile_.setBaseline(std::make_shared<Baseline>(Baseline{tr("the previous run"), previous}),
                                 lastTarget_->kind != Target::Kind::Command);
        }
        markersAdded_ = 0;
        sessionPage_->tabs().output().closeWritingEnd();
        sessionPage_->tabs().setOutputShown(lastTarget_ && lastTarget_->kind == Target::Kind::Command);
        pages_->setCurrentIndex(document_.state() == Document::State::Empty ? 0 : 1);
        pages_->currentWidget()->setFocus();
    });
    connect(&profile_, &Profile::failed, this,
            [this](const QString& message) { banner_->tell(theme::Tone::Bad, message); });
    connect(&document_, &Document::updated, this, &MainWindow::showSession);
    connect(&document_, &Document::stateChanged, this, &MainWindow::showState);
    connect(&document_, &Document::failed, this, [this](const Error& error) { showError(error, {}); });
    connect(&document_, &Document::startFailed, this, [this](const Error& error) {
        sessionPage_->tabs().output().closeWritingEnd();
        showError(error, [this, target = startingTarget_.value_or(Target())] { record(target); });
    });
    connect(&access_, &AccessControl::unlockStarted, this, [this] {
        banner_->showWork(tr("Waiting for an administrator's password…"), [this] { access_.cancelUnlock(); });
    });
    connect(&access_, &AccessControl::unlockFinished, this, [this](const QString& failure) {
        failure.isEmpty() ? banner_->clear() : banner_->tell(theme::Tone::Bad, failure);
    });
    connect(&access_, &AccessControl::hostChanged, this, [this] {
        document_.command([host = access_.host()](Recorder& recorder) { return recorder.useHost(host); });
    });
}

void MainWindow::showSession() {
    const bool live = document_.isLive() || document_.state() == Document::State::Finishing;
    if (!isMinimized() || !live) {
        profile_.setSession(document_.session(), live);
    }
    showState();
}

void MainWindow::showError(const Error& error, const std::function<void()>& retry) {
    const bool unlockable = error.needsAccess() && access_.canUnlock();
    banner_->tell(theme::Tone::Bad, translated(error.message), tr("Unlock…"),
                  unlockable ? std::function<void()>([=, this] { access_.unlock(retry); }) : nullptr);
}

void MainWindow::open(const QString& path) {
    files_->open(path);
}

void MainWindow::askForTarget(TargetDialog* dialog) const {
    connect(present(dialog), &TargetDialog::chosen, this, &MainWindow::record);
}

std::optional<Target> MainWindow::nextTarget() const {
    return pages_->currentWidget() == startPage_ ? startPage_->selectedTarget() : lastTarget_;
}

void MainWindow::record(const Target& target) {
    files_->leave([this, target] { start(target); }, lastTarget_ && lastTarget_->isSameAs(target));
}

void MainWindow::start(Target target) {
    banner_->clear();
    presets_->withConfig([this, chosen = std::move(target)](const Result<Config>& config) {
        if (!config) {
            showError(config.error(), [this, chosen] { record(chosen); });
            return;
        }
        if (document_.state() == Document::State::Starting) {
            return;
        }
        startingTarget_ = chosen;
        RecordingRequest request{.target = chosen, .config = *config, .retention = retention_};
        request.target.command.output =
            chosen.kind == Target::Kind::Command ? sessionPage_->tabs().output().listen() : -1;
        document_.record(access_.host(), request);
    });
}

void MainWindow::follow(int input) {
    document_.follow([&](const auto& recovery) {
        return std::make_unique<Feed>(Descriptor(input), tr("standard input"), recovery);
    });
}

void MainWindow::connectToHost() {
    RemoteDialog* dialog = present(new RemoteDialog(this));
    connect(dialog, &RemoteDialog::configWanted, dialog,
            [=, this](const RemoteHost& host, const Config& config) {
                access_.whenReady(dialog, [=, this] {
                    connect(present(new ConfigDialog(access_, config, {}, {}, false, dialog, host)),
                            &ConfigDialog::chosen, dialog, &RemoteDialog::setConfig);
                });
            });
    connect(dialog, &RemoteDialog::chosen, this,
            [this](const RemoteHost& host, const RemoteHost::Words& arguments) {
                files_->leave([=, this] {
                    banner_->clear();
                    document_.follow([&](const auto& recovery) {
                        return std::make_unique<Feed>(host, arguments, recovery);
                    });
                });
            });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (const QList<QUrl> urls = event->mimeData()->urls(); urls.size() == 1 && urls.front().isLocalFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    open(event->mimeData()->urls().value(0).toLocalFile());
}

void MainWindow::attachMore() {
    connect(present(new ProcessDialog(this)), &TargetDialog::chosen, this, [this](const Target& target) {
        for (const pid_t pid : target.ids) {
            document_.command([pid](Recorder& recorder) { return recorder.attach(pid); });
        }
    });
}

void MainWindow::fillDetachMenu() {
    detachMenu_->clear();
    for (const pid_t pid : document_.status().value_or(RecorderStatus()).target.ids) {
        const QString name =
            tr("%1 (%2)").arg(withoutMnemonics(toQt(readThreadName(pid))), QString::number(pid));
        detachMenu_->addAction(name, this, [this, pid] {
            document_.command([pid](Recorder& recorder) { return recorder.detach(pid); });
        });
    }
}

void MainWindow::editCounters() {
    if (document_.recorder()) {
        ReservationsPanel::addReservation(document_, access_, {}, std::nullopt, true, this);
        return;
    }
    presets_->withConfig([this](const Result<Config>& config) {
        const Target target = nextTarget().value_or(Target());
        const auto planner = [target](const Host& host, const Config& edited) {
            return host.plan(edited, target);
        };
        connect(present(new ConfigDialog(access_, config.value_or(Config()), target, planner, false, this)),
                &ConfigDialog::chosen, presets_, &PresetBox::setOwnConfig);
    });
}

void MainWindow::addMetric() {
    if (const Snapshot& session = document_.session()) {
        std::vector<std::string> counters;
        std::ranges::transform(session->counters, std::back_inserter(counters), &Counter::event);
        connect(present(new MetricDialog({}, counters, this)), &MetricDialog::chosen, &document_,
                &Document::addMetric);
    }
}

void MainWindow::showStartPage() {
    files_->leave([this] { document_.close(); });
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) { // The other widgets get theirs next.
        QTimer::singleShot(0, &profile_, &Profile::redraw);
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::showMachinePage() {
    access_.whenReady(this, [this] {
        if (machinePage_.isNull()) {
            machinePage_ = new MachinePage(document_, access_, this);
            machinePage_->setAttribute(Qt::WA_DeleteOnClose);
        }
        machinePage_->show();
        machinePage_->raise();
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose_ && document_.isUnsaved()) {
        event->ignore();
        files_->leave([this] {
            mayClose_ = true;
            QTimer::singleShot(0, this, &QWidget::close);
        });
        return;
    }
    QSettings().setValue(QStringLiteral("geometry"), saveGeometry());
}

} // namespace ctop::ui
