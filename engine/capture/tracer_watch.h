#pragma once

#include "engine/kernel/kernel.h"

#include <future>

namespace ctop {

/// Looks for BPF tracers once a second. It asks on another thread, so that a helper which hangs costs no
/// samples.
class TracerWatch {
public:
    /// Whether a look that has just ended found one.
    [[nodiscard]] bool poll(const std::shared_ptr<Kernel>& kernel) {
        if (look_.valid()) {
            return look_.wait_for(std::chrono::seconds(0)) == std::future_status::ready && look_.get();
        }
        if (now() - lastLook_ >= second) {
            lastLook_ = now();
            look_ = std::async(std::launch::async, [kernel] { return kernel->hasBpfTracers(); });
        }
        return false;
    }

private:
    Nanos lastLook_ = now();
    std::future<bool> look_;
};

} // namespace ctop
