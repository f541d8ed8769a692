// Other tools' files, in and out.
#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/formats/export.h"
#include "engine/formats/json.h"
#include "engine/import/import.h"
#include "engine/session/session_reader.h"
#include "engine/session/session_writer.h"
#include "engine/session/slice.h"
#include "engine/symbols/demangle.h"
#include "tests/unit/unit_test.h"

#include <regex>

namespace ctop::test {
namespace {

Result<Snapshot> imported(std::string_view bytes) {
    const TemporaryFolder folder;
    return importFile(folder.write("profile", bytes));
}

std::string exportOf(const Session& session, const ExportRequest& request) {
    std::ostringstream output;
    writeExport(session, request, output);
    return output.str();
}

/// Public files of other tools, which are kept outside the project.
class Corpus : public testing::Test {
protected:
    struct Entry {
        std::string path;
        std::string kind;
        std::string what;
        std::optional<std::size_t> samples;
    };

    void SetUp() override {
        const std::string manifest = readFile(CORPUS "/MANIFEST.tsv").value_or("");
        if (manifest.empty()) {
            GTEST_SKIP() << "There is no corpus in " CORPUS;
        }
        for (std::string_view rest = std::string_view(manifest).substr(manifest.find('\n') + 1);
             !rest.empty();) {
            std::string_view line = takeUntil(rest, '\n');
            std::array<std::string, 7> cells;
            std::ranges::generate(cells, [&] { return std::string(takeUntil(line, '\t')); });
            if (cells[4] != "licence" && cells[0].find("no-events") == std::string::npos) {
                entries_.push_back({CORPUS "/" + cells[0], cells[4], cells[5],
                                    parseNumber<std::size_t>(cells[6].substr(0, cells[6].find('?')))});
            }
        }
    }

