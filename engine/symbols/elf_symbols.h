#pragma once

#include "engine/symbols/debug_files.h"

#include <functional>

namespace ctop {

struct SymbolNames {
    std::string strings;   ///< Into which the symbols' `st_name` points.
    bool complete = false; ///< Otherwise they are only the exports.
};

/// Visits the symbols that a module defines: those of its full table or its debug file's, else those of its
/// MiniDebugInfo and its exports.
[[nodiscard]] SymbolNames readElfSymbols(const ModuleFiles& files,
                                         const std::function<void(const GElf_Sym&)>& visit);

} // namespace ctop
