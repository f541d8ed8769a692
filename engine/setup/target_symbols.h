#pragma once

#include "engine/kernel/kernel.h"
#include "engine/plan/target.h"

#include <functional>

namespace ctop {

/// A function or variable that a uprobe or breakpoint can be put on.
struct TargetSymbol {
    std::string name;
    std::string mangled;
    std::string file; ///< A path by which we can open it.
    bool isFunction = false;
    std::uint64_t address = 0; ///< In memory; in the file if the program is not loaded yet.
    std::uint64_t fileOffset = 0;
    std::uint64_t size = 0;
    bool indirect = false; ///< It only picks, at load time, the function that calls go to.
};

/// Gives the symbols of one file after the other, the program's first, until `visit` returns false. With a
/// `file`, gives those of that file alone.
[[nodiscard]] Result<> visitTargetSymbols(Kernel& kernel, const Target& target, const std::string& file,
                                          const std::function<bool(const std::vector<TargetSymbol>&)>& visit);

[[nodiscard]] bool holdsCodeAt(const std::string& path, std::uint64_t offset);

[[nodiscard]] Result<TargetSymbol> findTargetSymbol(Kernel& kernel, const Target& target,
                                                    const std::string& file, const std::string& name,
                                                    bool functionsOnly);

} // namespace ctop
