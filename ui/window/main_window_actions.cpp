// The main window's menus and tool bar.
#include "engine/helper/elevation.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/targets/start_page.h"
#include "ui/targets/target_dialogs.h"
#include "ui/window/analysis_tabs.h"
#include "ui/window/export_menu.h"
#include "ui/window/help_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/preset_box.h"
#include "ui/window/session_files.h"
#include "ui/window/session_page.h"

#include <QtWidgets>

namespace ctop::ui {

QAction* MainWindow::action(const QString& text, const char* name, const QKeySequence& shortcut,
                            std::function<void()> perform) {
    auto* created = named(new QAction(text, this), name);
    created->setShortcut(shortcut);
    connect(created, &QAction::triggered, this, std::move(perform));
    return created;
}

QList<QAction*> MainWindow::createTargetActions() {
    QAction* launch = action(tr("Launch a program…"), "launch", tr("Ctrl+L"),
                             [this] { askForTarget(new LaunchDialog(this)); });
    launch->setStatusTip(tr("Measure it from its first instruction."));
    QAction* system =
        action(tr("Whole system…"), "system", {}, [this] { askForTarget(new SystemDialog(this)); });
    system->setStatusTip(tr("Every process, some CPUs or a cgroup."));
    QAction* demo = action(tr("Try the demo"), "demo", {}, [this] {
        record({.kind = Target::Kind::Command, .command = {{companionProgram("countertop-demo")}}});
    });
    demo->setStatusTip(tr("Find its page-fault spike and lock stall."));
    open_ = action(tr("Open a session…"), "open", QKeySequence::Open, [this] { files_->askToOpen(); });
    open_->setStatusTip(tr("Also perf.data, folded stacks or pprof."));
    QAction* remote = action(tr("Connect to host…"), "remote", {}, [this] { connectToHost(); });
    remote->setStatusTip(tr("Record another machine over ssh."));
    return {launch, system, remote, demo};
}

void MainWindow::createRecordingActions() {
    record_ = action(tr("Record"), "record", tr("Ctrl+R"), [this] {
        if (const auto target = nextTarget()) {
            record(*target);
        }
    });
    pause_ = action(tr("Pause"), "pause", tr("Ctrl+P"), [this] {
        document_.command([paused = document_.state() != Document::State::Paused](Recorder& recorder) {
            return recorder.setPaused(paused);
        });
    });
    stop_ = action(tr("Stop"), "stop", tr("Ctrl+."), [this] { document_.stop(); });
    follow_ = action(tr("Follow live"), "follow", tr("Ctrl+G"),
                     [this] { profile_.setFollowing(follow_->isChecked()); });
    mark_ = action(tr("Add marker"), "mark", tr("Ctrl+Shift+M"), [this] {
        const std::string name = tr("Marker %1").arg(++markersAdded_).toStdString();
        document_.command([name, time = now()](Recorder& recorder) { return recorder.mark(name, 0, time); });
    });
    attachMore_ = action(tr("Attach more processes…"), "attachMore", {}, [this] { attachMore(); });
    save_ = action(tr("Save"), "save", QKeySequence::Save, [this] { files_->save(); });
    saveAs_ = action(tr("Save as…"), "saveAs", tr("Ctrl+Shift+S"), [this] { files_->saveAs(); });
    record_->setIcon(theme::icon(theme::Glyph::Record));
    pause_->setIcon(theme::icon(theme::Glyph::Pause));
    stop_->setIcon(theme::icon(theme::Glyph::Stop));
    pause_->setCheckable(true);
    follow_->setCheckable(true);
    follow_->setChecked(true);
    connect(&profile_, &Profile::followingChanged, follow_, &QAction::setChecked);
}

void MainWindow::createMenusAndToolBar(const QList<QAction*>& targetActions) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(open_);
    QMenu* recent = named(file->addMenu(tr("Open recent")), "recentMenu");
    const auto showRecent = [this, recent] {
        recent->clear();
        for (const QString& path : SessionFiles::recent()) {
            recent->addAction(withoutMnemonics(path), this, [this, path] { open(path); });
        }
        recent->menuAction()->setVisible(!recent->isEmpty());
        startPage_->setRecentFiles(SessionFiles::recent());
    };
    showRecent();
    connect(files_, &SessionFiles::recentChanged, this, showRecent);
    file->addActions({save_, saveAs_});
    file->addMenu(named(new ExportMenu(document_, profile_, *banner_, this), "exportMenu"));
    file->addSeparator();
    file->addAction(action(tr("Close"), "closeSession", tr("Ctrl+W"), [this] { showStartPage(); }));
    file->addAction(action(tr("Quit"), "quit", tr("Ctrl+Q"), [this] { close(); }));

