#pragma once

#include "engine/base/descriptor.h"
#include "engine/base/result.h"
#include "engine/events/config.h"
#include "engine/plan/target.h"

namespace ctop {

/// The file that a shell would run for the command.
[[nodiscard]] Result<std::string> findProgram(const Command& command);
/// By its path, either in full or below the root of the cgroup tree.
[[nodiscard]] Result<Descriptor> openCgroup(const std::string& name);
/// All the cgroups that perf events can be bound to, below that root.
[[nodiscard]] std::vector<std::string> listCgroups();

/// Says what is wrong if the target is not there.
[[nodiscard]] Result<> checkTarget(const Target& target);
/// "redis-server (4711)"
[[nodiscard]] std::string describe(const Target& target);

/// The last arguments of `countertop-cli record`.
[[nodiscard]] std::vector<std::string> targetArguments(const Target& target);
/// The shell command that records the same. Without a target, it ends in a place for one.
[[nodiscard]] std::string recordCommandLine(const Config& config, const Target& target);

} // namespace ctop
