#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/helper/elevation.h"
#include "tests/kernel/kernel_test.h"

#include <linux/capability.h>
#include <linux/hw_breakpoint.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>

namespace ctop::test {
namespace {

/// The real helper, with the rights of whoever runs the tests.
class Helper : public testing::Test {
protected:
    [[nodiscard]] std::shared_ptr<const Host> host() const {
        return std::make_shared<const Host>(helper_, true);
    }

    /// Records 100 events, does something to the helper, and records 600 more.
    void recordAcross(int signal, const std::string& notice) {
        Child target(workload("pause events 100 spin 50 pause threads 3 100 thread-spin 300 pause"));
        target.readLine();
        const auto recorder = startRecording({.ids = {target.pid()}},
                                             configOf("task-clock,mem:watched:w:u", "cpu-clock"), host());
        target.resume();
        target.readLine();
        waitUntil([&] { return recorder->snapshot() && !recorder->snapshot()->samples.empty(); });
        ::kill(helper_->child(), signal);
        target.resume();
        target.readLine();
        waitUntil([&] { return hasNotice(*recorder->snapshot(), notice); });
        const Snapshot session = stopRecording(*recorder);
        ::kill(helper_->child(), SIGKILL);
        EXPECT_EQ(amountOf(totalsOf(*session, "mem:watched:w:u").total), 700);
        EXPECT_GT(weightOf(foldedOf(*session), "spin_thread;heavy"), inGuest() ? 50 : 200);
        EXPECT_EQ(sampleStatistics(*session, {}).lost, 0);
    }

