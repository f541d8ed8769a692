#pragma once

#include "ui/model/access_control.h"
#include "ui/model/remote_host.h"

#include <QDialog>

class QBoxLayout;

namespace ctop::ui {

class Banner;
class ConfigEditor;
class NoticeList;
class SlotView;

/// Builds a config, and shows at each step whether it will fit.
class ConfigDialog : public QDialog {
    Q_OBJECT

public:
    /// Called on a worker.
    using Planner = std::function<Plan(const Host&, const Config&)>;

    /// A config for a running recording (`mustFit`) can be accepted only if it can be recorded now. Any other
    /// may be meant for more access or for another machine. A `remote` host stands in for this machine and
    /// the planner.
    ConfigDialog(AccessControl& access, const Config& config, const Target& target, Planner planner,
                 bool mustFit, QWidget* parent, std::optional<RemoteHost> remote = {});

signals:
    void chosen(const ctop::Config& config);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QBoxLayout* footer();
    void replan();
    void showPlan(const Plan& plan);
    void take(std::function<Result<Config>(const std::stop_token&)> source);
    void save(const QString& path);

    AccessControl& access_;
    Target target_;
    Planner planner_;
    bool mustFit_;
    std::optional<RemoteHost> remote_;
    ConfigEditor* editor_;
    SlotView* slots_;
    NoticeList* notices_;
    Banner* banner_;
    QPushButton* ok_ = nullptr;
    Jobs planning_;
    Jobs files_;
    bool planStale_ = false;
};

} // namespace ctop::ui