    /// Without what the collapsing scripts change in names: annotations, signatures and unknown addresses.
    static void addPlainly(const Folded& stacks, bool skipCommand, Folded& sum) {
        static const std::regex noise(R"(_\[[kji]\]$|^L(?=.*/)|\(.*|['"]|^\[.*|.*\+0x.*|.*(\$u7b|\{\{).*)");
        for (const auto& [stack, weight] : stacks) {
            std::string plain;
            for (std::string_view rest =
                     std::string_view(stack).substr(skipCommand ? stack.find(';') + 1 : 0);
                 !rest.empty();) {
                plain +=
                    std::regex_replace(demangle(std::string(takeUntil(rest, ';'))).name, noise, "") + ';';
            }
            sum[plain] += weight;
        }
    }

    std::vector<Entry> entries_;
};

TEST_F(Corpus, EveryFileGivesItsSamples) {
    for (const Entry& entry : entries_) {
        const auto session = importFile(entry.path);
        ASSERT_TRUE(session) << errorOf(session);
        EXPECT_FALSE((*session)->samples.empty()) << entry.path;
        EXPECT_EQ((*session)->samples.size(), entry.samples.value_or((*session)->samples.size()))
            << entry.path;
    }
}

TEST_F(Corpus, PerfScriptGivesTheExpectedStacks) {
    for (const Entry& entry : entries_) {
        std::smatch input;
        if (!std::regex_search(entry.what, input, std::regex("expected for (\\S+)"))) {
            continue;
        }
        const Snapshot session =
            must(importFile(std::filesystem::path(entry.path).parent_path().parent_path() / input.str(1)));
        // FlameGraph's script keeps only the first event, and can lose the last sample.
        const bool ofFlameGraph = entry.what.ends_with("--all");
        Folded ours;
        Folded expected;
        for (std::size_t source = 0; source < (ofFlameGraph ? 1 : session->sources.size()); ++source) {
            addPlainly(foldedOf(*session, Weight::Period, {}, static_cast<SourceId>(source)), false, ours);
        }
        addPlainly(parseFolded(must(readFile(entry.path))), true, expected);
        if (ofFlameGraph && ours != expected) {
            addPlainly(
                foldedOf(*session, Weight::Period, {{session->samples[session->samples.size() - 1].time}}),
                false, expected);
        }
        EXPECT_EQ(ours, expected) << entry.path;
    }
}

/// RC_PARAMS="max_success=N" makes a long run of it.
RC_GTEST_FIXTURE_PROP(Corpus, DamageNeverBreaksAnImporter, ()) {
    RC_SUCCEED_IF(entries_.empty()); // It is reported as skipped, but RapidCheck runs it all the same.
    std::string bytes = must(readFile(entries_[anyBelow(entries_.size())].path)).substr(0, 60'000);
    for (int changes = anyBelow(8); changes > 0; --changes) {
        bytes[anyBelow(std::min<std::size_t>(bytes.size(), changes % 2 == 0 ? 1000 : 60'000))] =
            static_cast<char>(anyBelow(256));
    }
    const auto session = imported(bytes);
    RC_ASSERT(session.has_value() || !session.error().message.empty());
    if (session) {
        const TemporaryFolder folder;
        must(saveSession(**session, folder / "s"));
        RC_ASSERT(foldedOf(*must(loadSession(folder / "s"))) == foldedOf(**session));
    }
}

RC_GTEST_PROP(Import, OfADamagedPprofProfileGivesASessionOrAMessage, ()) {
    static const std::string plain = [] {
        const TemporaryFolder folder;
        return run({"gzip", "-dc",
                    folder.write("p.gz", exportOf(generatedSession(1), {ExportFormat::Pprof}))})
            .output;
    }();
    std::string bytes = plain;
    bytes[anyBelow(bytes.size())] = static_cast<char>(anyBelow(256));
    const auto session = imported(bytes);
    const bool answered = session ? !(*session)->samples.empty() : !session.error().message.empty();
    RC_ASSERT(answered);
}

TEST(Import, TakesTextAsUsersSaveIt) {
    const Folded clean{{"main;a b", 3}, {"main", 2}};
    EXPECT_EQ(foldedOf(*must(imported("\xEF\xBB\xBFmain;a b 3\r\n\r\nmain 2  ")), Weight::Period), clean);
    const Snapshot script = must(imported(
        "\xEF\xBB\xBFmy [1] app 7/8 [001] 2.5: 3 cycles:\r\n\t10 a b+0x1 (/p)\r\n\t20 main (/p)\r\n\r\n"
        "my [1] app 7/8 [001] 2.6: 2 cycles:\r\n\t20 main (/p)"));
    EXPECT_EQ(foldedOf(*script, Weight::Period), clean);
    EXPECT_EQ(describeThreads(*script).front().name(), "my [1] app");
    EXPECT_TRUE(hasNotice(*must(imported("a 1\nnonsense\n")), "line 2"));
    EXPECT_THAT(errorOf(imported("")), HasSubstr("it is empty"));
}

TEST(Import, TakesAStackOfAHundredThousandFrames) {
    const std::string line = fmt::format("{} 1\n", fmt::join(Strings(100'000, "f"), ";"));
    const Snapshot session = must(imported(line));
    EXPECT_EQ(exportOf(*session, {}), line);
    for (const ExportFormat format : {ExportFormat::Pprof, ExportFormat::Firefox, ExportFormat::Svg}) {
        EXPECT_FALSE(exportOf(*session, {format}).empty());
    }
}

RC_GTEST_PROP(Export, ThroughPprofKeepsEveryStackOfASelection, (std::uint64_t seed)) {
    const Session session = generatedSession(seed);
    const Selection selection = anySelection(session);
    const Folded expected = foldedOf(session, Weight::Period, selection);
    RC_PRE(!expected.empty());
    RC_ASSERT(foldedOf(*must(imported(exportOf(session, {ExportFormat::Pprof, selection}))),
                       Weight::Period) == expected);
}

RC_GTEST_PROP(Export, ForFirefoxHasEveryStackInWellFormedTables, (std::uint64_t seed)) {
    const Session session = generatedSession(seed, {.samples = 40});
    const JsonValue profile = JsonValue::parse(
        exportOf(session, {.format = ExportFormat::Firefox, .cost = {.weight = Weight::Samples}}));
    Folded stacks;
    for (const JsonValue& thread : profile["threads"]) {
        for (JsonValue stack : thread["samples"]["stack"]) {
            std::string line;
            for (; !stack.is_null(); stack = thread["stackTable"]["prefix"].at(stack.get<std::size_t>())) {
                const std::size_t frame = thread["stackTable"]["frame"].at(stack.get<std::size_t>());
                const std::size_t function = thread["frameTable"]["func"].at(frame);
                const std::size_t name = thread["funcTable"]["name"].at(function);
                line.insert(0, thread["stringArray"].at(name).get<std::string>() + (line.empty() ? "" : ";"));
            }
            ++stacks[line];
        }
    }
    RC_ASSERT(stacks == foldedOf(session));
}

RC_GTEST_PROP(Export, OfReadingsAddsUpToTheTotal, (std::uint64_t seed)) {
    const Session session = generatedSession(seed);
    const std::string event = session.counters.at(0).event;
    const JsonValue report =
        JsonValue::parse(exportOf(session, {.format = ExportFormat::Json, .event = event}));
    double sum = 0;
    for (const JsonValue& reading : report["readings"]) {
        sum += reading["values"][0]["value"].is_null() ? 0 : reading["values"][0]["value"].get<double>();
    }
    RC_ASSERT(std::abs(sum - amountOf(totalsOf(session, event).total)) < 1e-3);
}

TEST(Export, KeepsFormulasOutOfCsvAndNeverWritesZeroForMissing) {
    Session session;
    session.counters.append({.event = "=cmd|\"x\"", .unavailable = "No such counter."});
    session.counterStates.append({});
    session.intervals.append({0, second});
    session.duration = second;
    EXPECT_EQ(exportOf(session, {ExportFormat::Csv}),
              "start_seconds,end_seconds,\"'=cmd|\"\"x\"\"\",notes\n"
              "0.000000000,1.000000000,,\"'=cmd|\"\"x\"\": No such counter.\"\n");
}

constexpr std::string_view hostileStacks =
    "main;</title><script>document.write('own'+'ed')</script>]]>&x 30\nmain;half\xC3 \x01 10\nmain;=1+1 60\n";

TEST(Export, IsReadByPprof) {
    const TemporaryFolder folder;
    folder.write("p.gz", exportOf(*must(imported(hostileStacks)), {ExportFormat::Pprof}));
    shell(folder, "GOCACHE=$PWD/cache GO111MODULE=off GOPATH=/usr/share/gocode go build -o pprof "
                  "github.com/google/pprof && ./pprof -symbolize=none -top p.gz >top && ./pprof "
                  "-symbolize=none -tags p.gz >>top");
    const std::string top = must(readFile(folder / "top"));
    EXPECT_THAT(top, testing::ContainsRegex("60 60.00% 60.00% +60 60.00% +=1\\+1"));
    EXPECT_THAT(top, testing::ContainsRegex("0 +0% +100% +100 +100% +main"));
    EXPECT_THAT(top, HasSubstr("thread: Total 100"));
}

TEST(Export, AsSvgSearchesAndZoomsInABrowser) {
    const TemporaryFolder folder;
    std::string svg = exportOf(*must(imported(hostileStacks)), {ExportFormat::Svg});
    svg.insert(svg.rfind("</svg>"), "<script>boxes.find(box => box.size == 30).g.onclick()</script>");
    const std::string page =
        run({"chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
             "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND",
             "--user-data-dir=" + folder / "browser", "--dump-dom",
             "file://" + folder.write("f.svg", svg) + "#=1"})
            .output;
    EXPECT_THAT(page, HasSubstr("Search: 60.0 %"));
    EXPECT_THAT(page, testing::ContainsRegex("width=\"1200\"[^>]*/><text[^>]*>&lt;/title&gt;&lt;script&gt;"));
    EXPECT_THAT(page, testing::Not(testing::AnyOf(HasSubstr("owned"), HasSubstr("parsererror"))));
}

RC_GTEST_PROP(Excerpt, HasTheStacksAndCountsOfItsTime, (std::uint64_t seed)) {
    const Session session = generatedSession(seed);
    const std::size_t first = anyBelow(session.intervals.size() - 1);
    const Selection selection{{session.intervals[first].begin, session.intervals[first + 1].end}};
    const TemporaryFolder folder;
    const auto excerpt = excerptOf(session, selection, {});
    RC_PRE(excerpt.has_value());
    must(saveSession(*excerpt, folder / "s"));
    const Snapshot part = must(loadSession(folder / "s"));
    RC_ASSERT(part->complete);
    RC_ASSERT(foldedOf(*part) == foldedOf(session, Weight::Samples, selection));
    const std::string event = session.counters.at(0).event;
    RC_ASSERT(std::abs(totalsOf(*part, event).total.amount -
                       totalsOf(session, event, selection).total.amount) < 1e-3);
}

} // namespace
} // namespace ctop::test
