#pragma once

#include "engine/kernel/kernel.h"
#include "engine/kernel/procfs.h"
#include "engine/symbols/address_space.h"

#include <map>

namespace ctop {

/// Finds the file behind each mapping, makes sure that it is the one mapped, and opens each build once.
class ModuleFinder {
public:
    [[nodiscard]] AddressSpace::Region locate(Kernel& kernel, TaskRef process, const CodeMapping& mapping);

private:
    CodeModule& moduleOf(Kernel& kernel, TaskRef process, const CodeMapping& mapping);

    CodeModule jit_{"[jit]", "", nullptr, UnwindRule::Kind::FramePointer};
    std::deque<CodeModule> modules_;
    std::map<std::string, CodeModule*> found_;   ///< By build id, and by inode and path.
    std::map<std::string, CodeModule*> missing_; ///< By build id and path.
};

/// A main thread that has exited shows no mappings, so `process` then becomes a thread that outlives it.
[[nodiscard]] Result<std::vector<CodeMapping>> readCodeMappings(Kernel& kernel, TaskRef& process);

} // namespace ctop
