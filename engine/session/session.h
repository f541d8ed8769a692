#pragma once

#include "engine/base/clock.h"
#include "engine/base/reading.h"
#include "engine/session/column.h"

#include <cstdint>
#include <limits>
#include <string>

/// The data model. Times are nanoseconds since the recording began. The numbers behind the enums are
/// stored in files: add to them, never change them.
namespace ctop {

enum class ModuleId : std::uint32_t {};
enum class FrameId : std::uint32_t {};
enum class FunctionId : std::uint32_t {};
enum class FileId : std::uint32_t { Unknown = 0 };
enum class PlaceId : std::uint32_t { Unknown = 0 };
enum class StackId : std::uint32_t { Empty = 0 };
enum class ProcessId : std::uint32_t {};
enum class ThreadId : std::uint32_t {};
enum class CounterId : std::uint32_t {};
enum class SeriesId : std::uint32_t {};
enum class SourceId : std::uint8_t {};
enum class LabelId : std::uint16_t { None = 0 };

inline constexpr int anyCpu = -1;

struct Origin {
    std::string target; ///< What was recorded, in words.
    std::string host;
    std::string kernel;
    std::string architecture;
    Nanos wallClockStart = 0; ///< Since 1970.
    Nanos monotonicStart = 0;
    bool operator==(const Origin&) const = default;
};

enum class Unit : std::uint8_t { Events, Nanoseconds, Last = Nanoseconds };

struct Counter {
    std::string event; ///< The spec as typed.
    Unit unit = Unit::Events;
    bool shared = false;       ///< It may have to take turns on the hardware, so it can be scaled.
    bool userOnly = false;     ///< Kernel mode was left out for lack of access.
    std::string unavailable{}; ///< Why it could not be counted at all.
    double scale = 1;          ///< Turns a raw count into `unitName`s.
    std::string unitName{};    ///< Such as "Joules"; empty for plain counts and times.
    bool operator==(const Counter&) const = default;
};

/// A counter counts from a row that says so until one that says otherwise.
struct CounterState {
    CounterId counter{};
    std::uint32_t firstInterval = 0;
    bool counting = true;
    bool operator==(const CounterState&) const = default;
};

/// A formula over the `counterCount` counters from `firstCounter` on.
struct Metric {
    std::string name;
    std::string formula;
    std::string unitName;
    CounterId firstCounter{};
    std::uint32_t counterCount = 0;
    bool operator==(const Metric&) const = default;
};

/// An event on whose overflow samples are taken.
struct Source {
    std::string event;
    Unit unit = Unit::Events;
    bool userOnly = false;
    std::uint64_t frequency = 0; ///< In hertz; 0 if `period` is fixed.
    std::uint64_t period = 0;
    std::int32_t counter = -1; ///< The one that counts all that this samples, if there is one.
    std::string tag{};         ///< The user's name for the action that it triggers.
    bool operator==(const Source&) const = default;
};

/// From `time` on, a source is sampled at this frequency, or at a fixed period if that is 0.
struct RateChange {
    SourceId source{};
    Nanos time = 0;
    std::uint64_t frequency = 0;
    bool operator==(const RateChange&) const = default;
};

enum class CodeKind : std::uint8_t { Program, Library, Kernel, Jit, Marker, Last = Marker };

/// Told from a file's name.
[[nodiscard]] inline CodeKind kindOfFile(std::string_view name) {
    const bool shared =
        name.ends_with(".so") || name.find(".so.") != std::string_view::npos || name.starts_with('[');
    return shared ? CodeKind::Library : CodeKind::Program;
}

struct Module {
    std::string path;
    std::string buildId;
    CodeKind kind = CodeKind::Library;
    bool fileOffsets = false; ///< Its file was not found, so its frames hold offsets, not ELF addresses.

