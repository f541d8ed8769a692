#pragma once

#include "engine/symbols/binary.h"

namespace ctop {

/// A few instructions that jump to a function which is found at run time.
struct PltStub {
    std::uint64_t start = 0;
    std::uint32_t size = 0;
    std::string callee; ///< Mangled; empty if `resolver` chooses it.
    std::uint64_t resolver = 0;
};

[[nodiscard]] inline bool holdsStubs(const Section& section) {
    return section.name.starts_with(".plt") || section.name == ".iplt";
}

/// Linkers lay stubs out in many ways, so each is told by the slot that it jumps through.
[[nodiscard]] std::vector<PltStub> pltStubsOf(const Binary& binary);

} // namespace ctop
