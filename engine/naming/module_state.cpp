#include "engine/naming/module_state.h"

#include <fmt/format.h>

namespace ctop {

std::string ModuleState::fault() const {
    if (files->code && !files->code->hasSections()) {
        return "Its table of sections is damaged or missing. Build or install it again.";
    }
    if (!damage.empty()) {
        return fmt::format("The debug information in {} is damaged ({}). Build or install it again.",
                           files->debugPath, damage);
    }
    if (!missingPart.empty()) {
        return fmt::format(
            "Inlined frames need the split DWARF file {}, which is missing or of another build.",
            missingPart);
    }
    if (!files->sharedName.empty() && !files->shared) {
        return fmt::format("Inlined frames need the shared debug file {}, which is missing.",
                           files->sharedName);
    }
    if (!files->stalePath.empty() && !hasLines && !awaitsLines) {
        return fmt::format(
            "{} is of another build, so it is not used. Supply the file of the build that ran.",
            files->stalePath);
    }
    return {};
}

ModuleFindings ModuleState::findings(ModuleId id, const Module& module) const {
    const BinaryPointer& code = files->code;
    ModuleFindings found{id,
                         symbols.empty()      ? SymbolsFound::None
                         : symbols.complete() ? SymbolsFound::All
                                              : SymbolsFound::Exports,
                         code && !module.fileOffsets &&
                             (code->hasSection(".eh_frame") || code->hasSection(".debug_frame")),
                         hasLines,
                         files->debug != code ? files->debugPath : "",
                         fault()};
    if (earlier) { // A file that has gone since takes nothing away, and stacks are not unwound again.
        found.symbols = std::max(found.symbols, earlier->symbols);
        found.unwindTables = earlier->unwindTables;
        if (earlier->lines && !hasLines) {
            return *earlier;
        }
    }
    if (found.remedy.empty() && !hasLines && !awaitsLines && module.path.starts_with('/')) {
        const std::string supply = module.buildId.empty()
                                       ? "Supply a copy."
                                       : fmt::format("Supply a copy of build {}.", module.buildId);
        found.remedy = !code && found.symbols == SymbolsFound::None
                           ? "Its file was gone, replaced or unreadable. " + supply
                       : files->linkedName.empty()
                           ? "For lines and inlined frames, build it with -g, or supply its debug file."
                           : fmt::format("Its debug file {} was not found. Install its debug package, set "
                                         "DEBUGINFOD_URLS, or supply the file.",
                                         files->linkedName);
        found.remedy += downloadFailure.empty() ? "" : " " + downloadFailure;
    }
    return found;
}

} // namespace ctop
