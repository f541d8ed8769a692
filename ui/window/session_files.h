#pragma once

#include "ui/common/banner.h"
#include "ui/model/document.h"
#include "ui/model/profile.h"

namespace ctop::ui {

/// Opening and saving sessions, the list of recent ones, and asking before an unsaved one is lost.
class SessionFiles : public QObject {
    Q_OBJECT

public:
    SessionFiles(Document& document, const Profile& profile, Banner& banner, QWidget* window);

    void askToOpen();
    void open(const QString& path, bool recovered = false);
    /// If a crash has left a recording behind.
    void offerRecovery();
    /// `then` runs once it is saved.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    /// Runs `proceed` at once, or when the user has saved or given up the session. A recording is stopped
    /// first.
    void leave(const std::function<void()>& proceed, bool becomesBaseline = false);

    [[nodiscard]] static QStringList recent();

signals:
    void recentChanged();

private:
    void write(const QString& path, const std::function<void()>& then);
    void afterStopping(const std::function<void()>& then);
    void remember();
    void showNaming();

    Document& document_;
    const Profile& profile_;
    Banner& banner_;
    QWidget* window_;
    std::function<void()> whenStopped_;
    std::weak_ptr<const Session>
        agreedToLose_; ///< So that a failed attempt to replace it does not ask again.
};

} // namespace ctop::ui
