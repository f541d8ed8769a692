#include "ui/model/recovery_file.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace ctop::ui {

RecoveryFile::RecoveryFile(const QString& path) : path_(path), lock_(path + QStringLiteral(".lock")) {
    lock_.setStaleLockTime(0);
    lock_.tryLock(0);
}

RecoveryFile::~RecoveryFile() {
    if (lock_.isLocked()) {
        QFile::remove(path_);
    }
}

QString RecoveryFile::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           QStringLiteral("/countertop/recordings");
}

std::shared_ptr<RecoveryFile> RecoveryFile::create() {
    QDir().mkpath(folder());
    const auto file = std::make_shared<RecoveryFile>(
        QDir(folder()).filePath(QDateTime::currentDateTime().toString(u"yyyy-MM-dd-HHmmss-zzz'.unsaved'")));
    return file->lock_.isLocked() ? file : nullptr;
}

QString RecoveryFile::orphan() {
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({QStringLiteral("*.unsaved")}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + QStringLiteral(".lock"));
        lock.setStaleLockTime(0);
        if (file.size() > 0 && lock.tryLock(0)) {
            return file.filePath();
        }
    }
    return {};
}

} // namespace ctop::ui
