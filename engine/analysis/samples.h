#pragma once

#include "engine/analysis/selection.h"
#include "engine/analysis/totals.h"

#include <stop_token>

namespace ctop {

enum class Weight { Period, Samples };

[[nodiscard]] inline std::uint64_t amountOf(const Sample& sample, Weight weight, std::uint64_t count = 1) {
    return weight == Weight::Period ? sample.period : count;
}

struct SampleStatistics {
    std::uint64_t samples = 0;
    std::uint64_t tooDeep = 0;
    std::uint64_t noUnwindData = 0;
    std::uint64_t dropped = 0;
    std::uint64_t extended = 0; ///< Completed beyond the kernel's copy.
    std::uint64_t lost = 0;     ///< In losses that touch the selection, whatever their thread and event.

    [[nodiscard]] std::uint64_t truncated() const { return tooDeep + noUnwindData + dropped; }
    [[nodiscard]] bool oftenTruncated() const { return truncated() > samples / 1000; }
};

/// Of one sampled event, or of all.
[[nodiscard]] SampleStatistics sampleStatistics(const Session& session, const Selection& selection,
                                                std::optional<SourceId> source = {},
                                                const std::stop_token& stop = {});

/// The function and module in which most truncated stacks end; empty if there are none.
[[nodiscard]] std::optional<std::string>
chiefCauseOfTruncation(const Session& session, const Selection& selection, const std::stop_token& stop = {});

/// The cost of the samples that end in each stack, by StackId.
[[nodiscard]] std::vector<std::uint64_t> stackWeights(const Session& session, const Selection& selection,
                                                      SourceId source, Weight weight,
                                                      const std::stop_token& stop = {});

/// The cost of the samples by thread, process and CPU, for a session that has no counters to tell. Like a
/// counter's, these go on listing all that the selection leaves out.
[[nodiscard]] Totals totalsOfSamples(const Session& session, TimeRange range, SourceId source, Weight weight,
                                     const std::stop_token& stop = {});

/// The CPU time, or the events, that were counted but that no sample stands for: kernel mode without access
/// to it, threads shorter than the period, and lost samples. 0 unless it is clearly more than rounding.
[[nodiscard]] std::uint64_t unsampledTime(const Session& session, const Selection& selection, SourceId source,
                                          const std::stop_token& stop = {});

/// Samples a second in each of `columns` equal parts of the range.
[[nodiscard]] std::vector<double> sampleDensity(const Session& session, TimeRange range, std::size_t columns);

} // namespace ctop
