#include "engine/kernel/ring.h"

#include <sys/mman.h>
#include <unistd.h>

#include <bit>

namespace ctop {

Result<Ring> Ring::map(int event, std::size_t bytes) {
    const std::size_t mappedBytes = bytes + static_cast<std::size_t>(::getpagesize());
    void* address = ::mmap(nullptr, mappedBytes, PROT_READ | PROT_WRITE, MAP_SHARED, event, 0);
    if (address == MAP_FAILED) {
        return failWith(errno, "Cannot map a buffer of {} KiB", bytes / 1024);
    }
    return Ring(static_cast<perf_event_mmap_page*>(address), mappedBytes);
}

Ring::Ring(perf_event_mmap_page* control, std::size_t mappedBytes)
    : control_(control, Unmap{mappedBytes}),
      words_(reinterpret_cast<const std::uint64_t*>(control) + control->data_offset / 8,
             control->data_size / 8) {}

void Ring::Unmap::operator()(perf_event_mmap_page* control) const {
    ::munmap(control, bytes);
}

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
