#pragma once

#include "engine/kernel/registers.h"
#include "engine/session/session.h"

#include <optional>

namespace ctop {

/// What can be seen of a sleeping thread from outside, without stopping it or any privilege.
struct WaitView {
    ThreadState state = ThreadState::Sleeping;
    /// In a sample's order, and only the stack pointer and program counter. Empty if they may not be read.
    std::vector<std::uint64_t> registers{};
    std::vector<std::uint64_t> stack{};
    pid_t holder = 0; ///< The owner, if the thread waits for one of glibc's mutexes.
};

/// Empty if the thread is not asleep. It means something only if the thread did not run meanwhile.
[[nodiscard]] std::optional<WaitView> probeWait(pid_t tid);

} // namespace ctop