    [[nodiscard]] std::string_view fileName() const {
        return std::string_view(path).substr(path.rfind('/') + 1);
    }
    bool operator==(const Module&) const = default;
};

enum class SymbolsFound : std::uint8_t { None, Exports, All, Last = All };

/// What was found for a module. A later row replaces an earlier one.
struct ModuleFindings {
    ModuleId module{};
    SymbolsFound symbols = SymbolsFound::None;
    bool unwindTables = false;
    bool lines = false;
    std::string debugFile{}; ///< If it is not the module's own file.
    std::string remedy{};    ///< For what is missing.
    std::string advice{};    ///< For a runtime that has not named the code that it runs.
    bool operator==(const ModuleFindings&) const = default;
};

struct Frame {
    ModuleId module{};
    std::uint64_t address = 0; ///< For callers, inside the call instruction.
    bool operator==(const Frame&) const = default;
};

struct Function {
    std::string name;
    std::string parameters; ///< What follows the name in a full signature.
    ModuleId module{};
    bool operator==(const Function&) const = default;
};

/// Row 0 is the unknown file.
struct SourceFile {
    std::string path;
    std::uint64_t hash = 0; ///< Of its contents when the frames were named; 0 if it could not be read.
    /// In place of a hash, if it was written after the program was built or recorded.
    static constexpr std::uint64_t tooNew = UINT64_MAX;
    bool operator==(const SourceFile&) const = default;
};

/// A line of a function. If that was inlined, `outer` is the place of the call, an earlier row. Row 0 is
/// unknown.
struct Place {
    PlaceId outer{};
    FunctionId function{};
    FileId file{};
    std::uint32_t line = 0;
    bool operator==(const Place&) const = default;
};

struct FrameName {
    FunctionId function{}; ///< The one that was really called.
    PlaceId place{};       ///< The innermost.
    bool operator==(const FrameName&) const = default;
};

/// A node of the prefix tree of stacks. Row 0 is the empty stack; every other parent is an earlier row.
struct Stack {
    StackId parent{};
    FrameId frame{};
    bool operator==(const Stack&) const = default;
};

struct Process {
    std::int32_t pid = 0;
    bool operator==(const Process&) const = default;
};

struct Thread {
    ProcessId process{};
    std::int32_t tid = 0;
    Nanos start = 0;
    bool operator==(const Thread&) const = default;
};

struct ThreadName {
    ThreadId thread{};
    Nanos since = 0;
    std::string name;
    bool operator==(const ThreadName&) const = default;
};

struct ThreadEnd {
    ThreadId thread{};
    Nanos time = 0;
    bool operator==(const ThreadEnd&) const = default;
};

enum class StackStatus : std::uint8_t {
    Complete,
    TooDeep,         ///< The kernel's copy of the stack ended before the root.
    NoUnwindData,    ///< Nothing tells where some frame's caller is.
    Dropped,         ///< Given up to keep pace.
    ByFramePointers, ///< Complete: beyond the kernel's copy, frame pointers led on.
    FromStillMemory, ///< Complete: beyond the copy, the process's memory was seen to stand still.
    Last = FromStillMemory,
};

[[nodiscard]] constexpr bool reachesRoot(StackStatus status) {
    return status == StackStatus::Complete || status >= StackStatus::ByFramePointers;
}

struct Sample {
    Nanos time = 0;
    std::uint64_t period = 0;
    StackId stack{};
    ThreadId thread{};
    std::int16_t cpu = anyCpu;
    SourceId source{};
    StackStatus status = StackStatus::Complete;
    bool inKernel = false;
    LabelId label{};
    bool operator==(const Sample&) const = default;
};

/// A counter that a source's samples hold.
struct SampledCounter {
    SourceId source{};
    CounterId counter{};
    bool operator==(const SampledCounter&) const = default;
};

/// How much a counter grew between a thread's previous sample and this one.
struct SampleCount {
    std::uint64_t sample = 0;
    CounterId counter{};
    std::uint64_t value = 0;
    bool operator==(const SampleCount&) const = default;
};

enum class ThreadState : std::uint8_t {
    Unknown,
    Running,
    Runnable,
    Sleeping,
    OnLock,
    OnIo,
    Stopped,
    Last = Stopped
};

/// Another party to a wait, if it is no thread.
inline constexpr std::int32_t nobodyKnown = -1;
inline constexpr std::int32_t anInterrupt = -2;

struct StateChange {
    enum class Kind : std::uint8_t {
        Entered,    ///< The thread is now in `state`, with `stack` if it is not running.
        Explained,  ///< Its current wait turns out to be in `state` and `stack`, for a lock that `other`
                    ///< holds.
        Woken,      ///< By `other`, in `stack`. It is now runnable.
        AllUnknown, ///< Of every thread.
        Last = AllUnknown,
    };

    Nanos time = 0;
    ThreadId thread{};
    StackId stack{};
    std::int32_t other = nobodyKnown;
    std::int16_t cpu = anyCpu;
    LabelId label{};
    Kind kind = Kind::Entered;
    ThreadState state = ThreadState::Unknown;
    bool operator==(const StateChange&) const = default;
};

/// Times are in nanoseconds and memory in bytes. The other numbers are the kernel's own.
enum class Fact : std::uint8_t {
    Polled, ///< The facts that did not change still held at this time.
    UserTime,
    SystemTime,
    State,
    Policy,
    BasePriority,
    Priority,
    Nice,
    LeastUtilisation,
    MostUtilisation,
    DeadlineRuntime,
    Deadline,
    DeadlinePeriod,
    TimerSlack,
    RunQueueWait,
    Stopped,
    Frozen,
    IoClass,
    IoLevel,
    Resident,
    Anonymous,
    FileBacked,
    Swapped,
    MinorFaults,
    MajorFaults,
    Last = MajorFaults,
};

/// Something about a thread that was polled, stored whenever it has changed.
struct ThreadFactValue {
    Nanos time = 0;
    ThreadId thread{};
    Fact fact = Fact::Polled;
    std::int64_t value = 0;
    bool operator==(const ThreadFactValue&) const = default;
};

/// The queue, request or job that a thread serves. Row 0 is none.
struct Label {
    std::string name;
    bool operator==(const Label&) const = default;
};

struct LabelChange {
    Nanos time = 0;
    ThreadId thread{};
    LabelId label{};
    std::uint64_t serial = 0;
    bool operator==(const LabelChange&) const = default;
};

struct Marker {
    enum class Kind : std::uint8_t { Instant, Begin, End, Last = End };

