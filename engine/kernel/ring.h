#pragma once

#include "engine/base/mapping.h"

#include <linux/perf_event.h>

#include <atomic>
#include <cstring>
#include <span>
#include <vector>

namespace ctop {

/// The mapped buffer into which the kernel writes an event's records.
class Ring {
public:
    /// `bytes` is a power of two, at least a page.
    [[nodiscard]] static Result<Ring> map(int event, std::size_t bytes);

    /// Offers each record, as 64-bit words, to `take` until that declines one by returning false.
    /// The words are valid only during the call. Returns whether it may have been full since the last drain.
    template <class Take>
    bool drain(Take&& take) {
        const std::uint64_t head = std::atomic_ref(control_->data_head).load(std::memory_order_acquire);
        const std::uint64_t start = control_->data_tail;
        std::uint64_t tail = start;
        while (tail < head) {
            const std::span<const std::uint64_t> record = recordAt(tail);
            if (!take(record)) {
                break;
            }
            tail += record.size_bytes();
            std::atomic_ref(control_->data_tail).store(tail, std::memory_order_release);
        }
        return std::atomic_ref(control_->data_head).load() - start > words_.size_bytes() / 2;
    }

private:
    explicit Ring(Mapping<perf_event_mmap_page> control);
    std::span<const std::uint64_t> recordAt(std::uint64_t position);

    Mapping<perf_event_mmap_page> control_;
    std::span<const std::uint64_t> words_;
    std::vector<std::uint64_t> unwrapped_;
};

} // namespace ctop
