#include "engine/session/session_reader.h"
#include "engine/session/session_writer.h"
#include "engine/symbols/binary.h"
#include "tests/kernel/kernel_test.h"

namespace ctop::test {
namespace {

class Builds : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Workload, Builds,
                         testing::Values("workload", "workload-fixed", "workload-static",
                                         "workload-debug-frame", "workload-frame-pointers"));

TEST_P(Builds, GiveTheSameStacks) {
    const Folded stacks = foldedOf(*sampled(workload("split 200", GetParam())));
    EXPECT_GT(shareOf(stacks, "^_start;.*;main;split;(heavy|light)"), 0.9);
}

TEST(Stacks, AKnownSplitComesOutWithinThreePointsAndAgreesWithTheCount) {
    const Snapshot session = sampled(workload(inGuest() ? "split 600" : "split 2000"));
    const Folded stacks = foldedOf(*session, Weight::Period);
    EXPECT_NEAR(weightOf(stacks, "split;heavy") / weightOf(stacks, "split;"), 0.75, 0.03);
    const double sampledTime = weightOf(stacks, hasKernelAccess() ? "^_start" : "^");
    EXPECT_NEAR(sampledTime / amountOf(totalsOf(*session, "task-clock").total), 1, 0.05);
}

TEST(Stacks, KernelTimeIsSampledOrElseAccountedFor) {
    const Folded stacks = foldedOf(*sampled(workload("kernel 300")), Weight::Period);
    EXPECT_GT(
        weightOf(stacks, hasKernelAccess() ? "main;read_zeros;.*read;.*sys_read" : "^\\[not sampled\\]$"),
        250e6);
}

TEST(Stacks, TimeInThreadsShorterThanThePeriodIsShownAsNotSampled) {
    const Snapshot session = sampled(workload("short-spins 500 200"));
    // Timers on whole CPUs also see the end of a thread's exit, where its own clock has stopped.
    EXPECT_THAT(weightOf(foldedOf(*session, Weight::Period), "^") /
                    amountOf(totalsOf(*session, "task-clock").total),
                testing::AllOf(testing::Gt(0.89), testing::Lt(1.35)));
}

TEST(Stacks, ReachTheRootFromThreadsForksAndExecs) {
    Strings command = workload("thread-spin 100 child split 100 exec");
    const Strings second = workload("deep 3 100", "workload-fixed");
    command.insert(command.end(), second.begin(), second.end());
    const Snapshot session = sampled(command);
    const Folded stacks = foldedOf(*session);
    EXPECT_GT(weightOf(stacks, "^[^[].*spin_thread;heavy"), 70);
    EXPECT_GT(weightOf(stacks, "^_start;.*main;split;"), 70);
    EXPECT_GT(weightOf(stacks, "^_start;.*main;deep;recurse;recurse;recurse;heavy"), 70);
    EXPECT_EQ(session->processes.size(), 2);
}

TEST(Stacks, PassThroughSignalFrames) {
    SKIP_UNLESS(!inGuest());
    EXPECT_GT(
        shareOf(foldedOf(*sampled(workload("signals 200"))), "^_start;.*main;signals;.*;on_signal;heavy"),
        0.9);
    EXPECT_GT(
        shareOf(foldedOf(*sampled(workload("signals-elsewhere 200"))), "^\\[truncated\\];.*;on_signal;heavy"),
        0.9);
}

TEST(Stacks, ReachTheRootFromTheCodeThatEndsAProgram) {
    SKIP_UNLESS(!inGuest());
    const auto binary = Binary::openPath(program("workload-fixed"));
    const ElfHandle elf = binary->openElf();
    const std::vector<Section> sections = sectionsOf(elf.get());
    const auto start = std::ranges::find(sections, ".fini", &Section::name)->header.sh_addr;
    const Snapshot session = recordAll(commandTarget(workload("spin 1", "workload-fixed")),
                                       configOf("", fmt::format("mem:{:#x}:x:u/period=1/", start)));
    EXPECT_EQ(weightOf(foldedOf(*session), "^_start;.*;exit;"), 1);
}

TEST(Stacks, PassThroughTheVdso) {
    EXPECT_GT(shareOf(foldedOf(*sampled(workload("clock 200"))), "^_start;.*main;read_clock"),
              inGuest() ? 0.9 : 0.95);
}

TEST(Stacks, NameABpfProgramThatIsLoadedWhileRecording) {
    SKIP_UNLESS(::geteuid() == 0 && !inGuest() && run(workload("bpf 1")).status == 0);
    Child target(workload("kernel 400 bpf 300 pause"));
    const auto recorder = startRecording({.ids = {target.pid()}}, configOf("", "cpu-clock"));
    target.readLine();
    EXPECT_GT(weightOf(foldedOf(*stopRecording(*recorder)), "run_bpf;.*;bpf_prog_[0-9a-f]+_spinner$"), 200);
}

TEST(Stacks, OfAStrippedProgramNameTheModuleAndStillGroupByFunction) {
    const Folded stacks = foldedOf(*sampled(workload("spin 200", "workload-stripped")));
    EXPECT_GT(shareOf(stacks, "^workload-stripped\\+0x[0-9a-f]+;.*;workload-stripped\\+0x[0-9a-f]+$"), 0.7);
    EXPECT_GT(static_cast<double>(std::ranges::max_element(stacks, {}, &Folded::value_type::second)->second),
              0.7 * weightOf(stacks, "^"));
}

TEST(Stacks, KeepTheirNamesWhenTheBinaryIsReplacedAndInTheSavedSession) {
    const TemporaryFolder folder;
    std::filesystem::copy(program("workload"), folder / "app");
    Child target({folder / "app", "pause", "split", "200"});
    target.readLine();
    std::filesystem::remove(folder / "app");
    std::filesystem::copy(program("workload-static"), folder / "app");

    const auto recorder = startRecording({.ids = {target.pid()}}, configOf("task-clock", "cpu-clock"));
    waitUntil([&] { return recorder->snapshot() != nullptr; });
    target.resume();
    recorder->wait();
    must(saveSession(*recorder->snapshot(), folder / "s.ctop"));
    std::filesystem::remove(folder / "app");
    const Snapshot loaded = must(loadSession(folder / "s.ctop"));
    EXPECT_TRUE(*loaded == *recorder->snapshot());
    EXPECT_GT(shareOf(foldedOf(*loaded), "^_start;.*main;split;(heavy|light)"), 0.9);
}

TEST(Stacks, OfTwoEventsNeverMixAndPeriodsAddUp) {
    const Snapshot session = recordAll(commandTarget(workload("pin 0 spin 100 faults 20000")),
                                       configOf("", "cpu-clock,page-faults/period=100/"));
    const Folded faults = foldedOf(*session, Weight::Period, {}, SourceId{1});
    EXPECT_NEAR(weightOf(faults, "touch_pages"), 20000, 100);
    EXPECT_LE(weightOf(faults, "heavy"), 100);
    EXPECT_NEAR(weightOf(foldedOf(*session, Weight::Period), "heavy"), 100e6, 20e6);
}

class RealPrograms : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(, RealPrograms,
                         testing::Values("sqlite3", "python3", "cc1plus", "redis", "rust", "openssl",
                                         "countertop"));

TEST_P(RealPrograms, ReachTheirRootAtDefaultSettings) {
    const TemporaryFolder folder;
    const Snapshot session = recordAll(commandTarget(realProgram(GetParam(), folder)),
                                       must(directHost()->preset("Overview")).config);
    const SampleStatistics statistics = sampleStatistics(*session, {});
    ASSERT_GT(statistics.samples, 200);
    fmt::print("{} of {} stacks are truncated, most in {}\n", statistics.truncated(), statistics.samples,
               chiefCauseOfTruncation(*session, {}).value_or("nothing"));
    EXPECT_LT(static_cast<double>(statistics.truncated()),
              (copiesDeepStacks() ? 0.005 : 0.02) * static_cast<double>(statistics.samples));
    EXPECT_GT(shareOf(foldedOf(*session), "^([^[;]+;__libc_start_main|[^[;]*clone|libc\\.so)"), 0.95);
}

} // namespace
} // namespace ctop::test
