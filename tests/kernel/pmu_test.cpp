// On a real PMU driver. The GuestPmu tests rely on QEMU's Cortex-A57: 6 counters, one more for cycles, and
// exactly two cycles an instruction.
#include "engine/kernel/direct_kernel.h"
#include "tests/kernel/kernel_test.h"

namespace ctop::test {
namespace {

std::string repeated(const std::string& event, std::size_t times) {
    return fmt::to_string(fmt::join(std::vector(times, event), ","));
}

Snapshot countLoop(const Config& config, long turns) {
    return recordAll(commandTarget(workload(fmt::format("loop {}", turns), "workload-static")), config);
}

std::vector<Totals> allTotals(const Session& session) {
    return ctop::totalsOf(session, describeThreads(session), {});
}

TEST(Pmu, CountsTheInstructionsOfAKnownLoop) {
    SKIP_UNLESS(directHost()->defaultSampledEvent() == "cycles");
    const Snapshot session = countLoop(configOf("instructions:u", "cycles"), 1'000'000'000);
    EXPECT_NEAR(amountOf(totalsOf(*session, "instructions:u").total), 2e9, 2e7);
    EXPECT_GT(shareOf(foldedOf(*session, Weight::Period), "main;loop"), 0.9);
}

TEST(GuestPmu, CapacityIsProbed) {
    const PmuCapacity capacity = directHost()->capacities().at("armv8_pmuv3");
    EXPECT_EQ(capacity.general, 6);
    EXPECT_TRUE(capacity.fixedCycles);
    EXPECT_FALSE(capacity.fixedInstructions);
    EXPECT_EQ(directHost()->defaultSampledEvent(), "cycles");
    EXPECT_THAT(directHost()->plan(configOf("cache-misses"), {}).refusal().value().message,
                HasSubstr("this CPU does not have it"));
}

TEST(GuestPmu, InstructionsAreExactAndIpcIsAHalf) {
    Config config = configOf("instructions:u,cycles:u,armv8_pmuv3/inst_retired/u");
    config.metrics = {{"IPC", "instructions:u / cycles:u"}};
    const Snapshot session = countLoop(config, 100'000'000);
    for (const char* event : {"instructions:u", "armv8_pmuv3/inst_retired/u"}) {
        const Totals totals = totalsOf(*session, event);
        EXPECT_NEAR(amountOf(totals.total), 2e8, 2e4);
        EXPECT_NEAR(amountOf(totals.threads.at(ThreadId{0})), 2e8, 2e4);
        EXPECT_EQ(totals.total.share, 1);
    }
    EXPECT_NEAR(amountOf(totalsOf(*session, "IPC").total), 0.5, 0.001);
}

TEST(GuestPmu, CycleSamplingGivesTheExpectedSamplesAndStacks) {
    const Snapshot session = countLoop(configOf("", "cycles:u/period=1000000/"), 100'000'000);
    EXPECT_NEAR(static_cast<double>(session->samples.size()), 400, 2);
    EXPECT_GT(shareOf(foldedOf(*session), "^_start;.*main;loop$"), 0.99);
}

TEST(GuestPmu, TwelveEventsOnSixCountersScaleAsPlanned) {
    const Config config = configOf(repeated("instructions:u", 12));
    for (const PlannedEvent& planned : directHost()->plan(config, {}).events) {
        EXPECT_EQ(planned.verdict, Verdict::Multiplexed);
        EXPECT_DOUBLE_EQ(planned.share, 0.5);
    }
    for (const Totals& totals : allTotals(*countLoop(config, 250'000'000))) {
        EXPECT_NEAR(amountOf(totals.total), 5e8, 5e6);
        EXPECT_NEAR(totals.total.share, 0.5, 0.06);
    }
}

TEST(GuestPmu, ACounterThatNeverRanIsMissingNotZero) {
    const std::vector<Totals> all = allTotals(*countLoop(configOf(repeated("instructions:u", 30)), 1000));
    EXPECT_GT(std::ranges::count(all, Missing::NeverScheduled,
                                 [](const Totals& totals) { return totals.total.missing; }),
              0);
    // If no tick falls within the program's life, the first six keep their counters throughout.
    int exact = 0;
    for (const Totals& totals : all) {
        if (totals.total.known() && totals.total.share == 1) {
            ++exact;
            EXPECT_GT(totals.total.amount, 2000);
        }
    }
    EXPECT_LE(exact, 6);
}

TEST(GuestPmu, RatiosHoldUnderMultiplexing) {
    Config config = configOf("cycles:u," + repeated("r8:u", 9) + ",instructions:u");
    config.metrics = {{"IPC", "instructions:u / cycles:u"}};
    const Value ipc = totalsOf(*countLoop(config, 50'000'000), "IPC").total;
    EXPECT_NEAR(amountOf(ipc), 0.5, 0.002);
    EXPECT_LT(ipc.share, 0.9);
}

TEST(GuestPmu, TheVerdictOnGroupsIsTheKernels) {
    DirectKernel kernel;
    for (const std::size_t size : {6U, 7U}) {
        std::vector<EventRequest> group(
            size, {.config = PERF_COUNT_HW_INSTRUCTIONS, .type = PERF_TYPE_HARDWARE, .leader = 0});
        group.front().leader = -1;
        const bool kernelTakesIt = kernel.openEvents({{::gettid(), now()}}, group).has_value();
        const auto refusal =
            directHost()->plan(configOf("{" + repeated("instructions", size) + "}"), {}).refusal();
        EXPECT_EQ(kernelTakesIt, size == 6);
        EXPECT_EQ(kernelTakesIt, !refusal);
        EXPECT_THAT(refusal.value_or(Error{"Split the group"}).message, HasSubstr("Split the group"));
    }
    for (const Totals& totals :
         allTotals(*countLoop(configOf("{" + repeated("instructions:u", 6) + ",cycles:u}"), 10'000'000))) {
        EXPECT_EQ(totals.total.share, 1);
    }
}

TEST(GuestPmu, TheVerdictOnPinnedEventsIsTheKernels) {
    DirectKernel kernel;
    {
        const std::vector<EventRequest> pinned(7, {.config = PERF_COUNT_HW_INSTRUCTIONS,
                                                   .type = PERF_TYPE_HARDWARE,
                                                   .flags = EventRequest::Pinned});
        const auto events = kernel.openEvents({{::gettid(), now()}}, pinned).value();
        EXPECT_TRUE(readEvent(events[5]));
        EXPECT_FALSE(readEvent(events[6]));
    }
    const Plan seven = directHost()->plan(configOf(repeated("instructions:D", 7)), {});
    EXPECT_EQ(seven.events[5].verdict, Verdict::Fits);
    EXPECT_EQ(seven.events[6].verdict, Verdict::Refused);

    const Config mixed = configOf(repeated("instructions:uD", 4) + "," + repeated("instructions:u", 4));
    const Plan plan = directHost()->plan(mixed, {});
    const std::vector<Totals> all = allTotals(*countLoop(mixed, 100'000'000));
    for (std::size_t index = 0; index < all.size(); ++index) {
        EXPECT_NEAR(all[index].total.share, plan.events[index].share, index < 4 ? 0 : 0.06);
    }
}

TEST(GuestPmu, CountsAWholeCpuByThread) {
    const auto recorder = startRecording({.kind = Target::Kind::Cpus}, configOf("instructions:u,task-clock"));
    run(workload("loop 50000000", "workload-static"));
    const Snapshot session = stopRecording(*recorder);
    EXPECT_NEAR(
        amountOf(
            byThreadName(*session, totalsOf(*session, "instructions:u")).find("workload-static")->second),
        1e8, 1e6);
}

} // namespace
} // namespace ctop::test
