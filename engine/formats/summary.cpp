#include "engine/formats/summary.h"

#include "engine/analysis/samples.h"
#include "engine/analysis/totals.h"
#include "engine/formats/context_json.h"
#include "engine/formats/tables.h"

namespace ctop {
namespace {

/// Writes one counter's or metric's values.
class TotalsWriter {
public:
    TotalsWriter(const Session& session, const std::vector<ThreadInfo>& threads, const Selection& selection,
                 const Counter* counter)
        : session_(session), threads_(threads), selection_(selection), counter_(counter) {}

    void write(const Totals& totals, JsonValue& entry) const {
        put(totals.total, counter_ != nullptr ? "total" : "value", entry);
        if (counter_ != nullptr) {
            entry["unattributed"] =
                selection_.threads && totals.total.known() ? JsonValue(0) : number(totals.unattributed);
            if (entry["unattributed"].is_null() && totals.total.known()) {
                entry["reason"] = explain(totals.unattributed.missing);
            }
        }
        if (totals.userOnly) {
            entry["user_only"] = true;
        }
        entry["threads"] = entry["processes"] = entry["cpus"] = JsonValue::array();
        if (!selection_.cpus) {
            writeTasks(totals, entry);
        }
        for (const auto& [cpu, value] : totals.cpus) {
            if (!selection_.threads && selection_.hasCpu(cpu)) {
                put(value, "value", entry["cpus"].emplace_back(JsonValue{{"cpu", cpu}}));
            }
        }
    }

private:
    void writeTasks(const Totals& totals, JsonValue& entry) const {
        for (const auto& [id, value] : totals.threads) {
            const ThreadInfo& thread = threads_[row(id)];
            if (selection_.has(id)) {
                JsonValue& line = entry["threads"].emplace_back(
                    JsonValue{{"tid", thread.tid}, {"pid", thread.pid}, {"name", thread.name()}});
                put(value, "value", line);
                if (thread.names.size() > 1) {
                    line["names"] = thread.names;
                }
            }
        }
        const std::vector<std::string> names = processNames(session_, threads_);
        for (const auto& [id, value] : totals.processes) {
            if (!selection_.threads) {
                put(value, "value",
                    entry["processes"].emplace_back(
                        JsonValue{{"pid", session_.processes[id].pid}, {"name", names[row(id)]}}));
            }
        }
    }

    [[nodiscard]] JsonValue number(const Value& value) const {
        const bool whole = counter_ != nullptr && counter_->scale == 1 && std::abs(value.amount) < 9e18;
        return !value.known() ? JsonValue()
               : whole        ? JsonValue(std::llround(value.amount))
                              : JsonValue(value.amount);
    }

    void put(const Value& value, const char* key, JsonValue& entry) const {
        entry[key] = number(value);
        if (!value.known()) {
            const bool own = value.missing == Missing::Unavailable;
            entry["reason"] = own ? (counter_ != nullptr ? counter_->unavailable
                                                         : "One of its inputs could not be counted.")
                                  : std::string(explain(value.missing));
        } else if (value.share < 1) {
            entry["estimated"] = true;
            entry["scheduled"] = value.share;
        }
        if (value.known() && value.interpolated) {
            entry["interpolated"] = true;
        }
        if (value.known() && value.partial) {
            entry["partial"] = true;
        }
    }

