#pragma once

#include "engine/base/descriptor.h"
#include "engine/naming/runtime.h"
#include "engine/symbols/address_space.h"

#include <map>

namespace ctop {

class JitCode;

/// What is known of the code that a process runs, from its start or its last exec on.
struct ProcessCode {
    pid_t pid = 0;
    AddressSpace space{};
    Runtime runtime = Runtime::Unknown;
    std::shared_ptr<const Descriptor> jitDump{};
    std::shared_ptr<JitCode> jit{}; ///< Made when such code is first met.
    /// For the code that starts its threads, which has one caller only: that caller, or null at the root.
    std::map<const CodeSite*, CodeSite*> starters{};

    bool loading = false; ///< It has called exec, and no sample has shown the new program yet.

    /// That of a child which has not called exec.
    [[nodiscard]] ProcessCode forkedAs(pid_t child) const {
        return {child, space, runtime, {}, {}, starters};
    }
};

} // namespace ctop
