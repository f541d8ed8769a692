#pragma once

#include <cstddef>
#include <cstdint>

namespace ctop {

/// Spreads keys that differ in only a few bits, such as addresses and pairs of ids.
struct MixingHash {
    std::size_t operator()(std::uint64_t key) const {
        key = (key ^ (key >> 32U)) * 0x9e3779b97f4a7c15ULL;
        return key ^ (key >> 32U);
    }
};

} // namespace ctop
