#pragma once

#include "engine/capture/reservation.h"
#include "engine/capture/tracer_watch.h"

namespace ctop {

/// A recording's reservations and rings. It lives on the engine thread.
class Capture {
public:
    explicit Capture(std::shared_ptr<Kernel> kernel);

    /// Adds a reservation, which is kept as failed if it cannot be opened.
    [[nodiscard]] Result<ReservationId> reserve(Plan plan, bool followsTarget, bool startOnExec = false);
    [[nodiscard]] Reservation* find(ReservationId id) const;
    void setRunning(const std::vector<Reservation*>& reservations, bool running);
    void release(Reservation& reservation);
    [[nodiscard]] Result<> attach(pid_t pid);
    void detach(pid_t pid);
    /// Moves the reservations to a kernel with more access, each by the plan given for it.
    [[nodiscard]] Result<> useKernel(const std::shared_ptr<Kernel>& kernel,
                                     const std::map<ReservationId, Plan>& plans);
    void setPaused(bool paused);

    /// Starts the session's clock and the first reservation.
    void begin(BatchQueue& queue, Nanos start);
    void drain();
    /// Reads the counters. The scopes of `ending` are read for the last time.
    void read(bool everything, const std::function<bool(const Reservation&, const Scope&)>& ending = {});
    /// Passes on the batch, at once or when it is worth waking the ingest thread for.
    void flush(bool atOnce);
    /// Stops copying deep stacks once BPF programs trace the kernel, so that their time is still sampled.
    void yieldToBpfTracers();
    void finish();

    void mark(std::string name, std::int64_t value, Nanos clockTime);
    void askForCopy() { batch_.copyWanted = true; }
    void notify(Severity severity, std::string text);
    void addPollEntries(std::vector<pollfd>& entries) const { rings_.addPollEntries(entries); }
    [[nodiscard]] bool paused() const { return pausedSince_.has_value(); }
    [[nodiscard]] std::vector<Reservation*> running() const;
    void report(RecorderStatus& status) const;

private:
    void watchHelper();

    std::shared_ptr<Kernel> kernel_;
    Batch batch_;
    BatchQueue* queue_ = nullptr;
    Nanos start_ = 0;
    Nanos cpuTimeAtStart_ = 0;
    Nanos lastFlush_ = 0;
    Ledger ledger_{batch_};
    Rings rings_{batch_, [this](pid_t tid) { ledger_.forget(tid); }};
    std::vector<std::unique_ptr<Reservation>> reservations_;
    std::uint32_t reservationCount_ = 0;
    std::size_t counterCount_ = 0;
    std::size_t sourceCount_ = 0;
    std::optional<Nanos> pausedSince_;
    std::vector<ReservationId> resumable_;
    TracerWatch tracers_;
    bool hurries_ = false; ///< Waits can be looked into only while they last.
    bool faultTold_ = false;
    bool lossTold_ = false;
};

} // namespace ctop
