#include "engine/capture/counter_set.h"
#include "engine/events/presets.h"
#include "tests/unit/machines.h"

namespace ctop::test {
namespace {

PlanInput inputFor(const Config& config, const Machine& machine = plainMachine()) {
    PlanInput input{config, {}, machine, {true, true, true, true, true}, {}, {100'000, UINT64_MAX}};
    input.capacities = {{"cpu", {4, true, false}},
                        {"cpu_core", {8, true, true}},
                        {"cpu_atom", {2, false, false}},
                        {"uncore_imc_0", {4}},
                        {"uncore_imc_1", {4}}};
    for (const CounterConfig& counter : config.counters) {
        input.events.push_back(resolved(counter.event, machine));
    }
    return input;
}

std::string refusalOf(const Plan& plan) {
    return plan.refusal().value_or(Error{"none"}).message;
}

std::vector<EventRequest> requestsOn(const Plan& plan, int cpu) {
    return CounterRequests(plan, cpu, EventRequest::Disabled, [](const PlannedEvent&) { return true; })
        .requests;
}

TEST(Planner, OpensEachKindOfCoresEventOnlyWhereItExists) {
    const Plan plan = makePlan(inputFor(configOf("{cycles,r11},cpu_atom/event=5/"), hybridMachine()));
    EXPECT_THAT(plan.onlineCpus, ElementsAre(0, 2, 4, 5));
    const auto big = requestsOn(plan, 2);
    ASSERT_EQ(big.size(), 2);
    EXPECT_TRUE(big[0].is(PERF_TYPE_HARDWARE, 4ULL << 32U) && big[1].is(4, 0x11));
    const auto small = requestsOn(plan, 5);
    ASSERT_EQ(small.size(), 3);
    EXPECT_TRUE(small[0].is(PERF_TYPE_HARDWARE, 10ULL << 32U) && small[1].is(10, 0x11) && small[2].is(10, 5));
    EXPECT_TRUE(requestsOn(plan, 1).empty());

    // Following a thread takes one group for each kind of core, and only a group's leader is disabled.
    const auto both = requestsOn(plan, anyCpu);
    ASSERT_EQ(both.size(), 5);
    EXPECT_EQ(both.at(static_cast<std::size_t>(both[3].leader)).config >> 32U, both[3].type);
    EXPECT_TRUE(both[0].has(EventRequest::Disabled) && !both[3].has(EventRequest::Disabled));
    EXPECT_EQ(plan.events[0].verdict, Verdict::Multiplexed);
}

TEST(Planner, IgnoresAKindOfCoreWithNoCpuOnline) {
    const Machine machine = hybridMachine("");
    const Plan plan = makePlan(inputFor(configOf("cycles"), machine));
    ASSERT_EQ(requestsOn(plan, anyCpu).size(), 1);
    EXPECT_THAT(refusalOf(makePlan(inputFor(configOf("cpu_atom/event=5/"), machine))),
                HasSubstr("none of the CPUs"));
}

/// Pipes stand in for the counters of two kinds of core, which no machine here has.
TEST(Counters, OfTwoKindsOfCoreAreSummedWithoutLookingMultiplexed) {
    const Plan plan = makePlan(inputFor(configOf("cycles"), hybridMachine()));
    std::vector<Descriptor> descriptors;
    for (const Reading& reading : {Reading{3000, 414, 311}, Reading{500, 414, 103}}) {
        std::array<int, 2> ends{};
        ASSERT_EQ(::pipe(ends.data()), 0);
        descriptors.emplace_back(ends[0]);
        ASSERT_EQ(::write(Descriptor(ends[1]).get(), &reading, sizeof reading), sizeof reading);
    }
    CounterSet counters(plan, CounterRequests(plan, anyCpu, 0, [](const PlannedEvent&) { return true; }),
                        std::move(descriptors));
    Reading total;
    counters.read(std::nullopt, [&](std::size_t, const Reading& step) { total += step; });
    EXPECT_EQ(total, (Reading{3500, 414, 414}));
}

TEST(Planner, ReadsUncoreEventsOnTheirOwnCpusAndOnlyWithFullAccess) {
    PlanInput input = inputFor(configOf("uncore_imc/cas_count_read/"));
    EXPECT_EQ(requestsOn(makePlan(input), 2).size(), 2);
    EXPECT_TRUE(requestsOn(makePlan(input), 1).empty());
    input.access.wholeCpus = false;
    EXPECT_TRUE(makePlan(input).refusal().value().needsAccess());
    EXPECT_THAT(refusalOf(makePlan(inputFor(configOf("", "uncore_imc/cas_count_read/")))),
                HasSubstr("cannot take samples"));
    EXPECT_THAT(refusalOf(makePlan(inputFor(configOf("{cycles,uncore_imc/cas_count_read/}")))),
                HasSubstr("another PMU"));
}

TEST(Planner, CountsTheEnginesOwnSlotsAndGivesThemUpBeforeMultiplexing) {
    const Plan roomy = makePlan(inputFor(configOf("r1,r2", "cycles")));
    EXPECT_TRUE(roomy.events[0].perThread);
    EXPECT_THAT(roomy.pmus.at(0).usersOf(3), ElementsAre("r2 (per thread)"));
    EXPECT_THAT(roomy.pmus.at(0).usersOf(4), ElementsAre("cycles (sampled)"));

    const Plan tight = makePlan(inputFor(configOf("r1,r2,r3", "cycles")));
    EXPECT_FALSE(tight.events[0].perThread);
    EXPECT_EQ(tight.events[0].verdict, Verdict::Fits);
}

TEST(Planner, KeepsWithheldSlotsFree) {
    Config config = configOf("r1,r2");
    config.withheldSlots = 2;
    const Plan plan = makePlan(inputFor(config));
    EXPECT_FALSE(plan.refusal());
    EXPECT_TRUE(plan.pmus.at(0).isWithheld(2) && plan.pmus.at(0).usersOf(2).empty());
    config.withheldSlots = 3;
    EXPECT_THAT(refusalOf(makePlan(inputFor(config))), HasSubstr("withhold fewer"));
}

TEST(Planner, NamesWhatStandsInTheWay) {
    EXPECT_THAT(refusalOf(makePlan(inputFor(configOf("r1:D,r2:D,r3:D,{r4,r5}")))),
                HasSubstr("Unpin or remove one of: r1:D, r2:D, r3:D"));
    EXPECT_THAT(refusalOf(makePlan(inputFor(configOf("r1:D,r2:e")))), HasSubstr("Cannot count r2:e"));
    EXPECT_DOUBLE_EQ(makePlan(inputFor(configOf("r1,r2:e"))).events[1].share, 0.5);
}

TEST(Planner, GroupsTheInputsOfAMetricWhereTheyFit) {
    Config config = configOf("r1,task-clock,r2,r3,r4,r5");
    config.metrics = {{"a", "r1 / r3 / task-clock"}, {"b", "r1 + r2 + r4 + r5"}};
    const Plan plan = makePlan(inputFor(config));
    EXPECT_EQ(plan.events[3].leader, 0);
    EXPECT_EQ(plan.events[1].leader, 1);
    EXPECT_EQ(plan.events[5].leader, 5);
    EXPECT_THAT(plan.diagnostics.at(0).text, HasSubstr("inputs of \"b\" do not fit"));
}

TEST(Planner, WithoutKernelModeNothingReadsAFalseZero) {
    PlanInput input =
        inputFor(configOf("cs,page-faults,task-clock,sched:sched_switch,cgroup-switches", "cs"));
    input.access = {.ownProcesses = true};
    const Plan plan = makePlan(input);
    EXPECT_EQ(plan.events[0].method, PlannedEvent::Method::FromSwitches);
    EXPECT_TRUE(plan.events[1].userOnly && !plan.events[2].userOnly);
    EXPECT_TRUE(std::ranges::all_of(std::span(plan.events).subspan(3), [](const PlannedEvent& each) {
        return each.verdict == Verdict::Refused;
    }));
}

RC_GTEST_PROP(Planner, RingsStayWithinTheLockedMemoryAllowed, ()) {
    PlanInput input = inputFor(configOf("", "cpu-clock/freq=20000/"));
    input.limits.lockedBytes = anyBelow(1UL << 27U);
    const RingSizes rings = makePlan(input).rings;
    RC_ASSERT(4 * (rings.sampleBytes + rings.sidebandBytes + 8192) <=
              input.limits.lockedBytes + 4UL * 516 * 1024);
    RC_ASSERT(rings.sampleBytes >= 4UL * stackBytesFor(rings.sampleBytes));
    RC_ASSERT(rings.sidebandBytes >= 16384U);
}

TEST(Presets, AdaptToTheMachine) {
    const Preset full = must(
        makePreset("cpu EFFICIENCY", [](const std::string& spec) { return !spec.starts_with("stalled"); }));
    EXPECT_THAT(full.config.countedEvents(), ElementsAre("task-clock", "cycles", "instructions"));
    EXPECT_EQ(full.config.metrics.size(), 2);
    EXPECT_EQ(full.config.counters.back().event, "cycles");
    EXPECT_THAT(must(makePreset("Caches", [](const std::string&) { return false; })).unavailable,
                HasSubstr("no hardware counters"));
}

} // namespace
} // namespace ctop::test
