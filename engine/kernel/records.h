#pragma once

#include "engine/base/clock.h"
#include "engine/base/reading.h"
#include "engine/kernel/procfs.h"

#include <optional>
#include <span>
#include <variant>

namespace ctop {

using Words = std::span<const std::uint64_t>;

enum class SampleRole : std::uint8_t {
    Cost,
    Leaving, ///< Where a thread leaves its CPU.
    Waking,  ///< Where one wakes another.
};

struct StackPage {
    std::uint64_t address = 0;
    Words words;
};

/// Its spans point into the bytes that it was decoded from.
struct SampleRecord {
    std::uint64_t period = 0;
    Words group;         ///< Member count, time enabled, time running, then each member's value.
    Words chain;         ///< Leaf first, with the kernel's markers before its own part and the user's.
    Words raw;           ///< A 32-bit size, then a tracepoint's fields.
    Words userRegisters; ///< In the kernel's order; empty for a task with no user side.
    Words userStack;     ///< From the stack pointer up.
    std::vector<StackPage> outerPages; ///< Those that `userStack` lacks, if they were copied too; ascending.
    bool inKernel = false;
    bool is32Bit = false;
    bool stackDropped = false; ///< Its stack was given up to keep pace.
    SampleRole role = SampleRole::Cost;
    std::uint8_t source = 0; ///< Which of the recording's sampled events it belongs to.
};

struct NameRecord {
    std::string name;
    bool exec = false;
};

struct ForkRecord {
    pid_t parentPid = 0;
    pid_t parentTid = 0;
};

struct ExitRecord {};

struct SwitchRecord {
    bool out = false;
    bool preempted = false;
};

/// Not from the kernel: threads' states are followed from here on, or no longer.
struct FollowingRecord {
    bool following = false;
};

struct LostRecord {
    std::uint64_t count = 0;
};

struct ThrottleRecord {
    bool throttled = false;
};

/// The last reading of an exited thread's inherited counter.
struct FinalReadingRecord {
    Reading reading;
};

struct Record {
    Nanos time = 0;
    std::uint64_t event = 0;
    pid_t pid = 0;
    pid_t tid = 0;
    int cpu = -1;
    std::variant<std::monostate, SampleRecord, CodeMapping, NameRecord, ForkRecord, ExitRecord, SwitchRecord,
                 LostRecord, FollowingRecord, ThrottleRecord, FinalReadingRecord>
        body;
};

/// The event that wrote a sample, which decides its layout; empty for other records.
[[nodiscard]] std::optional<std::uint64_t> sampledEvent(Words record);

/// Decodes a record of an event opened from an EventRequest. `sampleFields` matters only for samples.
/// The body is left empty if the record is of an unknown type or too short.
[[nodiscard]] Record decodeRecord(Words record, std::uint64_t sampleFields);

} // namespace ctop
