// Recording and importing real programs, beside perf, Hotspot and samply.
#include "engine/analysis/lanes.h"
#include "engine/base/text.h"
#include "engine/session/session_reader.h"
#include "tests/bench/bench.h"

namespace ctop::test {
namespace {

namespace fs = std::filesystem;

struct RecordingCost {
    double recorderSeconds = 0; ///< CPU time.
    double targetSeconds = 0;   ///< Wall-clock time.
    std::string said;
};

/// The recorder is attached, not made to launch, so that its CPU time is its own.
RecordingCost measure(Strings recorder, const Strings& command) {
    Strings held{"sh", "-c", "read go && exec \"$@\" >/dev/null", "sh"};
    held.insert(held.end(), command.begin(), command.end());
    Child target(held);
    recorder.insert(recorder.end(), {"-p", std::to_string(target.pid())});
    Child child(recorder);
    std::this_thread::sleep_for(std::chrono::milliseconds(700));
    const Nanos start = now();
    target.resume();
    target.wait();
    const Nanos elapsed = now() - start;
    const std::string said = child.readRest();
    child.wait();
    return {toSeconds(child.cpuTime()), toSeconds(elapsed), said};
}

std::optional<Usage> perfparserUsage(const std::string& file) {
    return usageOf(
        {fmt::format("/usr/lib/{}-linux-gnu/libexec/hotspot-perfparser", trim(run({"uname", "-m"}).output)),
         "--input", file, "--output", "/dev/null", "--max-frames", "1024"});
}

void benchImport(const TemporaryFolder& folder, const std::optional<Usage>& perfparser) {
    const Usage ours =
        usageOf({program("countertop-cli"), "import", folder / "perf.data", "-o", folder / "i.ctop"}).value();
    const Usage first = usageOf({"env", "XDG_CACHE_HOME=" + folder / "cache", program("countertop-cli"),
                                 "import", folder / "perf.data", "-o", folder / "j.ctop"})
                            .value();
    fmt::print("  The first import under a kernel, which fills the cache of its symbols, takes {:.3f} s.\n",
               first.seconds);
    if (perfparser) {
        report("Importing perf's file, beside Hotspot", ours.seconds, perfparser->seconds, "s of CPU", "5x");
        report("The same, in memory", ours.megabytes, perfparser->megabytes, "MB", "1x");
    }
    if (const auto samply = usageOf(
            {"samply", "import", "--save-only", "-o", folder / "samply.json.gz", folder / "perf.data"})) {
        report("The same, beside samply, which names nothing", ours.seconds, samply->seconds, "s of CPU",
               "2x");
        report("Size, beside samply's", static_cast<double>(fs::file_size(folder / "i.ctop")) / 1e3,
               static_cast<double>(fs::file_size(folder / "samply.json.gz")) / 1e3, "kB", "1x");
    } else {
        fmt::print("  skipped: samply is not installed\n");
    }
}

} // namespace

void benchRecording(const std::string& name, int scale) {
    heading(fmt::format("Recording {} at 10 kHz, size {}", name, scale));
    if (!havePerf()) {
        return;
    }
    const TemporaryFolder folder;
    const Strings command = realProgram(name, folder, scale);
    run(command); // Whoever came first would pay for cold caches and untouched memory.
    const RecordingCost ours = measure({program("countertop-cli"), "record", "-o", folder / "s.ctop",
                                        "--sample", "cpu-clock", "-F", "10000"},
                                       command);
    const Strings perf{"perf",  "record",       "-N",    "-e", "cpu-clock",         "-F",
                       "10000", "--call-graph", "dwarf", "-o", folder / "perf.data"};
    const RecordingCost plain = measure(perf, command);
    const auto parsing = perfparserUsage(folder / "perf.data");
    benchImport(folder, parsing);
    const double perfSamples = numberIn(plain.said, R"(\((\d+) samples\))");
    const std::string statistics = run({"perf", "report", "--stats", "-i", folder / "perf.data"}).output;

    benchOpening(folder / "i.ctop", folder / "perf.data");

    Strings compressing = perf;
    compressing.emplace_back("-z");
    measure(compressing, command);
    const double compressedSamples = numberIn(
        run({"perf", "report", "--stats", "-i", folder / "perf.data"}).output, R"(SAMPLE events:\s+(\d+))");

    const Snapshot session = must(loadSession(folder / "s.ctop"));
    const SampleStatistics samples = sampleStatistics(*session, {});
    const auto count = static_cast<double>(samples.samples);
    const double ourCost = 1e6 * ours.recorderSeconds / count;
    report("CPU, beside perf record alone", ourCost, 1e6 * plain.recorderSeconds / perfSamples, "us a sample",
           "");
    if (parsing) {
        report("CPU to named stacks, beside perf + Hotspot", ourCost,
               1e6 * (plain.recorderSeconds + parsing->seconds) / perfSamples, "us a sample", "5x");
    } else {
        fmt::print("  skipped: Hotspot is not installed\n");
    }
    report("Size with names, beside perf record -z",
           static_cast<double>(fs::file_size(folder / "s.ctop")) / count,
           static_cast<double>(fs::file_size(folder / "perf.data")) / compressedSamples, "B a sample", "10x");
    report("Time that the target took", ours.targetSeconds, plain.targetSeconds, "s", "1x");
    fmt::print("  Ours: {} samples, {} lost, {:.2f} % reach their root. perf: {} samples, {} lost.\n",
               samples.samples, samples.lost, rootShare(*session), perfSamples,
               numberIn(statistics, R"(clock stats:[^]*LOST_SAMPLES events:\s+(\d+))"));
}

void benchCounting() {
    heading("4 events on 500 threads every 10 ms");
    if (!havePerf()) {
        return;
    }
    const TemporaryFolder folder;
    Child target(workload("sleepers 500 1000 pause"));
    target.readLine();
    const std::string events = "task-clock,page-faults,context-switches,cpu-migrations";
    const auto shareOfCore = [&](Strings command) {
        command.insert(command.end(), {"-e", events, "-p", std::to_string(target.pid())});
        Child child(command, "/dev/null");
        const Nanos start = now();
        std::this_thread::sleep_for(std::chrono::seconds(8));
        ::kill(child.pid(), SIGINT);
        child.wait();
        return 100 * toSeconds(child.cpuTime()) / toSeconds(now() - start);
    };
    const double ours = shareOfCore(
        {program("countertop-cli"), "record", "-o", folder / "s.ctop", "--no-sample", "--interval", "10"});
    report("CPU, beside perf stat --per-thread", ours,
           shareOfCore({"perf", "stat", "--per-thread", "-I", "10"}), "% of a core", "10x");
    const Snapshot session = must(loadSession(folder / "s.ctop"));
    fmt::print("  Ours read every {:.2f} ms. Each thread wakes once a second.\n",
               1e3 * toSeconds(session->duration) / static_cast<double>(session->intervals.size()));
}

void benchWaits() {
    heading("A stack at each wait of 2,000 threads");
    if (!havePerf()) {
        return;
    }
    const TemporaryFolder folder;
    const Strings command = workload("sleepers 2000 200 sleep 8000");
    const RecordingCost ours = measure(
        {program("countertop-cli"), "record", "-o", folder / "s.ctop", "--off-cpu", "-e", "task-clock"},
        command);
    const RecordingCost plain =
        measure({"perf", "record", "-N", "-e", "context-switches", "-c", "1", "--switch-events",
                 "--call-graph", "dwarf", "-o", folder / "perf.data"},
                command);
    report("CPU to named stacks, beside perf + Hotspot", ours.recorderSeconds,
           plain.recorderSeconds + perfparserUsage(folder / "perf.data").value_or(Usage()).seconds, "s",
           "5x");
    const Snapshot session = must(loadSession(folder / "s.ctop"));
    Schedule schedule;
    schedule.extend(*session);
    fmt::print("  {} changes of state. A screen of lanes takes {:.1f} ms.\n", session->stateChanges.size(),
               bestMilliseconds([&] {
                   std::ignore = lanesOf(schedule, {.view = {0, session->duration}});
               }));
}

} // namespace ctop::test
