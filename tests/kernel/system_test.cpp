// These change settings of the kernel and watch every process, so they run only in the guest.
#include "engine/analysis/plots.h"
#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/session/session_reader.h"
#include "tests/kernel/kernel_test.h"

#include <sys/stat.h>

#include <fstream>

namespace ctop::test {
namespace {

class GuestSystem : public testing::Test {
protected:
    void SetUp() override { SKIP_UNLESS(inGuest()); }

    static void set(const std::string& file, const std::string& value) { std::ofstream(file) << value; }
    static Config config() {
        return configOf("task-clock,page-faults,syscalls:sys_enter_getppid", "cpu-clock/freq=200/");
    }
    static double calls(const Session& session) {
        return amountOf(totalsOf(session, "syscalls:sys_enter_getppid").total);
    }
};

TEST_F(GuestSystem, AtParanoidThreeTheHelperIsTheWayInAndItsLackIsExplained) {
    const std::string paranoid = "/proc/sys/kernel/perf_event_paranoid";
    set(paranoid, "3");
    const TemporaryFolder folder;
    const Strings locked{"record",    "-o", folder / "s.ctop",   "-F",     "200", "--sample",
                         "cpu-clock", "--", program("workload"), "kernel", "500"};
    const Outcome refused = cli(locked, nobody);
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors,
                testing::AllOf(HasSubstr("perf_event_paranoid is 3"), HasSubstr("--elevate")));

    Strings elevated = locked;
    elevated.insert(elevated.begin() + 1, "--elevate");
    EXPECT_THAT(cli(elevated, nobody).errors, HasSubstr("no working polkit and no sudo"));
    std::filesystem::copy(program("stand-in-sudo"), "/bin/sudo");
    ::chmod("/bin/sudo", 04755);
    const Outcome recorded = cli(elevated, nobody);
    ASSERT_EQ(recorded.status, 0) << recorded.errors;
    EXPECT_GT(shareOf(foldedOf(*must(loadSession(folder / "s.ctop"))), "main;read_zeros;.*sys_read"), 0.5);
    struct stat status {};
    ::stat((folder / "s.ctop").c_str(), &status);
    EXPECT_EQ(status.st_uid, nobody);

    elevated.resize(elevated.size() - 2);
    elevated.insert(elevated.end(), {"large-frames", "600", "7000"});
    ASSERT_EQ(cli(elevated, nobody).status, 0);
    EXPECT_GT(shareOf(foldedOf(*must(loadSession(folder / "s.ctop"))), "^_start;.*_caller;large_frame"), 0.8);