    const Session& session_;
    const std::vector<ThreadInfo>& threads_;
    const Selection& selection_;
    const Counter* counter_; ///< Null for a metric.
};

void addSamples(const Session& session, const Selection& selection,
                const std::function<bool(const std::string&)>& wanted, JsonValue& summary) {
    std::uint64_t samples = 0;
    std::uint64_t truncated = 0;
    JsonValue sampled = JsonValue::array();
    for (std::size_t index = 0; index < session.sources.size(); ++index) {
        const Source& source = session.sources.at(index);
        if (!wanted(source.event) && (source.tag.empty() || !wanted(source.tag))) {
            continue;
        }
        const SampleStatistics statistics =
            sampleStatistics(session, selection, static_cast<SourceId>(index));
        samples += statistics.samples;
        truncated += statistics.truncated();
        sampled.push_back({{"event", source.event},
                           {"tag", source.tag},
                           {"samples", statistics.samples},
                           {"truncated", statistics.truncated()},
                           {"extended", statistics.extended},
                           {"user_only", source.userOnly && selection.time.begin < unlockedAt(session)}});
        if (source.counter >= 0) {
            sampled.back()["unsampled"] = unsampledTime(session, selection, static_cast<SourceId>(index));
        }
    }
    summary["samples"] = samples;
    summary["lost"] = sampleStatistics(session, selection).lost;
    summary["truncated"] = truncated;
    summary["readings"] = std::ranges::count_if(session.intervals, [&](const Interval& interval) {
        return interval.end > selection.time.begin && interval.end <= selection.time.end;
    });
    summary["sampled"] = std::move(sampled);
}

void addModules(const Session& session, JsonValue& summary) {
    summary["modules"] = JsonValue::array();
    for (const auto& found : findingsOf(session)) {
        if (found) {
            const Module& module = session.modules[found->module];
            summary["modules"].push_back({{"path", module.path},
                                          {"build_id", module.buildId},
                                          {"symbols", wordFor(found->symbols)},
                                          {"unwind_tables", found->unwindTables},
                                          {"lines", found->lines},
                                          {"debug_file", found->debugFile},
                                          {"remedy", found->remedy},
                                          {"advice", found->advice}});
        }
    }
}

void addGapsAndNotices(const Session& session, const Selection& selection, JsonValue& summary) {
    constexpr std::array<const char*, row(GapKind::Last) + 1> kinds{"lost",    "throttled", "paused",
                                                                    "offline", "locked",    "discarded"};
    summary["gaps"] = summary["notices"] = JsonValue::array();
    for (const Gap& gap : session.gaps) {
        if (gap.begin < selection.time.end && gap.end >= selection.time.begin) {
            summary["gaps"].push_back({{"kind", kinds.at(row(gap.kind))},
                                       {"from", toSeconds(gap.begin)},
                                       {"to", toSeconds(gap.end)}});
            if (gap.cpu != anyCpu) {
                summary["gaps"].back()["cpu"] = gap.cpu;
            }
        }
    }
    for (const Notice& notice : session.notices) {
        summary["notices"].push_back({{"time", toSeconds(notice.time)}, {"text", notice.text}});
    }
}

} // namespace

std::string summaryOf(const Session& session, const Selection& selection,
                      const std::function<bool(const std::string&)>& wanted) {
    JsonValue summary{{"complete", session.complete},
                      {"target", session.origin.target},
                      {"duration_seconds", toSeconds(selection.time.overlap({0, session.duration}))}};
    addSamples(session, selection, wanted, summary);

    const std::vector<ThreadInfo> threads = describeThreads(session);
    const std::vector<Totals> totals = totalsOf(session, threads, selection);
    summary["counters"] = summary["metrics"] = JsonValue::array();
    auto next = totals.begin();
    for (const Counter& counter : session.counters) {
        if (wanted(counter.event)) {
            const std::string unit = counter.unit == Unit::Nanoseconds ? "ns" : counter.unitName;
            JsonValue& entry =
                summary["counters"].emplace_back(JsonValue{{"event", counter.event}, {"unit", unit}});
            TotalsWriter(session, threads, selection, &counter).write(*next, entry);
        }
        ++next;
    }
    for (const Metric& metric : session.metrics) {
        if (wanted(metric.name)) {
            JsonValue& entry = summary["metrics"].emplace_back(
                JsonValue{{"name", metric.name}, {"formula", metric.formula}, {"unit", metric.unitName}});
            TotalsWriter(session, threads, selection, nullptr).write(*next, entry);
        }
        ++next;
    }
    addModules(session, summary);
    addWaitsAndMarkers(session, selection, summary);
    addGapsAndNotices(session, selection, summary);
    return toText(summary);
}

} // namespace ctop
