#include "tests/support/generated.h"

#include <random>

namespace ctop::test {
namespace {

/// The engine's own output is fixed by the standard, unlike that of the distributions.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    template <class Value = std::uint64_t>
    Value below(std::uint64_t limit) {
        return static_cast<Value>(engine_() % limit);
    }

private:
    std::mt19937_64 engine_;
};

constexpr Nanos intervalLength = 100 * millisecond;

void addCode(Session& session, const SessionShape& shape, Dice& dice) {
    session.modules.append({"/bin/app", "abcd", CodeKind::Program, false});
    session.modules.append({"[kernel]", "", CodeKind::Kernel, true});
    session.findings.append({{}, SymbolsFound::All, true, true, "/debug", "A remedy", "Advice"});
    session.places.append({});
    for (const char* path : {"", "/src/even.c", "/src/odd.c"}) {
        session.files.append({path, 7});
    }
    for (std::size_t index = 0; index < shape.functions; ++index) {
        // Two functions share each name, as overloads do.
        session.functions.append(
            {"f" + std::to_string(index / 2), index % 2 == 0 ? "()" : "(int)", dice.below<ModuleId>(2)});
    }
    for (std::size_t index = 0; index < 2 * shape.functions; ++index) {
        session.frames.append({dice.below<ModuleId>(2), dice.below(UINT64_MAX)});
        FrameName name{static_cast<FunctionId>(index / 2)};
        for (auto levels = dice.below(4); levels > 0; --levels) {
            const auto function =
                name.place == PlaceId::Unknown ? name.function : dice.below<FunctionId>(shape.functions);
            name.place =
                session.places.append({name.place, function, static_cast<FileId>(1 + row(function) % 2),
                                       1 + dice.below<std::uint32_t>(3)});
        }
        session.frameNames.append(name);
    }
    session.stacks.append({});
    while (session.stacks.size() < shape.stacks) {
        const std::size_t size = session.stacks.size();
        session.stacks.append({static_cast<StackId>(size / 3 + dice.below(size - size / 3)),
                               dice.below<FrameId>(session.frames.size())});
    }
}

void addCounts(Session& session, const SessionShape& shape, Dice& dice) {
    session.counters.append({"page-faults"});
    session.counters.append({"cycles", Unit::Events, true, true, "", 0.5, "halves"});
    session.metrics.append({"ratio", "cycles / page-faults", "%", {}, 2});
    for (const CounterId counter : {CounterId{0}, CounterId{1}}) {
        session.counterStates.append({counter, 0, true});
        for (const int cpu : {0, 3}) {
            session.series.append({counter, SeriesKind::Cpu, cpu});
        }
        for (std::size_t thread = 0; thread < shape.threads; ++thread) {
            session.series.append({counter, SeriesKind::Thread, anyCpu, static_cast<ThreadId>(thread)});
        }
    }
    for (std::uint32_t interval = 0; interval < shape.intervals; ++interval) {
        session.intervals.append({interval * intervalLength, (interval + 1) * intervalLength});
        for (std::size_t series = 0; series < session.series.size(); ++series) {
            const bool takesTurns = session.series.at(series).counter == CounterId{1};
            if (dice.below(4) != 0) {
                session.counts.append({static_cast<SeriesId>(series), interval, interval, dice.below(1000),
                                       takesTurns ? 1000U : 0U, takesTurns ? 1 + dice.below(1000) : 0});
            }
        }
    }
}

void addContext(Session& session, const SessionShape& shape, Dice& dice) {
    session.labels.append({});
    session.labels.append({"job"});
    session.labelChanges.append({5, {}, LabelId{1}, 42});
    session.sampledCounters.append({});
    if (!session.samples.empty()) {
        session.sampleCounts.append({0, {}, 9});
    }
    for (const Marker::Kind kind : {Marker::Kind::End, Marker::Kind::Begin, Marker::Kind::Instant}) {
        session.markers.append({dice.below<Nanos>(1000), "marker", -1, kind, 0});
    }
    const Nanos step = intervalLength / 4;
    for (Nanos time = 0; time < session.duration; time += step) {
        const auto thread = dice.below<ThreadId>(shape.threads);
        session.facts.append({time, thread});
        session.facts.append({time, thread, dice.below(2) == 0 ? Fact::Resident : Fact::RunQueueWait, time});
        session.stateChanges.append(
            {time, thread, dice.below<StackId>(shape.stacks), dice.below<std::int32_t>(3) - 2,
             dice.below<std::int16_t>(4), dice.below<LabelId>(2),
             static_cast<StateChange::Kind>(excess(dice.below(10), 6)), dice.below<ThreadState>(7)});
    }
}

} // namespace

Session generatedSession(std::uint64_t seed, const SessionShape& shape) {
    Dice dice(seed);
    Session session;
    session.origin = {"app \xff", "host", "6.1", "x86_64", 1'700'000'000 * second, 5 * second};
    session.duration = static_cast<Nanos>(shape.intervals) * intervalLength;
    session.complete = true;
    session.processes.append({100});
    for (std::size_t index = 0; index < shape.threads; ++index) {
        const ThreadId thread = session.threads.append({{}, static_cast<std::int32_t>(100 + index), 0});
        session.threadNames.append({thread, 0, "thread " + std::to_string(index)});
    }
    session.threadEnds.append({{}, session.duration});
    session.gaps.append({GapKind::LostSamples, 0, millisecond, 3, 7});
    session.notices.append({Severity::Note, "A note", 1});
    addCode(session, shape, dice);
    addCounts(session, shape, dice);

    session.sources.append({"cpu-clock", Unit::Nanoseconds, false, 999, 0});
    session.sources.append({"page-faults", Unit::Events, true, 0, 10});
    session.rateChanges.append({{}, session.duration, 99});
    session.settings.append({"notes", "Some notes"});
    const Nanos step = session.duration / static_cast<Nanos>(shape.samples + 1);
    for (Nanos index = 0; index < static_cast<Nanos>(shape.samples); ++index) {
        session.samples.append(
            {index * step + dice.below<Nanos>(static_cast<std::uint64_t>(step)), 1 + dice.below(1000),
             static_cast<StackId>(1 + dice.below(shape.stacks - 1)), dice.below<ThreadId>(shape.threads),
             static_cast<std::int16_t>(3 * dice.below(2)), static_cast<SourceId>(dice.below(8) / 7),
             dice.below<StackStatus>(6), dice.below(3) == 0, dice.below<LabelId>(2)});
    }
    addContext(session, shape, dice);
    return session;
}

void countOnEveryCpu(Session& session, const CountShape& shape) {
    Dice dice(1);
    session.counters = {};
    session.counterStates = {};
    session.metrics = {};
    session.series = {};
    session.counts = {};
    session.intervals = {};
    while (session.counters.size() < shape.counters) {
        const CounterId counter =
            session.counters.append({"event" + std::to_string(session.counters.size())});
        session.counterStates.append({counter, 0, true});
        for (int cpu = 0; cpu < shape.cpus; ++cpu) {
            session.series.append({counter, SeriesKind::Cpu, cpu});
        }
    }
    for (Nanos begin = 0; begin < session.duration; begin += shape.interval) {
        const auto interval =
            static_cast<std::uint32_t>(session.intervals.append({begin, begin + shape.interval}));
        for (std::size_t series = 0; series < session.series.size(); ++series) {
            session.counts.append({static_cast<SeriesId>(series), interval, interval, 1 + dice.below(1000)});
        }
    }
}

} // namespace ctop::test
