#include "engine/base/files.h"
#include "engine/helper/allow_list.h"
#include "engine/helper/protocol.h"
#include "engine/ingest/session_builder.h"
#include "engine/kernel/direct_kernel.h"
#include "engine/symbols/demangle.h"
#include "tests/unit/unit_test.h"

#include <dwarf.h>

#include <random>

namespace ctop::test {
namespace {

TEST(KernelVersions, ThatTheStackCopierCouldLockUpAreToldFromTheirFixes) {
    for (const auto& [release, version, safe] : std::vector<std::tuple<std::string, std::string, bool>>{
             {"5.15.0-130-generic", "#140-Ubuntu SMP", false},
             {"6.1.0-9-amd64", "#1 SMP PREEMPT_DYNAMIC Debian 6.1.27-1 (2023-05-08)", false},
             {"6.1.0-10-amd64", "#1 SMP PREEMPT_DYNAMIC Debian 6.1.37-1 (2023-07-03)", true},
             {"6.1.35-x", "#1 SMP", false},
             {"6.1.36", "#1 SMP", true},
             {"6.2.16-300.fc38.x86_64", "#1 SMP", false},
             {"6.3.9+", "#1 SMP", false},
             {"6.3.10+", "#1 SMP", true},
             {"6.12.9+bpo-amd64", "#1 SMP Debian 6.12.9-1~bpo12+1 (2025-01-19)", true},
             {"7.0-rc1", "#1 SMP", true},
             {"", "", false}}) {
        EXPECT_EQ(StackCopier::isSafeOn(parseKernelVersion(release, version)), safe) << release;
    }
}

TEST(HelperRequests, MutatedAtRandomAreRefusedOrStayWithinBounds) {
    using helper::Operation;
    const std::vector<std::string> seeds{
        helper::encode({{.operation = Operation::OpenEvents, .task = 1}, std::vector<EventRequest>(3)}),
        helper::encode({{.operation = Operation::OpenTracepoint}, {}, "sched:sched_switch"}),
        helper::encode({{.operation = Operation::ReadThreadFact, .task = 1}})};
    const helper::AllowList allowList;
    std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): the run is meant to repeat.
    int accepted = 0;
    for (int round = 0; round < 200'000; ++round) {
        std::string bytes = seeds[random() % seeds.size()];
        for (auto changes = random() % 4; changes > 0; --changes) {
            bytes[random() % bytes.size()] = static_cast<char>(random() % 2 == 0 ? random() : random() % 12);
        }
        bytes.resize(random() % 4 == 0 ? random() % (round % 100 == 0 ? 20'000 : 400) : bytes.size());
        const auto request = helper::parseRequest(bytes, random() % 8 / 6 + random() % 50 / 49);
        if (!request) {
            continue;
        }
        ++accepted;
        ASSERT_EQ(helper::encode(*request), bytes);
        ASSERT_TRUE(request->header.operation <= Operation::LookForBpfTracers &&
                    request->events.size() <= Kernel::largestBatch &&
                    request->name.size() <= helper::longestName);
        for (std::size_t index = 0; index < request->events.size(); ++index) {
            const perf_event_attr attributes = request->events[index].toAttributes();
            ASSERT_TRUE(!allowList.allows(request->events[index], index) ||
                        ((attributes.sample_type &
                          ((attributes.type == PERF_TYPE_TRACEPOINT ? 0U : 0U + PERF_SAMPLE_RAW) |
                           PERF_SAMPLE_PHYS_ADDR | PERF_SAMPLE_REGS_INTR)) == 0 &&
                         attributes.sigtrap == 0 && request->events[index].leader < static_cast<int>(index)));
        }
    }
    EXPECT_GT(accepted, 20'000);
    EXPECT_LT(accepted, 180'000);
}

RC_GTEST_PROP(Records, OfAnyWordsNeverPointOutsideThem,
              (std::vector<std::uint64_t> words, std::uint16_t fields)) {
    std::ranges::for_each(words, [](std::uint64_t& word) { word = word % 3 == 0 ? word : word % 5; });
    words.insert(words.begin(), 2 + anyBelow(14UL));
    const Record record = decodeRecord(words, fields);
    if (const auto* sample = std::get_if<SampleRecord>(&record.body)) {
        for (const Words part :
             {sample->group, sample->chain, sample->raw, sample->userRegisters, sample->userStack}) {
            RC_ASSERT(part.empty() || (part.data() > words.data() &&
                                       part.data() + part.size() <= words.data() + words.size()));
        }
    }
}

TEST(Procfs, NamesAndPathsMayHoldAnything) {
    const std::string rest =
        "S 7 1 1 0 -1 4 0 0 0 0 30 12 0 0 20 0 5 0 99 0 3 0 0 0 0 0 0 0 0 0 0 0 0 0 17 2 0 0\n";
    const TaskStat stat = parseTaskStat("42 (a) R 1 (\n) " + rest).value();
    EXPECT_EQ(std::tuple(stat.name, stat.state, stat.parent, stat.threads, stat.lastCpu, stat.exiting),
              std::tuple("a) R 1 (\n", 'S', 7, 5, 2, true));
    EXPECT_FALSE(parseTaskStat("42 (cut) S 7"));

    const auto mappings = parseCodeMappings(
        "1000-2000 r--p 0 08:01 5 /data\n2000-3000 r-xp 0001000 08:01 77    /my app (deleted)\n");
    ASSERT_EQ(mappings.size(), 1);
    EXPECT_EQ(std::tuple(mappings[0].fileOffset, mappings[0].inode, mappings[0].path),
              std::tuple(0x1000, 77, "/my app (deleted)"));
}

RC_GTEST_PROP(AddressSpace, GivesTheLatestMappingOfEachAddress, ()) {
    AddressSpace space;
    std::array<std::uint64_t, 64> expected{};
    for (std::uint64_t bias = 1; bias <= 12; ++bias) {
        const std::uint64_t start = anyBelow(63UL);
        const std::uint64_t end = start + 1 + anyBelow(63 - start);
        space.map({start, end, bias});
        std::fill(&expected[start], &expected[end], bias);
    }
    for (std::uint64_t address = 0; address < expected.size(); ++address) {
        RC_ASSERT((space.find(address) != nullptr ? space.find(address)->bias : 0) == expected[address]);
    }
}

TEST(UnwindExpressions, OfALazyPltStubDependOnThePlaceInIt) {
    const auto op = [](unsigned atom, Dwarf_Word number = 0) {
        return Dwarf_Op{static_cast<std::uint8_t>(atom), number, 0, 0};
    };
    const Expression plt{op(DW_OP_breg7, 8), op(DW_OP_breg16), op(DW_OP_lit15),
                         op(DW_OP_and),      op(DW_OP_lit11),  op(DW_OP_ge),
                         op(DW_OP_lit3),     op(DW_OP_shl),    op(DW_OP_plus)};
    registers::Values values{};
    values[7] = 0x1000;
    for (const auto& [address, frame] : {std::pair{0x26U, 0x1008U}, {0x2bU, 0x1010U}}) {
        values[16] = address;
        EXPECT_EQ(evaluate(plt, false, values, 0, {}), frame);
    }
    EXPECT_FALSE(evaluate({op(DW_OP_plus)}, false, values, 0, {}));
    EXPECT_FALSE(evaluate({op(DW_OP_breg7), op(DW_OP_deref)}, false, values, 0, {}));
}

TEST(Names, AreDemangledAndShortened) {
    EXPECT_EQ(demangle("_ZNK2ns3Box4sizeEi").name, "ns::Box::size");
    EXPECT_EQ(demangle("_ZNK2ns3Box4sizeEi").parameters, "(int) const");
    EXPECT_EQ(demangle("_ZN4core3fmt5write17h0123456789abcdefE").name, "core::fmt::write");
    EXPECT_EQ(demangle("_RNvCs1234_7mycrate3run").name, "mycrate::run");
    EXPECT_EQ(demangle("memcpy@@GLIBC_2.14").name, "memcpy");
    EXPECT_EQ(shortName("std::vector<std::pair<int, int> >::operator<"), "std::vector<…>::operator<");
    EXPECT_EQ(shortName("<T as core::fmt::Debug>::fmt"), "<T as core::fmt::Debug>::fmt");
}

TEST(Ingest, AReusedPidIsANewProcessWithItsOwnMappings) {
    const auto sampleAt = [](const std::array<std::uint64_t, registers::count>& values) {
        SampleRecord sample;
        sample.userRegisters = values;
        return sample;
    };
    std::array<std::uint64_t, registers::count> values{};
    values.fill(0x1010);
    constexpr pid_t parent = 4'194'300;
    constexpr pid_t reused = 4'194'301;
    Batch batch;
    batch.kernel = std::make_shared<DirectKernel>();
    batch.sources.resize(1);
    for (const char* name : {"first", "second"}) {
        const auto add = [&](auto body) {
            batch.records.push_back(
                {std::ssize(batch.records) * second, 0, reused, reused, 0, std::move(body)});
        };
        add(ForkRecord{parent, parent});
        add(NameRecord{name, true});
        add(CodeMapping{0x1000, 0x2000, 0, 1, "", std::string("/gone/") + name});
        add(sampleAt(values));
        add(ExitRecord{});
    }
    SessionBuilder builder({});
    builder.add(batch);
    const Session& session = builder.session();
    ASSERT_EQ(session.processes.size(), 2);
    EXPECT_EQ(describeThreads(session)[1].name(), "second");
    EXPECT_EQ(session.modules[session.frames[session.stacks[session.samples[1].stack].frame].module].path,
              "/gone/second");
    EXPECT_TRUE(hasNotice(session, "/gone/first"));
}

} // namespace
} // namespace ctop::test
