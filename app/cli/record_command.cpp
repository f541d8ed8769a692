#include "app/cli/commands.h"
#include "app/cli/control.h"
#include "engine/analysis/cost_tables.h"
#include "engine/analysis/threads.h"
#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/capture/marker_mail.h"

#include <sys/signalfd.h>

#include <csignal>
#include <filesystem>

namespace ctop::cli {
namespace {

/// Blocks the signals that steer a recording, in this and all later threads, and delivers them by descriptor.
Descriptor takeOverSignals() {
    sigset_t signals{};
    sigemptyset(&signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGUSR2}) {
        sigaddset(&signals, signal);
    }
    Descriptor stops(::signalfd(-1, &signals, SFD_CLOEXEC));
    sigaddset(&signals, SIGXFSZ); // A file size limit is then an error like a full disk.
    sigaddset(&signals, SIGPIPE);
    ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    return stops;
}

Result<Descriptor> openControl(const std::string& path) {
    if (path.empty() || path == "-") {
        return Descriptor(path.empty() ? -1 : ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
    }
    // Holding a pipe's writing end as well lets writers come and go.
    std::error_code unknown;
    return openFile(path, std::filesystem::is_fifo(path, unknown) ? O_RDWR : O_RDONLY);
}

class Progress {
public:
    Progress(const Recorder& recorder, bool elevated) : recorder_(recorder), elevated_(elevated) {}

    void show() {
        const Snapshot session = recorder_.snapshot();
        if (!session) {
            return;
        }
        if (!std::exchange(announced_, true)) {
            std::vector<std::string> sampled;
            for (const Source& source : session->sources) {
                sampled.push_back(source.frequency > 0
                                      ? fmt::format("{} at {} Hz", source.event, source.frequency)
                                      : fmt::format("{} every {}", source.event, source.period));
            }
            fmt::print(stderr, "Recording {}{}{}.\n", session->origin.target,
                       sampled.empty() ? "" : ", sampling ", fmt::join(sampled, " and "));
        }
        for (; noticesShown_ < session->notices.size(); ++noticesShown_) {
            const Notice& notice = session->notices[noticesShown_];
            fmt::print(
                stderr, "{}{}{}\n", notice.severity == Severity::Problem ? "warning: " : "", notice.text,
                notice.severity == Severity::NeedsAccess && !elevated_ ? " For full access, pass --elevate."
                                                                       : "");
        }
    }

    [[nodiscard]] bool announced() const { return announced_; }

private:
    const Recorder& recorder_;
    bool elevated_;
    bool announced_ = false;
    std::size_t noticesShown_ = 0;
};

/// False once there is no more to read.
bool obeyInput(Recorder& recorder, int control, std::string& pending) {
    constexpr std::size_t longestLine = 1 << 20;
    std::array<char, 4096> buffer{};
    const ssize_t got = ::read(control, buffer.data(), buffer.size());
    pending += got > 0 ? std::string_view(buffer.data(), static_cast<std::size_t>(got)) : "\n";
    for (std::size_t end = 0; (end = pending.find('\n')) != std::string::npos; pending.erase(0, end + 1)) {
        if (const std::string_view line = trim(std::string_view(pending).substr(0, end)); !line.empty()) {
            const auto answer = obey(recorder, line);
            std::string text = answer ? "ok " + *answer : "error " + answer.error().message;
            std::ranges::replace(text, '\n', ' ');
            std::ignore = writeAll(STDOUT_FILENO, fmt::format("{}\n", trim(text)));
        }
    }
    return got > 0 && pending.size() < longestLine;
}

void obeySignal(Recorder& recorder, DownloadProgress& downloads, int signals, bool streaming) {
    signalfd_siginfo signal{};
    std::ignore = ::read(signals, &signal, sizeof signal);
    if (signal.ssi_signo == SIGUSR2) {
        std::ignore = recorder.saveCopy().map_error(report);
        return;
    }
    if (streaming && recorder.status().phase == RecorderStatus::Phase::Finishing && !downloads.state()) {
        std::_Exit(report({"The reader has not taken the end of the session."}));
    }
    // Whoever stops a recording at the keyboard can say whether to wait for downloads.
    if (signal.ssi_signo != SIGINT || recorder.status().phase == RecorderStatus::Phase::Finishing) {
        downloads.cancel();
    }
    recorder.stop();
}

void follow(Recorder& recorder, DownloadProgress& downloads, int signals, int control,
            const RecordOptions& options) {
    DownloadTeller teller;
    Progress progress(recorder, options.elevate);
    std::array<pollfd, 3> waits{
        {{recorder.finishedSignal(), POLLIN, 0}, {signals, POLLIN, 0}, {control, POLLIN, 0}}};
    std::string pending;
    while (waits[0].revents == 0) {
        ::poll(waits.data(), waits.size(), progress.announced() ? 1000 : 10);
        if (waits[1].revents != 0) {
            obeySignal(recorder, downloads, signals, options.outputPath == "-");
        }
        if (waits[2].revents != 0 && !obeyInput(recorder, control, pending)) {
            waits[2].fd = -1;
        }
        progress.show();
        teller.tell(downloads);
    }
}

RecordingRequest requestOf(const RecordOptions& options, const Config& config) {
    const auto bytes = [](double megabytes) { return static_cast<std::size_t>(megabytes * 1e6); };
    RecordingRequest request{.target = options.target,
                             .config = config,
                             .outputPath = options.outputPath,
                             .memoryLimit = bytes(options.memoryLimitMegabytes),
                             .symbols = {options.places}};
    if (options.durationSeconds) {
        request.duration = fromSeconds(*options.durationSeconds);
    }
    if (options.keptSeconds) {
        request.retention.time = fromSeconds(*options.keptSeconds);
    }
    if (options.keptMegabytes) {
        request.retention.bytes = bytes(*options.keptMegabytes);
    }
    if (options.outputPath == "-") {
        // All else that would go there, a launched program's output too, goes to standard error.
        request.outputPath = "standard output";
        request.outputStream = ::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
        ::dup2(STDERR_FILENO, STDOUT_FILENO);
        if (const auto nothing = openFile("/dev/null", O_RDONLY); nothing && options.controlPath == "-") {
            ::dup2(nothing->get(), STDIN_FILENO); // Or the program would take our commands.
        }
    }
    return request;
}

void printOutcome(const Session& session, const std::string& path) {
    const SampleStatistics statistics = sampleStatistics(session, {});
    const std::string samples = session.sources.empty()
                                    ? ""
                                    : fmt::format(", {} samples ({} lost, {} truncated)", statistics.samples,
                                                  statistics.lost, statistics.truncated());
    fmt::print(stderr, "Recorded {:.2f} s{} to {}.\n", toSeconds(session.duration), samples, path);
    for (const std::string& advice : adviceOf(session)) {
        fmt::print(stderr, "{}\n", advice);
    }
    if (const auto cause = statistics.oftenTruncated() ? chiefCauseOfTruncation(session, {}) : std::nullopt) {
        fmt::print(stderr, "Most truncated stacks end in {}, {}.\n", cause.value(),
                   statistics.noUnwindData > statistics.tooDeep
                       ? "which has no usable unwind data"
                       : "whose callers lie beyond the kernel's copy of the stack. With full access, a "
                         "recording copies up to 1 MiB");
    }
    if (statistics.lost > 0) {
        fmt::print(
            stderr,
            "warning: samples came faster than they could be taken or read. Lower the rate with -F or -c.\n");
    }
    if (!session.sources.empty() && statistics.samples == 0) {
        fmt::print(stderr,
                   "warning: there are no samples, as the sampled event did not occur often enough. Record "
                   "for longer, or sample more often with -F or -c.\n");
    }
}

} // namespace

int mark(const std::string& name, std::int64_t value, std::optional<pid_t> recorder) {
    const auto sent = sendMarker({name, value, now()}, recorder);
    return sent ? done : report(sent.error());
}

int record(const RecordOptions& options) {
    if (options.outputPath == "-" && ::isatty(STDOUT_FILENO) != 0) {
        return report({"A session is not text. Send it to a file, or into a pipe such as | countertop -."});
    }
    const auto host = openHost(options.elevate);
    const auto config = host ? configFrom(options.measure, **host) : fail(host.error());
    const auto control = config ? openControl(options.controlPath) : fail(config.error());
    if (!control) {
        return report({control.error().message});
    }
    const Descriptor signals = takeOverSignals();
    const RecordingRequest request = requestOf(options, *config);
    Recorder recorder(*host, request);
    follow(recorder, *request.symbols.downloads, signals.get(), control->get(), options);
    if (const auto failure = recorder.status().failure) {
        return report(options.elevate ? Error{failure->message} : *failure);
    }
    printOutcome(*recorder.snapshot(), request.outputPath);
    return done;
}

} // namespace ctop::cli
