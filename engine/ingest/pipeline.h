#pragma once

#include "engine/base/result.h"
#include "engine/ingest/batch.h"
#include "engine/ingest/session_output.h"
#include "engine/naming/symbol_search.h"

#include <functional>
#include <set>
#include <thread>

namespace ctop {

/// The two threads behind the engine thread. One unwinds and builds the session. The other names its frames,
/// publishes it and writes it to disk, so that neither a large symbol table nor a slow disk holds up samples.
class Pipeline {
public:
    /// `onWriteFailure` is called from another thread.
    Pipeline(Origin origin, SymbolSearch search, Retention retention, std::optional<OutputFile> output,
             std::function<void(Error)> onWriteFailure);
    ~Pipeline();

    [[nodiscard]] BatchQueue& queue() { return queue_; }
    /// Works off the queue and completes the session.
    void finish();
    /// The sources whose actions have taken all the samples that they were to.
    [[nodiscard]] std::set<SourceId> exhausted() const;
    /// Null until the first batch is through.
    [[nodiscard]] Snapshot snapshot() const;

private:
    struct Draft;

    void build(Origin origin);
    void publish(const std::function<void(Error)>& onWriteFailure);

    SymbolSearch search_;
    Retention retention_;
    SessionOutput output_;
    BatchQueue queue_;
    mutable std::mutex mutex_;
    std::condition_variable draftReady_;
    std::unique_ptr<Draft> draft_;
    Snapshot published_;
    std::set<SourceId> exhausted_;
    std::jthread builder_;
    std::jthread publisher_;
};

} // namespace ctop
