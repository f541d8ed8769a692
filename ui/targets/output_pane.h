#pragma once

#include "engine/base/descriptor.h"

#include <QPlainTextEdit>
#include <QStringDecoder>
#include <QTimer>

#include <mutex>
#include <thread>

namespace ctop::ui {

/// The last of what a launched program has printed. A thread keeps reading, so that the program never waits
/// for the window.
class OutputPane : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit OutputPane(QWidget* parent = nullptr);

    /// Forgets what it has shown, and returns the descriptor for the next program to write to.
    [[nodiscard]] int listen();
    /// Once the program has its own copy, so that the end of its output can be told.
    void closeWritingEnd() { writingEnd_ = {}; }

private:
    void showPending();

    Descriptor writingEnd_;
    std::mutex mutex_;
    QByteArray pending_;
    bool ended_ = false;
    QStringDecoder decoder_{QStringDecoder::Utf8};
    QTimer timer_;
    std::jthread reader_;
};

} // namespace ctop::ui
