#pragma once

#include <cstdint>

namespace ctop {

/// A counter's raw state, or the difference of two such states.
struct Reading {
    std::uint64_t value = 0;
    std::uint64_t enabled = 0; ///< Nanoseconds for which it should have counted.
    std::uint64_t running = 0; ///< Nanoseconds for which it did.

    Reading& operator+=(const Reading& other) {
        value += other.value;
        enabled += other.enabled;
        running += other.running;
        return *this;
    }
    bool operator==(const Reading&) const = default;
};

[[nodiscard]] constexpr std::uint64_t excess(std::uint64_t later, std::uint64_t earlier) {
    return later > earlier ? later - earlier : 0;
}

/// Moves `last` up to `current` and returns the step. A field that went back stands still until it has
/// caught up, so it neither wraps around nor is counted twice.
[[nodiscard]] inline Reading advance(Reading& last, const Reading& current) {
    const Reading step{excess(current.value, last.value), excess(current.enabled, last.enabled),
                       excess(current.running, last.running)};
    last += step;
    return step;
}

} // namespace ctop
