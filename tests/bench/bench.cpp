// Measures Countertop beside its peers, in one run. It reports, and never fails for being slow.
#include "engine/analysis/comparison.h"
#include "engine/analysis/cost_tables.h"
#include "engine/analysis/explanation.h"
#include "engine/analysis/lanes.h"
#include "engine/analysis/line_costs.h"
#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/session/session_reader.h"
#include "engine/session/session_writer.h"
#include "tests/support/addr2line.h"
#include "tests/support/generated.h"
#include "tests/support/support.h"

#include "engine/formats/export.h"
#include <csignal>
#include <fstream>
#include <regex>

namespace {

using namespace ctop;
using namespace ctop::test;
namespace fs = std::filesystem;

struct Cost {
    double recorderSeconds = 0; ///< CPU time.
    double targetSeconds = 0;   ///< Wall-clock time.
    std::string said;
};

void report(std::string_view what, double ours, double peer, std::string_view unit, std::string_view goal) {
    fmt::print("  {:<44} {:>9.2f} {:>9.2f} {:<13} {:>7.2f}x   {}\n", what, ours, peer, unit, peer / ours,
               goal);
}

void heading(std::string_view title) {
    fmt::print("\n{:<46} {:>9} {:>9} {:<13} {:>8}   {}\n", title, "ours", "peer", "", "ahead", "goal");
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

/// The recorder is attached, not made to launch, so that its CPU time is its own.
Cost measure(Strings recorder, const Strings& command) {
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

struct Usage {
    double seconds = 0; ///< CPU time.
    double megabytes = 0;
};

/// Empty if it fails or is absent.
std::optional<Usage> usageOf(const Strings& command) {
    Child child(command, "/dev/null");
    child.readRest();
    return child.wait() == 0 ? std::optional(Usage{toSeconds(child.cpuTime()), child.peakMegabytes()})
                             : std::nullopt;
}

std::optional<Usage> perfparserUsage(const std::string& file) {
    return usageOf(
        {fmt::format("/usr/lib/{}-linux-gnu/libexec/hotspot-perfparser", trim(run({"uname", "-m"}).output)),
         "--input", file, "--output", "/dev/null", "--max-frames", "1024"});
}

void benchImport(const TemporaryFolder& folder, const std::optional<Usage>& perfparser) {
    const Usage ours =
        usageOf({program("countertop-cli"), "import", folder / "perf.data", "-o", folder / "i.ctop"}).value();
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

void benchRecording(const std::string& name, int scale) {
    heading(fmt::format("Recording {} at 10 kHz", name));
    if (!havePerf()) {
        return;
    }
    const TemporaryFolder folder;
    const Strings command = realProgram(name, folder, scale);
    const Cost ours = measure({program("countertop-cli"), "record", "-o", folder / "s.ctop", "--sample",
                               "cpu-clock", "-F", "10000"},
                              command);
    const Strings perf{"perf",  "record",       "-N",    "-e", "cpu-clock",         "-F",
                       "10000", "--call-graph", "dwarf", "-o", folder / "perf.data"};
    const Cost plain = measure(perf, command);
    const auto parsing = perfparserUsage(folder / "perf.data");
    benchImport(folder, parsing);
    const double perfSamples = numberIn(plain.said, R"(\((\d+) samples\))");
    const std::string statistics = run({"perf", "report", "--stats", "-i", folder / "perf.data"}).output;

    Strings compressing = perf;
    compressing.emplace_back("-z");
    measure(compressing, command);
    const double compressedSamples = numberIn(
        run({"perf", "report", "--stats", "-i", folder / "perf.data"}).output, R"(SAMPLE events:\s+(\d+))");

    const SampleStatistics samples = sampleStatistics(*must(loadSession(folder / "s.ctop")), {});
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
    fmt::print("  Ours: {} samples, {} lost, {:.2f} % reach their root. perf: {} samples, {} losses.\n",
               samples.samples, samples.lost, 100 - 100 * static_cast<double>(samples.truncated()) / count,
               perfSamples, numberIn(statistics, R"(LOST events:\s+(\d+))"));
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

double bestMilliseconds(const std::function<void()>& work) {
    Nanos best = std::numeric_limits<Nanos>::max();
    for (int round = 0; round < 3; ++round) {
        const Nanos start = now();
        work();
        best = std::min(best, now() - start);
    }
    return 1e3 * toSeconds(best);
}

void benchWaits() {
    heading("A stack at each wait of 2,000 threads");
    if (!havePerf()) {
        return;
    }
    const TemporaryFolder folder;
    const Strings command = workload("sleepers 2000 200 sleep 8000");
    const Cost ours =
        measure({program("countertop-cli"), "record", "-o", folder / "s.ctop", "--off-cpu"}, command);
    const Cost plain = measure({"perf", "record", "-N", "-e", "context-switches", "-c", "1",
                                "--switch-events", "--call-graph", "dwarf", "-o", folder / "perf.data"},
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

void benchQueries() {
    heading("10 M samples, 1 M stack nodes, an hour");
    const Session session = generatedSession(1, {.samples = 10'000'000,
                                                 .stacks = 1'000'000,
                                                 .functions = 20'000,
                                                 .threads = 14,
                                                 .intervals = 36'000});
    const Selection range{{session.duration / 4, session.duration * 3 / 4}};
    CallPaths paths;
    paths.extend(session);
    const double plain =
        bestMilliseconds([&] { std::ignore = stackWeights(session, range, {}, Weight::Period); });
    const auto weighed = [&] { return weighStacks(session, paths, {{range, {}}}); };
    const TreeShape onScreen{false, std::set<NodeKey>()};
    report("Half of it to a tree, beside one plain pass",
           bestMilliseconds([&] { std::ignore = callTreeOf(session, weighed(), onScreen); }), plain, "ms",
           "2x");
    Selection focused = range;
    focused.filters = {{StackFilter::Kind::Hide, "f7"}};
    const std::vector<std::pair<std::string, std::function<void()>>> views{
        {"inverted",
         [&] {
             std::ignore = callTreeOf(session, weighed(), {true, onScreen.opened});
         }},
        {"filtered",
         [&] {
             std::ignore = callTreeOf(session, weighStacks(session, paths, {{focused, {}}}), onScreen);
         }},
        {"by thread",
         [&] {
             std::ignore = groupStacks(session, paths, weighed(), {{range, {}}}, Grouping::Thread);
         }},
        {"functions", [&] { std::ignore = functionCosts(weighed()); }},
        {"source", [&] { std::ignore = lineCostsOf(session, paths, weighed(), FunctionId{7}); }},
        {"explain", [&] { std::ignore = explainRange(session, paths, range, {}); }},
        {"compare", [&] {
             std::ignore = compare({session, paths, {}}, {session, paths, range}, {}, true);
         }}};
    for (const auto& [name, view] : views) {
        fmt::print("  {:<44} {:>9.2f} ms\n", "The same, " + name, bestMilliseconds(view));
    }
    for (const ExportFormat format : {ExportFormat::Folded, ExportFormat::Pprof, ExportFormat::Firefox,
                                      ExportFormat::Svg, ExportFormat::Csv}) {
        std::ofstream nowhere("/dev/null");
        const Nanos start = now();
        writeExport(session, {format, range}, nowhere);
        fmt::print("  {:<44} {:>9.2f} ms\n", fmt::format("The same, exported as {}", wordFor(format)),
                   1e3 * toSeconds(now() - start));
    }
    const TemporaryFolder folder;
    const double saving = bestMilliseconds([&] { must(saveSession(session, folder / "s.ctop")); });
    fmt::print("  Saving takes {:.0f} ms, and opening {:.0f} ms.\n", saving,
               bestMilliseconds([&] { must(loadSession(folder / "s.ctop")); }));
}

/// The share of perf's stacks whose outermost frame is where programs and threads start.
double perfRootShare(const std::string& file, bool ofCountertop) {
    const std::string text =
        run({"perf", "script", "-i", file, "-F", "ip,sym,dso", "--no-inline", "--max-stack", "9999",
             ofCountertop ? "--comms=countertop-cli,ctop-engine,ctop-ingest,ctop-publish,ctop-lines"
                          : "--force"})
            .output;
    double all = 0;
    double rooted = 0;
    std::array<std::string_view, 2> last;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = trim(takeUntil(rest, '\n'));
        if (line.empty() && !last[1].empty()) {
            ++all;
            rooted += std::regex_search(std::string(last[0]) + std::string(last[1]),
                                        std::regex("__libc_start_main|clone3? | _start |_dl_start"))
                          ? 1
                          : 0;
        }
        last = {line.empty() ? line : last[1], line};
    }
    return rooted / all;
}

void benchRoots() {
    heading("Stacks that reach their root, at default settings");
    for (const char* name : {"redis", "sqlite3", "python3", "cc1plus", "rust", "openssl", "countertop"}) {
        const TemporaryFolder folder;
        const auto recordWith =
            [command =
                 realProgram(name, folder, name == std::string_view("cc1plus") ? 1 : 4)](Strings recorder) {
                recorder.emplace_back("--");
                std::ranges::copy(command, std::back_inserter(recorder));
                run(recorder);
            };
        // Its own threads count, not the program that it records.
        const bool ofCountertop = name == std::string_view("countertop");
        recordWith({program("countertop-cli"), "record", "-o", folder / "s.ctop",
                    ofCountertop ? "--no-descendants" : "-F999"});
        recordWith(
            {"perf", "record", "-N", "-F", "999", "--call-graph", "dwarf", "-o", folder / "perf.data"});
        const Snapshot session = must(loadSession(folder / "s.ctop"));
        const SampleStatistics samples = sampleStatistics(*session, {});
        fmt::print("  {:<44} {:>9.2f} {:>9.2f} % of {}; most others end in {}\n", name,
                   100 -
                       100 * static_cast<double>(samples.truncated()) / static_cast<double>(samples.samples),
                   100 * perfRootShare(folder / "perf.data", ofCountertop), samples.samples,
                   chiefCauseOfTruncation(*session, {}).value_or("nothing"));
    }
}

void benchNames(const std::string& path) {
    const Agreement agreement = compareWithAddr2line(*must(loadSession(path)), 10'000);
    fmt::print("{} of {} addresses differ from eu-addr2line: {}. For {} more, only binutils agrees.\n",
               agreement.differing.size(), agreement.compared, fmt::join(agreement.differing, " "),
               agreement.byBinutils);
}

} // namespace

int main(int count, char** arguments) {
    std::vector<std::pair<std::string, std::function<void()>>> rows{
        {"sqlite3", [] { benchRecording("sqlite3", 4); }},
        {"python3", [] { benchRecording("python3", 4); }},
        {"cc1plus", [] { benchRecording("cc1plus", 3); }},
        {"roots", benchRoots},
        {"counting", benchCounting},
        {"waits", benchWaits},
        {"queries", benchQueries}};
    const Strings wanted(arguments + 1, arguments + count);
    for (const std::string& word : wanted) {
        if (word.ends_with(".ctop")) {
            rows.emplace_back(word, [word] { benchNames(word); });
        }
    }
    for (const auto& [name, bench] : rows) {
        try {
            if (wanted.empty() || std::ranges::count(wanted, name) > 0) {
                bench();
            }
        } catch (const std::exception& error) {
            fmt::print("  skipped: {}\n", error.what());
        }
        std::fflush(stdout);
    }
}
