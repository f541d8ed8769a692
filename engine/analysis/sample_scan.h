#pragma once

#include "engine/analysis/selection.h"

#include <stop_token>

namespace ctop {

[[nodiscard]] inline std::size_t firstSampleFrom(const Session& session, Nanos time) {
    return session.samples.partitionPoint([&](const Sample& sample) { return sample.time < time; });
}

/// Whatever its time.
[[nodiscard]] inline bool isSelected(const Sample& sample, const Selection& selection) {
    return selection.has(sample.thread) && selection.hasCpu(sample.cpu) && selection.hasLabel(sample.label) &&
           selection.inKernel != !sample.inKernel;
}

template <class Visit>
void forEachSample(const Session& session, const Selection& selection, const std::stop_token& stop,
                   Visit visit) {
    std::vector<char> threadWanted(selection.threads ? session.threads.size() : 0);
    for (std::size_t thread = 0; thread < threadWanted.size(); ++thread) {
        threadWanted[thread] = selection.has(static_cast<ThreadId>(thread)) ? 1 : 0;
    }
    const bool everyone = !selection.threads && !selection.cpus && !selection.splitsRunningTime();
    const std::size_t end = firstSampleFrom(session, selection.time.end);
    for (std::size_t next = firstSampleFrom(session, selection.time.begin);
         next < end && !stop.stop_requested();) {
        const auto samples = session.samples.run(next, end);
        next += samples.size();
        for (const Sample& sample : samples) {
            if (everyone || ((!selection.threads || threadWanted[row(sample.thread)] != 0) &&
                             selection.hasCpu(sample.cpu) && selection.hasLabel(sample.label) &&
                             selection.inKernel != !sample.inKernel)) {
                visit(sample);
            }
        }
    }
}

} // namespace ctop
