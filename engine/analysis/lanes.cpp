#include "engine/analysis/lanes.h"

namespace ctop {
namespace {

LaneColumn threadColumn(const Schedule& schedule, ThreadId thread, TimeRange time) {
    const std::vector<StateSpan>& spans = schedule.spansOf(thread);
    const Nanos middle = time.begin + time.length() / 2;
    const auto at = schedule.spanAt(thread, middle);
    LaneColumn column{.running = static_cast<float>(toSeconds(schedule.runningTime(thread, time)) /
                                                    toSeconds(time.length()))};
    if (at && middle < schedule.timeOf(thread, *at).end) {
        column.state =
            spans[spans[*at].state == ThreadState::Running ? std::min(*at + 1, spans.size() - 1) : *at].state;
    }
    return column;
}

LaneColumn cpuColumn(const std::vector<CpuTurn>& turns, TimeRange time) {
    constexpr int mostLookedAt = 32; // Of more, the first ones stand for all.
    Nanos busy = 0;
    Nanos longest = 0;
    LaneColumn column;
    auto turn =
        std::ranges::upper_bound(turns, time.begin, {}, [](const CpuTurn& each) { return each.time.end; });
    for (int looked = 0; turn != turns.end() && turn->time.begin < time.end; ++turn) {
        if (++looked > mostLookedAt) {
            time.end = std::max(turn->time.begin, time.begin + 1);
            break;
        }
        busy += turn->time.overlap(time);
        column.thread = turn->time.overlap(time) > longest ? turn->thread : column.thread;
        longest = std::max(longest, turn->time.overlap(time));
    }
    column.running = static_cast<float>(toSeconds(busy) / toSeconds(time.length()));
    return column;
}

std::vector<std::int64_t> laneKeys(const Schedule& schedule, const LaneRequest& request) {
    std::vector<std::int64_t> keys;
    if (request.ofCpus) {
        for (const auto& [cpu, turns] : schedule.turns()) {
            if (!turns.empty()) {
                keys.push_back(cpu);
            }
        }
        return keys;
    }
    std::vector<std::int64_t> idle;
    for (std::size_t index = 0; index < schedule.threadCount(); ++index) {
        const auto thread = static_cast<ThreadId>(index);
        const std::vector<StateSpan>& spans = schedule.spansOf(thread);
        if (!spans.empty() && spans.front().begin < request.view.end &&
            (spans.back().state != ThreadState::Unknown || spans.back().begin > request.view.begin)) {
            (schedule.runningTime(thread, request.view) > 0 ? keys : idle)
                .push_back(static_cast<std::int64_t>(index));
        }
    }
    keys.insert(keys.end(), idle.begin(), idle.end());
    return keys;
}

} // namespace

Lanes lanesOf(const Schedule& schedule, const LaneRequest& request) {
    const std::vector<std::int64_t> keys = laneKeys(schedule, request);
    const auto timeAt = [&](std::size_t column) {
        return request.view.begin +
               fromSeconds(toSeconds(request.view.length()) * static_cast<double>(column) /
                           static_cast<double>(request.columns));
    };
    Lanes lanes{keys.size(), {}};
    for (std::size_t index = request.first; index < std::min(keys.size(), request.first + request.count);
         ++index) {
        Lane& lane = lanes.shown.emplace_back(Lane{keys[index], {}});
        for (std::size_t column = 0; column < request.columns && timeAt(column) < schedule.end(); ++column) {
            const TimeRange time{timeAt(column), std::max(timeAt(column + 1), timeAt(column) + 1)};
            lane.columns.push_back(request.ofCpus
                                       ? cpuColumn(schedule.turns().at(static_cast<int>(lane.key)), time)
                                       : threadColumn(schedule, static_cast<ThreadId>(lane.key), time));
        }
    }
    return lanes;
}

} // namespace ctop
