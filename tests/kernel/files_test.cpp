// Long runs, streams and perf's own recordings.
#include "engine/base/files.h"
#include "engine/session/blocks.h"
#include "engine/session/session_reader.h"
#include "tests/kernel/cli_fixture.h"

namespace ctop::test {
namespace {

using Files = Cli;

TEST_F(Files, AFlightRecorderKeepsTheEndAndSavesWhenARuleFires) {
    Strings command = recordCommand({"--keep", "1", "-e", "mem:watched:w:u", "--sample", "cpu-clock",
                                     "--rule", "mem:watched:w:u > 100: save", "--"});
    std::ranges::copy(workload("spin 1500 events 500 spin 2500 events 7", "workload-fixed"),
                      std::back_inserter(command));
    ASSERT_EQ(run(command).status, 0);
    const Snapshot last = must(loadSession(session_));
    EXPECT_NEAR(toSeconds(last->duration), 1.05, 0.2);
    EXPECT_EQ(amountOf(totalsOf(*last, "mem:watched:w:u").total), 7);
    EXPECT_GT(shareOf(foldedOf(*last), "main;.*heavy"), 0.8);
    const Snapshot copy = must(loadSession(folder_ / "s-1.ctop"));
    EXPECT_TRUE(copy->complete);
    EXPECT_EQ(amountOf(totalsOf(*copy, "mem:watched:w:u").total), 500);
}

TEST_F(Files, AFlightRecorderNeverCutsAReading) {
    ASSERT_EQ(record({"--keep", "1", "--interval", "2500", "--duration", "3.5"}, "spin 9000").status, 0);
    const Snapshot session = must(loadSession(session_));
    EXPECT_LT(amountOf(totalsOf(*session, "task-clock").total),
              1.02 * static_cast<double>(session->duration));
}

TEST_F(Files, NoCommandReplacesItsInputOrASession) {
    const std::string stacks = folder_.write("s.ctop.old", "main 1\n");
    expectFailure(cli({"import", stacks, "-o", session_}), 1, "would overwrite");
    ASSERT_EQ(cli({"import", stacks, "-o", folder_ / "other"}).status, 0);
    ASSERT_EQ(cli({"import", folder_ / "other", "-o", session_}).status, 0);
    expectFailure(exported("folded", {"-o", folder_ / "other"}), 1, "would overwrite a session");
    EXPECT_EQ(exported("folded").output, "main 1\n");
}

TEST_F(Files, ARecordingStopsAtItsMemoryLimit) {
    expectFailure(record({"--memory-limit", "1", "-F", "10000", "--sample", "cpu-clock"}, "spin 60000"), 0,
                  "memory");
    EXPECT_EQ(summary()["complete"], true);
    EXPECT_LT(summary()["duration_seconds"], 30);
}

TEST_F(Files, AStreamHoldsTheSessionAloneAndNoSecrets) {
    const Outcome outcome =
        run({"env", "SECRET=hunter2hunter2", program("countertop-cli"), "record", "-o", "-", "--", "sh", "-c",
             "echo noise; exec \"$0\" spin 200", program("workload")});
    expectFailure(outcome, 0, "noise");
    folder_.write("s.ctop", outcome.output);
    EXPECT_EQ(summary()["complete"], true);
    const Descriptor file =
        must(openFile(folder_.write("blocks", outcome.output.substr(fileSignature.size()))));
    BlockDecoder decoder(file.get());
    while (const auto block = must(decoder.next())) {
        EXPECT_THAT(block->payload, testing::Not(HasSubstr("hunter2")));
    }
}

TEST_F(Files, APerfRecordingGivesWhatPerfReports) {
    const std::string data = folder_ / "perf.data";
    Strings command{"perf",        "record", "-N",   "-z", "-e", "cpu-clock:u", "--call-graph",
                    "dwarf,32768", "-m",     "1024", "-o", data, "--"};
    std::ranges::copy(realProgram("sqlite3", folder_), std::back_inserter(command));
    if (const Outcome outcome = run(command); outcome.status != 0) {
        GTEST_SKIP() << "perf cannot record here: " << outcome.errors;
    }
    ASSERT_EQ(cli({"import", data, "-o", session_}).status, 0);
    Folded ours;
    for (const auto& [stack, count] : parseFolded(exported("folded", {"--weight", "samples"}).output)) {
        ours[stack.substr(stack.rfind(';') + 1)] += count;
    }
    std::istringstream report(run({"perf", "report", "-i", data, "--stdio", "-q", "--no-children", "-g",
                                   "none", "-F", "sample,sym"})
                                  .output);
    std::uint64_t total = 0;
    int compared = 0;
    for (std::string count, mode, name; report >> count >> mode >> name; total += std::stoull(count)) {
        if (name.starts_with("sqlite3") && compared++ < 5) {
            EXPECT_EQ(ours[name], std::stoull(count)) << name;
        }
    }
    EXPECT_GE(compared, 5);
    EXPECT_EQ(summary()["samples"], total);
    EXPECT_GT(shareOf(parseFolded(exported("folded").output), "__libc_start_main.*sqlite3_step"), 0.9);

    std::filesystem::resize_file(data, std::filesystem::file_size(data) / 2);
    expectFailure(cli({"import", data, "-o", session_}), 0, "cut short");
    EXPECT_EQ(summary()["complete"], false);
    EXPECT_GT(shareOf(parseFolded(exported("folded").output), "sqlite3_step"), 0.9);
}

} // namespace
} // namespace ctop::test
