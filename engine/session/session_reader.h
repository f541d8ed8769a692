#pragma once

#include "engine/base/descriptor.h"
#include "engine/base/result.h"
#include "engine/session/session.h"

#include <functional>
#include <stop_token>

namespace ctop {

/// Reads a session file. One that is cut short or damaged gives all that comes before the damage, is not
/// `complete`, and has a notice that says so. `progress` gets the share read, from 0 to 1.
[[nodiscard]] Result<Snapshot> loadSession(const std::string& path, const std::stop_token& stop = {},
                                           const std::function<void(double)>& progress = {});

/// The same from a file or pipe that is open. `arrived` gets the session each time that its writer has
/// paused.
[[nodiscard]] Result<Snapshot> readSession(const Descriptor& file, const std::string& name,
                                           const std::stop_token& stop = {},
                                           const std::function<void(double)>& progress = {},
                                           const std::function<void(const Snapshot&)>& arrived = {});

} // namespace ctop
