#include "tests/kernel/kernel_test.h"

namespace ctop::test {
namespace {

constexpr const char* writes = "mem:watched:w:u";

/// A recording of a workload that makes 100 events each time it is asked.
class Reservations : public testing::Test {
protected:
    void SetUp() override {
        target_.readLine();
        recorder_ = startRecording({.ids = {target_.pid()}}, configOf("task-clock"));
    }

    static void burst(Child& child) {
        child.resume();
        child.readLine();
    }
    void burst() { burst(target_); }
    ReservationState stateOf(ReservationId id) {
        const auto all = recorder_->status().reservations;
        return std::ranges::find(all, id, &ReservationStatus::id)->state;
    }
    ReservationId start(const Config& config) {
        const ReservationId id = must(recorder_->reserve(config));
        must(recorder_->setRunning(id, true));
        return id;
    }

    static constexpr std::string_view steps =
        "pin 0 pause events 100 pause events 100 pause events 100 pause events 100 pause";
    Child target_{workload(steps, "workload-fixed")};
    std::unique_ptr<Recorder> recorder_;
};

TEST_F(Reservations, CountOnlyWhileRunningAndCanBeSet) {
    const ReservationId id = must(recorder_->reserve(configOf(writes)));
    EXPECT_EQ(stateOf(id), ReservationState::Reserved);
    burst();
    must(recorder_->setRunning(id, true));
    EXPECT_EQ(stateOf(id), ReservationState::Running);
    burst();
    EXPECT_EQ(must(recorder_->exchangeValue(id, 0, 5000)), 100);
    burst();
    must(recorder_->setRunning(id, false));
    EXPECT_EQ(stateOf(id), ReservationState::Stopped);
    burst();
    EXPECT_EQ(must(recorder_->exchangeValue(id, 0, 0)), 5100);
    EXPECT_EQ(must(recorder_->exchangeValue(id, 0, std::nullopt)), 0);

    const Snapshot session = stopRecording(*recorder_);
    EXPECT_EQ(amountOf(totalsOf(*session, writes).total), 200);
    EXPECT_EQ(totalsOf(*session, writes, {{0, session->intervals[0].end}}).total.missing,
              Missing::NotCounting);
}

TEST_F(Reservations, AChangedPeriodWeighsEachSampleRightly) {
    const ReservationId id = start(configOf("", std::string(writes) + "/period=10/"));
    burst();
    must(recorder_->setRate(id, 0, CounterConfig::Mode::Period, 25));
    burst();
    EXPECT_FALSE(recorder_->setRate(id, 0, CounterConfig::Mode::Period, 0));
    const Snapshot session = stopRecording(*recorder_);
    EXPECT_EQ(session->samples.size(), 14);
    EXPECT_EQ(weightOf(foldedOf(*session, Weight::Period), "main;.*make_events"), 200);
}

TEST_F(Reservations, AConflictNamesTheHolderAndNothingOfTheConfigApplies) {
    const ReservationId holder = start(configOf("mem:watched:w:u,mem:others/8:w:u"));
    const auto refused = recorder_->reserve(configOf("page-faults,mem:watched:rw:u"));
    ASSERT_FALSE(refused);
    EXPECT_THAT(refused.error().message, HasSubstr("mem:others/8:w:u in reservation 2"));
    EXPECT_EQ(recorder_->status().reservations.back().state, ReservationState::Failed);

    must(recorder_->release(holder));
    start(configOf("mem:watched:rw:u"));
    burst();
    must(recorder_->releaseAll());
    EXPECT_TRUE(recorder_->status().reservations.empty());
    burst();
    const Snapshot session = stopRecording(*recorder_);
    EXPECT_EQ(amountOf(totalsOf(*session, "mem:watched:rw:u").total), 100);
    EXPECT_EQ(std::ranges::count(session->counters, "page-faults", &Counter::event), 0);
}

TEST_F(Reservations, APauseCountsNothingAndShowsAsAGap) {
    start(configOf(writes, std::string(writes) + "/period=10/"));
    burst();
    must(recorder_->setPaused(true));
    burst();
    must(recorder_->setPaused(false));
    burst();
    const Snapshot session = stopRecording(*recorder_);
    EXPECT_EQ(amountOf(totalsOf(*session, writes).total), 200);
    EXPECT_EQ(session->samples.size(), 20);
    ASSERT_EQ(session->gaps.size(), 1);
    const Gap& gap = session->gaps[0];
    EXPECT_EQ(gap.kind, GapKind::Paused);
    EXPECT_EQ(totalsOf(*session, "task-clock", {{gap.begin, gap.end}}).total.missing, Missing::NotCounting);
}

TEST_F(Reservations, ProcessesCanBeAttachedAndDetached) {
    start(configOf(writes));
    Child other(workload(steps, "workload-fixed"));
    other.readLine();
    burst(other);
    must(recorder_->attach(other.pid()));
    must(recorder_->attach(other.pid()));
    burst(other);
    burst();
    must(recorder_->detach(other.pid()));
    burst(other);
    EXPECT_THAT(recorder_->detach(target_.pid()).error().message, HasSubstr("only one"));
    const Totals totals = totalsOf(*stopRecording(*recorder_), writes);
    EXPECT_EQ(amountOf(totals.total), 200);
    EXPECT_EQ(totals.processes.size(), 2);
}

TEST_F(Reservations, CanHaveAScopeOfTheirOwn) {
    Child other(workload(steps));
    other.readLine();
    const ReservationId id = must(recorder_->reserve(configOf(writes), Target{.ids = {other.pid()}}));
    must(recorder_->setRunning(id, true));
    burst();
    burst(other);
    EXPECT_EQ(must(recorder_->exchangeValue(id, 0, std::nullopt)), 100);
}

} // namespace
} // namespace ctop::test
