#pragma once

#include "engine/session/session.h"
#include "engine/symbols/symbol_table.h"

#include <unordered_map>

namespace ctop {

/// What has been found out about a module while its frames are named.
struct ModuleState {
    std::shared_ptr<const ModuleFiles> files = std::make_shared<ModuleFiles>();
    SymbolTable symbols{};
    std::unordered_map<std::uint64_t, FunctionId> byStart{};
    std::unordered_map<const char*, FunctionId> byDwarfName{};
    std::vector<FrameId> frames{};
    std::size_t namedFrames = 0; ///< Of generated code.
    bool hasLines = false;
    bool awaitsLines = false;
    std::string damage{};
    std::string missingPart{};
    std::string downloadFailure{};
    std::optional<ModuleFindings> earlier{}; ///< What a saved session had.
    ModuleFindings told{};

    /// What is wrong with files that are there, as opposed to their absence; empty if nothing is.
    [[nodiscard]] std::string fault() const;
    /// For a module that has a file, or had one.
    [[nodiscard]] ModuleFindings findings(ModuleId id, const Module& module) const;
};

} // namespace ctop
