#pragma once

#include <cmath>
#include <cstdint>
#include <ctime>

namespace ctop {

using Nanos = std::int64_t;

inline constexpr Nanos millisecond = 1'000'000;
inline constexpr Nanos second = 1'000'000'000;

[[nodiscard]] inline Nanos now(clockid_t clock = CLOCK_MONOTONIC) {
    timespec time{};
    clock_gettime(clock, &time);
    return time.tv_sec * second + time.tv_nsec;
}

[[nodiscard]] inline double toSeconds(Nanos time) {
    return static_cast<double>(time) / static_cast<double>(second);
}

[[nodiscard]] inline Nanos fromSeconds(double seconds) {
    return std::llround(seconds * static_cast<double>(second));
}

[[nodiscard]] inline timespec toTimespec(Nanos time) {
    return {time / second, time % second};
}

} // namespace ctop
