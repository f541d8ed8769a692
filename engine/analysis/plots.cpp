#include "engine/analysis/plots.h"

#include "engine/analysis/count_scan.h"
#include "engine/analysis/gauges.h"
#include "engine/analysis/metrics.h"

#include <cmath>
#include <numeric>

namespace ctop {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// The counts of one line, by interval. Most need no scaling, and then take a fifth of the room.
class LineTallies {
public:
    LineTallies() = default;
    LineTallies(const Counter& counter, std::size_t intervals) : counter_(&counter), plain_(intervals) {}

    [[nodiscard]] bool empty() const { return plain_.empty(); }

    void add(std::size_t interval, const Count& count, double part) {
        if (!counter_->shared && count.running == count.enabled) {
            plain_[interval] += static_cast<double>(count.value) * part;
        } else {
            scaled_.resize(plain_.size());
            scaled_[interval].add(count, part);
        }
    }

    [[nodiscard]] Value at(std::size_t interval) const {
        Value value = scaled_.empty() && counter_->unavailable.empty()
                          ? Value()
                          : (scaled_.empty() ? Tally() : scaled_[interval]).value(*counter_);
        value.amount += plain_[interval] * counter_->scale;
        return value;
    }

private:
    const Counter* counter_ = nullptr;
    std::vector<double> plain_;
    std::vector<Tally> scaled_;
};

class Plotter {
public:
    Plotter(const Session& session, const std::vector<ThreadInfo>& threads, const PlotRequest& request)
        : session_(session), threads_(threads), request_(request), runs_(countingRuns(session)) {
        std::tie(shown_, end_) = intervalsTouching(session, request.view);
        first_ = request.cumulative ? 0 : shown_;
    }

    std::vector<std::vector<PlotLine>> run(const std::stop_token& stop) {
        chooseKeys(stop);
        tally(stop);
        std::vector<std::vector<PlotLine>> plots;
        for (std::size_t counter = 0; counter < session_.counters.size() && !stop.stop_requested();
             ++counter) {
            plots.push_back(counterLines(static_cast<CounterId>(counter)));
        }
        for (const Metric& metric : session_.metrics) {
            plots.push_back(metricLines(MetricEvaluator(session_, metric)));
        }
        for (const Fact gauge : gaugesOf(session_)) {
            plots.push_back({lineOfGauge(session_, gauge, request_)});
        }
        return plots;
    }

private:
    [[nodiscard]] bool isSelected(const Series& series) const {
        const Selection& selection = request_.selection;
        return series.kind == SeriesKind::Cpu ? !selection.threads && selection.hasCpu(series.cpu)
                                              : !selection.cpus && selection.has(series.thread);
    }

    [[nodiscard]] std::optional<std::int64_t> keyOf(const Series& series) const {
        if (request_.breakdown == Breakdown::Total ||
            (series.kind == SeriesKind::Cpu) != (request_.breakdown == Breakdown::Cpu)) {
            return std::nullopt;
        }
        if (series.kind == SeriesKind::Cpu) {
            return series.cpu == anyCpu ? std::nullopt : std::optional(series.cpu);
        }
        return request_.breakdown == Breakdown::Thread ? row(series.thread)
                                                       : row(threads_[row(series.thread)].process);
    }

    /// Ranked by their largest share of any counter, so that a quiet thread with a spike of faults gets a
    /// line.
    void chooseKeys(const std::stop_token& stop) {
        if (request_.breakdown == Breakdown::Total) {
            return;
        }
        const Selection& selection = request_.selection;
        std::map<std::int64_t, double> shares;
        const std::vector<Totals> all = totalsOf(session_, threads_, {request_.view}, stop);
        for (const Totals& totals : std::span(all).first(session_.counters.size())) {
            const auto note = [&](std::size_t key, const Value& value) {
                double& share = shares[static_cast<std::int64_t>(key)];
                share = std::max(share, value.amount > 0 && totals.total.amount > 0
                                            ? value.amount / totals.total.amount
                                            : 0);
            };
            for (const auto& [cpu, value] : totals.cpus) {
                if (request_.breakdown == Breakdown::Cpu && !selection.threads && selection.hasCpu(cpu)) {
                    note(static_cast<std::size_t>(cpu), value);
                }
            }
            for (const auto& [thread, value] : totals.threads) {
                if (request_.breakdown != Breakdown::Cpu && !selection.cpus && selection.has(thread) &&
                    value.known()) {
                    const ProcessId process = threads_[row(thread)].process;
                    request_.breakdown == Breakdown::Thread
                        ? note(row(thread), value)
                        : note(row(process), totals.processes.at(process));
                }
            }
        }
        std::ranges::transform(shares, std::back_inserter(keys_),
                               [](const auto& entry) { return entry.first; });
        std::ranges::stable_sort(keys_, std::greater(), [&](std::int64_t key) { return shares[key]; });
        keys_.resize(std::min(keys_.size(), request_.mostLines));
        std::ranges::sort(keys_);
    }

