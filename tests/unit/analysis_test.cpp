#include "engine/analysis/plots.h"
#include "engine/capture/ledger.h"
#include "tests/unit/unit_test.h"

#include <numeric>

namespace ctop::test {
namespace {

/// One counter on one CPU, with intervals that end at the given milliseconds.
Session countedSession(bool takesTurns, const std::vector<std::pair<Nanos, Reading>>& readings) {
    Session session;
    session.counters.append({"event", Unit::Events, takesTurns});
    session.counterStates.append({});
    session.series.append({{}, SeriesKind::Cpu, 0});
    for (const auto& [end, step] : readings) {
        const auto interval =
            static_cast<std::uint32_t>(session.intervals.append({session.duration, end * millisecond}));
        session.counts.append({{}, interval, interval, step.value, step.enabled, step.running});
        session.duration = end * millisecond;
    }
    return session;
}

std::vector<double> plotted(const Session& session, std::size_t columns = 1000) {
    return plotsOf(session, {}, {.view = {0, session.duration}, .columns = columns}).front().front().values;
}

RC_GTEST_PROP(Totals, MatchANaiveSum, (std::uint64_t seed)) {
    const Session session = generatedSession(seed);
    const Selection selection = anySelection(session);
    std::array<double, 2> expected{};
    for (const Count& count : session.counts) {
        const Series& series = session.series[count.series];
        const Interval& interval = session.intervals[count.firstInterval];
        const bool selected = selection.threads
                                  ? series.kind == SeriesKind::Thread && selection.has(series.thread)
                                  : series.kind == SeriesKind::Cpu && selection.hasCpu(series.cpu);
        const double scale = count.running == 0 ? 1
                                                : 0.5 * static_cast<double>(count.enabled) /
                                                      static_cast<double>(count.running);
        expected.at(row(series.counter)) += selected ? static_cast<double>(count.value) * scale *
                                                           toSeconds(interval.overlap(selection.time)) /
                                                           toSeconds(interval.length())
                                                     : 0;
    }
    RC_ASSERT(std::abs(amountOf(totalsOf(session, "page-faults", selection).total) - expected[0]) < 1e-6);
    RC_ASSERT(std::abs(amountOf(totalsOf(session, "cycles", selection).total) - expected[1]) < 1e-6);
    const Value ratio = totalsOf(session, "ratio", selection).total;
    RC_ASSERT(ratio.known() == (expected[0] > 0));
    RC_ASSERT(!ratio.known() || std::abs(ratio.amount * expected[0] - expected[1]) < 1e-6);
}

TEST(Stacks, GroupingByLabelKeepsWhatWasNotSampled) {
    Session session = generatedSession(7);
    session.sources = {};
    session.sources.append({"page-faults", Unit::Events, false, 0, 1, 0});
    session.sources.append({});
    session.samples = {};
    session.samples.append({0, 1, StackId{1}});
    CallPaths paths;
    const auto counted = static_cast<std::uint64_t>(amountOf(totalsOf(session, "page-faults").total));
    const WeightedStacks stacks = weighStacks(session, paths, {{}});
    EXPECT_EQ(callTreeOf(session, stacks).total(), counted);
    EXPECT_EQ(callTreeOf(session, groupStacks(session, paths, stacks, {{}}, Grouping::Label)).total(),
              counted);
}

TEST(Stacks, WallClockFromCyclesFollowsAChangeOfFrequency) {
    Session session = generatedSession(8, {.samples = 0});
    session.sources = {};
    session.sources.append({"cycles", Unit::Events, false, 10});
    session.rateChanges = {};
    session.rateChanges.append({{}, second, 100});
    session.stateChanges = {};
    session.stateChanges.append({.cpu = 0, .state = ThreadState::Running});
    for (Nanos time = 0; time < 2 * second; time += time < second ? 100 * millisecond : 10 * millisecond) {
        session.samples.append({time, 1, time < second ? StackId{1} : StackId{2}});
    }
    Schedule schedule;
    schedule.extend(session);
    const Amounts costs = stackCosts(session, schedule, {}, {.kind = Cost::Kind::WallClock});
    EXPECT_EQ(costs[1], second);
    EXPECT_EQ(costs[2], second);
}

TEST(Totals, RunQueueWaitIsALowerBound) {
    const Session session = generatedSession(9);
    EXPECT_TRUE(totalsOf(session, describeThreads(session), {}).back().total.partial);
}

TEST(Totals, AMultiplexedCounterIsScaledAndMarkedAndOneThatNeverRanIsAGap) {
    const Session session =
        countedSession(true, {{100, {50, 100, 25}}, {200, {0, 100, 0}}, {300, {200, 100, 100}}});
    const Value whole = totalsOf(session, "event").total;
    EXPECT_DOUBLE_EQ(amountOf(whole), 600);
    EXPECT_DOUBLE_EQ(whole.share, 125.0 / 300);
    EXPECT_EQ(totalsOf(session, "event", {{100 * millisecond, 200 * millisecond}}).total.missing,
              Missing::NeverScheduled);
    EXPECT_THAT(plotted(session), ElementsAre(2000, testing::IsNan(), 2000, 2000));
}

TEST(Totals, LostRecordsMakeADerivedCountMissing) {
    const Session session = countedSession(false, {{100, {5}}, {200, Ledger::unmeasured}});
    EXPECT_EQ(totalsOf(session, "event").total.missing, Missing::RecordsLost);
    EXPECT_EQ(amountOf(totalsOf(session, "event", {{0, 100 * millisecond}}).total), 5);
}

TEST(Totals, AReadingThatStepsBackNeitherWrapsNorCountsTwice) {
    Reading last{100, 10, 10};
    EXPECT_EQ(advance(last, {90, 20, 20}), (Reading{0, 10, 10}));
    EXPECT_EQ(advance(last, {130, 30, 30}), (Reading{30, 10, 10}));
}

TEST(Plots, RatesUseTheMeasuredTimeOfALateReading) {
    EXPECT_THAT(plotted(countedSession(false, {{100, {100}}, {600, {500}}})), ElementsAre(1000, 1000, 1000));
}

TEST(Plots, KeepASpikeAmongManyReadings) {
    std::vector<std::pair<Nanos, Reading>> readings;
    for (Nanos end = 1; end <= 20'000; ++end) {
        readings.emplace_back(end, Reading{end == 12'345 ? 900U : 1U});
    }
    const std::vector<double> values = plotted(countedSession(false, readings), 100);
    EXPECT_LE(values.size(), 201);
    EXPECT_DOUBLE_EQ(std::ranges::max(values), 900'000);
}

RC_GTEST_PROP(Plots, StackedAndCumulativeLinesAddUpToTheTotal, (std::uint64_t seed)) {
    const Session session = generatedSession(seed);
    const PlotRequest request{.view = {anyBelow(session.duration), session.duration},
                              .breakdown = Breakdown::Cpu,
                              .cumulative = true,
                              .stacked = true};
    const auto plots = plotsOf(session, describeThreads(session), request);
    const Totals totals = totalsOf(session, "page-faults");
    RC_ASSERT(plots[0].back().tops.back() == amountOf(totals.total));
    RC_ASSERT(plots[0].front().values.back() == amountOf(totals.cpus.at(0)));
    RC_ASSERT(!plots[0].front().estimated && plots[1].front().estimated);
}

TEST(Plots, ExtremesAreOfTheSelection) {
    const Session session = countedSession(false, {{100, {1}}, {200, {20}}, {300, {50}}, {400, {900}}});
    const Extremes extremes = extremesOf(session, {}, {{100 * millisecond, 300 * millisecond}}).front();
    EXPECT_DOUBLE_EQ(extremes.lowest, 200);
    EXPECT_DOUBLE_EQ(extremes.highest, 500);
}

TEST(Plots, GiveTheBusiestTheirOwnLines) {
    const Session session = generatedSession(5, {.threads = 30});
    const auto plots =
        plotsOf(session, describeThreads(session),
                {.view = {0, session.duration}, .breakdown = Breakdown::Thread, .mostLines = 4});
    ASSERT_EQ(plots.size(), 5);
    EXPECT_EQ(std::ranges::count_if(plots[0], [](const PlotLine& line) { return line.key >= 0; }), 4);
    const PlotLine& line = plots[0].front();
    const double area = std::accumulate(line.values.begin(), line.values.end() - 1, 0.0) / 10;
    EXPECT_NEAR(area, amountOf(totalsOf(session, "page-faults").threads.at(static_cast<ThreadId>(line.key))),
                1e-6);
}

TEST(Stacks, AHundredThousandFramesDeepNeedNoRecursionAndHostileNamesStayOneFrame) {
    Session session = generatedSession(6, {.samples = 0, .stacks = 1});
    const FrameId frame = session.frames.append({});
    session.frameNames.append({session.functions.append({"a;b\n<script> 1", "", {}})});
    StackId stack{};
    for (int depth = 0; depth < 100'000; ++depth) {
        stack = session.stacks.append({stack, frame});
    }
    session.samples.append({0, 7, stack});
    const Folded folded = foldedOf(session, Weight::Period);
    ASSERT_EQ(folded.size(), 1);
    EXPECT_EQ(std::ranges::count(folded.begin()->first, ';'), 99'999);
    EXPECT_EQ(folded.begin()->second, 7);
}

} // namespace
} // namespace ctop::test
