#pragma once

#include "tests/driver/window_driver.h"

namespace ctop::test {

/// Goes through every page, dialog, empty state and kind of message, in whatever language.
class Tour : public WindowDriver {
public:
    /// Is given the name of each stop, and the window or dialog that is in front there.
    using Look = std::function<void(const QString&, QWidget&)>;

    /// `session` should be of the demo, and last four seconds at least.
    static void take(const std::string& session, QSize size, const Look& look);

private:
    explicit Tour(Look look) : look_(std::move(look)) {}

    void stop(const char* name) const;
    void stopAndClose(const char* name) const;
    void visitTargets() const;
    void visitCounters() const;
    void visitRecording() const;
    void visitSession(const std::string& session) const;

    Look look_;
};

/// Into a file of that name.
void recordDemo(const std::string& session, int seconds);

} // namespace ctop::test