    [[nodiscard]] std::size_t totalLine() const { return keys_.size(); }
    [[nodiscard]] std::size_t slot(CounterId counter, std::size_t line) const {
        return row(counter) * (keys_.size() + 1) + line;
    }

    void tally(const std::stop_token& stop) {
        tallies_.resize(session_.counters.size() * (keys_.size() + 1));
        // A series can feed both a line of its own and the total.
        std::vector<std::array<LineTallies*, 2>> targets;
        const auto lineOf = [&](CounterId counter, std::size_t line) {
            LineTallies& tallies = tallies_[slot(counter, line)];
            if (tallies.empty()) {
                tallies = {session_.counters[counter], end_ - first_};
            }
            return &tallies;
        };
        for (const Series& series : session_.series) {
            const auto key = isSelected(series) ? keyOf(series) : std::nullopt;
            const auto line =
                static_cast<std::size_t>(std::ranges::find(keys_, key.value_or(-1)) - keys_.begin());
            const bool inTotal =
                isSelected(series) && (series.kind == SeriesKind::Cpu || request_.selection.threads);
            targets.push_back({line < keys_.size() ? lineOf(series.counter, line) : nullptr,
                               inTotal ? lineOf(series.counter, totalLine()) : nullptr});
        }
        forEachCount(
            session_, first_, end_, stop, [](const CountSummary&) { return false; },
            [&](const Count& count) {
                for (LineTallies* line : targets[row(count.series)]) {
                    if (line != nullptr) {
                        spread(count, *line);
                    }
                }
            });
    }

    void spread(const Count& count, LineTallies& line) const {
        const auto& intervals = session_.intervals;
        for (std::size_t at = std::max<std::size_t>(count.firstInterval, first_);
             at <= count.lastInterval && at < end_; ++at) {
            line.add(at - first_, count,
                     count.firstInterval == count.lastInterval
                         ? 1
                         : toSeconds(intervals[at].length()) /
                               toSeconds(intervals[count.lastInterval].end -
                                         intervals[count.firstInterval].begin));
        }
    }

    [[nodiscard]] Value valueAt(CounterId counter, std::size_t line, std::size_t interval) const {
        const LineTallies& tallies = tallies_[slot(counter, line)];
        const bool counting = std::ranges::any_of(runs_[row(counter)], [&](const auto& run) {
            return run.first <= interval && interval < run.second;
        });
        if (!counting || tallies.empty()) {
            return {.missing = Missing::NotCounting};
        }
        return tallies.at(interval - first_);
    }

    /// Blanks the times at which the line's thread was not alive or its CPU not online.
    void maskAbsence(std::size_t line, std::vector<double>& values) const {
        const auto blank = [&](TimeRange range, bool wholly) {
            const auto& intervals = session_.intervals;
            const std::size_t from = intervals.partitionPoint(
                [&](const Interval& each) { return (wholly ? each.begin : each.end - 1) < range.begin; });
            for (std::size_t at = std::max(from, first_);
                 at < end_ &&
                 (wholly ? intervals[at].end : intervals[at].begin + intervals[at].length() / 2) <= range.end;
                 ++at) {
                values[at - first_] = values[at - first_] > 0 && wholly ? values[at - first_] : noValue;
            }
        };
        if (request_.breakdown == Breakdown::Thread) {
            const TimeRange life = threads_[static_cast<std::size_t>(keys_[line])].life;
            blank({0, life.begin}, true);
            blank({life.end}, true);
        }
        for (const Gap& gap : session_.gaps) {
            if (request_.breakdown == Breakdown::Cpu && gap.kind == GapKind::CpuOffline &&
                gap.cpu == keys_[line]) {
                blank({gap.begin, gap.end}, false);
            }
        }
    }

