#include "engine/analysis/comparison.h"
#include "engine/analysis/frame_metrics.h"
#include "engine/formats/export_writers.h"
#include "engine/formats/folded.h"
#include "engine/formats/saved_view.h"
#include "engine/session/slice.h"

namespace ctop {

ExportedStacks::ExportedStacks(const Session& source, const Weighing& wanted, const std::stop_token& stop)
    : session(source), weighing(wanted), costName(costsBeside(source, wanted.cost).front().name),
      isTime(unitOf(source, wanted.cost) == Unit::Nanoseconds),
      stacks(weighStacks(source, paths, {wanted}, stop)) {}

void ExportedStacks::forEach(const std::function<void(const Piece&, PathId)>& take,
                             const std::stop_token& stop) const {
    forEachCost(
        session, paths.schedule, weighing.selection, weighing.cost,
        [&](const Piece& piece) {
            if (const PathId path = stacks.pathOf(paths, piece.stack);
                piece.amount > 0 && path != WeightedStacks::dropped) {
                take(piece, path);
            }
        },
        stop);
}

std::string_view wordFor(ExportFormat format) {
    constexpr std::array words{"folded", "pprof", "firefox", "svg", "csv", "json"};
    return words.at(row(format));
}

void writeExport(const Session& session, const ExportRequest& request, std::ostream& output,
                 const std::stop_token& stop) {
    if (!holdsStacks(request.format)) {
        writeReadings(session, request, output, stop);
        return;
    }
    ExportedStacks source(session, {request.selection, request.cost}, stop);
    if (request.format == ExportFormat::Pprof || request.format == ExportFormat::Firefox) {
        (request.format == ExportFormat::Pprof ? writePprof : writeFirefox)(source, output, stop);
        return;
    }
    if (request.grouping != Grouping::None) {
        source.stacks =
            groupStacks(session, source.paths, source.stacks, {source.weighing}, request.grouping, stop);
    }
    const CallTree tree = callTreeOf(session, source.stacks, {request.inverted}, stop);
    request.format == ExportFormat::Svg ? writeFlameSvg(source, tree, output)
                                        : writeFolded(session, tree, output);
}

Result<Session> excerptOf(const Session& session, const Selection& selection, const Cost& cost) {
    if (recordedTime(session, selection.time) == 0) {
        return fail("Nothing was recorded in that time.");
    }
    SavedView view{selection, cost, savedViewOf(session).notes};
    view.selection.time = {};
    return withSavedView(sliceOf(session, selection.time), view);
}

} // namespace ctop
