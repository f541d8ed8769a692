#pragma once

#include "engine/symbols/debug_files.h"

namespace ctop {

/// A function beyond which Go's unwind tables lead into stale memory.
struct GoStackEnd {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    bool isRoot = false; ///< Otherwise it switches stacks, and its caller is on another.
};

/// From the runtime's own table of functions. None unless it was built by Go 1.18 or later, and has symbols.
[[nodiscard]] std::vector<GoStackEnd> goStackEndsOf(const BinaryPointer& binary);

} // namespace ctop
