#pragma once

#include "engine/capture/counter_set.h"

namespace ctop {

/// Counts all that runs on one CPU, or all of a cgroup that does. The counters are read at every context
/// switch, which splits their counts by thread exactly and needs no descriptor for any thread.
class CpuCounts final : private RecordListener {
public:
    [[nodiscard]] static Result<std::unique_ptr<CpuCounts>> open(ScopeContext& context,
                                                                 const EventTarget& target, int cpu);
    CpuCounts(ScopeContext& context, int cpu) : context_(context), cpu_(cpu) {}

    void setRunning(bool running);
    void read();
    /// Credits what `read` found to the thread that ran.
    void settle();

private:
    /// A context-switch sampler and the counters that it reads.
    struct Group {
        Rings::Connection leader;
        std::vector<Descriptor> members;
        std::vector<std::size_t> events;
        std::vector<Reading> totals;
        std::vector<std::uint64_t> reading{}; ///< Taken by read() and not yet credited.
        bool ownerUnknown = false;
    };

    void onRecord(const Record& record, std::size_t tag) override;
    void onRecordsLost(int cpu) override;
    [[nodiscard]] bool followsStates() const override { return running_ && context_.plan.followsStates; }

    Result<> addGroup(const EventTarget& target, const std::function<bool(const PlannedEvent&)>& wanted);
    void credit(Group& group, Words reading, ThreadRef thread);
    void setCurrent(std::optional<ThreadRef> thread);

    ScopeContext& context_;
    int cpu_;
    std::vector<Group> groups_;
    Rings::Connection switches_;
    Rings::Connection witness_; ///< Samples until it is known who runs, which a quiet CPU would never tell.
    std::optional<ThreadRef> current_;
    std::optional<Nanos> readAt_;
    bool running_ = false;
};

} // namespace ctop
