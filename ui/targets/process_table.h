#pragma once

#include "engine/setup/process_list.h"
#include "ui/common/jobs.h"
#include "ui/common/table.h"

#include <QTimer>

class QLineEdit;

namespace ctop::ui {

/// The running processes, busiest first, with a search field. It refreshes only while it is in sight.
class ProcessTable : public QWidget {
    Q_OBJECT

public:
    explicit ProcessTable(QWidget* parent = nullptr);

    [[nodiscard]] std::vector<pid_t> selected() const;
    /// Shows another machine's processes from now on. `whyEmpty` is for when there are none.
    void showList(std::vector<ProcessInfo> processes, const QString& whyEmpty);

signals:
    void selectionChanged();
    /// By a double-click or Enter.
    void chosen(const std::vector<pid_t>& pids);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showRows();

    QLineEdit* search_;
    Table* table_;
    std::shared_ptr<ProcessList> list_ = std::make_shared<ProcessList>();
    std::vector<ProcessInfo> processes_;
    QString whyEmpty_ = tr("Looking for processes…");
    QTimer timer_;
    Jobs jobs_;
};

} // namespace ctop::ui
