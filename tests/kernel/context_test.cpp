#include "tests/kernel/cli_fixture.h"

#include <csignal>
#include <sstream>

namespace ctop::test {
namespace {

class Contexts : public Cli {
protected:
    void recordWell(const Strings& options, std::string_view steps) const {
        const Outcome outcome = record(options, steps);
        ASSERT_EQ(outcome.status, 0) << outcome.errors;
    }
    [[nodiscard]] Folded folded(const Strings& options) const {
        return parseFolded(exported("folded", options).output);
    }
    [[nodiscard]] std::vector<JsonValue> samples(const Strings& options = {}) const {
        std::vector<JsonValue> lines;
        std::istringstream text(exported("samples", options).output);
        for (std::string line; std::getline(text, line);) {
            lines.push_back(JsonValue::parse(line));
        }
        return lines;
    }

    void expectTheLockWait() const {
        const std::string waiter = "wait_for_lock;.*pthread_mutex_lock";
        EXPECT_NEAR(weightOf(folded({"--event", "off-cpu"}), waiter), 1.5e9, 0.045e9);
        EXPECT_EQ(weightOf(folded({"--event", "off-cpu", "--from", "0.5", "--to", "0.9"}), waiter), 0.4e9);
        EXPECT_NEAR(weightOf(folded({"--event", "off-cpu", "--hide", "sleep"}), "^"), 1.5e9, 0.1e9);
        const JsonValue wait = summary()["waits"][0];
        EXPECT_EQ(wait["cause"], "lock");
        EXPECT_EQ(wait["thread"]["name"], "waiter");
        EXPECT_EQ(wait["ended_by"]["name"], "holder");
    }
};

TEST_F(Contexts, ALockWaitIsFoundWithTheUsualSettings) {
    recordWell({}, "lock 1500");
    expectTheLockWait();
}

TEST_F(Contexts, ALockWaitNamesTheStackThatEndedIt) {
    SKIP_UNLESS(hasKernelAccess());
    recordWell({"--off-cpu"}, "lock 1500");
    expectTheLockWait();
    EXPECT_THAT(summary()["waits"][0]["ended_by"]["stack"].dump(), HasSubstr("hold_lock"));
}

TEST_F(Contexts, WallClockIsRunningAndWaitingTogether) {
    recordWell({}, "spin 200 sleep 400");
    const Folded stacks = folded({"--event", "wall-clock"});
    EXPECT_NEAR(weightOf(stacks, "heavy"), 0.2e9, 0.05e9);
    EXPECT_NEAR(weightOf(stacks, "sleep_step"), 0.4e9, 0.02e9);
    EXPECT_NEAR(weightOf(stacks, "^") / 1e9, summary()["duration_seconds"].get<double>(), 0.06);
}

TEST_F(Contexts, WallClockTakesRunningTimeOnlyFromSamplesOfAClock) {
    recordWell({"--sample", "page-faults", "--action", "cpu-clock;limit=100"}, "spin 200 deep 1 300");
    const Folded stacks = folded({"--event", "wall-clock", "--hide", "runnable"});
    EXPECT_NEAR(weightOf(stacks, "heavy"), 0.1e9, 0.01e9);
    EXPECT_GT(weightOf(stacks, "not sampled"), 0.38e9);
}

TEST_F(Contexts, AThreadThatCallsExecDoesNotRunOnUnderItsOldId) {
    recordWell({}, "thread-exec");
    EXPECT_LT(summary()["states"]["running"], 0.1e9);
}

TEST_F(Contexts, MarkersLeaveAProgramWithASmallFileLimitAlive) {
    EXPECT_EQ(run({"sh", "-c", "ulimit -f 100 && exec \"$0\" jobs 1", program("workload")}).status, 0);
}

TEST_F(Contexts, AStoppedProcessShowsAsStopped) {
    Child target(workload("pause spin 60000"));
    target.readLine();
    target.resume();
    Child recorder(recordCommand({"-p", std::to_string(target.pid()), "--duration", "1"}));
    recorder.readLine();
    ::kill(target.pid(), SIGSTOP);
    ASSERT_EQ(recorder.wait(), 0);
    EXPECT_GT(summary()["states"].value("stopped", 0.0), 0.8e9);
}

TEST_F(Contexts, SamplersGiveWhatTheWorkloadSetForItself) {
    recordWell({"--action", "cpu-clock;scheduling;snapshot;memory"}, "traits spin 600");
    const std::vector<JsonValue> all = samples({"--from", "0.35", "--to", "0.45"});
    ASSERT_FALSE(all.empty());
    const JsonValue& polled = all[0]["polled"];
    SCOPED_TRACE(all[0].dump());
    EXPECT_EQ(all[0]["thread"]["name"], "workload");
    EXPECT_NEAR(polled["time"].get<double>(), all[0]["time"].get<double>(), 0.15);
    EXPECT_EQ(polled["policy"], SCHED_BATCH);
    EXPECT_EQ(polled["nice"], 7);
    EXPECT_EQ(polled["priority"], 27);
    EXPECT_EQ(polled["state"], "R");
    EXPECT_EQ(polled["io_class"], 2);
    EXPECT_EQ(polled["io_level"], 6);
    EXPECT_EQ(polled["stopped"], 0);
    EXPECT_EQ(polled["swap"], 0);
    EXPECT_EQ(polled.value("timer_slack", 123456), 123456); // Left out without CAP_SYS_NICE.
    EXPECT_NEAR(polled["anonymous"].get<double>(), 64 << 20, 1 << 20);
    EXPECT_NEAR(polled["user_time"].get<double>() + polled["system_time"].get<double>() +
                    polled["run_queue_wait"].get<double>(),
                polled["time"].get<double>() * 1e9, 0.08e9);
}

TEST_F(Contexts, UtilisationClampsAreGivenWhereTheKernelHasThem) {
    const bool clamped = record({"--action", "cpu-clock;scheduling"}, "clamp spin 300").output == "clamped\n";
    const JsonValue polled = samples({"--from", "0.2"}).at(0)["polled"];
    EXPECT_EQ(polled.value("util_min", -1), clamped ? 100 : -1);
    EXPECT_EQ(polled.value("util_max", -1), clamped ? 900 : -1);
}

TEST_F(Contexts, SamplesHoldCountersThatCanBeSharedOutByFunction) {
    recordWell({"-e", "page-faults", "-F", "5000", "--action", "cpu-clock;counters"},
               "pin 0 spin 50 faults 40000 spin 50");
    const Folded faults = folded({"--event", "page-faults"});
    EXPECT_NEAR(weightOf(faults, "^"), 40000, 300);
    EXPECT_GT(shareOf(faults, "touch_pages"), hasKernelAccess() ? 0.97 : 0.9);
}

TEST_F(Contexts, TwoActionsStayApart) {
    Strings command = recordCommand({"--action", "cpu-clock;tag=first;process=workload", "--action",
                                     "cpu-clock;tag=second;process=*-fixed;user-stack=no"},
                                    "split 200 exec");
    std::ranges::copy(workload("spin 300", "workload-fixed"), std::back_inserter(command));
    ASSERT_EQ(run(command).status, 0);
    for (const auto& [tag, name, due] :
         {std::tuple{"first", "workload", 200}, {"second", "workload-fixed", 300}}) {
        const std::vector<JsonValue> taken = samples({"--event", tag});
        EXPECT_NEAR(static_cast<double>(taken.size()), due, 40) << tag;
        for (const JsonValue& sample : taken) {
            ASSERT_EQ(sample["tag"], tag);
            ASSERT_EQ(sample["thread"]["name"], name);
        }
    }
    EXPECT_EQ(weightOf(folded({"--event", "second"}), "heavy"), 0);
}

TEST_F(Contexts, AnActionEndsAtItsLimit) {
    recordWell({"--action", "cpu-clock;limit=50"}, "spin 400");
    EXPECT_EQ(samples().size(), 50);
    EXPECT_GT(summary()["duration_seconds"], 0.39);
    record({"--action", "cpu-clock;limit=50;then=stop"}, "spin 20000");
    EXPECT_EQ(samples().size(), 50);
    EXPECT_LT(summary()["duration_seconds"], 2);
}

TEST_F(Contexts, MarkersAndLabelsComeFromTheTarget) {
    recordWell({}, "jobs 400");
    const JsonValue markers = summary()["markers"];
    ASSERT_EQ(markers.size(), 2);
    EXPECT_EQ(markers[0]["value"], -42);
    EXPECT_GE(markers[1]["to"].get<double>() - markers[1]["from"].get<double>(), 0.4);
    EXPECT_GT(shareOf(folded({"--label", "export"}), "light"), 0.97);
    // Without privilege, kernel time is not sampled and has no label.
    const Folded byLabel = folded({"--by-label"});
    EXPECT_NEAR(weightOf(byLabel, "^[^;]*import.*heavy") / weightOf(byLabel, ";"), 0.75, 0.05);
    EXPECT_EQ(samples({"--label", "import"}).at(0)["label"]["serial"], 7);
}

TEST_F(Contexts, AMarkerReachesARunningRecording) {
    Child recorder(recordCommand({"--duration", "1"}, "sleep 5000"));
    recorder.readLine();
    EXPECT_EQ(cli({"mark", "deployed, at last", "--value", "3", "--recorder", std::to_string(recorder.pid())})
                  .status,
              0);
    recorder.wait();
    EXPECT_EQ(summary()["markers"][0]["name"], "deployed, at last");
    EXPECT_EQ(summary()["markers"][0]["value"], 3);
}

TEST_F(Contexts, RulesMarkStartSamplingAndStop) {
    const auto withRule = [&](const std::string& effect, std::string_view steps) {
        record({"-e", "page-faults", "--sample", "cpu-clock", "--interval", "20", "--rule",
                "page-faults > 50000: " + effect},
               steps);
    };
    withRule("mark", "sleep 300 faults 5000 sleep 100");
    ASSERT_EQ(summary()["markers"].size(), 1);
    EXPECT_NEAR(summary()["markers"][0]["from"].get<double>(), 0.33, 0.08);

    withRule("sample", "split 200 faults 5000 sleep 200 deep 1 200");
    EXPECT_EQ(weightOf(folded({}), "split"), 0);
    EXPECT_GT(shareOf(folded({}), "deep"), 0.8);

    withRule("stop", "sleep 200 faults 5000 sleep 20000");
    EXPECT_LT(summary()["duration_seconds"], 2);
}

TEST_F(Contexts, ShortThreadsGetTheirSamples) {
    SKIP_UNLESS(hasKernelAccess());
    const Child stranger(workload("deep 1 60000"));
    recordWell({"-e", "task-clock", "--sample", "cpu-clock", "-F", "1000"}, "short-spins 4000 250");
    double inThreads = 0;
    for (const JsonValue& sample : samples()) {
        inThreads += sample["stack"].dump().find("spin_thread") != std::string::npos ? 1 : 0;
        ASSERT_NE(sample["thread"]["pid"], stranger.pid());
    }
    std::cout << inThreads << " samples of 1000 due\n";
    EXPECT_GE(inThreads, 900);
    EXPECT_LE(inThreads, 1200);
}

} // namespace
} // namespace ctop::test
