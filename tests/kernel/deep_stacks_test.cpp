// Stacks that a sample cannot hold.
#include "engine/analysis/samples.h"
#include "tests/kernel/kernel_test.h"

namespace ctop::test {
namespace {

std::ptrdiff_t countOf(const Session& session, StackStatus status) {
    return std::ranges::count(session.samples, status, &Sample::status);
}

class CopiedStacks : public testing::Test {
protected:
    void SetUp() override { SKIP_UNLESS(copiesDeepStacks()); }

    /// How many stacks reach `heavy` from the root through `caller`, which all must do with `levels` between.
    static double divesOf(const Folded& stacks, const std::string& caller, std::size_t levels) {
        const std::string way = ";dive;" + caller;
        double found = 0;
        for (const auto& [stack, weight] : stacks) {
            if (const std::size_t top = stack.find(way), leaf = stack.find(";heavy");
                top != std::string::npos && leaf != std::string::npos && !stack.starts_with('[')) {
                EXPECT_EQ(leaf - top, way.size() + levels * std::string_view(";recurse").size());
                found += static_cast<double>(weight);
            }
        }
        return found;
    }
};

TEST_F(CopiedStacks, AreExactInEveryThreadThoughTheyNeverStandStill) {
    const Snapshot session = sampled(workload("dives 640 16000"));
    const Folded stacks = foldedOf(*session);
    const auto samples = static_cast<double>(session->samples.size());
    EXPECT_NEAR(divesOf(stacks, "less_deep", 1500) / samples, 0.73, 0.07);
    EXPECT_NEAR(divesOf(stacks, "deeper", 2500) / samples, 0.25, 0.07);
    EXPECT_GT(static_cast<double>(countOf(*session, StackStatus::Complete)) / samples, 0.97);
}

TEST_F(CopiedStacks, GoOnPastPagesThatWereNeverTouched) {
    const Folded stacks = foldedOf(*sampled(workload("large-frames 960 16000")));
    EXPECT_NEAR(shareOf(stacks, "^_start;.*main;large_frames;first_caller;large_frame"), 0.75, 0.06);
    EXPECT_NEAR(shareOf(stacks, "^_start;.*main;large_frames;second_caller;large_frame"), 0.25, 0.06);
}

TEST_F(CopiedStacks, NeverGoToTheNeighbourOfTheirSample) {
    // So many that some samples are lost, and some have no copy.
    const Folded stacks =
        foldedOf(*recordAll(commandTarget(workload(inGuest() ? "zigzag 3000" : "zigzag 30000")),
                            configOf("", "page-faults/period=1/")));
    EXPECT_EQ(weightOf(stacks, "go_left.*touch_right|go_right.*touch_left"), 0);
    EXPECT_GT(weightOf(stacks, "go_left.*touch_left"), 50);
    EXPECT_GT(weightOf(stacks, "go_right.*touch_right"), 50);
}

TEST_F(CopiedStacks, AreRationedSoThatTheTargetIsNotSlowed) {
    SKIP_UNLESS(!inGuest());
    const Snapshot session =
        recordAll(commandTarget(workload("pin 0 deep 8000 500")), configOf("", "cpu-clock/freq=2000/"));
    // A CPU may copy 5,000 pages at once, and then 50,000 a second. Each of these stacks has 140 or more.
    const double allowed = (5000 + 50'000 * toSeconds(session->duration)) / 140;
    EXPECT_THAT(countOf(*session, StackStatus::Complete),
                testing::AllOf(testing::Gt(20), testing::Lt(allowed + 20)));
}

TEST_F(CopiedStacks, EndWhenABpfTracerIsLoadedAndSamplingGoesOn) {
    Child target(workload("pause tracer 0 pause large-frames 400 0 pause"));
    target.readLine();
    const auto recorder = startRecording({.ids = {target.pid()}}, configOf("", "cpu-clock"));
    target.resume();
    target.readLine();
    waitUntil([&] { return recorder->snapshot() && hasNotice(*recorder->snapshot(), "traces the kernel"); });
    target.resume();
    target.readLine();
    const Snapshot session = stopRecording(*recorder);
    EXPECT_NEAR(weightOf(foldedOf(*session), "large_frame;heavy"), 400, 40);
    EXPECT_LT(countOf(*session, StackStatus::Complete), 40);
}

/// As an ordinary user has them.
Snapshot uncopied(const Target& target) {
    Config config = configOf("", "cpu-clock");
    config.counters.front().action.deepStacks = false;
    return recordAll(target, config);
}

Snapshot uncopied(std::string_view steps) {
    return uncopied(commandTarget(workload(steps)));
}

TEST(UncopiedStacks, FiveThousandLevelsDeepHaveTheirTrueCallersOrAreMarked) {
#ifdef __SANITIZE_THREAD__ // Stacks are then unwound so slowly that their watch begins late.
    const Snapshot session = uncopied("deep 5000 2000");
#else
    const Snapshot session = uncopied("deep 5000 300");
#endif
    const Folded stacks = foldedOf(*session);
    double whole = 0;
    for (const auto& [stack, weight] : stacks) {
        if (const std::size_t leaf = stack.find(";heavy");
            leaf != std::string::npos && !stack.starts_with("[truncated];recurse")) {
            const std::size_t first = stack.find(";main;deep;recurse");
            ASSERT_EQ(leaf - first, std::string(";main;deep").size() + 5000 * std::string(";recurse").size());
            whole += static_cast<double>(weight);
        }
    }
    EXPECT_GT(whole, inGuest() ? 0 : 100);
    EXPECT_EQ(sampleStatistics(*session, {}).truncated(), weightOf(stacks, "^\\[truncated\\]"));
}

TEST(UncopiedStacks, AboveASteadyLargeFrameReachMain) {
    SKIP_UNLESS(!inGuest());
    const Snapshot session = uncopied("large-frames 1000 0");
    EXPECT_GT(shareOf(foldedOf(*session), "^_start;.*main;large_frames;first_caller;large_frame;heavy"), 0.9);
    EXPECT_GT(countOf(*session, StackStatus::FromStillMemory), 900);
}

TEST(UncopiedStacks, AboveALargeFrameNeverCreditACallerWithMoreThanItsShare) {
    SKIP_UNLESS(!inGuest());
    for (const char* steps :
         {"large-frames 1000 4000", "large-frames 1000 400", "large-frames 1000 100000"}) {
        const Folded stacks = foldedOf(*uncopied(steps));
        EXPECT_LT(shareOf(stacks, "first_caller"), 0.78) << steps;
        EXPECT_LT(shareOf(stacks, "second_caller"), 0.28) << steps;
    }
}

TEST(UncopiedStacks, AboveALargeFrameFollowFramePointersExactly) {
    Target target = commandTarget(workload("large-frames 800 8000", "workload-all-tables"));
    target.command.environment = {"WORKLOAD_STARTS_SLOWLY=1"};
    const Snapshot session = uncopied(target);
    const Folded stacks = foldedOf(*session);
    EXPECT_NEAR(shareOf(stacks, "^_start;.*main;large_frames;first_caller;large_frame"), 0.75, 0.06);
    EXPECT_NEAR(shareOf(stacks, "^_start;.*main;large_frames;second_caller;large_frame"), 0.25, 0.06);
    EXPECT_GT(countOf(*session, StackStatus::ByFramePointers), 700);
}

} // namespace
} // namespace ctop::test