    Nanos time = 0;
    std::string name;
    std::int64_t value = 0;
    Kind kind = Kind::Instant;
    std::int32_t thread = nobodyKnown;
    bool operator==(const Marker&) const = default;
};

/// A counter's total is the sum of its Cpu series. Thread series break the same events down another way.
enum class SeriesKind : std::uint8_t {
    Cpu,        ///< On `cpu`, or on all of them if that is anyCpu.
    Thread,     ///< All of a thread's events.
    ThreadPart, ///< Some of them, such as those since the thread was noticed, shortly after its birth.
    ThreadRest, ///< The others, which become known when threads exit.
    Last = ThreadRest,
};

struct Series {
    CounterId counter{};
    SeriesKind kind = SeriesKind::Cpu;
    std::int32_t cpu = anyCpu;
    ThreadId thread{};
    bool operator==(const Series&) const = default;
};

struct TimeRange {
    Nanos begin = 0;
    Nanos end = std::numeric_limits<Nanos>::max();

    [[nodiscard]] Nanos length() const { return end - begin; }
    [[nodiscard]] Nanos overlap(const TimeRange& other) const {
        return std::max<Nanos>(0, std::min(end, other.end) - std::max(begin, other.begin));
    }
    bool operator==(const TimeRange&) const = default;
};

/// The time between two readings of the counters.
using Interval = TimeRange;

/// The unscaled growth of a series over a run of intervals. A series with no row for an interval did not
/// grow in it.
struct Count {
    SeriesId series{};
    std::uint32_t firstInterval = 0;
    std::uint32_t lastInterval = 0;
    std::uint64_t value = 0;
    std::uint64_t enabled = 0;
    std::uint64_t running = 0;
    bool operator==(const Count&) const = default;
};

enum class GapKind : std::uint8_t {
    LostSamples,
    Throttled,
    Paused,
    CpuOffline,
    Locked,    ///< The time before access was unlocked: `userOnly` holds for it alone.
    Discarded, ///< What a flight recorder has let go of.
    Last = Discarded,
};

struct Gap {
    GapKind kind = GapKind::LostSamples;
    Nanos begin = 0;
    Nanos end = 0;
    std::int32_t cpu = anyCpu;
    std::uint64_t lost = 0;
    bool operator==(const Gap&) const = default;
};

enum class Severity : std::uint8_t {
    Note,
    Problem,
    NeedsAccess, ///< A problem that the privileged helper would solve.
    Last = NeedsAccess,
};

struct Notice {
    Severity severity = Severity::Note;
    std::string text;
    Nanos time = 0;
    bool operator==(const Notice&) const = default;
};

/// A part of the selection, the filters or the notes that a session was saved with.
struct Setting {
    std::string name;
    std::string value;
    bool operator==(const Setting&) const = default;
};

struct Session {
    Origin origin;
    Column<Counter, CounterId> counters;
    Column<CounterState> counterStates;
    Column<Metric> metrics;
    Column<Source, SourceId> sources;
    Column<SampledCounter> sampledCounters;
    Column<RateChange> rateChanges;
    Column<Module, ModuleId> modules;
    Column<ModuleFindings> findings;
    Column<Frame, FrameId> frames;
    Column<Function, FunctionId> functions;
    Column<SourceFile, FileId> files;
    Column<Place, PlaceId> places;
    Column<FrameName, FrameId> frameNames; ///< Replaced as a whole when frames gain better names.
    Column<Stack, StackId> stacks;
    Column<Process, ProcessId> processes;
    Column<Thread, ThreadId> threads;
    Column<ThreadName> threadNames;
    Column<ThreadEnd> threadEnds;
    Column<Series, SeriesId> series;
    Column<Count> counts;
    Column<Interval> intervals;       ///< In order of time.
    Column<Sample> samples;           ///< In order of time.
    Column<SampleCount> sampleCounts; ///< In order of their samples.
    Column<StateChange> stateChanges; ///< In order of time.
    Column<ThreadFactValue> facts;    ///< In order of time.
    Column<Label, LabelId> labels;
    Column<LabelChange> labelChanges;
    Column<Marker> markers;
    Column<Gap> gaps;
    Column<Notice> notices;
    Column<Setting> settings;
    Nanos duration = 0;
    bool complete = false; ///< The recording has ended and all of it is here.

    bool operator==(const Session&) const = default;
};

[[nodiscard]] inline std::size_t firstSampleFrom(const Session& session, Nanos time) {
    return session.samples.partitionPoint([&](const Sample& sample) { return sample.time < time; });
}

/// An unchanging copy of a session, in which every frame that a stack uses has a name.
using Snapshot = std::shared_ptr<const Session>;

} // namespace ctop
