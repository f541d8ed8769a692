#pragma once

#include "engine/capture/deep_copies.h"
#include "engine/kernel/ring.h"
#include "engine/plan/plan.h"

#include <tsl/robin_map.h>

#include <poll.h>

#include <set>

namespace ctop {

class RecordListener {
public:
    virtual ~RecordListener() = default;
    /// Records come in order of time, with the tag of their event's route.
    virtual void onRecord(const Record& record, std::size_t tag) = 0;
    /// Some records from this CPU, of any event, are missing.
    virtual void onRecordsLost(int cpu) = 0;
    /// Whether the session is to have the switches that it has just heard of.
    [[nodiscard]] virtual bool followsStates() const = 0;
};

/// What becomes of an event's records.
struct Route {
    RecordListener* listener = nullptr;
    std::size_t tag = 0;
    std::uint64_t sampleFields = EventRequest::identityFields;
    std::optional<SourceId> source{}; ///< If set, its samples go into the session.
    std::uint64_t period = 0;         ///< Of samples that do not carry their own.
    SampleRole role = SampleRole::Cost;
    bool coversProcess = false;
    bool skipsIdle = false; ///< The kernel can do that itself only for clocks.
};

struct RingStatistics {
    std::uint64_t samples = 0;
    std::uint64_t ignored = 0; ///< Of events that have been closed or taken over since.
    std::uint64_t lostSamples = 0;
    std::uint64_t lostRecords = 0;
    std::uint64_t droppedStacks = 0;
    std::uint64_t throttles = 0;
    std::uint64_t drains = 0;
};

/// Two rings for each CPU, which all of a recording's events share. Samples have their own, so that a flood
/// of them cannot push out the records that tell of threads and mappings.
class Rings {
public:
    /// An open event whose records reach a ring.
    class Connection {
    public:
        Connection() = default;
        Connection(Connection&&) noexcept = default;
        Connection& operator=(Connection&& other) noexcept;
        ~Connection();
        [[nodiscard]] const Descriptor& event() const { return event_; }

    private:
        friend Rings;
        Descriptor event_;
        Rings* rings_ = nullptr;
        std::uint64_t id_ = 0;
        int cpu_ = 0;
    };

    /// `onBirth` hears of each new thread before any listener does.
    Rings(Batch& batch, std::function<void(pid_t)> onBirth) : batch_(batch), onBirth_(std::move(onBirth)) {}

    /// Maps those that the plan needs and that are not there yet, smaller ones if it must.
    [[nodiscard]] Result<> prepare(Kernel& kernel, const Plan& plan);
    [[nodiscard]] std::uint32_t stackBytes() const { return stackBytesFor(sampleBytes_); }
    /// Set up when first asked for. After a failure, `prepare` allows another try.
    [[nodiscard]] const Result<DeepCopies>& deepCopies(Kernel& kernel);
    [[nodiscard]] bool copiesDeepStacks() const { return deepCopies_ && *deepCopies_; }
    /// Samplers that are open go on running the copier.
    void endDeepCopies() { deepCopies_ = DeepCopies::failForTracers(); }
    [[nodiscard]] Result<Connection> connect(Descriptor event, int cpu, const Route& route);

    /// Puts a record of our own among the kernel's, at its time.
    void inject(Record record) { injected_.push_back(std::move(record)); }
    /// From `since` on, only the sampler that covers the whole process speaks for it. Empty undoes that.
    void setCovered(SourceId source, pid_t pid, std::optional<Nanos> since);

    /// Hands out all records stamped before `horizon`, a time read before the call. Whatever caused such a
    /// record was written before it, so no more waiting is needed to put them in order.
    void drain(Nanos horizon, Nanos sessionStart, bool dropStacks);
    /// The kernel reports a loss only with the next record that fits. This reports the rest, once all events
    /// are closed.
    void reportLastLosses(Nanos sessionStart, Nanos end);

    void addPollEntries(std::vector<pollfd>& entries) const;
    [[nodiscard]] const RingStatistics& statistics() const { return statistics_; }

private:
    struct CpuRing {
        Descriptor owner;
        Ring ring;
        Nanos lastRecord = 0;
        Nanos lastOfAnyKind = 0; ///< Also of those that are not passed on.
        std::optional<Nanos> throttledSince{};
        std::uint64_t lostReported = 0;
        std::uint64_t lostByClosedEvents = 0;
        Nanos emptiedAt = 0;
        Nanos crowdedAt = 0; ///< The end of the last drain that may have found it full.

        /// When it lost records. The kernel says so only with the next one, which may come much later.
        [[nodiscard]] TimeRange fullUntil(Nanos told) const {
            return {lastRecord, emptiedAt > lastRecord ? std::min(told, emptiedAt) : told};
        }
    };
    using CpuRings = std::map<int, CpuRing>;

    Result<std::size_t> mapRings(Kernel& kernel, const Plan& plan, std::size_t wanted, CpuRings& rings);
    void collect(int cpu, CpuRing& ring, bool ofSamples, Nanos horizon, bool dropStacks);
    void keepPayloads(const Record& record, SampleRecord& sample, Nanos previous);
    void noteSampleGap(const Record& record, CpuRing& ring);
    void addGap(GapKind kind, TimeRange clockTimes, int cpu, std::uint64_t lost);
    void dispatch(Record& record);
    [[nodiscard]] bool admit(const Record& record, SampleRecord& sample, const Route& route);

    Batch& batch_;
    std::function<void(pid_t)> onBirth_;
    Nanos sessionStart_ = 0;
    CpuRings sideband_;
    CpuRings samples_;
    std::size_t sampleBytes_ = 0;
    std::optional<Result<DeepCopies>> deepCopies_;
    tsl::robin_map<std::uint64_t, Route> routes_;
    std::map<std::pair<SourceId, pid_t>, Nanos> covered_;
    std::vector<Record> injected_;
    std::vector<Record> collected_;
    std::vector<std::pair<Nanos, std::size_t>> order_;
    RingStatistics statistics_;
};

} // namespace ctop
