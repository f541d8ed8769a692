#pragma once

#include "engine/ingest/stack_builder.h"
#include "engine/symbols/symbol_table.h"

#include <unordered_map>

namespace ctop {

/// Gives each new frame of a growing session its function. Work grows with distinct addresses only.
class FrameNamer {
public:
    /// Fills in the session's functions and frame names.
    void name(Session& session, const ModuleBinaries& binaries, const std::shared_ptr<Kernel>& kernel);

private:
    struct ModuleNames {
        SymbolTable symbols;
        std::unordered_map<std::uint64_t, FunctionId> byStart{};
    };

    FunctionId functionOf(const Module& module, const Frame& frame, ModuleNames& names);

    std::unordered_map<ModuleId, ModuleNames> modules_;
    std::weak_ptr<Kernel> kernelAsked_;
    Column<Function, FunctionId> functions_;
    Column<FrameName, FrameId> frameNames_;
};

} // namespace ctop
