#pragma once

#include "engine/ingest/batch.h"
#include "engine/ingest/fact_poller.h"
#include "engine/ingest/state_tracker.h"

namespace ctop {

/// Turns batches into a session's rows: all but the names of frames.
class SessionBuilder {
public:
    explicit SessionBuilder(Origin origin);

    void add(const Batch& batch);
    [[nodiscard]] const Session& session() const { return session_; }
    /// Lets go of all that came before.
    void keepFrom(Nanos time);
    /// After the last batch.
    void finish() { stacks_.readJitFiles(true); }
    [[nodiscard]] const NamingInput& naming() const { return stacks_.naming(); }
    /// The sources whose actions have reached their limit.
    [[nodiscard]] const std::set<SourceId>& exhausted() const { return exhausted_; }

private:
    void addRecord(const Record& record);
    void beforeExec(const Record& record);
    void addSample(const Record& record, const SampleRecord& sample);
    void addSampledCounters(const Record& record, const SampleRecord& sample, bool kept);
    [[nodiscard]] bool passesFilter(const std::string& filter, pid_t pid);

    Session session_;
    ModuleFinder modules_;
    TaskTracker tasks_{session_, modules_,
                       [this](pid_t pid, const CodeMapping& mapping) { markers_.onMapped(pid, mapping); }};
    StackBuilder stacks_{session_};
    MarkerStreams markers_{session_, tasks_};
    StateTracker states_{session_, tasks_, stacks_, markers_};
    FactPoller facts_{session_};
    std::vector<NewSource> sources_;
    std::vector<std::uint64_t> samplesTaken_;
    std::set<SourceId> exhausted_;
    std::uint32_t intervalsDropped_ = 0;
    std::map<std::pair<std::uint64_t, std::optional<ThreadId>>, std::vector<std::uint64_t>>
        lastCounters_; ///< By event and thread.
};

} // namespace ctop
