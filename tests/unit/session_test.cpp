#include "engine/analysis/lanes.h"
#include "engine/analysis/plots.h"
#include "engine/base/files.h"
#include "engine/formats/context_json.h"
#include "engine/formats/saved_view.h"
#include "engine/formats/summary.h"
#include "engine/formats/tables.h"
#include "engine/session/session_reader.h"
#include "engine/session/session_writer.h"
#include "tests/unit/unit_test.h"

namespace ctop::test {
namespace {

std::string bytesOf(const Session& session) {
    const TemporaryFolder folder;
    must(saveSession(session, folder / "s"));
    return must(readFile(folder / "s"));
}

Result<Snapshot> sessionFrom(std::string_view bytes) {
    const TemporaryFolder folder;
    return loadSession(folder.write("s", bytes));
}

std::vector<Block> blocksOf(std::string_view bytes) {
    const TemporaryFolder folder;
    const Descriptor file = must(openFile(folder.write("s", bytes.substr(fileSignature.size()))));
    BlockDecoder decoder(file.get());
    std::vector<Block> blocks;
    while (auto block = must(decoder.next())) {
        blocks.push_back(std::move(*block));
    }
    return blocks;
}

std::string fileOf(const std::vector<Block>& blocks) {
    std::string bytes(fileSignature);
    BlockEncoder encoder;
    std::ranges::for_each(blocks, [&](const Block& block) { encoder.append(block, bytes); });
    return bytes;
}

/// Returns how much the queries found, so that they have to run.
std::size_t runEveryQuery(const Session& session) {
    CallPaths paths;
    std::size_t found = summaryOf(session, {}, [](const std::string&) { return true; }).size();
    for (NamedCost named : costsOf(session)) {
        const WeightedStacks stacks = weighStacks(session, paths, {{{}, named.cost}});
        for (const Grouping grouping :
             {Grouping::Process, Grouping::Thread, Grouping::Cpu, Grouping::Label}) {
            found +=
                callTreeOf(session, groupStacks(session, paths, stacks, {{{}, named.cost}}, grouping), {true})
                    .nodes.size();
        }
        found +=
            moduleCosts(session, stacks).size() + fileCosts(session, stacks).size() +
            lineCostsOf(session, paths, stacks, hottestOwnFunction(session, stacks).value_or(FunctionId{}))
                .lines.size() +
            explainRange(session, paths, {{0, session.duration / 2}}, named.cost).size();
    }
    found += savedViewOf(session).notes.size() + chiefCauseOfTruncation(session, {}).value_or("").size();
    std::ostringstream samples;
    writeSamples(session, {}, std::nullopt, samples);
    for (const bool ofCpus : {false, true}) {
        found += lanesOf(paths.schedule, {.view = {0, session.duration + 1}, .ofCpus = ofCpus, .columns = 20})
                     .total;
    }
    for (const Breakdown breakdown :
         {Breakdown::Total, Breakdown::Cpu, Breakdown::Thread, Breakdown::Process}) {
        found += plotsOf(session, describeThreads(session), {{0, session.duration + 1}, breakdown}).size();
    }
    return found;
}

TEST(Column, ACopyKeepsItsRowsWhileTheOriginalGrows) {
    Column<std::size_t> column;
    std::vector<Column<std::size_t>> copies;
    for (std::size_t value = 0; value < 10'000; ++value) {
        if (value % 511 == 0) {
            copies.push_back(column);
        }
        column.append(value);
    }
    for (std::size_t index = 0; index < copies.size(); ++index) {
        EXPECT_EQ(copies[index].size(), index * 511);
        EXPECT_TRUE(std::ranges::all_of(copies[index],
                                        [next = 0UL](std::size_t value) mutable { return value == next++; }));
    }
    EXPECT_EQ(column.partitionPoint([](std::size_t value) { return value < 4097; }), 4097);
}

RC_GTEST_PROP(SessionFile, ReadsBackWhatWasWritten, (std::uint64_t seed)) {
    const Session session =
        generatedSession(seed, {.samples = anyBelow(3000UL), .intervals = 1 + anyBelow(100UL)});
    RC_ASSERT(*must(sessionFrom(bytesOf(session))) == session);
}

TEST(SessionFile, KeepsNamesThatWereImprovedAfterTheyWereWritten) {
    const TemporaryFolder folder;
    const Descriptor file = must(openFile(folder.write("s", ""), O_WRONLY));
    SessionWriter writer(file.get());
    Session session = generatedSession(5);
    must(writer.append(session));
    const auto names = std::exchange(session.frameNames, {});
    for (const FrameName& name : names) {
        session.frameNames.append(session.frameNames.size() % 3 == 0 ? FrameName{FunctionId{1}, PlaceId{1}}
                                                                     : name);
    }
    must(writer.append(session));
    EXPECT_TRUE(*must(loadSession(folder / "s")) == session);
}

RC_GTEST_PROP(SessionFile, RemembersTheViewThatItWasSavedWith, (bool inKernel, const std::string& notes)) {
    const Session session = generatedSession(6);
    SavedView view{anySelection(session), costsOf(session).at(anyBelow(costsOf(session).size())).cost, notes};
    view.selection.inKernel = inKernel;
    view.selection.filters = {{StackFilter::Kind::Drop, notes}, {StackFilter::Kind::OwnCode}};
    RC_ASSERT(savedViewOf(*must(sessionFrom(bytesOf(withSavedView(session, view))))) == view);
}

TEST(SessionFile, HoldsMoreRowsThanOneBlock) {
    const Session session = generatedSession(1, {.samples = 2 * largestBlockRows + 1});
    EXPECT_TRUE(*must(sessionFrom(bytesOf(session))) == session);
}

RC_GTEST_PROP(SessionFile, CutOrDamagedAnywhereOpensUpToThere, (bool cut)) {
    const Session whole = generatedSession(2);
    std::string bytes = bytesOf(whole);
    const std::size_t place = fileSignature.size() + anyBelow(bytes.size() - fileSignature.size());
    if (cut) {
        bytes.resize(place);
    } else {
        bytes[place] = static_cast<char>(bytes[place] ^ (1 << anyBelow(8)));
    }
    const Snapshot part = must(sessionFrom(bytes));
    RC_ASSERT(!part->complete);
    RC_ASSERT(part->notices.back().severity == Severity::Problem);
    RC_ASSERT(std::ranges::mismatch(part->samples, whole.samples).in1 == part->samples.end());
    RC_ASSERT(part->counts.empty() || part->counts == whole.counts);
    RC_ASSERT(runEveryQuery(*part) > 0U);
}

RC_GTEST_PROP(SessionFile, NonsenseWithAGoodChecksumNeverBreaksAQuery, ()) {
    const std::vector<Block> good =
        blocksOf(bytesOf(generatedSession(3, {.samples = 20, .stacks = 10, .intervals = 3})));
    for (int round = 0; round < 10; ++round) {
        std::vector<Block> blocks = good;
        std::string& payload = blocks[anyBelow(blocks.size())].payload;
        payload[anyBelow(payload.size())] = static_cast<char>(anyBelow(round % 2 == 0 ? 256 : 8));
        RC_ASSERT(runEveryQuery(*must(sessionFrom(fileOf(blocks)))) > 0U);
    }
}

TEST(SessionFile, SkipsAnUnknownBlockUnlessItIsRequired) {
    const Session session = generatedSession(4);
    std::vector<Block> blocks = blocksOf(bytesOf(session));
    blocks.insert(blocks.begin() + 1, {.type = BlockType{999}, .required = false, .payload = "later"});
    EXPECT_TRUE(*must(sessionFrom(fileOf(blocks))) == session);
    blocks[1].required = true;
    EXPECT_THAT(errorOf(sessionFrom(fileOf(blocks))), HasSubstr("newer version"));
}

TEST(SessionFile, SaysWhatElseAFileIs) {
    EXPECT_THAT(errorOf(sessionFrom("")), HasSubstr("it is empty"));
    EXPECT_THAT(errorOf(sessionFrom("PERFILE2 and so on")), HasSubstr("not a Countertop session"));
    std::string newer(fileSignature);
    ++newer[signatureVersionOffset];
    EXPECT_THAT(errorOf(sessionFrom(newer)), HasSubstr("newer version"));
    EXPECT_THAT(errorOf(loadSession("/")), HasSubstr("Is a directory"));
}

// This file was written by the first release. It must never change.
TEST(SessionFile, OfFormatOneOpensWhole) {
    const Snapshot session = must(loadSession(TEST_DATA "/format-1.ctop"));
    EXPECT_TRUE(session->complete);
    EXPECT_EQ(amountOf(totalsOf(*session, "mem:watched:w:u").total), 330);
    EXPECT_EQ(
        amountOf(byThreadName(*session, totalsOf(*session, "mem:watched:w:u")).find("events-200")->second),
        200);
    EXPECT_EQ(amountOf(totalsOf(*session, "twice").total), 660);
    EXPECT_EQ(weightOf(foldedOf(*session, Weight::Period), "make_events$"), 330);
}

// Likewise, by the second.
TEST(SessionFile, OfFormatTwoOpensWhole) {
    const Snapshot session = must(loadSession(TEST_DATA "/format-2.ctop"));
    EXPECT_TRUE(session->complete);
    EXPECT_EQ(amountOf(totalsOf(*session, "mem:watched:w:u").total), 330);
    EXPECT_EQ(weightOf(foldedOf(*session, Weight::Period), "main;.*make_events"), 330);
    EXPECT_TRUE(std::ranges::any_of(session->places, [&](const Place& place) {
        return place.line > 0 && session->files[place.file].path.ends_with("workload.c");
    }));
    EXPECT_FALSE(session->findings.empty());
    EXPECT_EQ(savedViewOf(*session).selection.filters.at(0).name, "main");
}

} // namespace
} // namespace ctop::test
