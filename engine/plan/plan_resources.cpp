#include "engine/base/reading.h"
#include "engine/plan/plan_steps.h"

#include <algorithm>
#include <bit>

namespace ctop {
namespace {

constexpr std::size_t kibibyte = 1024;
constexpr std::size_t mebibyte = 1024 * kibibyte;
constexpr std::uint32_t largestStackCopy = 65528;

std::uint64_t descriptorsFor(const PlanInput& input, const Plan& plan, Detail detail) {
    std::uint64_t counters = 0;
    std::uint64_t kinds = 0; // A counter that follows a task needs one descriptor for each kind of core.
    std::uint64_t ownKinds = 0;
    std::uint64_t samplers = plan.samplesWaits ? 2 : 0;
    for (const PlannedEvent& planned : plan.events) {
        const std::size_t encodings = planned.isKernelCounter() ? planned.event.encodings.size() : 0;
        samplers += planned.config.samples() ? 1 + planned.readAtSamples.size() : 0;
        counters += planned.isKernelCounter() ? 1U : 0U;
        kinds += encodings;
        ownKinds += planned.perThread ? encodings : 0;
    }
    const std::uint64_t cpus = plan.cpus.size();
    if (input.target.watchesCpus()) {
        return cpus * (4 + samplers + 2 * counters);
    }
    if (detail == Detail::TotalsOnly) {
        return input.threads * kinds;
    }
    const std::uint64_t totals = detail == Detail::Full ? cpus * counters : kinds;
    const std::uint64_t own = detail == Detail::NoThreads ? 0 : std::max<std::uint64_t>(ownKinds, 1);
    return 2 * cpus + input.threads * (cpus * (1 + samplers) + totals + own);
}

void applyDetail(Plan& plan) {
    for (PlannedEvent& planned : plan.events) {
        planned.perThread = planned.perThread && plan.detail < Detail::NoThreads;
        if (plan.detail == Detail::TotalsOnly && !planned.isKernelCounter()) {
            planned.method = PlannedEvent::Method::Unavailable;
        }
    }
}

void planDescriptors(const PlanInput& input, Plan& plan) {
    // The rest are for the target's binaries.
    const std::uint64_t available =
        excess(input.limits.openFiles, std::clamp<std::uint64_t>(input.limits.openFiles / 8, 16, 1024));
    const std::uint64_t wanted = descriptorsFor(input, plan, Detail::Full);
    const std::string cause =
        fmt::format("Full detail needs {} open files, but RLIMIT_NOFILE (ulimit -Hn) allows {} in all.",
                    wanted, input.limits.openFiles);
    constexpr std::array<std::pair<Detail, const char*>, 4> levels{{
        {Detail::Full, ""},
        {Detail::NoCpus, "Counts are not split by CPU."},
        {Detail::NoThreads, "Counts are not split by CPU, nor for threads born during the recording."},
        {Detail::TotalsOnly, "Only totals are counted, and no stacks are sampled."},
    }};
    for (const auto& [detail, consequence] : levels) {
        plan.descriptors = descriptorsFor(input, plan, detail);
        if (plan.descriptors <= available && (plan.descriptors > 0 || detail == Detail::Full)) {
            plan.detail = detail;
            plan.spareDescriptors = available - plan.descriptors;
            applyDetail(plan);
            if (detail != Detail::Full) {
                plan.diagnostics.push_back(
                    {Diagnostic::Level::Warning,
                     fmt::format("{} {} Raise the limit for more.", cause, consequence)});
            }
            return;
        }
    }
    plan.diagnostics.push_back(
        {Diagnostic::Level::Error, cause + " Raise the limit, or choose fewer events or threads."});
}

/// Enough for the engine thread to be late by a few scheduler slices.
std::size_t wantedSampleRing(const Plan& plan) {
    constexpr std::uint64_t assumedRate = 20'000; // Nothing tells how often a fixed period will pass.
    constexpr std::uint64_t drainsASecond = 16;
    std::uint64_t rate = plan.samplesWaits ? assumedRate : 0;
    for (const PlannedEvent& planned : plan.events) {
        const CounterConfig& config = planned.config;
        if (config.samples() && planned.verdict != Verdict::Refused) {
            rate += config.mode == CounterConfig::Mode::Frequency ? config.rate
                    : planned.event.isClock()                     ? second / config.rate + 1
                                                                  : assumedRate;
        }
    }
    const std::size_t largest =
        std::clamp(std::bit_floor(512 * mebibyte / plan.cpus.size()), 4 * mebibyte, 64 * mebibyte);
    return rate == 0
               ? 0
               : std::clamp(std::bit_ceil(rate * largestStackCopy / drainsASecond), 4 * mebibyte, largest);
}

void planRings(const PlanInput& input, Plan& plan) {
    const RingSizes wanted{input.target.watchesCpus() ? 2 * mebibyte : 512 * kibibyte,
                           wantedSampleRing(plan)};
    const std::uint64_t allowance = input.machine.freeRingBytesPerCpu * input.machine.onlineCpus.size();
    const std::uint64_t perCpu = input.limits.lockedBytes / plan.cpus.size() + allowance / plan.cpus.size();
    if (input.limits.lockedBytes == UINT64_MAX) {
        plan.rings = wanted;
        return;
    }
    // A sixteenth stays free for control pages and the small rings that exiting threads report to.
    const std::uint64_t usable = perCpu - perCpu / 16;
    plan.rings.sampleBytes = std::min(wanted.sampleBytes, std::bit_floor(usable - usable / 16));
    plan.rings.sidebandBytes =
        std::min(wanted.sidebandBytes, std::bit_floor(usable - plan.rings.sampleBytes));
    if (stackBytesFor(plan.rings.sampleBytes) < stackBytesFor(wanted.sampleBytes) &&
        plan.detail != Detail::TotalsOnly) {
        const std::uint32_t stackBytes = stackBytesFor(plan.rings.sampleBytes);
        plan.diagnostics.push_back(
            {stackBytes < 32 * kibibyte ? Diagnostic::Level::Warning : Diagnostic::Level::Note,
             fmt::format("RLIMIT_MEMLOCK (ulimit -l) of {} KiB leaves {} KiB a CPU for samples, each with up "
                         "to {} KiB "
                         "of stack. If samples are lost or stacks cut, raise the limit.",
                         input.limits.lockedBytes / kibibyte, plan.rings.sampleBytes / kibibyte,
                         (stackBytes + 8) / kibibyte)});
    }
}

} // namespace

std::uint32_t stackBytesFor(std::size_t ringBytes) {
    // The ring spends the whole amount on every sample, however little of it the stack uses.
    return ringBytes >= mebibyte ? largestStackCopy
                                 : static_cast<std::uint32_t>(std::min(ringBytes / 8, 32 * kibibyte));
}

void planResources(const PlanInput& input, Plan& plan) {
    planDescriptors(input, plan);
    planRings(input, plan);
}

} // namespace ctop
