// Work on saved sessions, in the engine and on the command line.
#include "engine/analysis/frame_metrics.h"
#include "engine/analysis/trunk.h"
#include "engine/session/session_writer.h"
#include "tests/bench/bench.h"

#include <random>

namespace ctop::test {

void benchRanges() {
    heading("Ranges of 10 M samples with 1 M stack nodes, to a call tree");
    const double before = megabytesOf(::getpid(), "VmRSS");
    const Session session = sessionOfScale(10);
    const double stored = megabytesOf(::getpid(), "VmRSS") - before;
    CallPaths paths;
    Trunk trunk;
    const double first = millisecondsFor([&] { std::ignore = trunk.treeOf(session, paths, {{}}); });
    std::mt19937_64 dice(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same ranges in every run.
    for (const Nanos percent : {90, 50, 10, 1}) {
        constexpr int rounds = 20;
        const Nanos length = session.duration / 100 * percent;
        double ours = 0;
        double plain = 0;
        for (int round = 0; round < rounds; ++round) {
            const auto begin =
                static_cast<Nanos>(dice() % static_cast<std::uint64_t>(session.duration - length));
            const std::vector<Weighing> range{{{{begin, begin + length}}, {}}};
            plain += millisecondsFor(
                [&] { std::ignore = stackWeights(session, range.front().selection, {}, Weight::Period); });
            ours += millisecondsFor([&] {
                if (!trunk.treeOf(session, paths, range)) {
                    std::ignore =
                        callTreeOf(session, weighStacks(session, paths, range), {false, std::set<NodeKey>()});
                }
            });
        }
        report(fmt::format("{} % of it, beside one plain pass", percent), ours / rounds, plain / rounds, "ms",
               percent >= 50 ? "2x" : "");
    }
    fmt::print(
        "  The first query takes {:.0f} ms. The session takes {:.1f} bytes a sample, with all its other "
        "tables.\n",
        first, stored * 1e6 / static_cast<double>(session.samples.size()));
}

void benchCommands() {
    heading("The command line: ms and MB for 1 M samples, then for ten times the session");
    const TemporaryFolder folder;
    const auto cost = [](Strings command) {
        command.insert(command.begin(), program("countertop-cli"));
        std::optional<Usage> usage;
        const double elapsed = millisecondsFor([&] { usage = usageOf(command); });
        return usage ? fmt::format("{:>8.0f} {:>6.0f}", elapsed, usage->megabytes) : "        refused";
    };
    for (const Strings& command :
         std::vector<Strings>{{"--version"},
                              {"processes"},
                              {"list", "cache"},
                              {"record", "-o", folder / "true.ctop", "--", "true"}}) {
        fmt::print("  {:<46} {}\n", command.front(), cost(command));
    }
    for (const std::size_t scale : {1U, 10U}) {
        inOwnProcess(
            [&] { must(saveSession(sessionOfScale(scale), folder / fmt::format("{}.ctop", scale))); });
    }
    const auto atBothSizes = [&](const std::string& what,
                                 const std::function<Strings(const std::string&)>& command) {
        fmt::print("  {:<46} {} {}\n", what, cost(command(folder / "1")), cost(command(folder / "10")));
    };
    for (const Strings& options : std::vector<Strings>{{"summary"},
                                                       {"functions"},
                                                       {"functions", "--hide-function", "f7"},
                                                       {"explain", "--to", "60"},
                                                       {"folded"},
                                                       {"svg"},
                                                       {"pprof"},
                                                       {"firefox"},
                                                       {"csv"},
                                                       {"session", "--to", "180"}}) {
        atBothSizes(fmt::format("export {}", fmt::join(options, " ")), [&](const std::string& stem) {
            Strings command{"export", stem + ".ctop", "-o", stem + "-out." + options.front(), "--format"};
            std::ranges::copy(options, std::back_inserter(command));
            return command;
        });
    }
    atBothSizes("diff", [](const std::string& stem) {
        return Strings{"diff", stem + ".ctop", stem + ".ctop"};
    });
    for (const std::string format : {"folded", "pprof"}) {
        atBothSizes("import " + format, [&](const std::string& stem) {
            return Strings{"import", fmt::format("{}-out.{}", stem, format), "-o",
                           fmt::format("{}-{}.ctop", stem, format)};
        });
    }
}

} // namespace ctop::test
