#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/kernel/procfs.h"
#include "tests/bench/bench.h"

#include <sys/wait.h>

namespace ctop::test {

void heading(std::string_view title) {
    fmt::print("\n{}\n", title);
}

void report(std::string_view what, double ours, double peer, std::string_view unit, std::string_view goal) {
    fmt::print("  {:<46} {:>9.3f} to {:>9.3f} {:<12} {:>6.2f}x ahead{}{}\n", what, ours, peer, unit,
               peer / ours, goal.empty() ? "" : ", goal ", goal);
}

double numberIn(const std::string& text, const std::string& pattern) {
    std::smatch match;
    return std::regex_search(text, match, std::regex(pattern)) ? std::stod(match[1]) : 0;
}

bool havePerf() {
    const bool present = run({"perf", "--version"}).status == 0;
    if (!present) {
        fmt::print("  skipped: perf is not installed\n");
    }
    return present;
}

double millisecondsFor(const std::function<void()>& work) {
    const Nanos start = now();
    work();
    return 1e3 * toSeconds(now() - start);
}

double bestMilliseconds(const std::function<void()>& work) {
    return std::min({millisecondsFor(work), millisecondsFor(work), millisecondsFor(work)});
}

void inOwnProcess(const std::function<void()>& work) {
    std::fflush(stdout);
    const pid_t child = ::fork();
    if (child == 0) {
        try {
            work();
        } catch (const std::exception& error) {
            fmt::print("  skipped: {}\n", error.what());
        }
        std::fflush(stdout);
        ::_exit(0);
    }
    if (int status = 0; ::waitpid(child, &status, 0) != child || status != 0) {
        fmt::print("  failed\n");
    }
}

std::optional<Usage> usageOf(const Strings& command) {
    Child child(command, "/dev/null");
    child.readRest();
    return child.wait() == 0 ? std::optional(Usage{toSeconds(child.cpuTime()), child.peakMegabytes()})
                             : std::nullopt;
}

double cpuSecondsOf(pid_t pid) {
    clockid_t clock{};
    return ::clock_getcpuclockid(pid, &clock) == 0 ? toSeconds(now(clock)) : 0;
}

double megabytesOf(pid_t pid, std::string_view field) {
    const std::string status = must(readFile(fmt::format("/proc/{}/status", pid)));
    return std::stod(std::string(statusField(status, field))) * 1024 / 1e6;
}

Session sessionOfScale(std::size_t scale) {
    return generatedSession(1, {.samples = 1'000'000 * scale,
                                .stacks = 100'000 * scale,
                                .functions = 2000 * scale,
                                .threads = 14,
                                .intervals = 3600 * scale});
}

} // namespace ctop::test
