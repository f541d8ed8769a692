#include "engine/capture/ledger.h"

namespace ctop {

SeriesId Ledger::open(const Account& account) {
    auto& slots = series_[account.kind == SeriesKind::Cpu ? -2 - account.cpu : account.thread.tid];
    const std::size_t slot = row(account.counter) * (row(SeriesKind::Last) + 1) + row(account.kind);
    slots.resize(std::max(slots.size(), slot + 1));
    if (!slots[slot]) {
        slots[slot] = static_cast<SeriesId>(steps_.size());
        steps_.emplace_back();
        batch_.series.push_back(
            {{account.counter, account.kind, account.cpu}, account.thread.pid, account.thread.tid});
    }
    return *slots[slot];
}

void Ledger::add(const Account& account, const Reading& step) {
    if (step == Reading{}) {
        return;
    }
    const SeriesId series = open(account);
    if (steps_[row(series)] == Reading{}) {
        touched_.emplace_back(series, account);
    }
    steps_[row(series)] += step;
}

void Ledger::addLate(const Account& account, const Reading& step, TimeRange when) {
    const auto intervalAt = [&](Nanos time) {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(ends_, time) - ends_.begin());
    };
    const SeriesId series = open(account);
    if (step != Reading{}) {
        late_.push_back({series, intervalAt(when.begin), intervalAt(std::max(when.begin, when.end)),
                         step.value, step.enabled, step.running});
    }
}

void Ledger::closeInterval(Nanos end) {
    latest_.clear();
    std::ranges::sort(touched_, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [series, account] : touched_) {
        const Reading step = std::exchange(steps_[row(series)], {});
        batch_.counts.push_back(
            {series, openInterval(), openInterval(), step.value, step.enabled, step.running});
        if (account.kind == SeriesKind::Cpu) {
            totals_[account.counter][account.cpu] += step;
            latest_[account.counter].add(batch_.counts.back());
        }
    }
    touched_.clear();
    batch_.counts.insert(batch_.counts.end(), late_.begin(), late_.end());
    late_.clear();
    batch_.intervals.push_back({lastEnd(), std::max(end, lastEnd() + 1)});
    ends_.push_back(batch_.intervals.back().end);
}

} // namespace ctop
