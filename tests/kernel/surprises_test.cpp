#include "engine/base/files.h"
#include "engine/kernel/procfs.h"
#include "tests/kernel/cli_fixture.h"

#include <csignal>
#include <sys/stat.h>

/// Cases in which the kernel gives a plausible number that is not what the user asked for.
namespace ctop::test {
namespace {

class Surprises : public Cli {};

TEST_F(Surprises, EventsThatWouldMisleadAreRefused) {
    expectFailure(record({"-e", "task-clock:u"}, "spin 1"), 1, "user and kernel time together");
    expectFailure(record({"-e", "mem:others:w:u"}, "spin 1"), 1, "has 32 bytes");
    EXPECT_EQ(record({"-e", "mem:others/8:w:u"}, "events 9").status, 0);
    EXPECT_EQ(summary()["counters"][0]["total"], 9);
    EXPECT_NE(record({"-e", "{}"}, "spin 1").status, 0);

    SKIP_UNLESS(hasKernelAccess());
    expectFailure(record({"-e", "sched:sched_switch:u"}, "spin 1"), 1, "in the kernel only");
    expectFailure(record({"-e", "uprobe:" + program("workload-static") + ":memcpy"}, "spin 1"), 1,
                  "one of several");
    expectFailure(record({"-e", "uprobe:" + program("workload") + ":0x10"}, "spin 1"), 1, "no code at");
}

TEST_F(Surprises, AVariableDoesNotOutliveItsProgram) {
    EXPECT_THAT(record({"-e", "mem:watched:w:u"}, "exec /bin/sleep 0.1").errors,
                HasSubstr("first program only"));
}

TEST_F(Surprises, ADaemonsChildrenAreNamed) {
    Strings command = recordCommand({});
    command.insert(command.end(), {"--", "sh", "-c", "sleep 0.5 & sleep 0.1"});
    EXPECT_THAT(run(command).errors, HasSubstr("still running when the recording ended: sleep ("));
}

TEST_F(Surprises, AnExecByAThreadIsNoChangeOfUser) {
    Child target(workload("sleepers 1 0 pause thread-exec"));
    target.readLine();
    const auto recorder = startRecording({.ids = {target.pid()}}, configOf("task-clock"));
    target.resume();
    recorder->wait();
    EXPECT_FALSE(hasNotice(*recorder->snapshot(), "changed its user"));
}

TEST_F(Surprises, ASetuidDescendantIsNamed) {
    SKIP_UNLESS(::geteuid() == 0);
    const std::string changing = folder_.write("changing", must(readFile(program("workload"))));
    ASSERT_EQ(::chown(changing.c_str(), nobody, nobody), 0);
    ASSERT_EQ(::chmod(changing.c_str(), S_ISUID | 0755), 0);
    const Snapshot session =
        recordAll(commandTarget({"sh", "-c", changing + " sleep 300; true"}), configOf("task-clock"));
    EXPECT_TRUE(hasNotice(*session, "changed its user"));
}

TEST_F(Surprises, AParentAndItsChildAreDetachedSeparately) {
    Child parent(workload("child spin 1500"));
    pid_t child = 0;
    waitUntil([&] {
        for (const pid_t pid : listProcessIds()) {
            child = readThreadStat(pid).value_or(TaskStat{}).parent == parent.pid() ? pid : child;
        }
        return child != 0;
    });
    const auto timeAfterDetaching = [&](pid_t leaving) {
        const auto recorder = startRecording({.ids = {parent.pid(), child}}, configOf("task-clock"));
        must(recorder->detach(leaving));
        const Nanos from = recorder->status().statistics.elapsed + 100 * millisecond;
        std::this_thread::sleep_for(std::chrono::milliseconds(400));
        return amountOf(totalsOf(*stopRecording(*recorder), "task-clock", {.time = {from}}).total);
    };
    EXPECT_GT(timeAfterDetaching(parent.pid()), 0.1e9);
    EXPECT_EQ(timeAfterDetaching(child), 0);
    EXPECT_FALSE(startRecording({.ids = {parent.pid()}}, configOf("task-clock"))->attach(child));
    ::kill(child, SIGKILL);
}

TEST_F(Surprises, ACountKnownOnlyAtExitIsNotSpreadOverARange) {
    record({"-e", "task-clock", "--no-thread-counters", "--interval", "20"}, "thread-spin 400");
    const JsonValue counter = summary({"--from", "0.1", "--to", "0.3"})["counters"][0];
    EXPECT_TRUE(counter["threads"].back()["value"].is_null()) << counter.dump();
    EXPECT_EQ(counter["unattributed"], counter["total"]);
    EXPECT_TRUE(summary({"--from", "0.105", "--to", "0.115"})["counters"][0].value("interpolated", false));
    EXPECT_FALSE(summary()["counters"][0].contains("interpolated"));
}

} // namespace
} // namespace ctop::test
