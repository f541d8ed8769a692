#pragma once

#include "engine/source/listing.h"

namespace ctop {

/// The instructions of x86-64 or aarch64 code, whatever this machine runs. Jumps out of it name where they
/// go.
[[nodiscard]] std::vector<Instruction> disassemble(const Binary& binary, std::uint64_t start,
                                                   std::uint64_t size, SymbolTable& symbols);

} // namespace ctop
