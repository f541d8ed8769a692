#include "engine/session/slice.h"

#include "engine/session/schema.h"

#include <map>

namespace ctop {
namespace {

/// `edit(row)` may change its copy, and says whether to keep it.
template <class Row, class Id, class Edit>
void rewrite(Column<Row, Id>& column, Edit edit) {
    const Column<Row, Id> before = std::exchange(column, {});
    for (Row entry : before) {
        if (edit(entry)) {
            column.append(std::move(entry));
        }
    }
}

void trimCounts(Session& session, std::size_t first, std::size_t end) {
    std::vector<bool> cut(session.series.size());
    const auto moved = [&](std::uint32_t interval) {
        return static_cast<std::uint32_t>(excess(interval, first));
    };
    rewrite(session.intervals,
            [&, index = std::size_t{0}](const Interval&) mutable { return index++ - first < end - first; });
    rewrite(session.counts, [&](Count& count) {
        const bool within = count.firstInterval >= first && count.lastInterval < end;
        cut[row(count.series)] =
            cut[row(count.series)] || (!within && count.lastInterval >= first && count.firstInterval < end);
        count.firstInterval = moved(count.firstInterval);
        count.lastInterval = moved(count.lastInterval);
        return within;
    });
    // Nothing tells how much of a long count lies in the range, so its thread is left with a lower bound.
    rewrite(session.series, [&, index = std::size_t{0}](Series& series) mutable {
        series.kind = cut[index++] && series.kind != SeriesKind::Cpu ? SeriesKind::ThreadPart : series.kind;
        return true;
    });
    rewrite(session.counterStates, [&](CounterState& state) {
        state.firstInterval = moved(state.firstInterval);
        return true;
    });
}

void trimSamples(Session& session, TimeRange range) {
    const std::size_t first = firstSampleFrom(session, range.begin);
    const std::size_t count = firstSampleFrom(session, range.end) - first;
    rewrite(session.samples,
            [&](const Sample& sample) { return sample.time >= range.begin && sample.time < range.end; });
    rewrite(session.sampleCounts, [&](SampleCount& each) { return (each.sample -= first) < count; });
}

/// Each thread starts the range in the state that it was in.
void trimStates(Session& session, TimeRange range) {
    std::vector<std::size_t> since(session.threads.size(), SIZE_MAX);
    for (std::size_t index = 0;
         index < session.stateChanges.size() && session.stateChanges[index].time < range.begin; ++index) {
        const StateChange& change = session.stateChanges[index];
        if (change.kind == StateChange::Kind::AllUnknown) {
            std::ranges::fill(since, SIZE_MAX);
        } else if (change.kind == StateChange::Kind::Entered) {
            since[row(change.thread)] = change.state == ThreadState::Unknown ? SIZE_MAX : index;
        }
    }
    rewrite(session.stateChanges, [&, next = std::size_t{0}](StateChange& change) mutable {
        const std::size_t index = next++;
        const bool earlier = std::exchange(change.time, std::max(change.time, range.begin)) < range.begin;
        return earlier ? change.kind != StateChange::Kind::AllUnknown && index >= since[row(change.thread)]
                       : change.time < range.end;
    });
}

/// Facts are stored when they change, so each thread's first poll in the range gets all that it had before.
void trimFacts(Session& session, TimeRange range) {
    std::map<ThreadId, std::map<Fact, std::int64_t>> earlier;
    const Column<ThreadFactValue> before = std::exchange(session.facts, {});
    for (const ThreadFactValue& fact : before) {
        if (fact.time < range.begin) {
            earlier[fact.thread][fact.fact] = fact.value;
        } else if (fact.time < range.end) {
            session.facts.append(fact);
            for (const auto& [kind, value] : std::exchange(earlier[fact.thread], {})) {
                if (kind != Fact::Polled && fact.fact == Fact::Polled) {
                    session.facts.append({fact.time, fact.thread, kind, value});
                }
            }
        }
    }
}

void trimRemarks(Session& session, TimeRange range) {
    std::map<ThreadId, Nanos> labelledAt;
    for (const LabelChange& change : session.labelChanges) {
        labelledAt[change.thread] = change.time < range.begin ? change.time : labelledAt[change.thread];
    }
    rewrite(session.labelChanges, [&](const LabelChange& change) {
        return change.time >= labelledAt[change.thread] && change.time < range.end;
    });
    rewrite(session.markers,
            [&](const Marker& marker) { return marker.time >= range.begin && marker.time <= range.end; });
    rewrite(session.gaps, [&](Gap& gap) {
        // Whether access was unlocked matters wherever it happened.
        const bool kept = (gap.end >= range.begin || gap.kind == GapKind::Locked) && gap.begin < range.end &&
                          gap.kind != GapKind::Discarded;
        gap.begin = std::clamp(gap.begin, range.begin, range.end);
        gap.end = std::clamp(gap.end, range.begin, range.end);
        return kept;
    });
}

std::vector<StackId> dropUnusedStacks(Session& session, const std::vector<StackId>& pinned) {
    std::vector<bool> used(session.stacks.size() + 1);
    std::ranges::for_each(pinned, [&](StackId stack) { used[row(stack)] = true; });
    std::ranges::for_each(session.samples, [&](const Sample& sample) { used[row(sample.stack)] = true; });
    std::ranges::for_each(session.stateChanges,
                          [&](const StateChange& change) { used[row(change.stack)] = true; });
    for (std::size_t stack = session.stacks.size(); stack-- > 1;) {
        used[row(session.stacks.at(stack).parent)] =
            used[row(session.stacks.at(stack).parent)] || used[stack];
    }
    std::vector<StackId> ids;
    rewrite(session.stacks, [&](Stack& stack) {
        stack.parent = ids.empty() ? StackId::Empty : ids[row(stack.parent)];
        ids.push_back(static_cast<StackId>(session.stacks.size()));
        return ids.size() == 1 || used[ids.size() - 1];
    });
    const auto move = [&](auto& entry) {
        entry.stack = ids[row(entry.stack)];
        return true;
    };
    rewrite(session.samples, move);
    rewrite(session.stateChanges, move);
    return ids;
}

} // namespace

Trimmed trimmed(const Session& session, TimeRange range, const std::vector<StackId>& pinned) {
    const auto& intervals = session.intervals;
    const std::size_t first =
        intervals.partitionPoint([&](const Interval& each) { return each.end <= range.begin; });
    const std::size_t end = std::max(
        first, intervals.partitionPoint([&](const Interval& each) { return each.begin < range.end; }));
    range.begin = std::max(keptFrom(session),
                           first < end ? std::min(range.begin, intervals[first].begin) : range.begin);
    range.end = std::max({range.begin, range.end, first < end ? intervals[end - 1].end : 0});
    Trimmed result{session, first, {}};
    Session& kept = result.session;
    trimCounts(kept, first, end);
    trimSamples(kept, range);
    trimStates(kept, range);
    trimFacts(kept, range);
    trimRemarks(kept, range);
    result.stacks = dropUnusedStacks(kept, pinned);
    kept.gaps.append({GapKind::Discarded, 0, range.begin});
    kept.duration = std::max(range.begin, std::min(session.duration, range.end));
    return result;
}

Session sliceOf(const Session& session, TimeRange range) {
    Session slice = trimmed(session, range).session;
    const Nanos start = keptFrom(slice);
    slice.origin.wallClockStart += slice.origin.wallClockStart > 0 ? start : 0;
    slice.origin.monotonicStart += start;
    slice.duration -= start;
    const auto shift = [&](auto& column, auto... times) {
        rewrite(column, [&](auto& entry) {
            ((entry.*times = std::max(entry.*times, start) - start), ...);
            return true;
        });
    };
    rewrite(slice.gaps, [](const Gap& gap) { return gap.kind != GapKind::Discarded; });
    rewrite(slice.notices, [&](const Notice& notice) { return notice.time <= start + slice.duration; });
    shift(slice.samples, &Sample::time);
    shift(slice.intervals, &Interval::begin, &Interval::end);
    shift(slice.stateChanges, &StateChange::time);
    shift(slice.facts, &ThreadFactValue::time);
    shift(slice.labelChanges, &LabelChange::time);
    shift(slice.markers, &Marker::time);
    shift(slice.gaps, &Gap::begin, &Gap::end);
    shift(slice.notices, &Notice::time);
    shift(slice.rateChanges, &RateChange::time);
    shift(slice.threads, &Thread::start);
    shift(slice.threadNames, &ThreadName::since);
    shift(slice.threadEnds, &ThreadEnd::time);
    return slice;
}

Nanos keptFrom(const Session& session) {
    const auto gap = std::ranges::find(session.gaps, GapKind::Discarded, &Gap::kind);
    return gap == session.gaps.end() ? 0 : (*gap).end;
}

std::size_t timedMemoryOf(const Session& session) {
    const auto sum = [](const auto&... columns) { return ((columns.size() * sizeof(columns.at(0))) + ...); };
    return sum(session.samples, session.sampleCounts, session.stacks, session.counts, session.intervals,
               session.stateChanges, session.facts, session.labelChanges, session.markers);
}

std::size_t memoryOf(const Session& session) {
    std::size_t bytes = 0;
    schema::forEachTable([&](BlockType, auto table, const auto&) {
        bytes += (session.*table).size() * sizeof((session.*table).back());
    });
    return bytes;
}

} // namespace ctop
