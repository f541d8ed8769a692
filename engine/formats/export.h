#pragma once

#pragma once

#include "engine/analysis/call_tree.h"
#include "engine/base/result.h"

#include <ostream>

namespace ctop {

/// The forms in which other tools take a session.
enum class ExportFormat { Folded, Pprof, Firefox, Svg, Csv, Json, Last = Json };

/// "folded", "pprof" and so on.
[[nodiscard]] std::string_view wordFor(ExportFormat format);
[[nodiscard]] constexpr bool holdsStacks(ExportFormat format) {
    return format < ExportFormat::Csv;
}

struct ExportRequest {
    ExportFormat format = ExportFormat::Folded;
    Selection selection{};
    Cost cost{};
    Grouping grouping = Grouping::None; ///< For folded stacks and flame graphs, as is `inverted`.
    bool inverted = false;
    std::string event{}; ///< If set, the only counter or metric.
};

void writeExport(const Session& session, const ExportRequest& request, std::ostream& output,
                 const std::stop_token& stop = {});

/// A selection's time as a session of its own, which opens with the rest of the selection in force.
[[nodiscard]] Result<Session> excerptOf(const Session& session, const Selection& selection, const Cost& cost);

} // namespace ctop
