#pragma once

#include "engine/analysis/totals.h"

namespace ctop {

enum class Breakdown { Total, Cpu, Thread, Process };

struct PlotRequest {
    TimeRange view;
    Breakdown breakdown = Breakdown::Total;
    Selection selection{}; ///< Its threads and CPUs narrow the plots; its time does not.
    std::size_t columns = 1000;
    std::size_t mostLines = 10;
    bool cumulative = false; ///< Counts since the start, instead of rates.
    bool stacked = false;
};

/// Each value holds from its time until the next. NaN is a gap.
struct PlotLine {
    static constexpr std::int64_t everything = -1; ///< The total, or in a breakdown all that has no line.

    std::int64_t key = everything; ///< A CPU, ThreadId or ProcessId.
    std::vector<double> seconds;
    std::vector<double> values; ///< A counter's rate per second, or a metric's value.
    std::vector<double> tops{}; ///< If it is stacked: with the values of the lines before it added.
    bool estimated = false;     ///< Its counter took turns with others.
};

/// The lines of each counter, metric and gauge: the same, busiest, CPUs or threads in all of them.
/// Where readings are denser than columns, each column keeps its lowest and highest, so no spike is averaged
/// away.
[[nodiscard]] std::vector<std::vector<PlotLine>> plotsOf(const Session& session,
                                                         const std::vector<ThreadInfo>& threads,
                                                         const PlotRequest& request,
                                                         const std::stop_token& stop = {});

/// The plots in figures.
struct Readings {
    std::vector<TimeRange> stretches; ///< Runs of equally many readings, which cover the view.
    /// Each line has one value for each stretch: its highest there, or NaN if nothing was measured.
    std::vector<std::vector<PlotLine>> plots;
};

/// With no more stretches than the request has columns.
[[nodiscard]] Readings readingsOf(const Session& session, const std::vector<ThreadInfo>& threads,
                                  PlotRequest request, const std::stop_token& stop = {});

/// Around its highest value, for as long as it stays over half way from its lowest. Empty if it has none.
[[nodiscard]] std::optional<TimeRange> peakOf(const PlotLine& line);

struct Extremes {
    double lowest = std::nan("");
    double highest = std::nan("");
};

/// Of each plot's total, over the readings that a selection touches.
[[nodiscard]] std::vector<Extremes> extremesOf(const Session& session, const std::vector<ThreadInfo>& threads,
                                               const Selection& selection, const std::stop_token& stop = {});

} // namespace ctop
