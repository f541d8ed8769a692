#include "engine/capture/engine.h"

#include "engine/kernel/procfs.h"
#include "engine/session/slice.h"
#include "engine/setup/target_check.h"

#include <sys/utsname.h>

namespace ctop {
namespace {

/// How long a new thread or mapping may go unnoticed. Waking for each would mean waking for each switch too.
constexpr Nanos longestSleep = 10 * millisecond;

bool namesVariables(const Config& config) {
    return std::ranges::any_of(config.counters, [](const CounterConfig& counter) {
        return parseEventSpec(counter.event).map(&EventSpec::namesVariable).value_or(false);
    });
}

Origin originOf(std::string target) {
    utsname system{};
    ::uname(&system);
    return {std::move(target), system.nodename, system.release, system.machine, now(CLOCK_REALTIME), now()};
}

} // namespace

Engine::Engine(const Host& host, RecordingRequest request)
    : request_(std::move(request)), capture_(host.kernel()) {}

Result<> Engine::launch() {
    if (request_.target.kind != Target::Kind::Command) {
        return {};
    }
    heldBeforeExec_ = !namesVariables(request_.config);
    const auto hold = heldBeforeExec_ ? LaunchedProgram::Hold::BeforeExec : LaunchedProgram::Hold::AfterExec;
    return LaunchedProgram::start(request_.target.command, hold).map([&](auto program) {
        launched_ = std::move(program);
    });
}

Result<> Engine::start(const Host& host, std::function<void(Error)> onWriteFailure) {
    Target& target = request_.target;
    Result<> ready = ctop::checkTarget(target);
    if (request_.outputStream >= 0) {
        output_.emplace(OutputFile::around(Descriptor(request_.outputStream), request_.outputPath));
    } else if (ready && !request_.outputPath.empty()) {
        ready = OutputFile::create(request_.outputPath).map([&](OutputFile file) {
            output_.emplace(std::move(file));
        });
    }
    if (ready && request_.retention && output_ && !output_->isRegular()) {
        return fail(
            "A flight recorder rewrites its file, so it cannot write to a pipe or device. Name a file.");
    }
    ready = ready.and_then([&] { return launch(); });
    if (!ready) {
        return ready;
    }
    // Before its exec, a launched process still shows our own symbols.
    const std::vector<pid_t> ids = launched_ ? std::vector{launched_->pid()} : target.ids;
    target.ids = heldBeforeExec_ ? std::vector<pid_t>() : ids;
    Plan plan = host.plan(request_.config, target);
    plan.target.ids = target.ids = ids;
    for (const pid_t id : ids) {
        watch_.add(id, target.kind == Target::Kind::Threads);
    }
    std::string title = describe(target);
    if (const auto reserved = capture_.reserve(std::move(plan), true, heldBeforeExec_); !reserved) {
        return fail(reserved.error());
    }

    const Origin origin = originOf(std::move(title));
    Reservation& first = *capture_.find(ReservationId{1});
    if (!heldBeforeExec_) {
        first.setRunning(true);
    }
    ready = launched_ ? launched_->release() : Result<>();
    ready = ready.and_then(
        [&] { return output_ ? output_->commit(OutputFile::Earlier::KeepAsOld) : Result<>(); });
    if (!ready) {
        return ready;
    }
    pipeline_ = std::make_shared<Pipeline>(origin, request_.symbols, request_.retention, std::move(output_),
                                           std::move(onWriteFailure));
    start_ = origin.monotonicStart;
    nextReading_ = start_ + request_.config.interval;
    capture_.begin(pipeline_->queue(), start_);
    if (heldBeforeExec_) {
        first.noteStartedByExec();
    }
    capture_.flush(true);
    return {};
}

void Engine::step(int doorbell) {
    const Nanos end = request_.duration ? start_ + *request_.duration : std::numeric_limits<Nanos>::max();
    pollEntries_.assign({{doorbell, POLLIN, 0}, {mailbox_.fd(), POLLIN, 0}});
    watch_.addPollEntries(pollEntries_);
    const auto watched = static_cast<std::ptrdiff_t>(pollEntries_.size());
    capture_.addPollEntries(pollEntries_);
    const timespec sleep =
        toTimespec(std::clamp<Nanos>(std::min(nextReading_, end) - now(), 0, longestSleep + millisecond / 2));
    ::ppoll(pollEntries_.data(), pollEntries_.size(), &sleep, nullptr);

    for (MarkerMail& mail : mailbox_.collect(pollEntries_[1].revents != 0)) {
        capture_.mark(std::move(mail.name), mail.value, mail.time);
    }
    const bool exits = std::any_of(pollEntries_.begin() + 2, pollEntries_.begin() + watched,
                                   [](const pollfd& entry) { return entry.revents != 0; });
    if (exits || now() >= nextTargetCheck_) {
        checkTarget();
    }
    stopping_ = stopping_ || now() >= end;
    if (stopping_) {
        return;
    }
    const Nanos interval = request_.config.interval;
    const bool due = now() >= nextReading_;
    if (due && !capture_.running().empty()) {
        capture_.read(false);
        applyToRunning([](Reservation& reservation) { return reservation.applyRules(); },
                       "A rule stopped the recording.");
    } else {
        capture_.drain();
    }
    if (const std::set<SourceId> exhausted = pipeline_->exhausted(); !exhausted.empty()) {
        applyToRunning([&](Reservation& reservation) { return reservation.applyLimits(exhausted); },
                       "An action stopped the recording.");
    }
    // Readings that were missed are skipped, so that the rest stay on their grid.
    nextReading_ += due ? ((now() - nextReading_) / interval + 1) * interval : 0;
    capture_.flush(due && interval >= 50 * millisecond);
}

void Engine::applyToRunning(const std::function<bool(Reservation&)>& saysStop, const char* ending) {
    for (Reservation* reservation : capture_.running()) {
        if (saysStop(*reservation) && !std::exchange(stopping_, true)) {
            ending_ = ending;
            capture_.notify(Severity::Note, ending_);
        }
    }
}

void Engine::checkMemory() {
    const auto machine = static_cast<std::size_t>(::sysconf(_SC_PHYS_PAGES) * ::getpagesize());
    const std::size_t limit = request_.memoryLimit > 0 ? request_.memoryLimit : machine / 4;
    if (const Snapshot session = pipeline_->snapshot();
        session && memoryOf(*session) > limit / 10 * 9 && !std::exchange(stopping_, true)) {
        ending_ = fmt::format("The recording was stopped near its memory limit of {} MB, and is whole. To "
                              "record for longer, keep only the "
                              "last minutes, sample less often, or raise the limit.",
                              limit / 1'000'000);
        capture_.notify(Severity::Problem, ending_);
    }
}

void Engine::checkTarget() {
    nextTargetCheck_ = now() + 100 * millisecond;
    checkMemory();
    capture_.yieldToBpfTracers();
    if (watch_.lastHasExited()) {
        stopping_ = true;
        const auto outcome = launched_ ? launched_->outcome() : std::nullopt;
        ending_ = outcome ? fmt::format("The program {}.", *outcome) : "The target has exited.";
        capture_.notify(Severity::Note, ending_);
    }
}

/// A daemon's work goes on in descendants after the program that was launched has exited.
void Engine::noticeSurvivors() {
    const Reservation* first = capture_.find(ReservationId{1});
    const bool exited = watch_.ids().empty();
    if (first == nullptr || !(exited || launched_) || request_.target.kind == Target::Kind::Threads) {
        return;
    }
    capture_.drain();
    std::vector<std::string> survivors;
    for (const pid_t pid : first->processes()) {
        const auto stat = readThreadStat(pid);
        if (stat && !stat->exiting && std::ranges::count(watch_.ids(), pid) == 0) {
            survivors.push_back(fmt::format("{} ({})", stat->name, pid));
        }
    }
    if (const std::size_t count = survivors.size(); count > 0) {
        survivors.resize(std::min<std::size_t>(count, 8));
        capture_.notify(exited ? Severity::Problem : Severity::Note,
                        fmt::format("Descendants were still running when the recording ended: {}. Attach "
                                    "to them to see the rest.",
                                    fmt::format(fmt::runtime(count > survivors.size() ? "{} and more" : "{}"),
                                                fmt::join(survivors, ", "))));
    }
}

void Engine::finish() {
    if (pipeline_) {
        noticeSurvivors();
        capture_.finish();
        if (request_.outputStream >= 0) {
            launched_.reset(); // The reader may keep us waiting.
        }
        pipeline_->finish();
    }
    launched_.reset();
}

Result<> Engine::attach(pid_t pid) {
    if (request_.target.watchesCpus()) {
        return fail("This recording covers whole CPUs, so single processes cannot be added to it.");
    }
    if (std::ranges::count(watch_.ids(), pid) > 0) {
        return {};
    }
    const Target added{.kind = request_.target.kind == Target::Kind::Threads ? Target::Kind::Threads
                                                                             : Target::Kind::Processes,
                       .ids = {pid}};
    return ctop::checkTarget(added).and_then([&] { return capture_.attach(pid); }).map([&] {
        watch_.add(pid, added.kind == Target::Kind::Threads);
        capture_.notify(Severity::Note, fmt::format("Attached to {} here.", describe(added)));
    });
}

Result<> Engine::detach(pid_t pid) {
    const std::vector<pid_t> ids = watch_.ids();
    if (std::ranges::count(ids, pid) == 0) {
        return fail("{} is not attached.", pid);
    }
    if (ids.size() == 1) {
        return fail("{} is the only one attached. Stop the recording instead.", pid);
    }
    capture_.detach(pid);
    watch_.remove(pid);
    capture_.notify(Severity::Note, fmt::format("Detached from {} here.", describe({.ids = {pid}})));
    return {};
}

void Engine::report(RecorderStatus& status) const {
    using Phase = RecorderStatus::Phase;
    status.phase = stopping_ ? Phase::Finishing : capture_.paused() ? Phase::Paused : Phase::Recording;
    status.started = true;
    status.ending = ending_;
    status.target = request_.target;
    status.target.ids = watch_.ids();
    capture_.report(status);
}

} // namespace ctop
