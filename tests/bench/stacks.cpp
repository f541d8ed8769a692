// How right stacks and names are, beside perf and eu-addr2line.
#include "engine/base/text.h"
#include "engine/session/session_reader.h"
#include "tests/bench/bench.h"
#include "tests/support/addr2line.h"

namespace ctop::test {
namespace {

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

/// Without the copier, stacks are completed as an ordinary user's are.
Strings ourRecorder(bool withCopier) {
    return {program("countertop-cli"), "record", "--action",
            withCopier ? "cpu-clock;deep-stacks" : "cpu-clock;deep-stacks=no"};
}

void benchCopying() {
    heading("Percent of a target's time in interrupts: ours, ours without BPF, perf's");
    const TemporaryFolder folder;
    shell(folder, "cc -O2 $W/interrupted.c -o app");
    for (const std::string rate : {"999", "10000"}) {
        for (const std::string kibibytes : {"2", "128", "950"}) {
            const auto takenBy = [&](Strings recorder) {
                recorder.insert(recorder.end(),
                                {"-F", rate, "-o", folder / "out", "--", folder / "app", kibibytes});
                return std::string(trim(run(recorder).output));
            };
            fmt::print("  {:>4} KiB of stack at {:>5} Hz {:>9} {:>9} {:>9}\n", kibibytes, rate,
                       takenBy(ourRecorder(true)), takenBy(ourRecorder(false)),
                       takenBy({"perf", "record", "-N", "--call-graph", "dwarf"}));
        }
    }
}

} // namespace

double rootShare(const Session& session) {
    const SampleStatistics samples = sampleStatistics(session, {});
    return 100 - 100 * static_cast<double>(samples.truncated()) / static_cast<double>(samples.samples);
}

void benchRoots() {
    heading("Stacks that reach their root at default settings: ours, ours without BPF, perf's");
    for (const auto& [name, scale] : std::vector<std::pair<std::string, int>>{{"redis", 4},
                                                                              {"sqlite3", 4},
                                                                              {"python3", 4},
                                                                              {"cc1plus", 1},
                                                                              {"cc1plus", 3},
                                                                              {"rust", 4},
                                                                              {"openssl", 4},
                                                                              {"countertop", 4}}) {
        const TemporaryFolder folder;
        const auto recordWith = [command = realProgram(name, folder, scale)](Strings recorder) {
            recorder.emplace_back("--");
            std::ranges::copy(command, std::back_inserter(recorder));
            run(recorder);
        };
        // Its own threads count, not the program that it records.
        const bool ofCountertop = name == "countertop";
        const auto ours = [&](Strings recorder) {
            recorder.insert(recorder.end(),
                            {"-o", folder / "s.ctop", ofCountertop ? "--no-descendants" : "-F999"});
            recordWith(recorder);
            return must(loadSession(folder / "s.ctop"));
        };
        const Snapshot session = ours({program("countertop-cli"), "record"});
        recordWith(
            {"perf", "record", "-N", "-F", "999", "--call-graph", "dwarf", "-o", folder / "perf.data"});
        fmt::print("  {:<34} {:>9.2f} {:>9.2f} {:>9.2f} % of {}; most others end in {}\n", name,
                   rootShare(*session), rootShare(*ours(ourRecorder(false))),
                   100 * perfRootShare(folder / "perf.data", ofCountertop), session->samples.size(),
                   chiefCauseOfTruncation(*session, {}).value_or("nothing"));
    }
    benchCopying();
}

void benchNames(const std::string& path) {
    const Agreement agreement = compareWithAddr2line(*must(loadSession(path)), 10'000);
    fmt::print("{} of {} addresses differ from eu-addr2line: {}. For {} more, only binutils agrees.\n",
               agreement.differing.size(), agreement.compared, fmt::join(agreement.differing, " "),
               agreement.byBinutils);
}

} // namespace ctop::test
