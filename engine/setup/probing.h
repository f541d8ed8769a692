#pragma once

#include "engine/events/event.h"
#include "engine/kernel/kernel.h"
#include "engine/plan/capabilities.h"

/// Finds out what works by opening events on ourselves.
namespace ctop {

[[nodiscard]] Access probeAccess(Kernel& kernel, const Machine& machine);
[[nodiscard]] PmuCapacity probeBreakpoints(Kernel& kernel);
[[nodiscard]] PmuCapacity probeCorePmu(Kernel& kernel, const Machine& machine, const Pmu& core);
/// An uncore PMU cannot be filled with a generic event, so it takes one of its own.
[[nodiscard]] PmuCapacity probeUncorePmu(Kernel& kernel, const Encoding& sample);

/// The error that the kernel gives when these are opened as one group; 0 if it takes them.
[[nodiscard]] int rehearse(Kernel& kernel, const Access& access, const std::vector<const Event*>& group);

/// First raises the limit on open files as far as it goes.
[[nodiscard]] Limits readLimits(const Machine& machine);
/// The limit on open files that this process was started with, which launched programs get back.
[[nodiscard]] std::uint64_t originalFileLimit();

} // namespace ctop
