#include "app/cli/control.h"

#include "engine/base/text.h"
#include "engine/events/config_file.h"

namespace ctop::cli {
namespace {

using Answer = Result<std::string>;

Answer answer(const Result<>& outcome) {
    return outcome.map([] { return std::string(); });
}

std::string describeStatus(const RecorderStatus& status) {
    constexpr std::array states{"reserved", "running", "stopped", "failed"};
    const RingStatistics& rings = status.statistics.rings;
    std::string text = fmt::format("samples={} lost={} attached={}", rings.samples, rings.lostSamples,
                                   fmt::join(status.target.ids, ","));
    for (const ReservationStatus& reservation : status.reservations) {
        text += fmt::format(" {}={}", row(reservation.id), states.at(row(reservation.state)));
    }
    return text;
}

Answer reserve(Recorder& recorder, std::string_view what) {
    Result<Config> config = what.ends_with(".json") ? loadConfig(std::string(what)) : Config();
    if (config && !what.ends_with(".json")) {
        config = addEventList(what, {}, *config).map([&] { return *config; });
    }
    return config.and_then([&](const Config& chosen) { return recorder.reserve(chosen); })
        .map([](ReservationId id) { return std::to_string(row(id)); });
}

/// "read 2 page-faults", "set 2 page-faults 100" and the like, after their first two words.
Answer obeyOnEvent(Recorder& recorder, const std::string& verb, ReservationId id, std::string_view rest) {
    const std::string_view name = takeWord(rest);
    const auto number = parseNumber<std::uint64_t>(trim(rest));
    const bool changesRate = verb == "period" || verb == "frequency";
    std::optional<std::size_t> event;
    for (const ReservationStatus& reservation : recorder.status().reservations) {
        const auto& counters = reservation.plan->config.counters;
        for (std::size_t index = 0; reservation.id == id && index < counters.size() && !event; ++index) {
            event = sameIgnoringCase(counters[index].event, name) && counters[index].samples() == changesRate
                        ? std::optional(index)
                        : std::nullopt;
        }
    }
    if (!event) {
        return fail("Reservation {} does not {} \"{}\".", row(id), changesRate ? "sample" : "count", name);
    }
    if (!number && verb != "read" && verb != "zero") {
        return fail("\"{}\" needs a number after the event.", verb);
    }
    if (changesRate) {
        return answer(recorder.setRate(
            id, *event, verb == "period" ? CounterConfig::Mode::Period : CounterConfig::Mode::Frequency,
            number.value_or(0)));
    }
    const auto value = verb == "read" ? std::nullopt : std::optional(verb == "zero" ? 0 : number.value_or(0));
    return recorder.exchangeValue(id, *event, value).map([](std::uint64_t old) {
        return std::to_string(old);
    });
}

} // namespace

Result<std::string> obey(Recorder& recorder, std::string_view line) {
    line = trim(line);
    const std::string verb = lowerCase(takeWord(line));
    if (verb == "pause" || verb == "resume") {
        return answer(recorder.setPaused(verb == "pause"));
    }
    if (verb == "finish") {
        recorder.stop();
        return "";
    }
    if (verb == "status" || verb == "reset") {
        return verb == "status" ? describeStatus(recorder.status()) : answer(recorder.releaseAll());
    }
    if (verb == "mark") {
        return answer(recorder.mark(std::string(trim(line)), 0, now()));
    }
    if (verb == "save") {
        return answer(recorder.saveCopy());
    }
    if (verb == "reserve") {
        return reserve(recorder, trim(line));
    }
    const auto number = parseNumber<int>(takeWord(line));
    const auto id = static_cast<ReservationId>(number.value_or(0));
    if (number && (verb == "attach" || verb == "detach")) {
        return answer(verb == "attach" ? recorder.attach(*number) : recorder.detach(*number));
    }
    if (number && (verb == "start" || verb == "stop" || verb == "release")) {
        return answer(verb == "release" ? recorder.release(id) : recorder.setRunning(id, verb == "start"));
    }
    if (number &&
        (verb == "read" || verb == "zero" || verb == "set" || verb == "period" || verb == "frequency")) {
        return obeyOnEvent(recorder, verb, id, line);
    }
    return fail(
        "Use one of: pause, resume, finish, save, status, mark NAME, attach PID, detach PID, reserve EVENTS, "
        "start "
        "N, stop N, "
        "release N, "
        "reset, read N EVENT, zero N EVENT, set N EVENT VALUE, period N EVENT VALUE, frequency N EVENT HZ.");
}

} // namespace ctop::cli
