#pragma once

#include "engine/kernel/kernel.h"

namespace ctop::helper {

/// Greets the client and answers its requests until it goes (true) or sends a malformed message (false).
[[nodiscard]] bool serve(int socket, Kernel& kernel);

} // namespace ctop::helper
