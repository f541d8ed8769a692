#include "ui/targets/output_pane.h"

#include "engine/base/doorbell.h"

#include <QFontDatabase>

#include <fcntl.h>

namespace ctop::ui {

OutputPane::OutputPane(QWidget* parent) : QPlainTextEdit(parent) {
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setMaximumBlockCount(5000);
    setPlaceholderText(tr("The program has printed nothing yet."));
    setAccessibleName(tr("Output of the program"));
    connect(&timer_, &QTimer::timeout, this, &OutputPane::showPending);
}

int OutputPane::listen() {
    reader_ = {};
    clear();
    pending_.clear();
    ended_ = false;
    std::array<int, 2> ends{-1, -1};
    std::ignore = ::pipe2(ends.data(), O_CLOEXEC); // If it fails, the program gets our own output.
    writingEnd_ = Descriptor(ends[1]);
    reader_ = std::jthread([this, input = Descriptor(ends[0])](const std::stop_token& stop) {
        constexpr qsizetype mostPending = 32768;
        const Doorbell stopped;
        const std::stop_callback wake(stop, [&] { stopped.ring(); });
        std::array<pollfd, 2> waits{{{input.get(), POLLIN, 0}, {stopped.fd(), POLLIN, 0}}};
        std::vector<char> buffer(2 * mostPending);
        for (ssize_t got = 1; got > 0 && TEMP_FAILURE_RETRY(::poll(waits.data(), waits.size(), -1)) > 0 &&
                              !stop.stop_requested();) {
            got = ::read(input.get(), buffer.data(), buffer.size());
            const std::scoped_lock lock(mutex_);
            pending_ = pending_.append(buffer.data(), std::max<ssize_t>(got, 0)).right(mostPending);
            ended_ = got <= 0;
        }
    });
    timer_.start(200);
    return writingEnd_.get();
}

void OutputPane::showPending() {
    std::unique_lock lock(mutex_);
    const QByteArray bytes = std::exchange(pending_, {});
    if (ended_) {
        timer_.stop();
    }
    lock.unlock();
    if (bytes.isEmpty()) {
        return;
    }
    constexpr int longestLine = 4000; // Laying out an endless line would stall the window.
    const bool atEnd = textCursor().atEnd();
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.insertText((end.positionInBlock() > longestLine ? QStringLiteral("\n") : QString()) +
                   QString(decoder_(bytes)));
    if (atEnd) {
        setTextCursor(end);
    }
}

} // namespace ctop::ui
