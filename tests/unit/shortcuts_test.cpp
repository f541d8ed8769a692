// Whatever is summed up ahead must give what a plain pass gives.
#include "engine/analysis/plots.h"
#include "engine/analysis/trunk.h"
#include "engine/base/files.h"
#include "engine/naming/kernel_symbols.h"
#include "tests/unit/unit_test.h"

#include <random>

namespace ctop::test {
namespace {

const Session& largeSession() {
    static const Session session =
        generatedSession(7, {.samples = 300'000, .stacks = 30'000, .functions = 300, .intervals = 25'000});
    return session;
}

std::vector<Selection> someRanges(const Session& session) {
    std::mt19937_64 dice(20270102); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same in every run.
    std::vector<Selection> ranges{{}, {{5, 5}}};
    while (ranges.size() < 12) {
        const auto begin = static_cast<Nanos>(dice() % static_cast<std::uint64_t>(session.duration / 2));
        ranges.push_back({{begin, begin + (session.duration >> (ranges.size() % 4))}});
    }
    return ranges;
}

void expectSameTree(const CallTree& quick, const CallTree& plain) {
    const auto shapeOf = [](const CallTree::Node& node) {
        return std::tuple(node.key, node.more, node.parent, node.childCount, node.start, node.total,
                          node.self);
    };
    EXPECT_TRUE(std::ranges::equal(quick.nodes, plain.nodes, {}, shapeOf, shapeOf));
    EXPECT_TRUE(quick.totals == plain.totals);
    EXPECT_TRUE(quick.selfs == plain.selfs);
}

TEST(Shortcuts, TheTrunkGivesThePlainTreeOfAGrowingSession) {
    const Session& whole = largeSession();
    Session session = whole;
    session.samples = {};
    session.stacks = {};
    CallPaths paths;
    Trunk trunk;
    int answered = 0;
    for (const std::size_t percent : {50U, 60U, 100U}) {
        while (session.stacks.size() < whole.stacks.size() * percent / 100) {
            session.stacks.append(whole.stacks.at(session.stacks.size()));
        }
        while (session.samples.size() < whole.samples.size() * percent / 100) {
            Sample sample = whole.samples.at(session.samples.size());
            sample.stack = static_cast<StackId>(row(sample.stack) % session.stacks.size());
            session.samples.append(sample);
        }
        for (const Selection& range : someRanges(session)) {
            const std::vector<Weighing> columns{{range, {}}, {range, {SourceId{1}, Weight::Samples}}};
            if (const auto quick = trunk.treeOf(session, paths, columns)) {
                ++answered;
                expectSameTree(*quick, callTreeOf(session, weighStacks(session, paths, columns),
                                                  {false, std::set<NodeKey>()}));
            }
        }
    }
    EXPECT_GT(answered, 15);
}

TEST(Shortcuts, BundlesOfSamplesAddUpAsTheSamplesDo) {
    const Session& session = largeSession();
    for (Selection selection : someRanges(session)) {
        selection.threads =
            selection.time.begin % 2 == 0 ? std::optional(std::set{ThreadId{1}}) : std::nullopt;
        std::uint64_t tooDeep = 0;
        Amounts byLabel(2);
        for (const Sample& sample : session.samples) {
            if (sample.time >= selection.time.begin && sample.time < selection.time.end &&
                selection.has(sample.thread) && sample.source == SourceId{1}) {
                tooDeep += sample.status == StackStatus::TooDeep ? 1 : 0;
                byLabel[row(sample.label)] += sample.period;
            }
        }
        EXPECT_EQ(sampleStatistics(session, selection, SourceId{1}).tooDeep, tooDeep);
        EXPECT_EQ(labelCosts(session, {}, selection, {SourceId{1}, Weight::Period}),
                  (Amounts{byLabel[0] + unsampledTime(session, selection, SourceId{1}), byLabel[1]}));
    }
}

TEST(Shortcuts, BlocksOfCountsAddUpAsTheCountsDo) {
    const Session& session = largeSession();
    ASSERT_GT(session.counts.size(), 3 * Column<Count>::blockRows);
    for (const auto& [first, end] : {std::pair{0U, 25'000U}, {3000U, 24'000U}, {16'000U, 16'100U}}) {
        double sum = 0;
        for (const Count& count : session.counts) {
            const Series& series = session.series[count.series];
            const bool wanted = series.counter == CounterId{0} && series.kind == SeriesKind::Cpu &&
                                count.firstInterval >= first && count.firstInterval < end;
            sum += wanted ? static_cast<double>(count.value) : 0;
        }
        const TimeRange range{session.intervals[first].begin, session.intervals[end - 1].end};
        EXPECT_EQ(amountOf(totalsOf(session, "page-faults", {range}).total), sum);
        const PlotLine line =
            plotsOf(session, describeThreads(session), {.view = range, .columns = 30'000})[0][0];
        EXPECT_NEAR(std::reduce(line.values.begin(), line.values.end() - 1) / 10, sum, 0.01);
    }
}

TEST(Shortcuts, ReadingsHaveTheHighestOfEachStretchAndNoOther) {
    const Session& session = largeSession();
    const Readings readings =
        readingsOf(session, describeThreads(session), {.view = {0, session.duration}, .columns = 100});
    std::vector<double> rates(session.intervals.size());
    for (const Count& count : session.counts) {
        rates[count.firstInterval] += row(count.series) < 2 ? 10 * static_cast<double>(count.value) : 0;
    }
    ASSERT_EQ(readings.stretches.size(), 100);
    for (std::size_t stretch = 0; stretch < 100; ++stretch) {
        EXPECT_DOUBLE_EQ(readings.plots[0][0].values[stretch],
                         std::ranges::max(std::span(rates).subspan(250 * stretch, 250)));
    }
}

TEST(Shortcuts, AKernelsSymbolIsFoundWhereverItIsListed) {
    const TemporaryFolder folder;
    const std::string path = folder.write("kallsyms", std::string(100'000, '\n') + "ffff1000 T _text\r\n");
    EXPECT_EQ(addressOfSymbol(must(openFile(path)), "_text"), 0xffff1000);
}

TEST(Shortcuts, TheCacheHasTheKernelsNamesButNotItsPlaceAndSurvivesDamage) {
    const auto kallsyms = [] { return must(openFile("/proc/kallsyms")); };
    const std::uint64_t start = addressOfSymbol(kallsyms(), "_stext");
    if (start == 0 || !readFile("/sys/kernel/notes")) {
        GTEST_SKIP() << "The kernel hides its symbols.";
    }
    const TemporaryFolder folder;
    ::setenv("XDG_CACHE_HOME", (folder / "").c_str(), 1);
    SymbolTable plain = quickKernelTable(kallsyms());
    SymbolTable cached = quickKernelTable(kallsyms());
    EXPECT_FALSE(plain.imageOnly());
    EXPECT_TRUE(cached.imageOnly());
    for (std::uint64_t address = start; !plain.isLoadable(address); address += 997) {
        ASSERT_FALSE(cached.isLoadable(address));
        ASSERT_EQ(cached.find(address).name, plain.find(address).name);
    }
    const std::filesystem::path file = *std::filesystem::directory_iterator(folder / "countertop");
    EXPECT_EQ(
        must(readFile(file)).find(std::string_view(reinterpret_cast<const char*>(&start), sizeof start)),
        std::string::npos);
    std::filesystem::resize_file(file, std::filesystem::file_size(file) - 16);
    EXPECT_FALSE(quickKernelTable(kallsyms()).imageOnly());
    EXPECT_TRUE(quickKernelTable(kallsyms()).imageOnly());
    ::unsetenv("XDG_CACHE_HOME");
}

} // namespace
} // namespace ctop::test
