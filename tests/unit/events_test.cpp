#include "engine/base/text.h"
#include "engine/events/config_file.h"
#include "engine/events/formula.h"
#include "tests/unit/machines.h"

namespace ctop::test {
namespace {

using Mode = CounterConfig::Mode;

EventRequest requestOf(std::string_view spec) {
    return must(resolved(spec)).encodings.at(0).request;
}

TEST(Specs, PerfsFormsGiveTheKernelsCodes) {
    EXPECT_TRUE(requestOf(" Faults ").is(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS));
    EXPECT_TRUE(requestOf("l1-dcache-store-misses").is(PERF_TYPE_HW_CACHE, 0x10100));
    EXPECT_TRUE(requestOf("R01C2").is(PERF_TYPE_RAW, 0x1c2));
    EXPECT_TRUE(requestOf("CPU/Event=0x1c2,umask=3,inv/").is(4, 0x1008003c2));
    EXPECT_TRUE(requestOf("SCHED:sched_switch").is(PERF_TYPE_TRACEPOINT, 316));
    EXPECT_EQ(requestOf("mem-loads").config1, 3);
    EXPECT_EQ(requestOf("cpu/mem-loads,ldlat=30/pp").config1, 30);
    EXPECT_EQ(requestOf("CYCLES:U").flags, EventRequest::ExcludeKernel);
    EXPECT_EQ(requestOf("cycles:kDe").flags,
              EventRequest::ExcludeUser | EventRequest::Pinned | EventRequest::Exclusive);
    EXPECT_EQ(requestOf("cycles:ukpp").precision, 2);
    EXPECT_EQ(requestOf("mem:0x404028:w:u").config1, 0x404028);
    EXPECT_EQ(requestOf("mem:ns::table/4:w").config2, 4);
    EXPECT_EQ(must(resolved("uretprobe:/bin/a:ns::f")).uprobe.value().file, "/bin/a");
}

#if defined(__x86_64__)
// The event numbers and unit masks are those of Intel's and AMD's manuals.
TEST(Specs, LibpfmsFormsGiveTheVendorsCodes) {
    EXPECT_EQ(requestOf("skl::INST_RETIRED:ANY_P").config, 0x00c0);
    EXPECT_EQ(requestOf("skl::br_misp_retired.all_branches").config, 0x00c5);
    EXPECT_EQ(requestOf("skl::MEM_LOAD_RETIRED:L3_MISS").config, 0x20d1);
    EXPECT_EQ(requestOf("skl::UOPS_ISSUED:ANY:c=1:i=1").config, 0x180010e);
    EXPECT_EQ(requestOf("amd64_fam17h_zen2::RETIRED_INSTRUCTIONS").config, 0xc0);
    EXPECT_EQ(requestOf("amd64_fam19h_zen3::RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED").config, 0xc3);
    EXPECT_EQ(requestOf("amd64_fam19h_zen3::RETIRED_FUSED_INSTRUCTIONS").config, 0x1000000d0);
    EXPECT_TRUE(requestOf("skl::INST_RETIRED:ANY_P:u").has(EventRequest::ExcludeKernel));
    EXPECT_TRUE(requestOf("PERF_COUNT_SW_PAGE_FAULTS").is(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS));
    EXPECT_THAT(errorOf(resolved("skl::MEM_LOAD_RETIRED:L3_MIS")), HasSubstr("Did you mean L3_MISS?"));
    EXPECT_THAT(must(resolved("knl::INSTRUCTION_RETIRED")).unavailable.value().message,
                HasSubstr("another CPU model"));
}
#endif

TEST(Specs, MistakesAreNamed) {
    EXPECT_THAT(errorOf(resolved("pagefaults")), HasSubstr("Did you mean page-faults?"));
    EXPECT_THAT(errorOf(resolved("sched:sched_swich")), HasSubstr("Did you mean sched:sched_switch?"));
    EXPECT_THAT(errorOf(resolved("cpu/umaks=1/")), HasSubstr("Did you mean umask?"));
    EXPECT_THAT(errorOf(resolved("cpu/umask=256/")), HasSubstr("from 0 to 0xff"));
    EXPECT_THAT(errorOf(resolved("cpu/event=1")), HasSubstr("closing"));
    EXPECT_THAT(errorOf(resolved("cycles:z")), HasSubstr("not a modifier"));
    EXPECT_THAT(errorOf(resolved("mem:0x1001/4")), HasSubstr("multiple"));
    EXPECT_THAT(errorOf(resolved(std::string(5000, 'a'))), HasSubstr("at most"));
}

TEST(Specs, AnEditedRawCodeGivesASpecWithThatCode) {
    for (const char* spec :
         {"cycles:u", "cpu/mem-loads/", "minor-faults", "mem:0x10:w", "uncore_imc/cas_count_read/"}) {
        const Event event = must(resolved(spec));
        const Event changed = must(resolved(withRawCode(event, 8).value().text()));
        EXPECT_EQ(rawCodeOf(changed), 8) << spec;
        EXPECT_EQ(changed.encodings[0].request.flags, event.encodings[0].request.flags) << spec;
    }
}

RC_GTEST_PROP(Specs, AnyTextIsRefusedOrPrintsAsSomethingThatMeansTheSame, ()) {
    const auto piece =
        rc::gen::element<std::string>("cycles", "cpu", "mem", "uprobe", "r1", "event", "x", "0x10", "u", "e",
                                      "D", "w", ":", ":", "/", "/", "=", ",", "{", "}", " ", "period=5");
    for (int round = 0; round < 30; ++round) {
        const std::string text =
            fmt::to_string(fmt::join(*rc::gen::container<Strings>(1 + anyBelow(7UL), piece), ""));
        Config config;
        std::ignore = addEventList(text, {"", Mode::Frequency, 1}, config);
        static const Machine machine = plainMachine();
        if (const auto event = resolved(text, machine)) {
            RC_ASSERT(must(resolved(event->spec.text(), machine)).encodings.at(0).request ==
                      event->encodings.at(0).request);
        }
    }
}

TEST(Specs, UncoreEventsCoverEveryUnitWithItsScale) {
    const Event event = must(resolved("uncore_imc/cas_count_read/"));
    EXPECT_EQ(event.kind, EventClass::Uncore);
    ASSERT_EQ(event.encodings.size(), 2);
    EXPECT_TRUE(event.encodings[1].request.is(21, 4));
    EXPECT_TRUE(event.encodings[1].existsOn(2) && !event.encodings[1].existsOn(1));
    EXPECT_EQ(event.unitName, "MiB");
    EXPECT_DOUBLE_EQ(event.scale, 64.0 / 1048576);
}

TEST(EventLists, SplitAsPerfsDo) {
    const Config config = configOf("a, {cpu/event=1,umask=2/,mem:0x10/8:w}:u,,uprobe:/bin/x:f,{b}",
                                   "cpu/event=1,period=5/u,c/freq=7/,d");
    EXPECT_THAT(config.counters,
                ElementsAre(CounterConfig{"a"}, CounterConfig{"cpu/event=1,umask=2/:u", Mode::Count, 0, 1},
                            CounterConfig{"mem:0x10/8:w:u", Mode::Count, 0, 1},
                            CounterConfig{"uprobe:/bin/x:f"}, CounterConfig{"b", Mode::Count, 0, 2},
                            CounterConfig{"cpu/event=1/u", Mode::Period, 5},
                            CounterConfig{"c", Mode::Frequency, 7},
                            CounterConfig{"d", Mode::Frequency, defaultFrequency}));
}

TEST(NumberLists, MayBeEmptyOrHaveHoles) {
    EXPECT_THAT(parseNumberList("8, 0-2,2\n").value(), ElementsAre(0, 1, 2, 8));
    EXPECT_TRUE(parseNumberList("\n").value().empty());
    EXPECT_EQ(formatNumberList({0, 1, 2, 8, 10, 11}), "0-2,8,10-11");
    for (const char* bad : {"3-1", "-1", "a", "0-99999999", "1,,2"}) {
        EXPECT_FALSE(parseNumberList(bad)) << bad;
    }
}

TEST(Formulas, FindCountersWhateverTheirSpecsHold) {
    const Strings counters{"page-faults", "cpu/event=1/", "cycles", "cycles:u"};
    const Formula formula = must(
        Formula::compile("100*([Page-Faults]-cpu/event=1/)/cycles:u/seconds + max(cycles, 1e1)", counters));
    EXPECT_THAT(formula.inputs(), ElementsAre(0, 1, 3, 2));
    EXPECT_EQ(formula.evaluate(std::array{7.0, 3.0, 50.0, 1.0}, 2), 14);
    EXPECT_EQ(formula.evaluate(std::array{7.0, 3.0, 0.0, 1.0}, 2), std::nullopt);
    EXPECT_THAT(errorOf(Formula::compile("cycels / 2", counters)), HasSubstr("Did you mean cycles?"));
    for (const char* bad :
         {"", "1 + 2", "cycles /", "(cycles", "cycles cycles", "cycles * 1,5", "cycles = 3"}) {
        EXPECT_FALSE(Formula::compile(bad, counters)) << bad;
    }
}

RC_GTEST_PROP(ConfigFiles, ReadBackWhatWasWritten, (bool perThread)) {
    Config config = configOf("a,{b,c}", "d/period=12345678901/,e");
    config.name = "A \"quoted\" náme";
    config.metrics = {{"m", "a / b", "%"}};
    config.interval = (1 + anyBelow<Nanos>(100'000)) * millisecond / 4 + millisecond;
    config.withheldSlots = anyBelow(5);
    config.perThread = perThread;
    RC_ASSERT(must(configFromJson(configToJson(config))) == config);
}

// This file was written by the first release. It must never change.
TEST(ConfigFiles, OfFormatOneOpenWhole) {
    Config expected =
        configOf("{cycles,instructions},page-faults", "cycles:u/freq=500/,page-faults/period=10/");
    expected.name = "Example";
    expected.metrics = {{"IPC", "instructions / cycles", "per cycle"}};
    expected.interval = 20 * millisecond;
    expected.withheldSlots = 1;
    expected.perThread = false;
    EXPECT_TRUE(must(loadConfig(TEST_DATA "/format-1.json")) == expected);
}

TEST(ConfigFiles, AsPeopleSaveThemGiveTheSameOrACause) {
    EXPECT_TRUE(must(configFromJson("\xef\xbb\xbf\r\n// mine\r\n{\"Countertop_Config\": "
                                    "1,\r\n\r\n\"COUNTERS\": [{\"Event\": \" cs \"}]}\r\n")) ==
                configOf("cs"));
    const auto complaint = [](const std::string& rest) {
        return errorOf(configFromJson("{\"countertop_config\": 1, " + rest + "}"));
    };
    EXPECT_THAT(complaint(R"("countres": [])"), HasSubstr("Did you mean counters?"));
    EXPECT_THAT(complaint(R"("name": "a", "Name": "b")"), HasSubstr("given twice"));
    EXPECT_THAT(complaint(R"("interval_ms": "10")"), HasSubstr("must be a number"));
    EXPECT_THAT(complaint(R"("counters": [{"event": "a", "period": 1.5}])"), HasSubstr("whole number"));
    EXPECT_THAT(complaint("\n\"counters\": [,]"), HasSubstr("line 2"));
    EXPECT_THAT(complaint("\"name\": " + std::string(100'000, '[')), HasSubstr("nests deeper"));
    EXPECT_THAT(errorOf(configFromJson(R"({"countertop_config": 2, "new": 1})")), HasSubstr("newer version"));
}

TEST(ConfigFiles, AndTheCopiedCommandGiveTheSameConfig) {
    Config config = configOf("task-clock,{mem:0x10/8:w,cs}", "cpu-clock:u/freq=50/,page-faults/period=9/");
    config.metrics = {{"it's $HOME", "cs / task-clock", "a b"}};
    config.interval = 2500'000;
    config.withheldSlots = 2;
    config.perThread = false;
    const TemporaryFolder folder;
    Strings words = toArguments(config);
    std::ranges::transform(words, words.begin(), shellQuoted);
    run({"sh", "-c",
         fmt::format("{} plan --save-config {} {}", shellQuoted(program("countertop-cli")), folder / "c.json",
                     fmt::join(words, " "))});
    EXPECT_EQ(configToJson(must(loadConfig(folder / "c.json"))), configToJson(config));
}

} // namespace
} // namespace ctop::test
