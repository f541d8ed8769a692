#pragma once

#pragma once

#include <QLockFile>
#include <QString>

#include <memory>

namespace ctop::ui {

/// Where an unsaved recording is written as it runs. The file goes with this object, so only a crash leaves
/// one behind.
class RecoveryFile {
public:
    explicit RecoveryFile(const QString& path);
    RecoveryFile(const RecoveryFile&) = delete;
    RecoveryFile& operator=(const RecoveryFile&) = delete;
    ~RecoveryFile();

    [[nodiscard]] static QString folder();
    /// Null if the folder cannot be written.
    [[nodiscard]] static std::shared_ptr<RecoveryFile> create();
    /// The newest that no running window has; empty if there is none.
    [[nodiscard]] static QString orphan();

    [[nodiscard]] const QString& path() const { return path_; }

private:
    QString path_;
    QLockFile lock_;
};

} // namespace ctop::ui
