#pragma once

#include "engine/events/config.h"

#include <functional>

namespace ctop {

struct Preset {
    Config config;
    std::string description;
    std::string unavailable; ///< Why this machine has nothing for it, and what would help.
    bool needsAccess = false;
};

/// Says whether an event can be opened on this machine with the access at hand.
using EventTest = std::function<bool(const std::string& spec)>;

/// The first is the default.
[[nodiscard]] std::vector<std::string> presetNames();
/// The preset of that name, in any letter case, cut down to the events that work.
[[nodiscard]] Result<Preset> makePreset(std::string_view name, const EventTest& works);
/// cycles where there is a PMU, else cpu-clock.
[[nodiscard]] std::string defaultSampledEvent(const EventTest& works);

} // namespace ctop