    template <class ValueAt>
    [[nodiscard]] std::vector<double> valuesOf(std::size_t line, ValueAt valueAt) const {
        std::vector<double> values(end_ - first_);
        for (std::size_t at = first_; at < end_; ++at) {
            const Value value = valueAt(at, session_.intervals[at].length());
            values[at - first_] = value.known() ? value.amount : noValue;
        }
        if (line != totalLine()) {
            maskAbsence(line, values);
        }
        return values;
    }

    [[nodiscard]] std::vector<PlotLine> counterLines(CounterId counter) const {
        bool estimated = false;
        const auto rates = [&](std::size_t line) {
            estimated = false;
            return valuesOf(line, [&](std::size_t at, Nanos length) {
                Value value = valueAt(counter, line, at);
                value.amount /= request_.cumulative ? 1 : toSeconds(length);
                estimated = estimated || (value.known() && value.share < 1);
                return value;
            });
        };
        std::vector<double> tops(request_.stacked ? end_ - first_ : 0);
        const auto lineOf = [&](std::int64_t key, std::vector<double> values) {
            double sum = 0;
            for (std::size_t at = 0; at < values.size(); ++at) {
                const double known = std::fmax(values[at], 0);
                values[at] = request_.cumulative && !std::isnan(values[at]) ? sum + known : values[at];
                sum += known;
                if (!tops.empty()) {
                    tops[at] += request_.cumulative ? sum : known;
                }
            }
            PlotLine line = reduce(key, values, tops);
            line.estimated = estimated;
            return line;
        };
        std::vector<PlotLine> lines;
        const std::vector<double> total = rates(totalLine());
        const bool totalIsEstimated = estimated;
        std::vector<double> rest = total;
        for (std::size_t line = 0; line < keys_.size(); ++line) {
            const std::vector<double> values = rates(line);
            std::ranges::transform(rest, values, rest.begin(), [](double whole, double part) {
                return std::isnan(part) || std::isnan(whole) ? whole : std::max(0.0, whole - part);
            });
            lines.push_back(lineOf(keys_[line], values));
        }
        // Threads and totals are read a moment apart, which leaves a trace that means nothing.
        const auto sum = [](const std::vector<double>& values) {
            return std::accumulate(values.begin(), values.end(), 0.0,
                                   [](double so, double next) { return std::isnan(next) ? so : so + next; });
        };
        if (keys_.empty() || sum(rest) > sum(total) / 200) {
            estimated = totalIsEstimated;
            lines.push_back(lineOf(PlotLine::everything, rest));
        }
        return lines;
    }

    [[nodiscard]] std::vector<PlotLine> metricLines(const MetricEvaluator& metric) const {
        std::vector<PlotLine> lines;
        for (std::size_t line = 0; line < std::max<std::size_t>(1, keys_.size()); ++line) {
            lines.push_back(reduce(keys_.empty() ? PlotLine::everything : keys_[line],
                                   valuesOf(line, [&](std::size_t at, Nanos length) {
                                       return metric.evaluate(
                                           [&](CounterId counter) { return valueAt(counter, line, at); },
                                           length);
                                   })));
        }
        return lines;
    }

    [[nodiscard]] PlotLine reduce(std::int64_t key, const std::vector<double>& own,
                                  const std::vector<double>& tops = {}) const {
        const std::vector<double>& values = tops.empty() ? own : tops;
        const std::size_t hidden = shown_ - first_;
        PlotLine line{key, {}, {}};
        const auto add = [&](std::size_t index) {
            line.seconds.push_back(toSeconds(session_.intervals[first_ + index].begin));
            line.values.push_back(own[index]);
            line.tops.resize(tops.empty() ? 0 : line.values.size(), values[index]);
        };
        const std::size_t perColumn =
            (values.size() - hidden) / std::max<std::size_t>(1, request_.columns) + 1;
        for (std::size_t begin = hidden; begin < values.size(); begin += perColumn) {
            std::size_t lowest = begin;
            std::size_t highest = begin;
            for (std::size_t index = begin; index < std::min(begin + perColumn, values.size()); ++index) {
                lowest = std::isnan(values[index]) || values[index] < values[lowest] ? index : lowest;
                highest = std::isnan(values[highest]) || values[index] > values[highest] ? index : highest;
            }
            add(std::min(lowest, highest));
            if (lowest != highest) {
                add(std::max(lowest, highest));
            }
        }
        if (!line.values.empty()) {
            line.seconds.push_back(toSeconds(session_.intervals[end_ - 1].end));
            line.values.push_back(line.values.back());
            if (!tops.empty()) {
                line.tops.push_back(line.tops.back());
            }
        }
        return line;
    }

