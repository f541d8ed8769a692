#include "ui/targets/start_page.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/targets/process_table.h"
#include "ui/targets/target_dialogs.h"

#include <QAction>
#include <QCheckBox>
#include <QLabel>

namespace ctop::ui {

StartPage::StartPage(const QList<QAction*>& otherWays, QWidget* parent)
    : QWidget(parent), processes_(new ProcessTable),
      descendants_(named(new QCheckBox(tr("Include child processes")), "descendants")),
      recent_(named(new Table({{tr("Session")}}), "recent")) {
    descendants_->setChecked(true);
    QPushButton* attach =
        button(tr("Attach"), "attach", this, [this] { emit targetChosen(targetOf(processes_->selected())); });
    QPushButton* oneThread = button(tr("Choose threads…"), "chooseThreads", this, [this] {
        connect(present(new ThreadDialog(processes_->selected().front(), this)), &TargetDialog::chosen, this,
                &StartPage::targetChosen);
    });
    const auto followSelection = [=, this] {
        const std::size_t count = processes_->selected().size();
        attach->setEnabled(count > 0);
        attach->setToolTip(count > 0 ? QString() : tr("Select one or more processes first."));
        oneThread->setEnabled(count == 1);
        oneThread->setToolTip(count == 1 ? tr("Record only some of its threads")
                                         : tr("Select one process first."));
        emit selectionChanged();
    };
    followSelection();
    connect(processes_, &ProcessTable::selectionChanged, this, followSelection);
    connect(processes_, &ProcessTable::chosen, this,
            [this](const std::vector<pid_t>& pids) { emit targetChosen(targetOf(pids)); });

    QBoxLayout* side = down({theme::heading(tr("Or start here"), 1.4)});
    for (QAction* action : otherWays) {
        QPushButton* way = button(action->text(), "", action, [action] { action->trigger(); });
        way->setObjectName(action->objectName() + QStringLiteral("Button"));
        way->setMinimumHeight(30);
        side->addSpacing(8);
        side->addWidget(way);
        side->addWidget(theme::caption(action->statusTip()));
    }
    side->addSpacing(14);
    side->addWidget(theme::heading(tr("Recent sessions")));
    side->addWidget(recent_, 1);
    recent_->setHeaderHidden(true);
    recent_->setEmptyText(tr("Sessions that you save or open will be listed here."));
    connect(recent_, &Table::keyActivated, this,
            [this](qint64 index) { emit fileChosen(recentPaths_.at(index)); });
    QWidget* sidePanel = panel(side);
    sidePanel->setFixedWidth(270);

    setLayout(across(
        {{down({theme::heading(tr("Attach to a process"), 1.4),
                theme::caption(tr("Double-click one to watch its counters and call stacks while it runs.")),
                {processes_, 1},
                across({descendants_, Stretch{}, oneThread, attach})}),
          1},
         sidePanel},
        20));
    qobject_cast<QBoxLayout*>(layout())->insertSpacing(1, 18);
    setFocusProxy(processes_);
}

Target StartPage::targetOf(std::vector<pid_t> pids) const {
    return {.ids = std::move(pids), .descendants = descendants_->isChecked()};
}

std::optional<Target> StartPage::selectedTarget() const {
    return processes_->selected().empty() ? std::nullopt : std::optional(targetOf(processes_->selected()));
}

void StartPage::setRecentFiles(const QStringList& paths) {
    recentPaths_ = paths;
    std::vector<TableRow> rows;
    for (const QString& path : paths) {
        rows.push_back({std::ssize(rows), {{path.section(u'/', -1), {}, path}}});
    }
    recent_->setRows(std::move(rows));
}

} // namespace ctop::ui
