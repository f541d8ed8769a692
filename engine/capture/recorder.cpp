#include "engine/capture/recorder.h"

#include "engine/capture/engine.h"
#include "engine/setup/target_check.h"

#include <future>

namespace ctop {
namespace {

bool mayOverlap(const Target& one, const Target& other) {
    const bool bothTasks = !one.watchesCpus() && !other.watchesCpus() && one.kind == other.kind;
    return !bothTasks || std::ranges::find_first_of(one.ids, other.ids) != one.ids.end();
}

/// The slots that other reservations hold where `scope` runs.
std::vector<PmuPlan> slotsHeld(const RecorderStatus& status, const Target& scope,
                               std::optional<ReservationId> except = {}) {
    std::vector<PmuPlan> held;
    for (const ReservationStatus& reservation : status.reservations) {
        const Plan& plan = *reservation.plan;
        if (reservation.id == except || reservation.state == ReservationState::Failed ||
            !mayOverlap(scope, reservation.followsTarget ? status.target : plan.target)) {
            continue;
        }
        for (PmuPlan pmu : plan.pmus) {
            std::erase_if(pmu.groups, [](const SlotGroup& group) { return !group.holder.empty(); });
            for (SlotGroup& group : pmu.groups) {
                group.holder = fmt::format("reservation {}", row(reservation.id));
                std::ranges::for_each(group.uses, [](SlotUse& use) { use.counter.reset(); });
            }
            held.push_back(std::move(pmu));
        }
    }
    return held;
}

} // namespace

Recorder::Recorder(std::shared_ptr<const Host> host, RecordingRequest request)
    : host_(std::move(host)), downloads_(request.symbols.downloads) {
    status_.target = request.target;
    thread_ = std::jthread([this, copy = std::move(request)] { run(copy); });
}

Recorder::~Recorder() {
    downloads_->cancel();
    stop();
}

void Recorder::run(RecordingRequest request) {
    pthread_setname_np(pthread_self(), "ctop-engine");
    std::optional<Engine> engine(std::in_place, *host(), std::move(request));
    const auto publish = [&] {
        const std::scoped_lock lock(mutex_);
        engine->report(status_);
        pipeline_ = engine->pipeline();
    };
    const auto started = engine->start(*host(), [this](const Error& error) {
        const std::scoped_lock lock(mutex_);
        writeFailure_ = error;
        doorbell_.ring();
    });
    for (Nanos nextReport = 0; started && !engine->stopping(); engine->step(doorbell_.fd())) {
        std::unique_lock lock(mutex_);
        const std::vector<Task> tasks = std::exchange(tasks_, {});
        if (writeFailure_) {
            engine->requestStop();
        }
        if (!tasks.empty()) {
            doorbell_.silence();
        }
        lock.unlock();
        for (const Task& task : tasks) {
            task(*engine, publish);
        }
        if (now() >= nextReport || engine->stopping()) {
            publish();
            nextReport = now() + 95 * millisecond;
        }
        if (engine->stopping()) {
            break;
        }
    }
    if (started) {
        publish();
        engine->finish();
        publish();
    }
    const std::string outputPath = engine->outputPath();
    engine.reset();

    const std::scoped_lock lock(mutex_);
    status_.phase = RecorderStatus::Phase::Finished;
    if (!started) {
        status_.failure = started.error();
    } else if (writeFailure_) {
        status_.failure = Error{
            writeFailure_->code == EPIPE
                ? "The reader of the session has gone, so the recording was stopped."
                : fmt::format(
                      "Cannot write {}: {}. The recording was stopped, and the file holds what came before. "
                      "Free some space, or choose another folder.",
                      outputPath,
                      writeFailure_->code != 0 ? errorText(writeFailure_->code) : writeFailure_->message)};
    }
    tasks_.clear(); // Their callers learn that it is too late.
    finished_.ring();
}

void Recorder::post(Task task) {
    const std::scoped_lock lock(mutex_);
    if (status_.phase != RecorderStatus::Phase::Finished) {
        tasks_.push_back(std::move(task));
        doorbell_.ring();
    }
}

template <class Work>
std::invoke_result_t<Work, Engine&> Recorder::call(Work work) {
    using Outcome = std::invoke_result_t<Work, Engine&>;
    auto promise = std::make_shared<std::promise<Outcome>>();
    std::future<Outcome> outcome = promise->get_future();
    post([owned = std::move(promise), &work](Engine& engine, const std::function<void()>& publish) {
        Outcome result = work(engine);
        engine.capture().flush(true);
        publish();
        owned->set_value(std::move(result));
    });
    try {
        return outcome.get();
    } catch (const std::future_error&) {
        return fail("The recording has ended.");
    }
}

template <class Work>
auto Recorder::callOn(ReservationId id, Work work) {
    return call([&](Engine& engine) -> std::invoke_result_t<Work, Capture&, Reservation&> {
        Reservation* reservation = engine.capture().find(id);
        if (reservation == nullptr || reservation->state() == ReservationState::Failed) {
            return fail("Reservation {} has failed or been released.", row(id));
        }
        return work(engine.capture(), *reservation);
    });
}

std::shared_ptr<const Host> Recorder::host() const {
    const std::scoped_lock lock(mutex_);
    return host_;
}

RecorderStatus Recorder::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

Snapshot Recorder::snapshot() const {
    const std::scoped_lock lock(mutex_);
    return pipeline_ ? pipeline_->snapshot() : nullptr;
}

void Recorder::wait() const {
    std::ignore = isReadable(finished_.fd(), -1);
}

void Recorder::stop() {
    post([](Engine& engine, const auto&) { engine.requestStop(); });
}

Result<> Recorder::setPaused(bool paused) {
    return call([&](Engine& engine) {
        engine.capture().setPaused(paused);
        return Result<>();
    });
}

Result<> Recorder::mark(const std::string& name, std::int64_t value, Nanos time) {
    return call([&](Engine& engine) {
        engine.capture().mark(name, value, time);
        return Result<>();
    });
}

Result<> Recorder::saveCopy() {
    return call([&](Engine& engine) {
        engine.capture().askForCopy();
        return Result<>();
    });
}

Result<> Recorder::attach(pid_t pid) {
    return call([&](Engine& engine) { return engine.attach(pid); });
}

Result<> Recorder::detach(pid_t pid) {
    return call([&](Engine& engine) { return engine.detach(pid); });
}

Result<> Recorder::useHost(const std::shared_ptr<const Host>& host) {
    const RecorderStatus current = status();
    std::map<ReservationId, Plan> plans;
    for (const ReservationStatus& reservation : current.reservations) {
        if (reservation.state == ReservationState::Failed) {
            continue;
        }
        const Target& scope = reservation.followsTarget ? current.target : reservation.plan->target;
        const Plan& plan = plans[reservation.id] =
            host->plan(reservation.plan->config, scope, slotsHeld(current, scope, reservation.id));
        if (const auto refusal = plan.refusal()) {
            return fail(*refusal);
        }
    }
    return call([&](Engine& engine) {
        Result<> moved = engine.capture().useKernel(host->kernel(), plans);
        const std::scoped_lock lock(mutex_);
        host_ = host;
        return moved;
    });
}

Plan Recorder::plan(const Config& config, const std::optional<Target>& scope) const {
    const RecorderStatus current = status();
    const Target& target = scope ? *scope : current.target;
    return host()->plan(config, target, slotsHeld(current, target));
}

Result<ReservationId> Recorder::reserve(const Config& config, const std::optional<Target>& scope) {
    if (scope && scope->kind == Target::Kind::Command) {
        return fail("A program can be launched only by a new recording.");
    }
    if (const auto checked = scope ? checkTarget(*scope) : Result<>(); !checked) {
        return fail(checked.error());
    }
    Plan planned = plan(config, scope);
    return call([&](Engine& engine) { return engine.capture().reserve(std::move(planned), !scope); });
}

Result<> Recorder::setRunning(ReservationId id, bool running) {
    return callOn(id, [&](Capture& capture, Reservation& reservation) -> Result<> {
        if (capture.paused()) {
            return fail("The recording is paused. Resume it first.");
        }
        if (running != (reservation.state() == ReservationState::Running)) {
            capture.setRunning({&reservation}, running);
        }
        return {};
    });
}

Result<std::uint64_t> Recorder::exchangeValue(ReservationId id, std::size_t event,
                                              std::optional<std::uint64_t> value) {
    return callOn(id, [&](Capture& capture, Reservation& reservation) -> Result<std::uint64_t> {
        if (event >= reservation.plan().events.size() || reservation.plan().events[event].config.samples()) {
            return fail("Only an event that is counted has a value.");
        }
        capture.read(true);
        return value ? reservation.exchangeValue(event, *value) : reservation.status().values[event].value;
    });
}

Result<> Recorder::setRate(ReservationId id, std::size_t event, CounterConfig::Mode mode,
                           std::uint64_t rate) {
    return callOn(id, [&](Capture& capture, Reservation& reservation) -> Result<> {
        const Plan& plan = reservation.plan();
        if (event >= plan.events.size() || !plan.events[event].config.samples() ||
            mode == CounterConfig::Mode::Count) {
            return fail("Only an event that is sampled has a period.");
        }
        if (const auto fault = samplingFault(
                plan.events[event].event, {plan.events[event].config.event, mode, rate}, host()->machine())) {
            return fail("Cannot sample {}: {}", plan.events[event].config.event, *fault);
        }
        return reservation.setRate(event, mode, rate, [&] { capture.drain(); });
    });
}

Result<> Recorder::release(ReservationId id) {
    return call([&](Engine& engine) {
        if (Reservation* reservation = engine.capture().find(id)) {
            engine.capture().release(*reservation);
        }
        return Result<>();
    });
}

Result<> Recorder::releaseAll() {
    Result<> released;
    for (const ReservationStatus& reservation : status().reservations) {
        released = released.and_then([&] { return release(reservation.id); });
    }
    return released;
}

} // namespace ctop
