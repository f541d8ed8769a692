#include "engine/symbols/address_space.h"

#include <algorithm>

namespace ctop {

void AddressSpace::map(const Region& region) {
    const auto first = std::ranges::upper_bound(regions_, region.start, {}, &Region::end);
    const auto last = std::ranges::lower_bound(first, regions_.end(), region.end, {}, &Region::start);
    std::vector<Region> replacement;
    if (first != last && first->start < region.start) {
        replacement.emplace_back(*first).end = region.start;
    }
    replacement.push_back(region);
    if (first != last && std::prev(last)->end > region.end) {
        replacement.emplace_back(*std::prev(last)).start = region.end;
    }
    regions_.insert(regions_.erase(first, last), replacement.begin(), replacement.end());
}

const AddressSpace::Region* AddressSpace::find(std::uint64_t address) const {
    const auto found = std::ranges::upper_bound(regions_, address, {}, &Region::end);
    return found != regions_.end() && found->contains(address) ? &*found : nullptr;
}

} // namespace ctop
