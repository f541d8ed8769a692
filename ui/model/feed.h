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

private:
    void listen(Descriptor input, const QString& name, const std::shared_ptr<RecoveryFile>& recovery);

    std::optional<RemoteHost> host_;
    QByteArray complaints_;
    std::unique_ptr<QProcess, void (*)(QProcess*)> ssh_{nullptr, nullptr};
    std::optional<SessionStream> stream_;
};

} // namespace ctop::ui
