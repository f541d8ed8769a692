#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/setup/process_tree.h"
#include "tests/kernel/kernel_test.h"

#include <csignal>

namespace ctop::test {
namespace {

/// Events that the workload makes a known number of.
class Exact : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override { SKIP_UNLESS(GetParam().starts_with("mem:") || ::geteuid() == 0); }
};

INSTANTIATE_TEST_SUITE_P(Events, Exact,
                         testing::Values("mem:watched:w:u", "syscalls:sys_enter_getppid", "uprobe:probed"));

TEST_P(Exact, PerThreadAndInTotal) {
    const Snapshot session =
        recordAll(commandTarget(workload("events 500 threads 3 1000 events 20")), configOf(GetParam()));
    const Totals totals = totalsOf(*session, GetParam());
    EXPECT_EQ(amountOf(totals.total), 6520);
    EXPECT_EQ(amountOf(totals.unattributed), 0);
    const auto threads = byThreadName(*session, totals);
    ASSERT_EQ(threads.size(), 4);
    for (const auto& [name, value] : threads) {
        EXPECT_EQ(amountOf(value), name == "workload" ? 520 : std::stoi(name.substr(7))) << name;
        EXPECT_FALSE(value.partial) << name;
    }
}

TEST_P(Exact, WithTwoThousandShortThreads) {
    const Snapshot session = recordAll(commandTarget(workload("short-threads 2000 7")), configOf(GetParam()));
    const Totals totals = totalsOf(*session, GetParam());
    EXPECT_EQ(amountOf(totals.total), 14000);
    for (const auto& [thread, value] : totals.threads) {
        EXPECT_TRUE(row(thread) == 0 || !value.known() || value.partial || value.amount == 7) << value.amount;
    }
    EXPECT_LT(amountOf(totals.unattributed), 7000);
}

TEST_P(Exact, WhenAttachingWhileThreadsComeAndGo) {
    for (int trial = 0; trial < 3; ++trial) {
        Child target(workload("churn sleepers 5 0 pause short-threads 100 10 threads 2 100 pause"));
        target.readLine();
        const auto recorder = startRecording({.ids = {target.pid()}}, configOf(GetParam()));
        target.resume();
        target.readLine();
        const Snapshot session = stopRecording(*recorder);
        EXPECT_EQ(amountOf(totalsOf(*session, GetParam()).total), 1300);
        EXPECT_FALSE(hasNotice(*session, "approximate"));
    }
}

TEST_P(Exact, PeriodNGivesOneSampleEveryN) {
    const Snapshot session =
        recordAll(commandTarget(workload("pin 0 events 5000")), configOf("", GetParam() + "/period=50/"));
    EXPECT_EQ(session->samples.size(), 100);
    EXPECT_EQ(weightOf(foldedOf(*session, Weight::Period), "make_events|probed"), 5000);
}

TEST(Counting, FourBreakpointsAreExactAndAFifthIsRefused) {
    Child target(workload("pause events 30 threads 2 100", "workload-fixed"));
    const std::uint64_t watched = parseDecimalOrHex(target.readLine()).value();
    const std::string four =
        fmt::format("mem:{0:#x}:w:u,mem:{0:#x}/8:w:u,mem:watched:w:u,mem:others/8:w:u", watched);
    const auto refusal =
        directHost()->plan(configOf(four + ",mem:watched:rw"), {.ids = {target.pid()}}).refusal();
    ASSERT_TRUE(refusal);
    EXPECT_THAT(
        refusal->message,
        HasSubstr("Cannot count mem:watched:rw: all 4 breakpoint slots are in use. Remove one of: mem:0x"));

    const auto recorder = startRecording({.ids = {target.pid()}}, configOf(four));
    target.resume();
    recorder->wait();
    const Snapshot session = recorder->snapshot();
    for (const Counter& counter : session->counters) {
        const Totals totals = totalsOf(*session, counter.event);
        EXPECT_EQ(amountOf(totals.total), 330);
        const auto threads = byThreadName(*session, totals);
        EXPECT_EQ(amountOf(threads.find("workload-fixed")->second), 30);
        EXPECT_EQ(amountOf(threads.find("events-200")->second), 200);
    }
}

TEST(Counting, TimePinnedToEachCpuShowsThere) {
    SKIP_UNLESS(hasTwoCpus());
    const Snapshot session =
        recordAll(commandTarget(workload("pin 0 spin 600 pin 1 spin 200")), configOf("task-clock"));
    const Totals totals = totalsOf(*session, "task-clock");
    EXPECT_NEAR(amountOf(totals.cpus.at(0)), 600e6, 60e6);
    EXPECT_NEAR(amountOf(totals.cpus.at(1)), 200e6, 30e6);
    EXPECT_EQ(totals.total.share, 1);
}

TEST(Counting, ChildrenAreCountedUnlessLeftOut) {
    Target target = commandTarget(workload("child faults 3000 faults 1000"));
    EXPECT_NEAR(amountOf(totalsOf(*recordAll(target, configOf("page-faults")), "page-faults").total), 4100,
                100);
    target.descendants = false;
    EXPECT_NEAR(amountOf(totalsOf(*recordAll(target, configOf("page-faults")), "page-faults").total), 1100,
                100);
}

TEST(Counting, AChildThatExistsAtTheAttachIsCountedOnce) {
    Child parent(workload("child pause pause"));
    parent.readLine();
    const std::vector<ThreadRef> family = ProcessTree({parent.pid()}, true, {}).threads();
    ASSERT_EQ(family.size(), 2);
    for (const std::vector<pid_t>& ids :
         {std::vector{parent.pid()}, {family[0].pid, family[1].pid}, {family[1].pid, family[0].pid}}) {
        const Snapshot session = stopRecording(*startRecording({.ids = ids}, configOf("task-clock")));
        EXPECT_EQ(session->processes.size(), 2);
        EXPECT_EQ(std::ranges::count(session->series, SeriesKind::Thread, &Series::kind), 2);
    }
    parent.resume();
    parent.readLine();
}

TEST(Counting, SleepersShowNoTime) {
    Child target(workload("sleepers 1000 0 sleep 100 pause spin 200 pause"));
    target.readLine();
    const auto recorder = startRecording({.ids = {target.pid()}}, configOf("task-clock"));
    target.resume();
    target.readLine();
    const Totals totals = totalsOf(*stopRecording(*recorder), "task-clock");
    EXPECT_EQ(totals.threads.size(), 1001);
    EXPECT_EQ(
        std::ranges::count_if(totals.threads, [](const auto& entry) { return amountOf(entry.second) > 0; }),
        1);
}

TEST(Counting, ALateThreadGetsALiveRowAndNamesAreKept) {
    Child target(workload("pause rename 1 rename 2 sleepers 1 5 pause"));
    target.readLine();
    const auto recorder = startRecording({.ids = {target.pid()}}, configOf("task-clock"));
    waitUntil([&] { return recorder->snapshot() && !recorder->snapshot()->threadNames.empty(); });
    target.resume();
    target.readLine();
    waitUntil([&] {
        const Snapshot live = recorder->snapshot();
        return live && live->threads.size() == 2 &&
               totalsOf(*live, "task-clock").threads[ThreadId{1}].amount > 0;
    });
    const Snapshot session = stopRecording(*recorder);
    EXPECT_TRUE(totalsOf(*session, "task-clock").threads.at(ThreadId{1}).partial);
    EXPECT_THAT(describeThreads(*session).front().names,
                testing::ElementsAre("workload", "a) (1; \xc3", "a) (2; \xc3"));
}

TEST(Counting, SwitchesAndMigrationsAreTrueWithOrWithoutPrivilege) {
    SKIP_UNLESS(hasTwoCpus());
    Child target(workload("pin 0 switches pause naps 200 pin 1 pin 0 pin 1 switches pause"));
    const int before = std::stoi(target.readLine());
    target.readLine();
    const auto recorder =
        startRecording({.ids = {target.pid()}}, configOf("context-switches,cpu-migrations"));
    target.resume();
    const int after = std::stoi(target.readLine());
    target.readLine();
    const Snapshot session = stopRecording(*recorder);
    EXPECT_NEAR(amountOf(totalsOf(*session, "context-switches").total), after - before, 4);
    EXPECT_EQ(amountOf(totalsOf(*session, "cpu-migrations").total), 3);
}

TEST(Counting, OneThreadAloneLeavesOutItsSiblingsAndOffspring) {
    Child target(workload("churn pause events 40 threads 2 500 spin 50 pause"));
    target.readLine();
    const auto recorder = startRecording({.kind = Target::Kind::Threads, .ids = {target.pid()}},
                                         configOf("mem:watched:w:u", "cpu-clock"));
    target.resume();
    target.readLine();
    const Snapshot session = stopRecording(*recorder);
    const Totals totals = totalsOf(*session, "mem:watched:w:u");
    EXPECT_EQ(amountOf(totals.total), 40);
    EXPECT_EQ(amountOf(totals.threads.at(ThreadId{0})), 40);
    EXPECT_EQ(session->threads.size(), 1);
    EXPECT_GT(weightOf(foldedOf(*session), "main;.*heavy"), 25);
}

TEST(Counting, NoDescriptorIsKeptForADeadThread) {
    Child target(workload("pause thread-spin 40 thread-spin 40 thread-spin 40 pause"));
    target.readLine();
    const auto recorder = startRecording({.ids = {target.pid()}}, configOf("task-clock,page-faults"));
    waitUntil([&] { return recorder->snapshot() != nullptr; });
    const std::size_t before = listFolder("/proc/self/fd").size();
    target.resume();
    target.readLine();
    waitUntil([&] {
        return recorder->snapshot()->threadEnds.size() == 3 && listFolder("/proc/self/fd").size() <= before;
    });
    EXPECT_EQ(stopRecording(*recorder)->threads.size(), 4);
}

} // namespace
} // namespace ctop::test
