#pragma once

#include "engine/analysis/plots.h"

/// Polled facts that are plotted after the metrics: a level of memory, and a rate of waiting for a CPU.
namespace ctop {

/// Fact::Resident and Fact::RunQueueWait, where the session has them.
[[nodiscard]] std::vector<Fact> gaugesOf(const Session& session);

/// For memory, the level at the end of the selection.
[[nodiscard]] Totals totalsOfGauge(const Session& session, Fact gauge, const Selection& selection);
[[nodiscard]] PlotLine lineOfGauge(const Session& session, Fact gauge, const PlotRequest& request);

} // namespace ctop
