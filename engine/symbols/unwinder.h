#pragma once

#include "engine/symbols/address_space.h"

namespace ctop {

enum class UnwindEnd {
    Root,
    EndOfCopy,
    NoRule,
    RootOfChain, ///< The root, reached beyond the copy through the kernel's chain of frame pointers.
    EndOfChain,
};

/// Tells apart the code that a JIT compiler has put at one address over time.
class JitSites {
public:
    virtual ~JitSites() = default;
    virtual CodeSite& siteAt(std::uint64_t address) = 0;
};

/// The site that was last met at each depth of a stack. That mostly is there again, and saves a look-up.
class SiteHints {
public:
    [[nodiscard]] CodeSite*& at(std::uint64_t stackPointer) {
        // Threads' stacks lie whole megabytes apart.
        return sites_[((stackPointer >> 4U) + (stackPointer >> 20U) * 613) % size];
    }

private:
    static constexpr std::size_t size = 16384;
    std::vector<CodeSite*> sites_{size};
};

/// What a stack is unwound with, beside the registers.
struct UnwindInput {
    const AddressSpace& space;
    std::span<const std::uint64_t> stack{}; ///< The memory from the stack pointer up.
    std::span<const std::uint64_t> chain{}; ///< The leaf, then the return address in each frame record.
    JitSites* jit = nullptr;
    SiteHints* hints =
        nullptr; ///< Without them, every frame is looked up and has all its registers restored.
    OuterStack* beyond = nullptr;

    /// Null outside all code.
    [[nodiscard]] CodeSite* siteAt(const AddressSpace::Region* region, std::uint64_t address) const {
        return region == nullptr                           ? nullptr
               : jit != nullptr && region->module->isJit() ? &jit->siteAt(address)
                                                           : &region->module->siteAt(address - region->bias);
    }
};

/// The registers of a sample, by DWARF number.
[[nodiscard]] registers::Values registersFromSample(std::span<const std::uint64_t> sampled);

/// Appends the frames of a user stack to `sites`, leaf first. It stops, and says why, where it would have to
/// guess.
UnwindEnd unwind(const UnwindInput& input, const registers::Values& values, std::vector<CodeSite*>& sites);

} // namespace ctop
