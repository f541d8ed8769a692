#pragma once

#include <linux/perf_event.h>

#include <cstdint>
#include <type_traits>

namespace ctop {

/// The fields of perf_event_attr that Countertop uses. No others can be expressed, which is the first
/// half of the privileged helper's allow-list.
struct EventRequest {
    enum Flag : std::uint32_t {
        Disabled = 1U << 0U,
        EnableOnExec = 1U << 1U,
        Inherit = 1U << 2U,
        InheritThreadsOnly = 1U << 3U,
        ReportAtExit = 1U << 4U, ///< inherit_stat
        ExcludeUser = 1U << 5U,
        ExcludeKernel = 1U << 6U,
        ExcludeIdle = 1U << 7U,
        Frequency = 1U << 8U,
        TrackTasks = 1U << 9U, ///< Fork, exit, name and mapping records.
        TrackSwitches = 1U << 10U,
        Pinned = 1U << 11U,
        Exclusive = 1U << 12U,
        UserChain = 1U << 13U, ///< The kernel follows user frame pointers.
        NoKernelChain = 1U << 14U,
        /// Opened on its CPU rather than on the task, with a filter in the kernel that lets only the task's
        /// process through.
        WholeProcess = 1U << 15U,
        AllFlags = (1U << 16U) - 1,
    };

    /// Every record ends in these, and every sample starts with them.
    static constexpr std::uint64_t identityFields =
        PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_TID | PERF_SAMPLE_TIME;
    static constexpr std::uint64_t timesFormat =
        PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;

    std::uint64_t config = PERF_COUNT_SW_DUMMY;
    std::uint64_t config1 = 0; ///< A breakpoint's address.
    std::uint64_t config2 = 0; ///< A breakpoint's length.
    std::uint64_t period = 0;  ///< In hertz with Frequency; 0 only counts.
    std::uint64_t sampleFields = identityFields;
    std::uint64_t readFormat = timesFormat;
    std::uint32_t type = PERF_TYPE_SOFTWARE;
    std::uint32_t breakpointType = 0;
    std::uint32_t flags = 0;
    std::uint32_t precision = 0;
    std::uint32_t stackBytes = 0;
    std::uint32_t wakeupBytes = 0;
    std::int32_t cpu = -1;
    std::int32_t leader = -1; ///< Index of an earlier request of the same batch.

    [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }
    [[nodiscard]] bool is(std::uint32_t eventType, std::uint64_t eventConfig) const {
        return type == eventType && config == eventConfig;
    }
    [[nodiscard]] perf_event_attr toAttributes() const;
    bool operator==(const EventRequest&) const = default;
};

static_assert(std::has_unique_object_representations_v<EventRequest>, "It is sent as bytes: no padding");

} // namespace ctop
