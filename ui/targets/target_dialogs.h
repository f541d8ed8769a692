#pragma once

#include "engine/base/result.h"
#include "engine/plan/target.h"
#include "ui/common/jobs.h"

#include <QDialog>

#include <functional>

namespace ctop::ui {

class Banner;

/// A dialog that ends in a target. It stays open, with the reason, while what was entered is not one.
class TargetDialog : public QDialog {
    Q_OBJECT

public:
    using QDialog::QDialog;
    void accept() override;

signals:
    void chosen(const ctop::Target& target);

protected:
    void assemble(const QString& title, const QString& acceptText, QLayout* content,
                  std::function<Result<Target>()> read);

    Jobs jobs_;

private:
    Banner* banner_ = nullptr;
    std::function<Result<Target>()> read_;
};

class LaunchDialog : public TargetDialog {
    Q_OBJECT

public:
    explicit LaunchDialog(QWidget* parent);
};

/// The whole system, some CPUs, or a cgroup.
class SystemDialog : public TargetDialog {
    Q_OBJECT

public:
    explicit SystemDialog(QWidget* parent);
};

class ProcessDialog : public TargetDialog {
    Q_OBJECT

public:
    explicit ProcessDialog(QWidget* parent);
};

class ThreadDialog : public TargetDialog {
    Q_OBJECT

public:
    ThreadDialog(pid_t pid, QWidget* parent);
};

} // namespace ctop::ui
