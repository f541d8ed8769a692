#pragma once

#include "engine/formats/export.h"

namespace ctop {

/// The stacks of an export, after the filters.
struct ExportedStacks {
    ExportedStacks(const Session& source, const Weighing& wanted, const std::stop_token& stop);

    /// Each sample or wait that is left and has a cost.
    void forEach(const std::function<void(const Piece&, PathId)>& take, const std::stop_token& stop) const;

    const Session& session;
    Weighing weighing;
    std::string costName;
    bool isTime;
    CallPaths paths;
    WeightedStacks stacks;
};

void writePprof(const ExportedStacks& source, std::ostream& output, const std::stop_token& stop);
void writeFirefox(const ExportedStacks& source, std::ostream& output, const std::stop_token& stop);
void writeFlameSvg(const ExportedStacks& source, const CallTree& tree, std::ostream& output);
/// As CSV or JSON.
void writeReadings(const Session& session, const ExportRequest& request, std::ostream& output,
                   const std::stop_token& stop);

} // namespace ctop
