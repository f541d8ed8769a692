#pragma once

#include "engine/events/event.h"

namespace ctop {

/// The PMU of that name or, for a name such as "uncore_imc", all of its numbered units. "cpu" stands for
/// every kind of core.
[[nodiscard]] std::vector<const Pmu*> findPmus(std::string_view name, const Machine& machine);
[[nodiscard]] const Pmu::NamedEvent* findNamedEvent(const Pmu& pmu, std::string_view name);

/// Adds an encoding of `terms` for each of `pmus`, and sets the event's class and unit.
[[nodiscard]] Result<> encodeTerms(const std::vector<EventSpec::Term>& terms,
                                   const std::vector<const Pmu*>& pmus, Event& event);

/// Adds the encodings of a generic or raw hardware event: one for each kind of core.
void encodeForCores(const EventRequest& request, const std::vector<const Pmu*>& cores, Event& event);

} // namespace ctop
