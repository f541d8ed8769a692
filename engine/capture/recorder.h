#pragma once

#include "engine/base/doorbell.h"
#include "engine/capture/status.h"
#include "engine/ingest/session_output.h"
#include "engine/naming/symbol_search.h"
#include "engine/setup/host.h"

#include <thread>

namespace ctop {

class Engine;
class Pipeline;

struct RecordingRequest {
    Target target;
    Config config;
    std::string outputPath{}; ///< If set, the session is appended to this file as it grows.
    std::optional<Nanos> duration{};
    int outputStream = -1; ///< If set, it is written here instead.
    Retention retention{};
    /// The recording stops when its data nears this; 0 stands for a quarter of the machine's memory.
    std::size_t memoryLimit = 0;
    SymbolSearch symbols{}; ///< The recording finishes only when its downloads have, or are cancelled.
};

/// One recording, run by a background engine thread. Any thread may call it.
class Recorder {
public:
    /// Returns at once; `status` tells how the start went.
    Recorder(std::shared_ptr<const Host> host, RecordingRequest request);
    ~Recorder();

    [[nodiscard]] RecorderStatus status() const;
    /// Null until there is something to show.
    [[nodiscard]] Snapshot snapshot() const;
    /// Becomes readable when the recording has finished.
    [[nodiscard]] int finishedSignal() const { return finished_.fd(); }
    void wait() const;

    /// A launched program that is still running is asked to end.
    void stop();

    // The calls below wait for the engine thread, so the window makes them from a worker.

    [[nodiscard]] Result<> setPaused(bool paused);
    /// `time` is on the monotonic clock.
    [[nodiscard]] Result<> mark(const std::string& name, std::int64_t value, Nanos time);
    /// Soon, into a numbered file beside the output. A notice tells of it.
    [[nodiscard]] Result<> saveCopy();
    [[nodiscard]] Result<> attach(pid_t pid);
    [[nodiscard]] Result<> detach(pid_t pid);
    /// Goes on with more access, in the same session.
    [[nodiscard]] Result<> useHost(const std::shared_ptr<const Host>& host);

    /// How a config would fare beside the reservations that there are. Without a scope, it takes the
    /// recording's.
    [[nodiscard]] Plan plan(const Config& config, const std::optional<Target>& scope = {}) const;
    /// The new reservation holds its slots, but does not count until it is started.
    [[nodiscard]] Result<ReservationId> reserve(const Config& config,
                                                const std::optional<Target>& scope = {});
    [[nodiscard]] Result<> setRunning(ReservationId id, bool running);
    /// Reads a counter now, sets it if a value is given, and returns what it was.
    [[nodiscard]] Result<std::uint64_t> exchangeValue(ReservationId id, std::size_t event,
                                                      std::optional<std::uint64_t> value);
    [[nodiscard]] Result<> setRate(ReservationId id, std::size_t event, CounterConfig::Mode mode,
                                   std::uint64_t rate);
    [[nodiscard]] Result<> release(ReservationId id);
    [[nodiscard]] Result<> releaseAll();

private:
    /// Its second argument publishes the status.
    using Task = std::function<void(Engine&, const std::function<void()>&)>;

    void run(RecordingRequest request);
    void post(Task task);
    template <class Work>
    std::invoke_result_t<Work, Engine&> call(Work work);
    template <class Work>
    auto callOn(ReservationId id, Work work);
    [[nodiscard]] std::shared_ptr<const Host> host() const;

    mutable std::mutex mutex_;
    std::shared_ptr<const Host> host_;
    std::shared_ptr<DownloadProgress> downloads_;
    RecorderStatus status_;
    std::shared_ptr<Pipeline> pipeline_;
    std::vector<Task> tasks_;
    std::optional<Error> writeFailure_;
    Doorbell doorbell_;
    Doorbell finished_;
    std::jthread thread_;
};

} // namespace ctop
