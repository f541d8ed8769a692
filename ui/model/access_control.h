#pragma once

#include "engine/setup/host.h"
#include "ui/common/jobs.h"

#include <QObject>

namespace ctop::ui {

using HostPointer = std::shared_ptr<const Host>;

/// This machine with the access that we have: at first our own, and after an unlock the helper's.
class AccessControl : public QObject {
    Q_OBJECT

public:
    explicit AccessControl(QObject* parent = nullptr);

    /// Null for the first moments.
    [[nodiscard]] const HostPointer& host() const { return host_; }
    /// Calls `action` now, or as soon as there is a host, unless `receiver` has gone by then.
    void whenReady(QObject* receiver, const std::function<void()>& action);
    [[nodiscard]] bool canUnlock() const;
    [[nodiscard]] bool helperFailed() const;

    /// `then` runs if it succeeds.
    void unlock(std::function<void()> then = {});
    void cancelUnlock() { unlocking_.cancel(); }

signals:
    void hostChanged();
    void unlockStarted();
    /// The message is empty on success.
    void unlockFinished(const QString& failure);

private:
    HostPointer host_;
    Jobs starting_;
    Jobs unlocking_;
};

} // namespace ctop::ui
