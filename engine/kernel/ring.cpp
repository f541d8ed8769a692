#include "engine/kernel/ring.h"

#include <unistd.h>

#include <bit>

namespace ctop {

Result<Ring> Ring::map(int event, std::size_t bytes) {
    return mapBuffer<perf_event_mmap_page>(event, bytes + static_cast<std::size_t>(::getpagesize()),
                                           PROT_READ | PROT_WRITE)
        .map([](Mapping<perf_event_mmap_page> control) { return Ring(std::move(control)); });
}

Ring::Ring(Mapping<perf_event_mmap_page> control)
    : control_(std::move(control)),
      words_(reinterpret_cast<const std::uint64_t*>(control_.get()) + control_->data_offset / 8,
             control_->data_size / 8) {}

std::span<const std::uint64_t> Ring::recordAt(std::uint64_t position) {
    const auto untilEnd = words_.subspan((position / 8) & (words_.size() - 1));
    const std::size_t length =
        std::max<std::size_t>(1, std::bit_cast<perf_event_header>(untilEnd[0]).size / 8);
    if (length <= untilEnd.size()) {
        return untilEnd.first(length);
    }
    const auto fromStart = words_.first(length - untilEnd.size());
    unwrapped_.assign(untilEnd.begin(), untilEnd.end());
    unwrapped_.insert(unwrapped_.end(), fromStart.begin(), fromStart.end());
    return unwrapped_;
}

} // namespace ctop
