// Names, lines and inlined frames, on programs that are built in every common way.
#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/ingest/module_finder.h"
#include "engine/kernel/registers.h"
#include "engine/naming/frame_namer.h"
#include "engine/session/session_reader.h"
#include "engine/symbols/plt_stubs.h"
#include "tests/kernel/cli_fixture.h"
#include "tests/support/addr2line.h"

#include <random>

namespace ctop::test {
namespace {

constexpr const char* compileApp = "cc -O2 -fno-builtin -fno-optimize-sibling-calls $W/inlined.c -o app ";
constexpr const char* splitOffDebugFile = "objcopy --only-keep-debug app app.debug; strip app; ";
constexpr const char* inlinedStack = "^_start;.*;main;outer;middle;innermost$";

class Names : public Cli {
protected:
    /// Returns what the recorder said.
    std::string recordApp(Strings options = {}, const Strings& command = {}) const {
        options.insert(options.end(), {"--sample", "cpu-clock", "-F", "4000", "--"});
        std::ranges::copy(command.empty() ? Strings{folder_ / "app", "100"} : command,
                          std::back_inserter(options));
        const Outcome outcome = record(options);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return outcome.errors;
    }
    [[nodiscard]] Folded stacks() const {
        return parseFolded(exported("folded", {"--weight", "samples"}).output);
    }
    [[nodiscard]] std::string buildIdOf(const std::string& name) const {
        return Binary::openPath(folder_ / name)->buildId();
    }
    void expectInlinesAndLines() const {
        EXPECT_GT(shareOf(stacks(), inlinedStack), 0.6);
        EXPECT_THAT(exported("source", {"--function", "innermost"}).output,
                    testing::ContainsRegex("[0-9]\t15\t[^\n]*The hot line"));
    }
};

class DebugForms : public Names, public testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(
    , DebugForms,
    testing::Values("-gdwarf-4", "-gdwarf-5", "-g -gz", "-g -gsplit-dwarf", "-gdwarf-4 -gsplit-dwarf",
                    "-g -flto", "-g -fno-asynchronous-unwind-tables -gz",
                    "-g -fno-asynchronous-unwind-tables -Wl,--compress-debug-sections=zstd",
                    "-g -fno-asynchronous-unwind-tables -gz=zlib-gnu",
                    "-g; objcopy --remove-section .debug_aranges app",
                    "-g; cp app twin; dwz -m shared.debug -r app twin",
                    std::string("-g; ") + splitOffDebugFile + "objcopy --add-gnu-debuglink=app.debug app",
                    std::string("-g -Wl,--build-id=none; ") + splitOffDebugFile +
                        "objcopy --add-gnu-debuglink=app.debug app; mkdir .debug; mv app.debug .debug"));

TEST_P(DebugForms, GiveTheSameInlinesAndLines) {
    shell(folder_, compileApp + GetParam());
    recordApp();
    expectInlinesAndLines();
}

class Links : public Names, public testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(, Links,
                         testing::Values("-fuse-ld=bfd -z lazy", "-fuse-ld=bfd -z now", "-fuse-ld=lld",
                                         "-fuse-ld=lld -Wl,--no-rosegment", "-fuse-ld=mold",
                                         registers::onX86 ? "-fcf-protection -Wl,-z,ibtplt"
                                                          : "-mbranch-protection=standard",
                                         "-no-pie"));

TEST_P(Links, GiveTheSameStacksAndNameTheirStubs) {
    shell(folder_, compileApp + GetParam());
    recordApp();
    EXPECT_GT(shareOf(stacks(), "^_start;.*;main;outer"), 0.95);

    // A timer seldom strikes in a stub, but a breakpoint does.
    const Child target({folder_ / "app", "0", "60000"});
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    const CodeMapping code =
        parseCodeMappings(must(readFile(fmt::format("/proc/{}/maps", target.pid())))).at(0);
    ModuleFinder modules;
    const AddressSpace::Region region = modules.locate(*directHost()->kernel(), {target.pid(), now()}, code);
    const std::vector<PltStub> stubs = pltStubsOf(*region.module->binary);
    const auto stub = std::ranges::find(stubs, "labs", &PltStub::callee);
    ASSERT_NE(stub, stubs.end());
    record({"-p", std::to_string(target.pid()), "--duration", "0.2", "-c", "100", "--sample",
            fmt::format("mem:{:#x}:x", region.bias + stub->start)});
    EXPECT_EQ(shareOf(stacks(), "^_start;.*;main;calls_library;labs@plt$"), 1);
}

TEST_F(Names, AStaticProgramWithoutAnIndexOfItsTablesHasTheSameStacks) {
    shell(folder_, compileApp + std::string("-g -static -Wl,--no-eh-frame-hdr"));
    recordApp();
    expectInlinesAndLines();
}

TEST_F(Names, ASourceThatWasEditedAfterTheBuildIsNotAnnotatedUnlessItIsVouchedFor) {
    shell(folder_, "cp $W/inlined.c .; cc -O2 -g inlined.c -o app; touch -d '+1 minute' inlined.c");
    recordApp();
    expectFailure(exported("source"), 1, "has changed since the program was built");
    EXPECT_THAT(exported("source", {"--source-map", folder_ / "=" + folder_ / ""}).output,
                HasSubstr("The hot line"));
}

TEST_F(Names, ComeFromABuildIdFolder) {
    shell(folder_, compileApp + std::string("-g; ") + splitOffDebugFile);
    const std::string id = buildIdOf("app");
    shell(folder_, fmt::format("mkdir -p root/usr/lib/debug/.build-id/{0}; mv app.debug "
                               "root/usr/lib/debug/.build-id/{0}/{1}.debug",
                               id.substr(0, 2), id.substr(2)));
    recordApp({"--sysroot", folder_ / "root"});
    expectInlinesAndLines();
}

TEST_F(Names, ComeFromMiniDebugInfo) {
    shell(folder_, compileApp + std::string("; ") + splitOffDebugFile +
                       "xz app.debug; objcopy --add-section .gnu_debugdata=app.debug.xz app");
    recordApp();
    EXPECT_GT(shareOf(stacks(), "^_start;.*;main;outer"), 0.9);
}

TEST_F(Names, AStaleDebugFileAndMissingSplitDwarfAreNamedAndNotUsed) {
    shell(folder_, compileApp + std::string("-g -O0; ") + splitOffDebugFile + compileApp +
                       "-s; objcopy --add-gnu-debuglink=app.debug app");
    EXPECT_THAT(recordApp(), HasSubstr("app.debug is of another build"));
    EXPECT_EQ(weightOf(stacks(), "outer"), 0);
    shell(folder_, compileApp + std::string("-g -gsplit-dwarf; rm *.dwo"));
    EXPECT_THAT(recordApp(), HasSubstr("inlined.dwo, which is missing"));
    EXPECT_GT(shareOf(stacks(), "main;outer"), 0.9);
}

TEST_F(Names, ASavedSessionGainsThemFromFilesSuppliedLaterButNeverFromAnotherBuild) {
    shell(folder_, compileApp + std::string("-g; ") + splitOffDebugFile + "mkdir kept; mv app.debug kept");
    recordApp();
    const Folded nameless = stacks();
    EXPECT_THAT(exported("modules").output,
                testing::ContainsRegex("/app\t(none|exports)\tyes\tno\t.*supply its debug file"));
    shell(folder_, compileApp + std::string("-g -O1"));
    EXPECT_EQ(cli({"symbols", session_}).status, 0);
    EXPECT_EQ(stacks(), nameless);
    EXPECT_THAT(cli({"symbols", session_, "--debug-dir", folder_ / "kept"}).errors,
                HasSubstr("app now has names and lines"));
    expectInlinesAndLines();
    expectFailure(exported("assembly", {"--function", "outer"}), 1, "has changed since the recording");

    const Folded named = stacks();
    shell(folder_, "rm -r app kept");
    EXPECT_EQ(cli({"symbols", session_}).status, 0);
    EXPECT_EQ(stacks(), named);
}

TEST_F(Names, ComeFromDebuginfodOnlyWhereItIsConfigured) {
    shell(folder_,
          compileApp + std::string("-g; ") + splitOffDebugFile + "mkdir served; mv app.debug served");
    // Debian's server listens on every address, so it gets a network of its own, with nothing but loopback.
    SKIP_UNLESS(run({"unshare", "-n", "true"}).status == 0);
    const std::string script = folder_.write("serve.sh", R"(
        ip link set lo up
        debuginfod -p 8002 -d :memory: -F served 2>/dev/null & trap "kill $!" EXIT
        export DEBUGINFOD_URLS=http://127.0.0.1:8002
        until DEBUGINFOD_CACHE_PATH=$PWD/probe debuginfod-find debuginfo ./app >/dev/null 2>&1; do rm -rf probe; sleep 0.1; done
        DEBUGINFOD_CACHE_PATH=$PWD/cache "$1" record -o s.ctop --sample cpu-clock -F 4000 -- ./app 100)");
    shell(folder_, fmt::format("timeout 60 unshare -n sh {} {}", script, program("countertop-cli")));
    expectInlinesAndLines();
    recordApp();
    EXPECT_EQ(weightOf(stacks(), "innermost"), 0);
}

TEST_F(Names, InAContainerComeFromItsOwnFiles) {
    SKIP_UNLESS(run({"unshare", "-mpf", "true"}).status == 0);
    shell(folder_,
          compileApp + std::string("-g; ") + splitOffDebugFile +
              "objcopy --add-gnu-debuglink=app.debug app; mkdir inside place; mv app app.debug inside;"
              "cc -O2 -g -Douter=decoy $W/inlined.c -o place/app; cc -O2 $W/changing_code.c -o inside/jit");
    const std::string mounts = R"(mount --bind "$0"/inside "$0"/place && cd "$0"/place && )";
    recordApp({}, {"unshare", "-mpf", "--mount-proc", "sh", "-c", mounts + "./app 400", folder_ / ""});
    EXPECT_GT(shareOf(stacks(), inlinedStack), 0.6);
    EXPECT_EQ(weightOf(stacks(), "decoy"), 0);
    recordApp({}, {"unshare", "-mpf", "--mount-proc", "sh", "-c",
                   mounts + "mount -t tmpfs none /tmp && ./jit map", folder_ / ""});
    EXPECT_NEAR(shareOf(stacks(), ";later$"), 0.5, 0.05);
}

TEST_F(Names, FollowALibraryThatIsReplacedAtOneAddress) {
    shell(folder_, R"(cc -O2 -fno-optimize-sibling-calls $W/changing_code.c -o app
        for name in one two; do
            echo "static void $name(long n) { for (volatile long i = n; i; --i); } void work(long n) { $name(n); } char name[] = {$(printf %d "'$name")};" | cc -shared -fPIC -xc - -o $name.so
        done; strip two.so)");
    const Outcome outcome = record({"--", folder_ / "app", folder_ / "one.so", folder_ / "two.so"});
    EXPECT_EQ(outcome.output.substr(0, outcome.output.size() / 2),
              outcome.output.substr(outcome.output.size() / 2));
    EXPECT_NEAR(shareOf(stacks(), "main;call_often;work;one$"), 0.5, 0.05);
    // Its static function is not named after the export beside it.
    EXPECT_NEAR(shareOf(stacks(), "main;call_often;work;two\\.so\\+0x[0-9a-f]+$"), 0.5, 0.05);
}

TEST_F(Names, OfGeneratedCodeFollowTheTime) {
    shell(folder_, "cc -O2 -fno-optimize-sibling-calls $W/changing_code.c -o app");
    for (const char* how : {"map", "dump"}) {
        EXPECT_THAT(recordApp({}, {folder_ / "app", how}), testing::Not(HasSubstr("no names")));
        EXPECT_NEAR(shareOf(stacks(), "^_start;.*;call_often;earlier$"), 0.5, 0.04) << how;
        EXPECT_NEAR(shareOf(stacks(), "^_start;.*;call_often;later$"), 0.5, 0.04) << how;
    }
    EXPECT_THAT(recordApp({}, {folder_ / "app", "none"}), HasSubstr("Generated code has no names"));
}

TEST_F(Names, AProgramThatRunsManyTimesIsOneModule) {
    shell(folder_, compileApp + std::string("-g"));
    recordApp({}, {"sh", "-c", "for turn in $(seq 300); do \"$0\" 2; done", folder_ / "app"});
    const Snapshot session = must(loadSession(session_));
    EXPECT_GE(session->processes.size(), 300);
    EXPECT_EQ(std::ranges::count(session->modules, folder_ / "app", &Module::path), 1);
    EXPECT_EQ(std::ranges::count(session->functions, "innermost", &Function::name), 1);
}

TEST_F(Names, FollowAProcessIdThatIsUsedAgain) {
    // Two programs with different names at the same addresses.
    shell(folder_, compileApp + std::string("-no-pie; objcopy --redefine-sym outer=other --remove-section "
                                            ".note.gnu.build-id app twin; cc $W/same_pid.c -o same-pid"));
    SKIP_UNLESS(run({folder_ / "same-pid", "/bin/true", "/bin/true"}).status == 0);
    recordApp({}, {folder_ / "same-pid", folder_ / "app", folder_ / "twin"});
    const Snapshot session = must(loadSession(session_));
    ASSERT_EQ(session->processes.size(), 3);
    EXPECT_EQ(session->processes.at(1).pid, session->processes.at(2).pid);
    const Folded byProcess = parseFolded(exported("folded", {"--group-by", "process"}).output);
    EXPECT_GT(shareOf(byProcess, "^app .*;main;outer"), 0.3);
    EXPECT_GT(shareOf(byProcess, "^twin .*;main;other"), 0.3);
    EXPECT_EQ(weightOf(byProcess, "^app .*;other|^twin .*;outer"), 0);
}

TEST_F(Names, DamagedFilesGiveANoticeAndNoCrash) {
    shell(
        folder_,
        compileApp +
            std::string(
                "-g; cp app whole; yes | head -c 300 >junk; objcopy --update-section .debug_info=junk app"));
    EXPECT_THAT(recordApp(), HasSubstr("is damaged"));
    EXPECT_GT(shareOf(stacks(), "main;outer"), 0.9);

    const Snapshot session = must(loadSession(session_));
    const std::string whole = must(readFile(folder_ / "whole"));
    std::mt19937 dice(20270102); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same damage in every run.
    Session ofApp = *session;
    ofApp.modules = {};
    for (const Module& module : session->modules) {
        ofApp.modules.append(
            {module.path, module.path == folder_ / "app" ? module.buildId : "", module.kind});
    }
    for (int round = 0; round < 500; ++round) {
        std::string bytes = whole.substr(0, round % 10 == 0 ? dice() % whole.size() + 1 : whole.size());
        for (int hit = 0; hit < 20; ++hit) { // Its tables and DWARF are at the end.
            bytes[bytes.size() - 1 - dice() % std::min<std::size_t>(bytes.size(), 8000)] =
                static_cast<char>(dice());
        }
        folder_.write("app", bytes);
        ASSERT_EQ(withBetterNames(ofApp, {})->samples, session->samples);
    }
}

TEST_F(Names, AgreeWithAddr2lineOnTemplates) {
    shell(folder_, "c++ -std=c++20 -O2 -g $W/templates.cpp -o app");
    record({"--sample", "cpu-clock", "-F", "20000", "--", folder_ / "app"});
    const Agreement agreement = compareWithAddr2line(*must(loadSession(session_)), 700);
    EXPECT_EQ(agreement.compared, 700);
    EXPECT_THAT(agreement.differing, testing::IsEmpty());
}

class Runtimes : public Names {
protected:
    void TearDown() override {
        const Snapshot session = must(loadSession(session_));
        for (const Process& process : session->processes) {
            std::filesystem::remove(fmt::format("/tmp/perf-{}.map", process.pid));
        }
    }
};

TEST_F(Runtimes, NodeShowsItsHotFunctionOrTheFlag) {
    const std::string script = folder_.write("hot.js", R"(
        function hotFunction(turns) { let sum = 0; for (let turn = 0; turn < turns; turn++) sum = (sum * 31 + turn) % 1000003; return sum; }
        for (const end = Date.now() + 600; Date.now() < end;) hotFunction(1e6);)");
    EXPECT_THAT(recordApp({}, {"node", script}), HasSubstr("--perf-basic-prof"));
    for (const char* flag : {"--perf-prof", "--perf-basic-prof"}) {
        recordApp({}, {"env", "-C", folder_ / "", "node", flag, "--no-turbo-inlining", script});
        EXPECT_GT(shareOf(stacks(), "hotFunction"), 0.5) << flag;
    }
}

TEST_F(Runtimes, JavaShowsItsHotMethodOrTheFlags) {
    folder_.write("Hot.java", R"(public class Hot {
        static long hotMethod(int turns) { long sum = 0; for (int turn = 0; turn < turns; turn++) sum = (sum * 31 + turn) % 1000003; return sum; }
        public static void main(String[] none) {
            long sum = 0;
            for (long end = System.nanoTime() + 700000000; System.nanoTime() < end;) sum += hotMethod(1000000);
            System.out.println(sum);
        }})");
    shell(folder_, "javac Hot.java");
    EXPECT_THAT(recordApp({}, {"java", "-cp", folder_ / "", "Hot"}), HasSubstr("-XX:+PreserveFramePointer"));
    recordApp({}, {"java", "-XX:+PreserveFramePointer", "-XX:+UnlockDiagnosticVMOptions",
                   "-XX:+DumpPerfMapAtExit", "-cp", folder_ / "", "Hot"});
    EXPECT_GT(shareOf(stacks(), "^[^[].*Hot.hotMethod"), 0.5);
}

TEST_F(Runtimes, GoReachesTheRootOfItsGoroutinesAndIsCutWhereItSwitchesStacks) {
    folder_.write("hot.go", R"(package main
        var kept [][]*int
        //go:noinline
        func hot() { for turn := 0; turn < 4000000; turn++ { value := turn; kept[turn%1000] = []*int{&value} } }
        func main() { kept = make([][]*int, 1000); done := make(chan bool); go func() { hot(); done <- true }(); <-done })");
    shell(folder_, "GOCACHE=$PWD/cache go build -o app hot.go");
    recordApp();
    const Folded all = stacks();
    EXPECT_GT(shareOf(all, "^runtime.goexit[^;]*;main.main.func1;main.hot"), 0.3);
    EXPECT_LT(shareOf(all, "^\\[truncated\\].*main.hot"), 0.02);
    EXPECT_GT(weightOf(all, "^\\[truncated\\];runtime.systemstack"), 0);
    EXPECT_EQ(weightOf(all, ";runtime\\.[^;]*;runtime.systemstack[^;]*;runtime"), 0);
}

TEST_F(Runtimes, NewerPythonShowsItsHotFunction) {
    const Strings command{"python3", "-X", "perf", "-c",
                          "def hot():\n    for turn in range(10**7): pass\nhot()"};
    recordApp({}, command);
    SKIP_UNLESS(run({"python3", "-c", "import sys; sys.activate_stack_trampoline('perf')"}).status == 0);
    EXPECT_GT(shareOf(stacks(), "py::hot"), 0.5);
}

TEST_F(Runtimes, PythonShowsTheFlagAndRustItsNamesInBothManglings) {
    EXPECT_THAT(recordApp({}, {"/usr/bin/python3", "-c", "sum(range(3000000))"}), HasSubstr("-X perf"));
    const Strings command = realProgram("rust", folder_);
    for (const char* flags : {"", "-C symbol-mangling-version=v0"}) {
        shell(folder_, fmt::format("rustc -O -g {} work.rs", flags));
        recordApp({}, {command[0], "500000"});
        EXPECT_GT(shareOf(stacks(), ";work::main;work::tally(;|$)"), 0.8) << flags;
    }
}

} // namespace
} // namespace ctop::test