    const Session& session_;
    const std::vector<ThreadInfo>& threads_;
    const PlotRequest& request_;
    CountingRuns runs_;
    std::size_t shown_; ///< The first interval in view.
    std::size_t first_;
    std::size_t end_;
    std::vector<std::int64_t> keys_;
    std::vector<LineTallies> tallies_; ///< By counter and line; empty if nothing feeds it.
};

double highestIn(const PlotLine& line, TimeRange time) {
    const auto after = std::ranges::upper_bound(line.seconds, toSeconds(time.begin)) - line.seconds.begin();
    double highest = noValue;
    for (auto at = static_cast<std::size_t>(std::max<std::ptrdiff_t>(after, 1)) - 1;
         at + 1 < line.values.size() && line.seconds[at] < toSeconds(time.end); ++at) {
        highest = std::fmax(highest, line.values[at]);
    }
    return highest;
}

std::vector<TimeRange> stretchesOf(const Session& session, TimeRange view, std::size_t most) {
    const auto& intervals = session.intervals;
    const auto [first, end] = intervalsTouching(session, view);
    const std::size_t length = excess(end, first + 1) / most + 1;
    std::vector<TimeRange> stretches;
    for (std::size_t at = first; at < end; at += length) {
        stretches.push_back({intervals[at].begin, intervals[std::min(at + length, end) - 1].end});
    }
    return stretches;
}

} // namespace

std::vector<std::vector<PlotLine>> plotsOf(const Session& session, const std::vector<ThreadInfo>& threads,
                                           const PlotRequest& request, const std::stop_token& stop) {
    return Plotter(session, threads, request).run(stop);
}

Readings readingsOf(const Session& session, const std::vector<ThreadInfo>& threads, PlotRequest request,
                    const std::stop_token& stop) {
    Readings readings{stretchesOf(session, request.view, request.columns), {}};
    request.columns = SIZE_MAX; // A point that stands for a column would reach into the next stretch.
    request.stacked = false;
    readings.plots = plotsOf(session, threads, request, stop);
    for (std::vector<PlotLine>& plot : readings.plots) {
        for (PlotLine& line : plot) {
            const PlotLine whole = std::exchange(line, {line.key, {}, {}, {}, line.estimated});
            for (const TimeRange& time : readings.stretches) {
                line.values.push_back(highestIn(whole, time));
            }
        }
    }
    return readings;
}

std::optional<TimeRange> peakOf(const PlotLine& line) {
    const std::size_t count = excess(line.values.size(), 1); // The last point only ends the line.
    std::size_t first = count;
    double lowest = noValue;
    for (std::size_t at = 0; at < count; ++at) {
        lowest = std::fmin(lowest, line.values[at]);
        first = (first == count ? !std::isnan(line.values[at]) : line.values[at] > line.values[first])
                    ? at
                    : first;
    }
    if (first == count) {
        return std::nullopt;
    }
    const double threshold = (line.values[first] + lowest) / 2;
    std::size_t end = first + 1;
    while (first > 0 && line.values[first - 1] > threshold) {
        --first;
    }
    while (end < count && line.values[end] > threshold) {
        ++end;
    }
    return TimeRange{fromSeconds(line.seconds[first]), fromSeconds(line.seconds[end])};
}

std::vector<Extremes> extremesOf(const Session& session, const std::vector<ThreadInfo>& threads,
                                 const Selection& selection, const std::stop_token& stop) {
    const TimeRange time{selection.time.begin,
                         std::max(selection.time.begin + 1, std::min(selection.time.end, session.duration))};
    std::vector<Extremes> all;
    for (const std::vector<PlotLine>& plot :
         plotsOf(session, threads, {time, Breakdown::Total, selection}, stop)) {
        Extremes& extremes = all.emplace_back();
        for (const double value : plot.front().values) {
            extremes = {std::fmin(extremes.lowest, value), std::fmax(extremes.highest, value)};
        }
    }
    return all;
}

} // namespace ctop
