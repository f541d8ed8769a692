#pragma once

#include "engine/base/descriptor.h"
#include "engine/base/reading.h"

#include <optional>
#include <span>

/// What the holder of an event's descriptor can do without privilege.
namespace ctop {

/// The system calls that this thread has made on events.
struct CallCounts {
    std::uint64_t calls = 0;
    std::uint64_t errors = 0;
};

[[nodiscard]] CallCounts& eventCalls();

/// Empty for a pinned event that could not be scheduled.
[[nodiscard]] std::optional<Reading> readEvent(const Descriptor& event);
/// How many records an event with PERF_FORMAT_LOST could not write; 0 for other events.
[[nodiscard]] std::uint64_t readLostRecords(const Descriptor& event);
/// Fills `words` from an event with PERF_FORMAT_GROUP and says how many came: none if it is pinned and could
/// not be scheduled, and too few if the kernel has broken up the group as its CPU went offline.
[[nodiscard]] std::size_t readEventGroup(const Descriptor& leader, std::span<std::uint64_t> words);

/// The number by which records name the event and its inherited copies.
[[nodiscard]] std::uint64_t eventId(const Descriptor& event);
void setEventEnabled(const Descriptor& event, bool enabled);
/// The task of an event that writes to a ring has exited, and so have all that inherited the event.
[[nodiscard]] bool hasEnded(const Descriptor& event);
[[nodiscard]] bool redirectEvent(const Descriptor& event, int ringOwner);
/// The copies that threads inherit from then on run the BPF program too.
[[nodiscard]] bool attachProgram(const Descriptor& event, const Descriptor& program);

} // namespace ctop
