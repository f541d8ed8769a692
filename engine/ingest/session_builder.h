#pragma once

#include "engine/ingest/batch.h"
#include "engine/ingest/stack_builder.h"
#include "engine/ingest/task_tracker.h"

namespace ctop {

/// Turns batches into a session's rows: all but the names of frames.
class SessionBuilder {
public:
    explicit SessionBuilder(Origin origin);

    void add(const Batch& batch);
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const ModuleBinaries& binaries() const { return stacks_.binaries(); }

private:
    void addRecord(const Record& record);
    void addSample(const Record& record, const SampleRecord& sample);

    Session session_;
    ModuleFinder modules_;
    TaskTracker tasks_{session_, modules_};
    StackBuilder stacks_{session_, modules_};
};

} // namespace ctop
