#pragma once

#include "engine/base/descriptor.h"
#include "engine/base/result.h"
#include "engine/plan/target.h"

#include <memory>
#include <optional>

namespace ctop {

/// A program that we start, always as the user, and hold back until its counters are open. For use by one
/// thread.
class LaunchedProgram {
public:
    enum class Hold {
        BeforeExec,
        AfterExec, ///< Through ptrace: for breakpoints on variables, whose addresses are known only then.
    };

    [[nodiscard]] static Result<std::unique_ptr<LaunchedProgram>> start(const Command& command, Hold hold);
    /// Asks it to end if it is still running, and kills it if it was never released.
    ~LaunchedProgram();

    [[nodiscard]] Result<> release();
    [[nodiscard]] pid_t pid() const { return pid_; }
    /// "exited with status 3", once it has.
    [[nodiscard]] std::optional<std::string> outcome();

private:
    Result<> letExec();

    std::string name_;
    pid_t pid_ = -1;
    Hold hold_ = Hold::BeforeExec;
    bool ownGroup_ = false;
    bool released_ = false;
    Descriptor channel_;
    std::optional<int> status_;
};

} // namespace ctop
