#pragma once

#pragma once

#include "engine/session/session_stream.h"
#include "ui/model/recovery_file.h"
#include "ui/model/remote_host.h"

#include <QProcess>

namespace ctop::ui {

/// A recording that another program makes and sends here as it runs.
class Feed {
public:
    Feed(Descriptor input, const QString& name, const std::shared_ptr<RecoveryFile>& recovery);
    /// `arguments` are those of the record command.
    Feed(const RemoteHost& host, const RemoteHost::Words& arguments,
         const std::shared_ptr<RecoveryFile>& recovery);

    /// It has ended once nothing more can come, and any cause of that is known.
    [[nodiscard]] SessionStream::State state() const;
    void stop();
    /// True once after the recovery file could not be written.
    [[nodiscard]] bool takeCopyFailure() { return copyFailed_->exchange(false); }

private:
    void listen(Descriptor input, const QString& name, const std::shared_ptr<RecoveryFile>& recovery);

    std::optional<RemoteHost> host_;
    QByteArray complaints_;
    std::shared_ptr<std::atomic<bool>> copyFailed_ = std::make_shared<std::atomic<bool>>();
    std::unique_ptr<QProcess, void (*)(QProcess*)> ssh_{nullptr, nullptr};
    std::optional<SessionStream> stream_;
};

} // namespace ctop::ui
