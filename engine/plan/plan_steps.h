#pragma once

#include "engine/plan/plan.h"

/// The steps of makePlan that have files of their own.
namespace ctop {

/// Decides what actions, rules and waits need. It comes before the slots.
void planActions(const PlanInput& input, Plan& plan);
/// Forms groups, decides which counters get a second slot for threads, and gives verdicts.
void planSlots(const PlanInput& input, Plan& plan);
/// Fits descriptors and rings into the process's limits.
void planResources(const PlanInput& input, Plan& plan);

} // namespace ctop
