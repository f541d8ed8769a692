#pragma once

#include "engine/symbols/binary.h"

#include <string>
#include <vector>

namespace ctop {

using BinaryPointer = std::shared_ptr<const Binary>;

/// Where to look for files, beyond the usual places.
struct SearchPlaces {
    std::vector<std::string> folders{}; ///< Or the files themselves.
    std::vector<std::string> roots{};   ///< Copies or views of other file systems.
};

/// All that tells of one module's code.
struct ModuleFiles {
    BinaryPointer code{};   ///< Null if only a debug file was found.
    BinaryPointer debug{};  ///< Has its DWARF or, failing that, its symbols. It may be `code`.
    BinaryPointer shared{}; ///< What dwz has moved out of `debug`.
    std::string debugPath{};
    std::string linkedName{};    ///< What `code` says that its debug file is called.
    std::string stalePath{};     ///< A file in the right place, of another build.
    std::string sharedBuildId{}; ///< Set if `shared` is needed.
    std::string sharedName{};
};

/// Finds the files of the build `buildId`, which ran as `path`. Every file is checked by build id or
/// checksum. `code` is looked for unless it is given.
[[nodiscard]] ModuleFiles findModuleFiles(const std::string& path, const std::string& buildId,
                                          BinaryPointer code, const SearchPlaces& places);

/// The symbols that some distributions pack into stripped files; null if there are none.
[[nodiscard]] BinaryPointer miniDebugInfoOf(const Binary& binary);

} // namespace ctop
