#pragma once

#include "engine/base/result.h"
#include "engine/session/session.h"

#include <functional>
#include <stop_token>

namespace ctop {

/// Reads a session file. One that is cut short or damaged gives all that comes before the damage, is not
/// `complete`, and has a notice that says so. `progress` gets the share read, from 0 to 1.
[[nodiscard]] Result<Snapshot> loadSession(const std::string& path, const std::stop_token& stop = {},
                                           const std::function<void(double)>& progress = {});

} // namespace ctop
