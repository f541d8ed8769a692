#pragma once

#include "engine/events/config.h"
#include "engine/events/event.h"
#include "engine/plan/slots.h"
#include "engine/plan/target.h"

namespace ctop {

struct Diagnostic {
    enum class Level { Note, Warning, Error };

    Level level = Level::Note;
    std::string text; ///< The cause, then the remedy.
    std::optional<std::size_t> counter{};
    bool needsAccess = false;
};

struct PlannedEvent {
    enum class Method {
        Kernel,
        FromSwitches, ///< Worked out from switch records, since the kernel's counter would read 0.
        Unavailable,
    };

    CounterConfig config;
    Event event{};
    Method method = Method::Kernel;
    std::size_t leader = 0; ///< The first event of its group; itself if it is in none.
    bool perThread = true;  ///< Each thread gets a second counter, of its own.
    bool userOnly = false;  ///< Kernel mode is left out for lack of access.
    std::vector<std::size_t>
        readAtSamples{};          ///< The counted events whose copies are grouped under this sampler.
    bool mayCoverProcess = false; ///< A sampler for each CPU may take over from it where threads are short.
    Verdict verdict = Verdict::Fits;
    double share = 1;

    [[nodiscard]] bool isKernelCounter() const { return !config.samples() && method == Method::Kernel; }
};

/// How much a recording of tasks can afford to tell apart. Each level needs fewer descriptors.
enum class Detail { Full, NoCpus, NoThreads, TotalsOnly };

struct RingSizes {
    std::size_t sidebandBytes = 0;
    std::size_t sampleBytes = 0; ///< 0 if nothing is sampled.
};

/// The tracepoint at which one task wakes another.
struct WakingTracepoint {
    std::uint64_t id = 0;
    std::size_t tidOffset = 0;
};

/// How a config will be measured, or why it cannot be.
struct Plan {
    Config config;
    Target target;
    Access access;
    std::vector<int> cpus;            ///< Where events are to be opened.
    std::vector<int> onlineCpus;      ///< Those of them that are online.
    std::vector<PlannedEvent> events; ///< In the config's order.
    std::vector<PmuPlan> pmus;
    bool followsStates = false; ///< Of threads, from switch records.
    bool samplesWaits = false;  ///< The kernel takes a stack at every switch.
    std::optional<WakingTracepoint> waking;
    Detail detail = Detail::Full;
    std::uint64_t descriptors = 0;
    std::uint64_t spareDescriptors = 0; ///< For the counters of threads yet to be born.
    RingSizes rings;
    std::vector<Diagnostic> diagnostics;

    /// All the errors among the diagnostics, as one; empty if the plan can be recorded.
    [[nodiscard]] std::optional<Error> refusal() const;
    void refuse(std::size_t event, std::string_view cause, bool needsAccess = false);
};

struct PlanInput {
    Config config;
    Target target;
    Machine machine;
    Access access;
    Capacities capacities{};
    Limits limits;
    std::vector<Result<Event>> events{}; ///< The config's, resolved.
    std::size_t threads = 1;
    std::optional<WakingTracepoint> waking{};
    std::vector<PmuPlan> held{}; ///< The slots of other reservations on the same threads or CPUs.
};

[[nodiscard]] Plan makePlan(const PlanInput& input);

/// Why an event cannot be sampled as the config asks, if it cannot.
[[nodiscard]] std::optional<std::string> samplingFault(const Event& event, const CounterConfig& config,
                                                       const Machine& machine);

/// How many bytes of stack each sample may take in a ring of this size.
[[nodiscard]] std::uint32_t stackBytesFor(std::size_t ringBytes);

} // namespace ctop
