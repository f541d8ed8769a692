#pragma once

#pragma once

#include "ui/common/jobs.h"
#include "ui/model/remote_host.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace ctop::ui {

class Banner;
class ProcessTable;

/// Chooses a host, a target there and what to measure.
class RemoteDialog : public QDialog {
    Q_OBJECT

public:
    explicit RemoteDialog(QWidget* parent);
    void accept() override;
    void setConfig(const Config& config);

signals:
    /// With the arguments of the record command.
    void chosen(const ctop::ui::RemoteHost& host, const ctop::ui::RemoteHost::Words& arguments);
    /// The counters dialog is wanted for this host, starting from `config`.
    void configWanted(const ctop::ui::RemoteHost& host, const ctop::Config& config);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Empty, with a complaint, if none is named.
    std::optional<RemoteHost> host();
    void listProcesses();
    void editCounters();
    void record(const std::vector<pid_t>& pids);
    [[nodiscard]] bool usesOwnConfig() const;

    QLineEdit* destination_;
    QLineEdit* program_;
    QLineEdit* command_;
    QComboBox* presets_;
    ProcessTable* processes_;
    Banner* banner_;
    Config own_;
    Jobs jobs_;
};

} // namespace ctop::ui
