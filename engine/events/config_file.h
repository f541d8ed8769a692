#pragma once

#include "engine/events/config.h"

/// Configs as JSON: see docs/counters.md.
namespace ctop {

[[nodiscard]] std::string configToJson(const Config& config);
[[nodiscard]] Result<Config> configFromJson(std::string_view text);

[[nodiscard]] Result<Config> loadConfig(const std::string& path);
[[nodiscard]] Result<> saveConfig(const Config& config, const std::string& path);

} // namespace ctop
