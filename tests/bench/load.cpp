// The real programs, watched from outside: starting, under load and for long.
#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/kernel/procfs.h"
#include "engine/session/session_reader.h"
#include "engine/setup/process_tree.h"
#include "tests/bench/bench.h"

namespace ctop::test {
namespace {

/// A window that leaves the user's settings and recordings alone.
Strings apart(const TemporaryFolder& folder, Strings command) {
    command.insert(command.begin(),
                   {"env", "XDG_DATA_HOME=" + folder / "data", "XDG_CONFIG_HOME=" + folder / "settings"});
    return command;
}

/// From its start until it and its children use no more CPU.
double secondsUntilQuiet(const Strings& command) {
    const TemporaryFolder folder;
    const Nanos start = now();
    const Child window(apart(folder, command), "/dev/null");
    ProcessTree family({window.pid()}, true, {});
    Nanos busyUntil = start;
    for (std::map<pid_t, double> used; now() - busyUntil < second / 2;) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        for (const auto& [pid, tid] : family.threads()) {
            const double total = pid == tid ? cpuSecondsOf(pid) : used[pid];
            busyUntil = total - std::exchange(used[pid], total) > 0.002 ? now() : busyUntil;
        }
    }
    return toSeconds(busyUntil - start);
}

void watch(const std::string& what, pid_t window, int seconds) {
    const double before = cpuSecondsOf(window);
    std::this_thread::sleep_for(std::chrono::seconds(seconds));
    const std::filesystem::directory_iterator descriptors(fmt::format("/proc/{}/fd", window));
    fmt::print("  {:<46} {:>8.1f} % of a core {:>6.0f} MB {:>6} descriptors\n", what,
               100 * (cpuSecondsOf(window) - before) / seconds, megabytesOf(window, "VmRSS"),
               std::distance(descriptors, std::filesystem::directory_iterator()));
    std::fflush(stdout);
}

void watchRecording(std::string_view steps, const std::function<void(pid_t)>& look) {
    const TemporaryFolder folder;
    Child target(workload(steps));
    target.readLine();
    target.resume();
    const Child window(apart(folder, {program("countertop"), "-p", std::to_string(target.pid())}),
                       "/dev/null");
    std::this_thread::sleep_for(std::chrono::seconds(3));
    look(window.pid());
}

} // namespace

void benchOpening(const std::string& session, const std::string& perfData) {
    if (run({"hotspot", "--version"}).status != 0) {
        fmt::print("  skipped: Hotspot is not installed\n");
        return;
    }
    report("From start until it is shown, beside Hotspot",
           secondsUntilQuiet({program("countertop"), session}), secondsUntilQuiet({"hotspot", perfData}), "s",
           "20x");
}

void benchOverload() {
    heading("The kernel's highest rate, on every CPU");
    const TemporaryFolder folder;
    const std::string rate(trim(must(readFile("/proc/sys/kernel/perf_event_max_sample_rate"))));
    const std::string said =
        run({program("countertop-cli"), "record", "-o", folder / "s.ctop", "--sample", "cpu-clock", "-F",
             rate, "--", "sh", "-c", "for cpu in $(seq $(nproc)); do \"$0\" deep 50 4000 & done; wait",
             program("workload")})
            .errors;
    const Snapshot session = must(loadSession(folder / "s.ctop"));
    const SampleStatistics samples = sampleStatistics(*session, {});
    fmt::print("  At {} Hz: {:.0f} samples a second, {} lost, {} stacks dropped, throttled {} times.\n", rate,
               static_cast<double>(samples.samples) / toSeconds(session->duration), samples.lost,
               samples.dropped, std::ranges::count(session->gaps, GapKind::Throttled, &Gap::kind));
}

void benchLiveWindow() {
    heading("The window's own cost");
    fmt::print("  {:<46} {:>8.0f} ms\n", "From start until the processes are listed",
               1e3 * secondsUntilQuiet({program("countertop")}));
    const TemporaryFolder folder;
    run({program("countertop-cli"), "record", "-o", folder / "s.ctop", "--", program("workload"), "spin",
         "200"});
    for (const auto& [what, command] : {std::pair{"Idle, listing processes", Strings{program("countertop")}},
                                        {"Idle, on a session", {program("countertop"), folder / "s.ctop"}}}) {
        const Child window(apart(folder, command), "/dev/null");
        std::this_thread::sleep_for(std::chrono::seconds(1));
        watch(what, window.pid(), 4);
    }
    watchRecording("pause spin 60000", [](pid_t window) { watch("Recording one busy thread", window, 5); });
    watchRecording("sleepers 500 1000 pause spin 60000",
                   [](pid_t window) { watch("And 500 that wake once a second", window, 5); });
    // Launched, since attaching to so many takes more descriptors than many machines allow.
    const Child window(apart(folder, {program("countertop"), "--", program("workload"), "sleepers", "5000",
                                      "1000", "spin", "10000"}),
                       "/dev/null");
    std::this_thread::sleep_for(std::chrono::seconds(4));
    watch("And 5,000", window.pid(), 5);
}

void benchSoak() {
    heading("Half an hour of recording with the window open");
    watchRecording("sleepers 20 100 pause spin 2000000", [](pid_t window) {
        for (int minute = 0; minute < 30; minute += 3) {
            watch(fmt::format("Minutes {} to {}", minute, minute + 3), window, 180);
        }
    });
}

} // namespace ctop::test