    std::shared_ptr<HelperKernel> helper_ = must(startHelper({program("countertop-helper")}));
};

TEST_F(Helper, KeepsOnlyTheCapabilitiesItNeeds) {
    const std::string status = must(readFile(fmt::format("/proc/{}/status", helper_->child())));
    std::uint64_t allowed = 0;
    for (const unsigned capability : std::array<unsigned, 6>{
             CAP_BPF, CAP_PERFMON, CAP_SYS_PTRACE, CAP_DAC_READ_SEARCH, CAP_CHECKPOINT_RESTORE, CAP_SYSLOG}) {
        allowed |= 1ULL << capability;
    }
    allowed |= readMachine().paranoid > 2 ? 1ULL << unsigned{CAP_SYS_ADMIN} : 0;
    EXPECT_EQ(parseNumber<std::uint64_t>(statusField(status, "CapPrm"), 16).value() & ~allowed, 0);
    EXPECT_EQ(statusField(status, "NoNewPrivs"), "1");
}

TEST_F(Helper, RefusesEveryEventOutsideTheAllowList) {
    const EventRequest plain{.flags = EventRequest::ExcludeKernel};
    std::vector<EventRequest> refused;
    for (const Pmu& pmu : readMachine().pmus) {
        if (pmu.name.ends_with("probe")) {
            refused.emplace_back(plain).type = pmu.type;
        }
    }
    for (unsigned bit = 0; bit < 64; ++bit) {
        constexpr std::uint64_t used = EventRequest::identityFields | PERF_SAMPLE_PERIOD | PERF_SAMPLE_READ |
                                       PERF_SAMPLE_CALLCHAIN | PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER;
        if ((used >> bit & 1U) == 0) {
            refused.emplace_back(plain).sampleFields |= 1ULL << bit;
        }
        if (bit < 32 && (1U << bit) > EventRequest::AllFlags) {
            refused.emplace_back(plain).flags |= 1U << bit;
        }
    }
    refused.emplace_back(plain).type = 9999;
    refused.emplace_back(plain).config = PERF_COUNT_SW_BPF_OUTPUT;
    refused.emplace_back(plain).readFormat = PERF_FORMAT_ID;
    refused.emplace_back(plain).precision = 4;
    refused.emplace_back(plain).leader = 1;
    refused.emplace_back(plain).cpu = -2;
    refused.push_back({.config1 = 0xffffffff81000000,
                       .config2 = 8,
                       .type = PERF_TYPE_BREAKPOINT,
                       .breakpointType = HW_BREAKPOINT_W});
    for (const EventRequest& request : refused) {
        const auto opened = helper_->openEvents({{::getpid(), now()}}, std::array{plain, request});
        ASSERT_FALSE(opened);
        EXPECT_EQ(opened.error().code, EOPNOTSUPP);
        EXPECT_EQ(opened.error().request, 1);
    }
    EXPECT_EQ(helper_->openEvents({{::getpid(), now()}}, std::vector(150, plain)).value().size(), 150);
}

TEST_F(Helper, OpensNothingButWhatItsOperationsName) {
    for (const char* name : {"../../../../etc:passwd", "a/b:c", "..:..", "sched:../..", ":", "sched"}) {
        EXPECT_EQ(helper_->openTracepoint(name, TracepointFile::Format).error().code, EINVAL) << name;
    }
    Child target(workload("pause"));
    const std::uint64_t data = parseDecimalOrHex(target.readLine()).value();
    const TaskRef process{target.pid(), now()};
    EXPECT_EQ(helper_->openMappedFile(process, data).error().code, ENOENT);
    const CodeMapping code = parseCodeMappings(must(helper_->openMaps(process).and_then(readAll))).front();
    EXPECT_EQ(must(helper_->openMappedFile(process, code.start).and_then(readAll)),
              must(readFile(program("workload"))));
    EXPECT_THAT(must(helper_->readThreadFact(process, ThreadFact::Stat)), HasSubstr("(workload)"));
    EXPECT_EQ(helper_->defineUprobe(must(openFile(program("workload"), O_PATH)).get(), 0, false).error().code,
              EINVAL);
    if (::geteuid() == 0) {
        EXPECT_THAT(
            must(helper_->openTracepoint("sched:sched_switch", TracepointFile::Format).and_then(readAll)),
            HasSubstr("next_pid"));
    }
}

TEST_F(Helper, TakesAProcessYoungerThanTheRequestForAStranger) {
    const Nanos before = now() - 50 * millisecond;
    Child target(workload("pause"));
    target.readLine();
    const EventRequest request{.flags = EventRequest::ExcludeKernel};
    EXPECT_EQ(helper_->openMaps({target.pid(), before}).error().code, ESRCH);
    EXPECT_EQ(helper_->openEvents({{target.pid(), before}}, {&request, 1}).error().code, ESRCH);
    EXPECT_TRUE(helper_->openMaps({target.pid(), now()}));
}

TEST_F(Helper, FollowsNoLinkPlantedAsAJitMap) {
    const TemporaryFolder folder;
    Child target(workload("pause"));
    target.readLine();
    const TaskRef process{target.pid(), now()};
    const std::string map = fmt::format("/tmp/perf-{}.map", target.pid());
    const std::string secret = folder.write("secret", "1000 10 name\n");

    std::filesystem::create_symlink(secret, map);
    EXPECT_FALSE(helper_->openJitMap(process));
    std::filesystem::remove(map);
    ::mkfifo(map.c_str(), 0600);
    EXPECT_FALSE(helper_->openJitMap(process));
    std::filesystem::remove(map);
    if (::link(secret.c_str(), map.c_str()) == 0) {
        EXPECT_FALSE(helper_->openJitMap(process));
        std::filesystem::remove(map);
    }
    std::filesystem::copy(secret, map);
    EXPECT_EQ(helper_->openJitMap(process).and_then(readAll).value_or(""), "1000 10 name\n");
    if (::chown(map.c_str(), nobody - 1, nobody - 1) == 0) {
        EXPECT_FALSE(helper_->openJitMap(process));
    }
    std::filesystem::remove(map);
}

TEST_F(Helper, ExitsWhenItsSocketClosesOrAMessageIsMalformed) {
    const pid_t first = helper_->child();
    helper_.reset();
    waitUntil([&] { return !readProcessStat(first); });

    std::array<int, 2> ends{};
    ASSERT_EQ(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), 0);
    const Descriptor socket(ends[0]);
    const std::string path = program("countertop-helper");
    const pid_t child = ::fork();
    if (child == 0) {
        ::dup2(ends[1], STDIN_FILENO);
        ::_exit(::execl(path.c_str(), path.c_str(), nullptr));
    }
    ::close(ends[1]);
    ASSERT_TRUE(helper::receive(socket.get(), 0));
    ASSERT_TRUE(helper::send(socket.get(), helper::encode({{.version = 7}}), {}));
    EXPECT_FALSE(helper::receive(socket.get(), 0));
    int status = 0;
    ::waitpid(child, &status, 0);
    EXPECT_EQ(WEXITSTATUS(status), 1);
}

TEST_F(Helper, KilledInMidRecordingLosesNothing) {
    recordAcross(SIGKILL, "helper has exited");
}

TEST_F(Helper, HangingInMidRecordingLosesNothing) {
    recordAcross(SIGSTOP, "helper has stopped answering");
}

TEST_F(Helper, ServesUprobesAndRemovesThem) {
    SKIP_UNLESS(::geteuid() == 0);
    const Snapshot session = recordAll(commandTarget(workload("threads 2 100")),
                                       configOf("uprobe:probed,uretprobe:probed"), host());
    EXPECT_EQ(amountOf(totalsOf(*session, "uprobe:probed").total), 300);
    EXPECT_EQ(amountOf(totalsOf(*session, "uretprobe:probed").total), 300);
    EXPECT_THAT(must(helper_->openTracepoint("", TracepointFile::List).and_then(readAll)),
                testing::Not(HasSubstr(fmt::format("countertop:p{}_", helper_->child()))));
}

TEST_F(Helper, CopiesDeepStacks) {
    SKIP_UNLESS(copiesDeepStacks());
    const Snapshot session = recordAll(commandTarget(workload("large-frames 600 2000")),
                                       configOf("", "cpu-clock/freq=499/"), host());
    EXPECT_GT(shareOf(foldedOf(*session), "^_start;.*_caller;large_frame"), 0.8);
}

TEST_F(Helper, TakesOverARunningRecording) {
    Child target(workload("pause events 100 pause events 50 spin 500 pause"));
    target.readLine();
    const auto recorder = startRecording({.ids = {target.pid()}}, configOf("mem:watched:w:u", "cpu-clock"));
    target.resume();
    target.readLine();
    must(recorder->useHost(host()));
    target.resume();
    target.readLine();
    const Snapshot session = stopRecording(*recorder);
    const Totals totals = totalsOf(*session, "mem:watched:w:u");
    EXPECT_EQ(amountOf(totals.total), 150);
    EXPECT_EQ(amountOf(totals.threads.at(ThreadId{0})), 150);
    EXPECT_GT(weightOf(foldedOf(*session, Weight::Samples, {{unlockedAt(*session)}}), "main;.*heavy"), 300);
}

} // namespace
} // namespace ctop::test