    EXPECT_EQ(cli({"record", "--elevate", "-o", folder / "s.ctop", "--", "id", "-u"}, nobody).output,
              "65534\n");
    EXPECT_EQ(cli({"record", "--elevate", "-o", folder / "s.ctop", "-a", "--duration", "0.3"}, nobody).status,
              0);
    set(paranoid, "2");
    EXPECT_THAT(cli({"record", "-o", folder / "s.ctop", "-a"}, nobody).errors,
                HasSubstr("needs full access"));
}

TEST_F(GuestSystem, TimeInABpfTracerIsSampledWhetherItComesBeforeOrDuringTheRecording) {
    const std::string id = must(readFile("/sys/kernel/tracing/events/syscalls/sys_enter_getppid/id"));
    const Strings traced = workload(fmt::format("pause tracer {} pause events 100000 pause", trim(id)));
    for (const bool before : {true, false}) {
        Child target(traced);
        target.readLine();
        const auto start = [&] {
            return startRecording({.ids = {target.pid()}}, configOf("", "cpu-clock/freq=200/"));
        };
        auto recorder = before ? nullptr : start();
        target.resume();
        target.readLine();
        recorder = before ? start() : std::move(recorder);
        waitUntil(
            [&] { return recorder->snapshot() && hasNotice(*recorder->snapshot(), "traces the kernel"); });
        target.resume();
        target.readLine();
        EXPECT_GT(shareOf(foldedOf(*stopRecording(*recorder)), "make_events;.*_spinner"), 0.05) << before;
    }
}

TEST_F(GuestSystem, TheWholeSystemHasExactRowsForProcessesAndCpus) {
    Child earlier(workload("pin 0 pause events 300 spin 400 pause", "workload-fixed"));
    earlier.readLine();
    const auto recorder = startRecording({.kind = Target::Kind::Cpus}, config());
    earlier.resume();
    run(workload("pin 1 events 200 threads 2 100 split 400"));
    earlier.readLine();
    const Snapshot session = stopRecording(*recorder);

    const Totals totals = totalsOf(*session, "syscalls:sys_enter_getppid");
    EXPECT_EQ(amountOf(totals.cpus.at(0)), 300);
    EXPECT_EQ(amountOf(totals.cpus.at(1)), 500);
    const std::vector<std::string> names = processNames(*session, describeThreads(*session));
    for (const auto& [process, value] : totals.processes) {
        const std::string& name = names[row(process)];
        EXPECT_EQ(amountOf(value), name == "workload" ? 500 : name == "workload-fixed" ? 300 : 0) << name;
    }
    const Folded stacks = foldedOf(*session);
    EXPECT_GT(weightOf(stacks, "^_start.*main;spin_step;heavy"), 40);
    EXPECT_GT(weightOf(stacks, "^_start.*main;split;heavy"), 30);
}

TEST_F(GuestSystem, IdleTimeIsLeftOutUnlessAskedFor) {
    for (const bool includeIdle : {false, true}) {
        const auto recorder = startRecording({.kind = Target::Kind::Cpus, .includeIdle = includeIdle},
                                             configOf("task-clock", "cpu-clock/freq=100/"));
        std::this_thread::sleep_for(std::chrono::seconds(2));
        const Snapshot session = stopRecording(*recorder);
        const double busy =
            amountOf(totalsOf(*session, "task-clock").total) / static_cast<double>(2 * session->duration);
        EXPECT_TRUE(includeIdle ? busy > 0.95 : busy < 0.7) << busy;
        EXPECT_EQ(weightOf(foldedOf(*session), "do_idle") > 0, includeIdle);
    }
}

TEST_F(GuestSystem, IdleCyclesAreLeftOutOfCountsAndSamplesAlike) {
    const Config cycles = configOf("cycles", "cycles/freq=100/");
    for (const PlannedEvent& planned : directHost()->plan(cycles, {.kind = Target::Kind::Cpus}).events) {
        EXPECT_EQ(planned.verdict, Verdict::Fits);
    }
    const auto recorder = startRecording({.kind = Target::Kind::Cpus}, cycles);
    run(workload("spin 500 sleep 1500"));
    const Snapshot session = stopRecording(*recorder);
    // The emulator counts a cycle every nanosecond, idle or not.
    EXPECT_THAT(
        amountOf(totalsOf(*session, "cycles").total),
        testing::AllOf(testing::Gt(0.5e9), testing::Lt(1.4 * static_cast<double>(session->duration))));
    EXPECT_GT(weightOf(foldedOf(*session), "heavy"), 0);
    EXPECT_EQ(weightOf(foldedOf(*session), "do_idle"), 0);
}

TEST_F(GuestSystem, ADeadlineThreadAndAFrozenOneTellOfThemselves) {
    std::filesystem::create_directory("/sys/fs/cgroup/freezer");
    Child target(workload("deadline pause spin 60000"));
    target.readLine();
    set("/sys/fs/cgroup/freezer/cgroup.procs", std::to_string(target.pid()));
    Config polling = configOf("", "cpu-clock/freq=200/");
    polling.counters.front().action = {.scheduling = true, .snapshot = true};
    const auto recorder = startRecording({.ids = {target.pid()}}, polling);
    const auto awaitFact = [&](Fact fact, std::int64_t value) {
        waitUntil([&] {
            const Snapshot session = recorder->snapshot();
            return session && std::ranges::any_of(session->facts, [&](const ThreadFactValue& each) {
                       return each.fact == fact && each.value == value;
                   });
        });
    };
    target.resume();
    awaitFact(Fact::DeadlineRuntime, 20 * millisecond);
    awaitFact(Fact::Deadline, 40 * millisecond);
    awaitFact(Fact::DeadlinePeriod, 50 * millisecond);
    awaitFact(Fact::Frozen, 0);
    set("/sys/fs/cgroup/freezer/cgroup.freeze", "1");
    awaitFact(Fact::Frozen, 1);
    set("/sys/fs/cgroup/freezer/cgroup.freeze", "0");
}

TEST_F(GuestSystem, ASetOfCpusSeesOnlyThemButKnowsMappingsMadeElsewhere) {
    const auto recorder = startRecording({.kind = Target::Kind::Cpus, .cpus = {1}}, config());
    run({"taskset", "1", program("workload"), "events", "100", "split", "200", "pin", "1", "events", "30",
         "spin", "400"});
    const Snapshot session = stopRecording(*recorder);
    EXPECT_EQ(calls(*session), 30);
    EXPECT_EQ(totalsOf(*session, "task-clock").cpus.size(), 1);
    EXPECT_GT(weightOf(foldedOf(*session), "^_start.*spin_step;heavy"), 40);
    EXPECT_EQ(weightOf(foldedOf(*session), "main;split"), 0);
}

TEST_F(GuestSystem, ACgroupSeesOnlyItsMembers) {
    // The kernel gives cgroups their perf_event controller only after a first write here, which systemd
    // makes.
    set("/sys/fs/cgroup/cgroup.subtree_control", "+pids");
    std::filesystem::create_directory("/sys/fs/cgroup/measured");
    Child member(workload("pause events 40 threads 2 10 spin 400 pause", "workload-fixed"));
    member.readLine();
    set("/sys/fs/cgroup/measured/cgroup.procs", std::to_string(member.pid()));
    const auto recorder = startRecording({.kind = Target::Kind::Cgroup, .cgroup = "measured"}, config());
    member.resume();
    run(workload("events 500 split 300"));
    member.readLine();
    const Snapshot session = stopRecording(*recorder);
    EXPECT_EQ(calls(*session), 70);
    EXPECT_EQ(session->processes.size(), 1);
    EXPECT_NEAR(amountOf(totalsOf(*session, "task-clock").total), 450e6, 100e6);
    EXPECT_GT(shareOf(foldedOf(*session), "spin_step;heavy"), 0.5);
    EXPECT_EQ(weightOf(foldedOf(*session), "main;split"), 0);
}

TEST_F(GuestSystem, ACpuThatGoesOfflineShowsAGapAndResumes) {
    const std::string online = "/sys/devices/system/cpu/cpu1/online";
    const auto recorder = startRecording({.kind = Target::Kind::Cpus}, config());
    run(workload("pin 1 events 10"));
    set(online, "0");
    waitUntil([&] { return recorder->snapshot() && recorder->snapshot()->gaps.size() >= 3; });
    set(online, "1");
    const Nanos back = now() - recorder->snapshot()->origin.monotonicStart;
    waitUntil([&] { return recorder->snapshot()->duration > back + second / 2; });
    run(workload("pin 1 events 25 spin 300"));
    const Snapshot session = stopRecording(*recorder);

    EXPECT_EQ(calls(*session), 35);
    EXPECT_GT(weightOf(foldedOf(*session, Weight::Samples, {.cpus = {{1}}}), "^_start.*heavy"), 30);
    EXPECT_EQ(session->gaps[1].kind, GapKind::CpuOffline);
    const auto lines =
        plotsOf(*session, describeThreads(*session), {{0, session->duration}, Breakdown::Cpu}).front();
    const auto gaps = [](const PlotLine& line) {
        return std::ranges::count_if(line.values, [](double value) { return std::isnan(value); });
    };
    EXPECT_GE(gaps(lines.at(1)), gaps(lines.at(0)) + 2);
}

TEST_F(GuestSystem, AProcessIsFollowedOntoACpuThatComesOnline) {
    const std::string online = "/sys/devices/system/cpu/cpu1/online";
    set(online, "0");
    Child target(workload("pause pin 1 events 50 spin 200"));
    target.readLine();
    const auto recorder = startRecording({.ids = {target.pid()}}, config());
    set(online, "1");
    target.resume();
    recorder->wait();
    EXPECT_EQ(amountOf(totalsOf(*recorder->snapshot(), "syscalls:sys_enter_getppid").cpus.at(1)), 50);
}

} // namespace
} // namespace ctop::test
