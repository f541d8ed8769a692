#pragma once

#include "engine/analysis/tally.h"
#include "engine/ingest/batch.h"
#include "engine/setup/process_tree.h"

#include <tsl/robin_map.h>

namespace ctop {

/// Collects what counters gain, and turns it into series, counts and intervals in the current batch.
class Ledger {
public:
    struct Account {
        CounterId counter{};
        SeriesKind kind = SeriesKind::Cpu;
        int cpu = anyCpu;
        ThreadRef thread{};
    };

    static Account ofCpu(CounterId counter, int cpu) { return {counter, SeriesKind::Cpu, cpu}; }
    static Account ofThread(CounterId counter, ThreadRef thread, SeriesKind kind = SeriesKind::Thread) {
        return {counter, kind, anyCpu, thread};
    }
    /// A step that says: something happened here that could not be measured.
    static constexpr Reading unmeasured{0, 1, 0};

    explicit Ledger(Batch& batch) : batch_(batch) {}

    /// Makes the series exist, so that it reads as 0 and not as unknown.
    SeriesId open(const Account& account);
    void add(const Account& account, const Reading& step);
    /// For what is learnt only after the time in which it happened, which is in session time.
    void addLate(const Account& account, const Reading& step, TimeRange when);
    /// The id now belongs to a new thread.
    void forget(pid_t tid) { series_.erase(tid); }

    void closeInterval(Nanos end);
    [[nodiscard]] std::uint32_t openInterval() const { return static_cast<std::uint32_t>(ends_.size()); }
    [[nodiscard]] Nanos lastEnd() const { return ends_.empty() ? 0 : ends_.back(); }
    /// What a counter gained in the last interval.
    [[nodiscard]] Tally latest(CounterId counter) { return latest_[counter]; }
    [[nodiscard]] Nanos latestLength() const {
        return lastEnd() - (ends_.size() > 1 ? ends_[ends_.size() - 2] : 0);
    }
    /// All that a counter has gained so far, by CPU.
    [[nodiscard]] const std::map<int, Reading>& totals(CounterId counter) { return totals_[counter]; }

private:
    Batch& batch_;
    /// By tid, or by -2 - cpu; then by counter and kind.
    tsl::robin_map<int, std::vector<std::optional<SeriesId>>> series_;
    std::vector<Reading> steps_; ///< By series, in the open interval.
    std::vector<std::pair<SeriesId, Account>> touched_;
    std::vector<Count> late_;
    std::vector<Nanos> ends_;
    std::map<CounterId, Tally> latest_;
    std::map<CounterId, std::map<int, Reading>> totals_;
};

} // namespace ctop
