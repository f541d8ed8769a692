#pragma once

#include "engine/base/mixing_hash.h"

#include <tsl/robin_map.h>

namespace ctop {

/// Finds the nodes of a prefix tree whose rows lie elsewhere, in order of creation. A new path is added in
/// one go, so nearly every node directly follows its parent and is found there. Only the forks need hashing.
class PrefixIndex {
public:
    /// The row of the child of `parent` with `label`. If that is `rows`, the caller must append it.
    /// `isChild(row)` says whether a row is that very child.
    template <class IsChild>
    [[nodiscard]] std::size_t findOrAdd(std::size_t parent, std::size_t label, std::size_t rows,
                                        IsChild isChild) {
        if (parent + 1 == rows || isChild(parent + 1)) {
            return parent + 1;
        }
        return forks_.try_emplace(parent << 32U | label, static_cast<std::uint32_t>(rows)).first->second;
    }

private:
    tsl::robin_map<std::uint64_t, std::uint32_t, MixingHash> forks_;
};

} // namespace ctop
