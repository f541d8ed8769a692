#include "engine/base/files.h"
#include "tests/kernel/cli_fixture.h"

#include <csignal>

namespace ctop::test {
namespace {

TEST_F(Cli, RecordsAndExports) {
    const Outcome recorded =
        record({"-e", "Page-Faults,task-clock", "--metric", "rate (1/s)=page-faults/seconds", "--sample",
                "cpu-clock", "-F", "2000", "--interval", "20"},
               "rename 1 spin 200 faults 3000 sleep 300 thread-spin 100");
    ASSERT_EQ(recorded.status, 0) << recorded.errors;
    EXPECT_THAT(recorded.errors, HasSubstr("sampling cpu-clock at 2000 Hz"));
    EXPECT_EQ(std::filesystem::status(session_).permissions(), static_cast<std::filesystem::perms>(0600));

    const JsonValue all = summary();
    const JsonValue& faults = all["counters"][0];
    EXPECT_EQ(all["complete"], true);
    EXPECT_EQ(all["lost"], 0);
    EXPECT_GT(all["readings"], 15);
    EXPECT_EQ(faults["event"], "Page-Faults");
    EXPECT_NEAR(faults["total"], 3100, 100);
    EXPECT_EQ(faults["total"], faults["threads"][0]["value"].get<int>() +
                                   faults["threads"][1]["value"].get<int>() +
                                   faults["unattributed"].get<int>());
    EXPECT_EQ(faults["threads"][0]["name"], "a) (1; \xef\xbf\xbd");
    EXPECT_NEAR(all["metrics"][0]["value"],
                faults["total"].get<double>() / all["duration_seconds"].get<double>(), 10);

    const auto stacks = [&](const Strings& options) {
        return parseFolded(exported("folded", options).output);
    };
    EXPECT_EQ(weightOf(stacks({"--weight", "samples"}), "^"), all["samples"]);
    EXPECT_NEAR(weightOf(stacks({}), "spin_step;heavy"), 200e6, 30e6);
    EXPECT_EQ(weightOf(stacks({"--to", "0.15"}), "spin_thread"), 0);
    EXPECT_GT(
        shareOf(stacks({"--weight", "samples", "--tid", faults["threads"][1]["tid"].dump()}), "spin_thread"),
        0.95);
    EXPECT_EQ(summary({"--cpu", "0"})["counters"][0]["total"], faults["cpus"][0]["value"]);
    EXPECT_TRUE(summary({"--from", "50"})["counters"][0]["total"].is_null());
    expectFailure(exported("folded", {"--event", "cycles"}), 1, "It has: cpu-clock");
}

TEST_F(Cli, ExplainsBadInputAndLeavesAnEarlierFileAlone) {
    folder_.write("s.ctop", "precious");
    expectFailure(record({"-p", "4194000"}), 1, "There is no process 4194000");
    expectFailure(record({"-e", "page-fault"}, "exit 0"), 1, "Did you mean page-faults?");
    expectFailure(record({"--", "/no/such/program"}), 1, "no such program");
    expectFailure(record({"--metric", "x=cycels"}, "exit 0"), 1, "not one of the counters");
    expectFailure(record({"--sample", "cpu-clock", "-F", "900000000"}, "exit 0"), 1,
                  "perf_event_max_sample_rate");
    expectFailure(record({}), 2, "Choose one target");
    expectFailure(record({"-p", "1", "-a"}), 2, "Choose one target");
    expectFailure(record({"--interval", "nan"}, "exit 0"), 2, "give a number");
    expectFailure(cli({"record", "-o", folder_ / "no/folder.ctop", "--", "true"}), 1,
                  "Choose another name or folder");
    expectFailure(exported("summary"), 1, "is not a Countertop session");
    if (::geteuid() != 0) {
        expectFailure(record({"-p", "1"}), 1, "--elevate");
        expectFailure(record({"-e", "context-switches:k"}, "exit 0"), 1, "needs full access");
    }
    EXPECT_THAT(listFolder(folder_ / ""), testing::ElementsAre("s.ctop"));

    const Outcome brief = record({}, "exit 3");
    EXPECT_EQ(brief.status, 0);
    EXPECT_THAT(brief.errors, HasSubstr("exited with status 3"));
    EXPECT_EQ(must(readFile(session_ + ".old")), "precious");
    EXPECT_GT(summary()["counters"][0]["total"], 0);
}

TEST_F(Cli, StopsOnASignalAndKeepsWhatItWroteWhenKilled) {
    Child target(workload("spin 60000"));
    for (const int signal : {SIGINT, SIGKILL}) {
        Child recorder(recordCommand({"-p", std::to_string(target.pid()), "--sample", "cpu-clock"}));
        recorder.readLine();
        waitUntil([&] { return weightOf(parseFolded(exported("folded").output), "heavy") > 0; });
        ::kill(recorder.pid(), signal);
        EXPECT_EQ(recorder.wait(), signal == SIGINT ? 0 : 128 + SIGKILL);
        EXPECT_EQ(summary()["complete"], signal == SIGINT);
        EXPECT_GT(summary()["counters"][0]["total"], 0);
    }
    expectFailure(exported("summary"), 0, "cut short");
}

TEST_F(Cli, CountsEverySampleLostWhileItCouldNotRun) {
    SKIP_UNLESS(directHost()->access().countsLostRecords);
    Child target(workload("pin 0 pause events 40000 pause"));
    target.readLine();
    Child recorder(
        recordCommand({"-p", std::to_string(target.pid()), "--sample", "mem:watched:w:u", "-c", "2"}));
    recorder.readLine();
    ::kill(recorder.pid(), SIGSTOP);
    target.resume();
    target.readLine();
    ::kill(recorder.pid(), SIGINT);
    ::kill(recorder.pid(), SIGCONT);
    recorder.wait();
    const JsonValue all = summary();
    EXPECT_GT(all["lost"], 1000);
    EXPECT_EQ(all["samples"].get<int>() + all["lost"].get<int>(), 20000);
    EXPECT_EQ(all["gaps"][0]["kind"], "lost");
    EXPECT_GT(all["gaps"][0]["from"], 0);
}

TEST_F(Cli, DoesNotPutPeriodsThatATimerSkippedAtTheEnd) {
    ASSERT_EQ(run(recordCommand({"--action", "cpu-clock;user-stack=no;kernel-stack=no", "-F", "25000",
                                 "--interval", "10", "--", program("workload"), "spin", "300"}))
                  .status,
              0);
    const JsonValue all = summary();
    SKIP_UNLESS(all["lost"] > 0);
    for (const JsonValue& gap : all["gaps"]) {
        EXPECT_TRUE(gap["kind"] != "lost" || gap["from"] == 0) << gap;
    }
}

TEST_F(Cli, GivesLessDetailUnderLowLimitsAndNamesThem) {
    Child target(workload("sleepers 20 0 pause spin 60000"));
    target.readLine();
    target.resume();
    const Strings options{"-p", std::to_string(target.pid()), "--duration", "0.3",
                          "-e", "task-clock,page-faults",     "--sample",   "cpu-clock"};
    const std::size_t cpus = readMachine().presentCpus.size();
    for (const std::size_t files : {21 * (2 * cpus + 5) + 2 * cpus, std::size_t{70}}) {
        expectFailure(recordLimited(fmt::format("-n {}", files), options), 0, "RLIMIT_NOFILE");
        EXPECT_GT(summary()["counters"][0]["total"], 100e6);
    }
    expectFailure(recordLimited("-n 24", options), 1, "RLIMIT_NOFILE");
    if (::geteuid() != 0) {
        expectFailure(recordLimited("-l 0", options), 0, "RLIMIT_MEMLOCK");
        EXPECT_GT(weightOf(parseFolded(exported("folded").output), "^_start.*heavy"), 30e6);
    }
}

TEST_F(Cli, StopsWithAMessageWhenItCannotWriteMore) {
    expectFailure(recordLimited("-f 4", {"--interval", "1"}, "split 20000"), 1, "The recording was stopped");
    EXPECT_EQ(summary()["complete"], false);
}

TEST_F(Cli, TakesCommandsWhileRecording) {
    Child first(workload("pause", "workload-fixed"));
    Child second(workload("pause events 70 pause", "workload-fixed"));
    first.readLine();
    second.readLine();
    Child recorder(recordCommand({"-p", std::to_string(first.pid()), "--control", "-"}), folder_ / "errors");
    const auto ask = [&](const std::string& line) {
        recorder.write(line + "\r\n");
        return recorder.readLine();
    };
    EXPECT_EQ(ask(fmt::format("attach {}", second.pid())), "ok");
    EXPECT_EQ(ask("reserve mem:watched:w:u"), "ok 2");
    EXPECT_EQ(ask("START 2"), "ok");
    second.resume();
    second.readLine();
    EXPECT_EQ(ask("set 2 mem:watched:w:u 9"), "ok 70");
    EXPECT_EQ(ask("read 2 mem:watched:w:u"), "ok 9");
    EXPECT_EQ(ask(fmt::format("detach {}", second.pid())), "ok");
    EXPECT_THAT(ask("status"), HasSubstr("1=running 2=running"));
    EXPECT_THAT(ask("dance"), HasSubstr("error Use one of"));
    EXPECT_EQ(ask("finish"), "ok");
    EXPECT_EQ(recorder.wait(), 0);
}

TEST_F(Cli, ListsPlansAndRecordsWithASavedConfig) {
    EXPECT_EQ(JsonValue::parse(cli({"list", "MINOR-f*", "--json"}).output)["events"][0]["name"],
              "minor-faults");
    EXPECT_THAT(cli({"list", "skl::INST_RETIRED"}).output, HasSubstr("ANY_P"));
    EXPECT_EQ(JsonValue::parse(cli({"info", "--json"}).output)["cpus"].size(), readOnlineCpus().size());

    const std::string config = folder_ / "c.json";
    const Outcome planned =
        cli({"plan", "-e", "mem:0x1000:w,minor-faults", "--no-sample", "--save-config", config, "--json"});
    ASSERT_EQ(planned.status, 0) << planned.errors;
    EXPECT_EQ(JsonValue::parse(planned.output)["pmus"][0]["slots"][1]["events"][0],
              "mem:0x1000:w (per thread)");
    ASSERT_EQ(record({"--config", config}, "faults 2000").status, 0);
    EXPECT_NEAR(summary()["counters"][1]["total"], 2100, 100);
    EXPECT_EQ(summary()["samples"], 0);
}

TEST_F(Cli, RecordsWithEveryPresetThatThisMachineOffers) {
    for (const std::string& name : presetNames()) {
        const bool offered = must(directHost()->preset(name)).unavailable.empty();
        const Outcome outcome = record({"--preset", name}, "spin 20");
        EXPECT_EQ(outcome.status, offered ? 0 : 1) << name << outcome.errors;
    }
}

} // namespace
} // namespace ctop::test