    QMenu* target = menuBar()->addMenu(tr("&Target"));
    target->addAction(
        action(tr("Choose a process"), "startPage", QKeySequence::New, [this] { showStartPage(); }));
    target->addActions(targetActions);
    target->addSeparator();
    target->addAction(attachMore_);
    detachMenu_ = named(target->addMenu(tr("Detach")), "detachMenu");
    connect(detachMenu_, &QMenu::aboutToShow, this, &MainWindow::fillDetachMenu);

    QAction* counters = action(tr("Counters…"), "editCounters", tr("Ctrl+,"), [this] { editCounters(); });
    QAction* machine = action(tr("Machine"), "machine", tr("Ctrl+M"), [this] { showMachinePage(); });
    machine->setToolTip(tr("PMUs, reservations and the engine's statistics"));
    QMenu* recording = menuBar()->addMenu(tr("&Recording"));
    recording->addActions({record_, pause_, stop_, mark_});
    recording->addSeparator();
    recording->addAction(counters);
    QMenu* retention = named(recording->addMenu(tr("The next recording keeps")), "retentionMenu");
    connect(retention, &QMenu::aboutToShow, this, [this, retention] { fillRetentionMenu(retention); });
    createViewMenu(machine);
    menuBar()
        ->addMenu(tr("&Help"))
        ->addActions(
            {action(tr("Keys"), "help", QKeySequence::HelpContents,
                    [this] { present(new HelpDialog(this)); }),
             action(tr("About Countertop"), "about", {}, [this] {
                 present(new QMessageBox(
                             QMessageBox::NoIcon, tr("About Countertop"),
                             tr("Countertop %1\n\nA live performance monitor for Linux. It is free software "
                                "under the GNU GPL, "
                                "version 3 or later.\n\nThe German and Chinese texts are model-translated.")
                                 .arg(QStringLiteral(COUNTERTOP_VERSION)),
                             QMessageBox::Close, this))
                     ->setIconPixmap(windowIcon().pixmap(64));
             })});

    QToolBar* bar = named(addToolBar(tr("Recording")), "toolBar");
    bar->setMovable(false);
    bar->setContextMenuPolicy(Qt::PreventContextMenu);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    bar->setStyleSheet(QStringLiteral("QToolBar { spacing: 4px; padding: 3px; border: none }"));
    targetButton_ = new QToolButton;
    targetButton_->setPopupMode(QToolButton::InstantPopup);
    targetButton_->setMenu(target);
    bar->addWidget(targetButton_);
    bar->addWidget(presets_);
    bar->addAction(counters);
    bar->addSeparator();
    bar->addActions({record_, pause_, stop_});
    bar->addSeparator();
    bar->addActions({follow_, mark_});
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(space);
    bar->addAction(machine);
}

