#pragma once

#include "engine/analysis/selection.h"

#include <stop_token>

namespace ctop {

/// Whatever its time and thread.
[[nodiscard]] inline bool isOfSelectedKind(const Sample& sample, const Selection& selection) {
    return selection.hasCpu(sample.cpu) && selection.hasLabel(sample.label) &&
           selection.inKernel != !sample.inKernel;
}

/// Whatever its time.
[[nodiscard]] inline bool isSelected(const Sample& sample, const Selection& selection) {
    return selection.has(sample.thread) && isOfSelectedKind(sample, selection);
}

/// `isSelected`, for many samples.
class SampleSieve {
public:
    SampleSieve(const Session& session, const Selection& selection)
        : selection_(selection), threadWanted_(selection.threads ? session.threads.size() : 0),
          everyone_(!selection.threads && !selection.cpus && !selection.splitsRunningTime()) {
        for (std::size_t thread = 0; thread < threadWanted_.size(); ++thread) {
            threadWanted_[thread] = selection.has(static_cast<ThreadId>(thread)) ? 1 : 0;
        }
    }

    [[nodiscard]] bool passes(const Sample& sample) const {
        return everyone_ || ((!selection_.threads || threadWanted_[row(sample.thread)] != 0) &&
                             isOfSelectedKind(sample, selection_));
    }

private:
    const Selection& selection_;
    std::vector<char> threadWanted_;
    bool everyone_;
};

template <class Visit>
void forEachSample(const Session& session, const Selection& selection, const std::stop_token& stop,
                   Visit visit) {
    const SampleSieve sieve(session, selection);
    session.samples.forEachRun(firstSampleFrom(session, selection.time.begin),
                               firstSampleFrom(session, selection.time.end), stop,
                               [&](std::span<const Sample> run) {
                                   for (const Sample& sample : run) {
                                       if (sieve.passes(sample)) {
                                           visit(sample);
                                       }
                                   }
                               });
}

/// Samples that differ only in time, period and stack, as one with the sum of their periods.
struct SampleBundle {
    Sample sum;
    std::uint64_t count = 0;
};

/// Empty if there would be too many to be worth keeping.
[[nodiscard]] std::vector<SampleBundle> bundlesOf(const Column<Sample>& samples, std::size_t first,
                                                  std::size_t end);

/// Calls `visit(sum, count)` for samples, singly or in bundles. That is far quicker than `forEachSample`, for
/// whoever needs neither times nor stacks.
template <class Visit>
void forEachBundle(const Session& session, const Selection& selection, const std::stop_token& stop,
                   Visit visit) {
    const SampleSieve sieve(session, selection);
    session.samples.forEachBlock(
        firstSampleFrom(session, selection.time.begin), firstSampleFrom(session, selection.time.end), stop,
        bundlesOf,
        [&](const std::vector<SampleBundle>& bundles) {
            for (const auto& [sum, count] : bundles) {
                if (sieve.passes(sum)) {
                    visit(sum, count);
                }
            }
            return !bundles.empty();
        },
        [&](const Sample& sample) {
            if (sieve.passes(sample)) {
                visit(sample, 1);
            }
        });
}

} // namespace ctop
