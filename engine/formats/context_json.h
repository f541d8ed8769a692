#pragma once

#include "engine/analysis/context.h"
#include "engine/formats/json.h"

#include <ostream>

namespace ctop {

/// One line of JSON for each sample, with all that its action recorded.
void writeSamples(const Session& session, const Selection& selection, std::optional<SourceId> source,
                  std::ostream& output);

/// Adds thread states, the longest waits, markers and work labels to a summary.
void addWaitsAndMarkers(const Session& session, const Selection& selection, JsonValue& summary);

} // namespace ctop