void MainWindow::createViewMenu(QAction* machine) {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(
        {action(tr("Undo selection or filter"), "undo", QKeySequence::Undo, [this] { profile_.undo(-1); }),
         action(tr("Redo"), "redo", tr("Ctrl+Shift+Z"), [this] { profile_.undo(1); })});
    view->addSeparator();
    view->addActions({action(tr("Select the peak of the chosen counter"), "selectPeak", tr("Ctrl+K"),
                             [this] { profile_.selectPeak(); }),
                      action(tr("Zoom to the selection"), "zoomIn", tr("Ctrl+J"),
                             [this] { profile_.setView(profile_.selectedTime().value_or(profile_.view())); }),
                      action(tr("Show all"), "zoomOut", tr("Ctrl+0"), [this] { profile_.showAll(); }),
                      follow_, action(tr("Search"), "find", QKeySequence::Find, [this] {
                          document_.session() ? sessionPage_->tabs().focusSearch() : startPage_->setFocus();
                      })});
    view->addSeparator();
    view->addAction(machine);
    QMenu* schemes = named(view->addMenu(tr("Colours")), "schemeMenu");
    connect(schemes, &QMenu::aboutToShow, this, [schemes] {
        schemes->clear();
        for (const auto& [scheme, text] : {std::pair{theme::Scheme::Desktop, tr("As the desktop")},
                                           {theme::Scheme::Light, tr("Light")},
                                           {theme::Scheme::Dark, tr("Dark")}}) {
            addChoice(schemes, text, scheme == theme::chosenScheme(),
                      [chosen = scheme] { theme::chooseScheme(chosen); });
        }
    });
}

void MainWindow::fillRetentionMenu(QMenu* menu) {
    constexpr std::size_t megabyte = 1'000'000;
    menu->clear();
    for (const auto& choice : {std::pair{tr("Everything"), Retention()},
                               {tr("The last 10 seconds"), {10 * second}},
                               {tr("The last minute"), {60 * second}},
                               {tr("The last 10 minutes"), {600 * second}},
                               {tr("The last hour"), {3600 * second}},
                               {tr("The last 100 MB"), {.bytes = 100 * megabyte}},
                               {tr("The last 1 GB"), {.bytes = 1000 * megabyte}}}) {
        const Retention kept = choice.second;
        addChoice(menu, choice.first, kept.time == retention_.time && kept.bytes == retention_.bytes,
                  [this, kept] { retention_ = kept; });
    }
}

void MainWindow::showState() {
    const bool live = document_.isLive();
    const bool busy = live || document_.state() == Document::State::Starting ||
                      document_.state() == Document::State::Finishing;
    const auto enable = [](QAction* each, bool enabled, const QString& use, const QString& whyNot) {
        each->setEnabled(enabled);
        each->setToolTip(enabled ? use : whyNot);
    };
    const QString idle = tr("Nothing is being recorded.");
    const bool again = document_.session() && lastTarget_;
    record_->setText(again ? tr("Run again") : tr("Record"));
    enable(record_, (!busy || live) && nextTarget(),
           again ? tr("Record the same target anew, with this run as the baseline on the Compare page")
                 : tr("Record the selected processes"),
           busy ? tr("A recording is starting or finishing.") : tr("Choose a target first."));
    const bool steerable = document_.recorder() != nullptr;
    const QString notSteerable = live ? tr("Another program makes this recording.") : idle;
    enable(pause_, steerable, tr("Stop measuring for a while"), notSteerable);
    enable(stop_, live, tr("End the recording"), idle);
    enable(follow_, live, tr("Switch off to freeze the view while the recording goes on"), idle);
    enable(mark_, steerable, tr("Mark this moment on the plots"), notSteerable);
    follow_->setChecked(live && profile_.isFollowing());
    const bool ofProcesses =
        live && lastTarget_ && !lastTarget_->watchesCpus() && lastTarget_->kind != Target::Kind::Threads;
    attachMore_->setEnabled(ofProcesses);
    detachMenu_->setEnabled(ofProcesses);
    pause_->setChecked(document_.state() == Document::State::Paused);

    const Snapshot& session = document_.session();
    save_->setEnabled(session != nullptr);
    saveAs_->setEnabled(session != nullptr);
    const std::string_view recorded = session ? std::string_view(session->origin.target) : "";
    const QString target = lastTarget_ && lastTarget_->watchesCpus() ? translated(recorded) : toQt(recorded);
    labelMenuButton(targetButton_,
                    session ? fontMetrics().elidedText(target, Qt::ElideLeft, 260) : tr("Target"));
    const QString subject =
        document_.path().isEmpty() ? target.left(80) : QFileInfo(document_.path()).fileName();
    setWindowTitle(session ? tr("%1[*] – Countertop").arg(subject) : tr("Countertop[*]"));
    setWindowModified(document_.isUnsaved());
}

} // namespace ctop::ui
