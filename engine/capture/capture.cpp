#include "engine/capture/capture.h"

namespace ctop {

Capture::Capture(std::shared_ptr<Kernel> kernel) : kernel_(std::move(kernel)) {
    batch_.kernel = kernel_;
}

Result<ReservationId> Capture::reserve(Plan plan, bool followsTarget, bool startOnExec) {
    const ReservationId id{++reservationCount_};
    const auto& reservation =
        reservations_.emplace_back(std::make_unique<Reservation>(id,
                                                                 ScopeContext{.kernel = kernel_,
                                                                              .plan = std::move(plan),
                                                                              .rings = rings_,
                                                                              .ledger = ledger_,
                                                                              .batch = batch_,
                                                                              .sessionStart = start_,
                                                                              .startOnExec = startOnExec},
                                                                 followsTarget));
    hurries_ = hurries_ || (reservation->plan().config.offCpu && !reservation->plan().samplesWaits);
    return reservation->open(counterCount_, sourceCount_).map([&] { return id; });
}

Reservation* Capture::find(ReservationId id) const {
    const auto found = std::ranges::find(reservations_, id, &Reservation::id);
    return found == reservations_.end() ? nullptr : found->get();
}

std::vector<Reservation*> Capture::running() const {
    std::vector<Reservation*> found;
    for (const auto& reservation : reservations_) {
        if (reservation->state() == ReservationState::Running) {
            found.push_back(reservation.get());
        }
    }
    return found;
}

void Capture::begin(BatchQueue& queue, Nanos start) {
    queue_ = &queue;
    start_ = start;
    cpuTimeAtStart_ = now(CLOCK_PROCESS_CPUTIME_ID);
    reservations_.front()->noteCounting(true);
}

/// A counter's state changes only between intervals, so each change closes one.
void Capture::setRunning(const std::vector<Reservation*>& reservations, bool running) {
    if (running) {
        read(false);
    }
    for (Reservation* reservation : reservations) {
        reservation->setRunning(running);
    }
    if (!running) {
        read(true);
    }
    for (Reservation* reservation : reservations) {
        reservation->noteCounting(running);
    }
}

void Capture::release(Reservation& reservation) {
    if (reservation.state() != ReservationState::Failed) {
        reservation.setRunning(false);
        read(true, [&](const Reservation& each, const Scope&) { return &each == &reservation; });
        reservation.noteCounting(false);
        reservation.close();
    }
    std::erase_if(reservations_, [&](const auto& each) { return each.get() == &reservation; });
}

Result<> Capture::attach(pid_t pid) {
    for (const auto& reservation : reservations_) {
        if (!reservation->followsTarget() || reservation->state() == ReservationState::Failed) {
            continue;
        }
        if (auto attached = reservation->attach(pid); !attached) {
            detach(pid);
            return attached;
        }
    }
    return {};
}

void Capture::detach(pid_t pid) {
    const auto leaving = [&](const Reservation& each, const Scope& scope) {
        return each.followsTarget() && each.scopeOf(pid) == &scope;
    };
    for (const auto& reservation : reservations_) {
        reservation->forEachScope([&](Scope& scope) {
            if (leaving(*reservation, scope)) {
                scope.setRunning(false);
            }
        });
    }
    read(true, leaving);
    for (const auto& reservation : reservations_) {
        if (reservation->followsTarget()) {
            reservation->detach(pid);
        }
    }
}

Result<> Capture::useKernel(const std::shared_ptr<Kernel>& kernel,
                            const std::map<ReservationId, Plan>& plans) {
    std::vector<Reservation*> wereRunning = running();
    std::ranges::for_each(wereRunning, [](Reservation* each) { each->setRunning(false); });
    read(true, [&](const Reservation& each, const Scope&) { return plans.contains(each.id()); });
    std::ranges::for_each(wereRunning, [](Reservation* each) { each->noteCounting(false); });
    flush(true);

    Result<> outcome;
    batch_.kernel = kernel;
    for (const auto& [id, plan] : plans) {
        Reservation* reservation = find(id);
        if (reservation == nullptr) {
            continue;
        }
        const Plan earlier = reservation->plan();
        if (const auto reopened = reservation->reopen(kernel, plan); !reopened) {
            outcome = reopened;
            std::ignore = reservation->reopen(kernel_, earlier); // Its state says how that went.
        }
    }
    if (outcome) {
        batch_.gaps.push_back({GapKind::Locked, 0, ledger_.lastEnd()});
        notify(Severity::Note, "Full access was unlocked here.");
    }
    kernel_ = kernel;
    faultTold_ = false;
    std::erase_if(wereRunning,
                  [](const Reservation* each) { return each->state() == ReservationState::Failed; });
    setRunning(wereRunning, true);
    return outcome;
}

void Capture::setPaused(bool paused) {
    if (paused && !pausedSince_) {
        const std::vector<Reservation*> stopping = running();
        resumable_.clear();
        std::ranges::transform(stopping, std::back_inserter(resumable_), &Reservation::id);
        setRunning(stopping, false);
        pausedSince_ = ledger_.lastEnd();
    } else if (!paused && pausedSince_) {
        std::vector<Reservation*> resuming;
        for (const ReservationId id : resumable_) {
            if (Reservation* reservation = find(id);
                reservation != nullptr && reservation->state() == ReservationState::Stopped) {
                resuming.push_back(reservation);
            }
        }
        setRunning(resuming, true);
        batch_.gaps.push_back({GapKind::Paused, *pausedSince_, ledger_.lastEnd()});
        pausedSince_.reset();
    }
}

void Capture::drain() {
    const Nanos horizon = now();
    rings_.drain(horizon, start_, queue_->overBudget());
    for (const auto& reservation : reservations_) {
        reservation->forEachScope([&](Scope& scope) { scope.afterDrain(horizon); });
    }
    if (rings_.statistics().lostRecords > 0 && !std::exchange(lossTold_, true)) {
        notify(Severity::Problem,
               "Some records of threads, switches and mappings were lost, so some threads may lack their "
               "own counts. Raise RLIMIT_MEMLOCK (ulimit -l), or leave Countertop more CPU time.");
    }
}

void Capture::read(bool everything, const std::function<bool(const Reservation&, const Scope&)>& ending) {
    drain();
    const Nanos before = now();
    for (const auto& reservation : reservations_) {
        reservation->forEachScope([&](Scope& scope) { scope.read(everything); });
    }
    const Nanos middle = before + (now() - before) / 2;
    drain();
    for (const auto& reservation : reservations_) {
        reservation->forEachScope([&](Scope& scope) { scope.settle(ending && ending(*reservation, scope)); });
    }
    ledger_.closeInterval(middle - start_);
    watchHelper();
}

void Capture::watchHelper() {
    if (const std::string fault = faultTold_ ? "" : kernel_->fault(); !fault.empty()) {
        faultTold_ = true;
        notify(Severity::NeedsAccess,
               fault + " The recording goes on, but new threads and libraries may lack counts of "
                       "their own and names. Unlock again to restore them.");
    }
}

void Capture::yieldToBpfTracers() {
    if (!rings_.copiesDeepStacks() || !tracers_.poll(kernel_)) {
        return;
    }
    drain();
    rings_.endDeepCopies();
    for (const auto& reservation : reservations_) {
        if (const auto reopened = reservation->reopenSamplers([&] { drain(); }); !reopened) {
            notify(Severity::Problem, reopened.error().message);
        }
    }
}

void Capture::flush(bool atOnce) {
    // A mapping is passed on at once, while its file is still there to be opened.
    constexpr std::size_t worthwhileBytes = std::size_t{512} * 1024;
    if (atOnce || batch_.bytes() > worthwhileBytes || now() - lastFlush_ > 95 * millisecond ||
        batch_.hasMappings || (hurries_ && !batch_.records.empty())) {
        lastFlush_ = now();
        queue_->push(batch_);
    }
}

void Capture::finish() {
    std::ranges::for_each(running(), [](Reservation* each) { each->setRunning(false); });
    read(true, [](const Reservation&, const Scope&) { return true; });
    if (pausedSince_) {
        batch_.gaps.push_back({GapKind::Paused, *pausedSince_, ledger_.lastEnd()});
    }
    queue_->push(batch_);

    // Closing can take a while, during which the ingest thread works off the queue.
    std::ranges::for_each(reservations_, &Reservation::close);
    rings_.reportLastLosses(start_, start_ + ledger_.lastEnd());
    queue_->push(batch_);
}

void Capture::mark(std::string name, std::int64_t value, Nanos clockTime) {
    batch_.markers.push_back({std::clamp(clockTime, start_, now()) - start_, std::move(name), value});
}

void Capture::notify(Severity severity, std::string text) {
    batch_.notices.push_back({severity, std::move(text), now() - start_});
}

void Capture::report(RecorderStatus& status) const {
    status.reservations.clear();
    std::ranges::transform(reservations_, std::back_inserter(status.reservations), &Reservation::status);
    status.statistics = {rings_.statistics(), eventCalls(), now(CLOCK_PROCESS_CPUTIME_ID) - cpuTimeAtStart_,
                         now() - start_};
}

} // namespace ctop
