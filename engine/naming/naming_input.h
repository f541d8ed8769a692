#pragma once

#include "engine/kernel/kernel.h"
#include "engine/session/session.h"
#include "engine/symbols/debug_files.h"

namespace ctop {

/// What only the recording can tell of a module.
struct ModuleSource {
    BinaryPointer binary{};
    std::string root{};      ///< The file system of a process that has it mapped.
    std::string jitRemedy{}; ///< For generated code: what its runtime needs to name it.
};

/// A JIT compiler's name for a frame. A later one replaces an earlier.
struct GivenName {
    FrameId frame{};
    std::string name;
};

/// What frames are named from, beside the session. It grows with the session, and is as cheap to copy.
struct NamingInput {
    Column<ModuleSource, ModuleId> modules;
    Column<GivenName> givenNames;
    std::shared_ptr<Kernel> kernel; ///< Null if the session is not of this machine now.
};

} // namespace ctop
