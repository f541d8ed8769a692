#include "ui/model/access_control.h"

#include "engine/helper/elevation.h"
#include "ui/common/format.h"
#include "ui/common/language.h"

namespace ctop::ui {

AccessControl::AccessControl(QObject* parent) : QObject(parent) {
    starting_.run(
        [](const std::stop_token&) { return std::make_shared<const Host>(std::make_shared<DirectKernel>()); },
        [this](HostPointer host) {
            host_ = std::move(host);
            emit hostChanged();
        });
}

void AccessControl::whenReady(QObject* receiver, const std::function<void()>& action) {
    if (host_) {
        action();
    } else {
        connect(this, &AccessControl::hostChanged, receiver, action, Qt::SingleShotConnection);
    }
}

bool AccessControl::helperFailed() const {
    return host_ && !host_->kernel()->fault().empty();
}

bool AccessControl::canUnlock() const {
    return host_ && (helperFailed() || (!host_->elevated() && !host_->hasFullAccess()));
}

void AccessControl::unlock(std::function<void()> then) {
    if (unlocking_.busy()) {
        return;
    }
    emit unlockStarted();
    unlocking_.run(
        [](const std::stop_token& stop) {
            return elevate(Prompt::Desktop, stop).map([](const auto& kernel) {
                return std::make_shared<const Host>(kernel, true);
            });
        },
        [this, then = std::move(then)](const Result<HostPointer>& host) {
            emit unlockFinished(host ? QString() : translated(host.error().message));
            if (!host) {
                return;
            }
            host_ = *host;
            emit hostChanged();
            if (then) {
                then();
            }
        });
}

} // namespace ctop::ui
