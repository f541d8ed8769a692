// The counters and metrics at each reading, as CSV or JSON.
#include "engine/analysis/totals.h"
#include "engine/base/text.h"
#include "engine/formats/export_writers.h"
#include "engine/formats/json.h"

#include <fmt/ostream.h>

namespace ctop {
namespace {

/// An apostrophe keeps a spreadsheet from taking it for a formula.
std::string csvText(std::string_view text) {
    std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return text.empty() ? "" : cell + '"';
}

struct ReadingColumn {
    std::string name;
    std::size_t measure = 0;
    std::string unavailable{};

    [[nodiscard]] std::string remarkOn(const Value& value) const {
        return value.missing == Missing::Unavailable && !unavailable.empty() ? unavailable
               : !value.known()                        ? std::string(explain(value.missing))
               : value.partial                         ? "A lower bound."
               : value.share < 1 || value.interpolated ? "An estimate."
                                                       : "";
    }
};

std::vector<ReadingColumn> readingColumns(const Session& session, const std::string& only) {
    std::vector<ReadingColumn> columns;
    for (const Counter& counter : session.counters) {
        columns.push_back({counter.event, columns.size(), counter.unavailable});
    }
    for (const Metric& metric : session.metrics) {
        columns.push_back({metric.name, columns.size()});
    }
    std::erase_if(columns, [&](const ReadingColumn& each) {
        return !only.empty() && !sameIgnoringCase(each.name, only);
    });
    return columns;
}

/// Gives the session with only the counts of one interval after another, so that each takes no pass over all.
class CountSweep {
public:
    explicit CountSweep(Session session) : session_(std::move(session)) {
        std::ranges::copy(session_.counts, std::back_inserter(waiting_));
        std::ranges::sort(waiting_, std::greater(), &Count::firstInterval);
        session_.facts = {};
    }

    const Session& next() {
        std::erase_if(current_, [&](const Count& count) { return count.lastInterval < interval_; });
        for (; !waiting_.empty() && waiting_.back().firstInterval <= interval_; waiting_.pop_back()) {
            current_.push_back(waiting_.back());
        }
        ++interval_;
        session_.counts = {};
        std::ranges::for_each(current_, [&](const Count& count) { session_.counts.append(count); });
        return session_;
    }

private:
    Session session_;
    std::vector<Count> waiting_;
    std::vector<Count> current_;
    std::uint32_t interval_ = 0;
};

void writeCsvRow(TimeRange time, const std::vector<ReadingColumn>& columns, const std::vector<Totals>& totals,
                 std::ostream& output) {
    fmt::print(output, "{:.9f},{:.9f}", toSeconds(time.begin), toSeconds(time.end));
    std::vector<std::string> remarks;
    for (const ReadingColumn& column : columns) {
        const Value& value = totals[column.measure].total;
        output << (value.known() ? fmt::format(",{}", value.amount) : ",");
        if (const std::string remark = column.remarkOn(value); !remark.empty()) {
            remarks.push_back(column.name + ": " + remark);
        }
    }
    fmt::print(output, ",{}\n", csvText(fmt::to_string(fmt::join(remarks, " "))));
}

JsonValue jsonRow(TimeRange time, const std::vector<ReadingColumn>& columns,
                  const std::vector<Totals>& totals) {
    JsonValue values = JsonValue::array();
    for (const ReadingColumn& column : columns) {
        const Value& value = totals[column.measure].total;
        values.push_back(
            {{"event", column.name}, {"value", value.known() ? JsonValue(value.amount) : JsonValue()}});
        if (const std::string remark = column.remarkOn(value); !remark.empty()) {
            values.back()[value.known() ? "note" : "reason"] = remark;
        }
    }
    return {
        {"start_seconds", toSeconds(time.begin)}, {"end_seconds", toSeconds(time.end)}, {"values", values}};
}

} // namespace

void writeReadings(const Session& session, const ExportRequest& request, std::ostream& output,
                   const std::stop_token& stop) {
    const std::vector<ReadingColumn> columns = readingColumns(session, request.event);
    const std::vector<ThreadInfo> threads = describeThreads(session);
    const bool csv = request.format == ExportFormat::Csv;
    if (csv) {
        output << "start_seconds,end_seconds";
        std::ranges::for_each(columns,
                              [&](const ReadingColumn& column) { output << ',' << csvText(column.name); });
    }
    output << (csv ? ",notes\n" : "{\"readings\": [\n");
    Selection part = request.selection;
    const char* separator = "";
    CountSweep sweep(session);
    for (const Interval& interval : session.intervals) {
        const Session& around = sweep.next();
        part.time = {std::max(interval.begin, request.selection.time.begin),
                     std::min(interval.end, request.selection.time.end)};
        if (part.time.length() <= 0 || stop.stop_requested()) {
            continue;
        }
        const std::vector<Totals> totals = totalsOf(around, threads, part);
        if (csv) {
            writeCsvRow(part.time, columns, totals, output);
        } else {
            output << std::exchange(separator, ",") << toText(jsonRow(part.time, columns, totals), -1);
        }
    }
    output << (csv ? "" : "]}\n");
}

} // namespace ctop
