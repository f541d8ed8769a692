#pragma once

#include "engine/symbols/code_module.h"

namespace ctop {

/// Where a process has code mapped now.
class AddressSpace {
public:
    struct Region {
        std::uint64_t start = 0;
        std::uint64_t end = 0;
        std::uint64_t bias = 0; ///< Subtract it from an address in memory to get one in the module.
        CodeModule* module = nullptr;

        [[nodiscard]] bool contains(std::uint64_t address) const { return address - start < end - start; }
    };

    /// Replaces whatever was mapped there.
    void map(const Region& region);
    [[nodiscard]] const Region* find(std::uint64_t address) const;

private:
    std::vector<Region> regions_; ///< Sorted and disjoint.
};

} // namespace ctop
