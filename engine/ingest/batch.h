#pragma once

#include "engine/events/config.h"
#include "engine/kernel/records.h"
#include "engine/session/session.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace ctop {

class Kernel;

/// Memory for the payloads of samples. It is kept when cleared, because fresh pages cost more than the copy.
class WordArena {
public:
    [[nodiscard]] Words copy(Words words);
    void clear();
    [[nodiscard]] std::size_t bytes() const { return (block_ * blockWords + used_) * 8; }

private:
    static constexpr std::size_t blockWords = 32768; // Four times the largest record.
    std::vector<std::unique_ptr<std::array<std::uint64_t, blockWords>>> blocks_;
    std::size_t block_ = 0;
    std::size_t used_ = 0;
};

/// A series, with its thread given by the kernel's ids.
struct NewSeries {
    Series series;
    pid_t pid = 0;
    pid_t tid = 0;
};

/// What the ingest thread is to do about a source's samples.
struct NewSource {
    Source source;
    ActionConfig action{};
    std::vector<CounterId> counters{}; ///< Those that its samples hold.
    bool countsByThread = true;        ///< Otherwise those counters are a whole CPU's.
};

/// What happened in one stretch of a recording, in order of time. Records carry the kernel's clock; all else
/// is in session time.
struct Batch {
    std::vector<Record> records;
    WordArena payloads;
    bool hasMappings = false;

    std::shared_ptr<Kernel> kernel; ///< If set, the one to use from now on.
    std::vector<pid_t> attached;    ///< Processes whose mappings are to be read now.
    bool copyWanted = false;        ///< Of the session up to here, in a file of its own.
    bool recordsMissing = false;    ///< Changes to processes have been missed.

    std::vector<Counter> counters;
    std::vector<CounterState> counterStates;
    std::vector<Metric> metrics;
    std::vector<NewSource> sources;
    std::vector<RateChange> rateChanges;
    std::vector<NewSeries> series;
    std::vector<Count> counts;
    std::vector<Interval> intervals;
    std::vector<Gap> gaps;
    std::vector<Notice> notices;
    std::vector<Marker> markers;
    std::optional<std::size_t> wakeeOffset; ///< In the fields of Waking samples, from now on.
    bool explainsShortWaits = false;        ///< From now on.
    Nanos end = 0;                          ///< No record from before this is still to come.

    [[nodiscard]] std::size_t bytes() const { return payloads.bytes() + records.size() * sizeof(Record); }
};

/// Hands batches from the engine thread to the ingest thread without ever blocking the former.
class BatchQueue {
public:
    static constexpr std::size_t budgetBytes = std::size_t{256} << 20U;

    /// Takes `batch` and leaves an empty one in its place.
    void push(Batch& batch);
    void close();
    /// Recycles `batch`, waits, and puts the next one there. False once the queue is closed and empty.
    [[nodiscard]] bool pop(Batch& batch);
    /// While it is, stacks are to be left out.
    [[nodiscard]] bool overBudget() const { return bytes_ > budgetBytes; }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Batch> waiting_;
    std::vector<Batch> spare_;
    std::atomic<std::size_t> bytes_ = 0;
    bool closed_ = false;
};

} // namespace ctop
