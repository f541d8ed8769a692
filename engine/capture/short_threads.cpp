#include "engine/capture/short_threads.h"

namespace ctop {

void ShortThreads::onExit(ThreadRef thread, Nanos time, Nanos born) {
    constexpr Nanos shortLife = 10 * millisecond;
    constexpr Nanos window = 100 * millisecond;
    constexpr int many = 5;
    if (thread.tid == thread.pid) {
        recent_.erase(thread.pid);
        wanted_.erase(thread.pid);
        setCovered(thread.pid, std::nullopt); // Its id may soon be a stranger's.
        covered_.erase(thread.pid);
    } else if (time - born < shortLife && !refused_) {
        Recent& recent = recent_[thread.pid];
        recent = time - recent.since > window ? Recent{time, 1} : Recent{recent.since, recent.exits + 1};
        if (recent.exits >= many && !covered_.contains(thread.pid)) {
            wanted_.insert(thread.pid);
        }
    }
}

void ShortThreads::coverWhereNeeded() {
    constexpr std::size_t mostCovered = 4;
    const Plan& plan = context_.plan;
    for (const pid_t pid : std::exchange(wanted_, {})) {
        if (covered_.size() == mostCovered ||
            std::ranges::none_of(plan.events, &PlannedEvent::mayCoverProcess)) {
            return;
        }
        Samplers& samplers = covered_.try_emplace(pid, context_).first->second;
        const auto opensOn = [&](int cpu) {
            return samplers.open({{pid, now()}}, cpu, EventRequest::WholeProcess | EventRequest::ExcludeIdle)
                .has_value();
        };
        if (!std::ranges::all_of(readOnlineCpus(), opensOn)) {
            covered_.erase(pid);
            refused_ = true; // Their time is then shown as not sampled.
            return;
        }
        samplers.setRunning(true);
        setCovered(pid, now());
    }
}

void ShortThreads::setCovered(pid_t pid, std::optional<Nanos> since) const {
    for (std::size_t index = 0; covered_.contains(pid) && index < context_.plan.events.size(); ++index) {
        if (context_.plan.events[index].mayCoverProcess) {
            context_.rings.setCovered(context_.sources[index], pid, since);
        }
    }
}

void ShortThreads::setRunning(bool running) const {
    for (const auto& [pid, samplers] : covered_) {
        samplers.setRunning(running);
    }
}

void ShortThreads::reset() {
    for (const auto& [pid, samplers] : covered_) {
        setCovered(pid, std::nullopt);
    }
    covered_.clear();
}

} // namespace ctop
