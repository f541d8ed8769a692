#pragma once

#include "engine/plan/target.h"

#include <QWidget>

#include <optional>

class QAction;
class QCheckBox;

namespace ctop::ui {

class ProcessTable;
class Table;

/// Where a recording begins: the processes, the other targets, and recent sessions.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Each of `otherWays` becomes a button, with its status tip as the explanation.
    explicit StartPage(const QList<QAction*>& otherWays, QWidget* parent = nullptr);

    [[nodiscard]] std::optional<Target> selectedTarget() const;
    void setRecentFiles(const QStringList& paths);

signals:
    void targetChosen(const ctop::Target& target);
    void fileChosen(const QString& path);
    void selectionChanged();

private:
    [[nodiscard]] Target targetOf(std::vector<pid_t> pids) const;

    ProcessTable* processes_;
    QCheckBox* descendants_;
    Table* recent_;
    QStringList recentPaths_;
};

} // namespace ctop::ui
