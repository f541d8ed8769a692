#include "engine/formats/context_json.h"

#include "engine/analysis/sample_scan.h"
#include "engine/analysis/threads.h"

namespace ctop {
namespace {

JsonValue stackJson(const Session& session, StackId stack) {
    JsonValue names = JsonValue::array();
    for (const FunctionId function : functionsOf(session, stack)) {
        names.push_back(session.functions[function].name);
    }
    return names;
}

JsonValue threadJson(const ThreadInfo& thread, Nanos time = TimeRange().end) {
    return {{"pid", thread.pid}, {"tid", thread.tid}, {"name", thread.nameAt(time)}};
}

void addContext(const Session& session, const Context& context, JsonValue& line) {
    const auto amount = [](const Value& value) {
        return value.known() ? JsonValue(value.amount) : JsonValue();
    };
    if (context.label) {
        line["label"] = {{"name", session.labels[context.label->label].name},
                         {"serial", context.label->serial}};
    }
    line["runnable_since"] =
        context.becameRunnable ? JsonValue(toSeconds(*context.becameRunnable)) : JsonValue();
    for (const SampleCount& count : context.sampledCounters) {
        line["since_last_sample"][session.counters[count.counter].event] = count.value;
    }
    line["counters"] = JsonValue::array();
    for (const CounterAround& around : context.counters) {
        line["counters"].push_back({{"event", session.counters[around.counter].event},
                                    {"read_at", toSeconds(around.readAt)},
                                    {"thread", amount(around.ofThread)},
                                    {"cpu", amount(around.ofCpu)}});
    }
    if (context.facts) {
        JsonValue& polled = line["polled"] = {{"time", toSeconds(context.facts->time)}};
        for (const auto& [fact, value] : context.facts->values) {
            polled[std::string(wordFor(fact))] =
                fact == Fact::State ? JsonValue(std::string(1, static_cast<char>(value))) : JsonValue(value);
        }
    }
}

} // namespace

void writeSamples(const Session& session, const Selection& selection, std::optional<SourceId> source,
                  std::ostream& output) {
    constexpr std::array<const char*, row(StackStatus::Last) + 1> statuses{
        "complete", "too_deep", "no_unwind_data", "dropped", "by_frame_pointers", "from_still_memory"};
    Schedule schedule;
    schedule.extend(session);
    const ContextFinder finder(session, schedule);
    const std::vector<ThreadInfo> threads = describeThreads(session);
    for (std::size_t index = firstSampleFrom(session, selection.time.begin),
                     end = firstSampleFrom(session, selection.time.end);
         index < end; ++index) {
        const Sample& sample = session.samples[index];
        if (sample.source != source.value_or(sample.source) || !isSelected(sample, selection)) {
            continue;
        }
        JsonValue line{{"time", toSeconds(sample.time)},
                       {"event", session.sources[sample.source].event},
                       {"tag", session.sources[sample.source].tag},
                       {"period", sample.period},
                       {"thread", threadJson(threads[row(sample.thread)], sample.time)},
                       {"cpu", sample.cpu},
                       {"mode", sample.inKernel ? "kernel" : "user"},
                       {"stack", stackJson(session, sample.stack)},
                       {"stack_status", statuses.at(row(sample.status))}};
        addContext(session, finder.ofSample(index), line);
        output << line.dump(-1, ' ', false, JsonValue::error_handler_t::replace) << '\n';
    }
}

void addWaitsAndMarkers(const Session& session, const Selection& selection, JsonValue& summary) {
    constexpr std::size_t mostWaits = 20;
    const std::vector<ThreadInfo> threads = describeThreads(session);
    Schedule schedule;
    schedule.extend(session);
    std::map<std::string_view, Nanos> states;
    schedule.forEachSpan(selection, [&](ThreadId, const StateSpan& span, Nanos length) {
        states[wordFor(span.state)] += length;
    });
    summary["states"] = states;
    summary["waits"] = summary["markers"] = summary["labels"] = JsonValue::array();
    for (const WaitGroup& wait : longestWaits(schedule, selection, 0, mostWaits)) {
        JsonValue& entry =
            summary["waits"].emplace_back(JsonValue{{"thread", threadJson(threads[row(wait.thread)])},
                                                    {"cause", wordFor(wait.span.state)},
                                                    {"total", wait.total},
                                                    {"count", wait.count},
                                                    {"stack", stackJson(session, wait.span.stack)}});
        entry["ended_by"] = wait.span.other >= 0
                                ? threadJson(threads[static_cast<std::size_t>(wait.span.other)])
                            : wait.span.other == anInterrupt ? JsonValue{{"name", "interrupt"}}
                                                             : JsonValue();
        if (wait.span.wakerStack != StackId::Empty && wait.span.other != nobodyKnown) {
            entry["ended_by"]["stack"] = stackJson(session, wait.span.wakerStack);
        }
    }
    for (const auto& [marker, time] : markersOf(session)) {
        if (time.begin < selection.time.end && time.end >= selection.time.begin) {
            summary["markers"].push_back(
                {{"name", marker->name},
                 {"from", toSeconds(time.begin)},
                 {"to", toSeconds(time.end)},
                 {"value", marker->value},
                 {"tid", marker->thread >= 0
                             ? JsonValue(threads[static_cast<std::size_t>(marker->thread)].tid)
                             : JsonValue()}});
        }
    }
    for (std::size_t label = 1; label < session.labels.size(); ++label) {
        summary["labels"].push_back(session.labels.at(label).name);
    }
}

} // namespace ctop
