#pragma once

#include "engine/symbols/address_space.h"

namespace ctop {

enum class UnwindEnd { Root, EndOfCopy, NoRule };

/// The registers of a sample, by DWARF number.
[[nodiscard]] registers::Values registersFromSample(std::span<const std::uint64_t> sampled);

/// Appends the frames of a user stack to `sites`, leaf first. It stops, and says why, where it would have to
/// guess. `stack` is the memory from the stack pointer up.
UnwindEnd unwind(const AddressSpace& space, registers::Values values, std::span<const std::uint64_t> stack,
                 std::vector<CodeSite*>& sites);

} // namespace ctop
