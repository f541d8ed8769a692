// Every view of stacks against a naive reference: a list of stacks, each a list of functions.
#include "engine/analysis/comparison.h"
#include "engine/analysis/context.h"
#include "engine/analysis/cost_tables.h"
#include "engine/analysis/explanation.h"
#include "engine/analysis/flame_chart.h"
#include "engine/analysis/frame_metrics.h"
#include "engine/analysis/line_costs.h"
#include "engine/analysis/search.h"
#include "tests/unit/unit_test.h"

namespace ctop::test {
namespace {

using Functions = std::vector<FunctionId>;
using FilterKind = StackFilter::Kind;

/// Empty if the stack is left out.
Functions filtered(const Session& session, const Functions& stack, const StackFilter& filter) {
    const auto isNamed = [&](FunctionId id) { return nameOf(session, {}, id) == filter.name; };
    const auto isIn = [&](FunctionId id, const std::string& path) {
        return isRealFunction(id) && session.modules[session.functions[id].module].path == path;
    };
    if (filter.kind == FilterKind::Focus || filter.kind == FilterKind::Drop) {
        const auto first = std::ranges::find_if(stack, isNamed);
        return filter.kind == FilterKind::Focus ? Functions(first, stack.end())
               : first == stack.end()           ? stack
                                                : Functions();
    }
    Functions kept;
    for (const FunctionId id : stack) {
        const bool skipped = filter.kind == FilterKind::Hide ? isNamed(id)
                             : filter.kind == FilterKind::OwnCode
                                 ? isIn(id, "[kernel]")
                                 : filter.kind == FilterKind::CollapseModule && !kept.empty() &&
                                       isIn(id, filter.name) && isIn(kept.back(), filter.name);
        kept.erase(filter.kind == FilterKind::CollapseRecursion ? std::ranges::find(kept, id) : kept.end(),
                   kept.end());
        kept.resize(kept.size() + (skipped ? 0 : 1), id);
    }
    return kept.empty() && !stack.empty() ? Functions{hiddenFunction} : kept;
}

/// A random profile, selection and filters, with the samples that are left.
struct Case {
    explicit Case(std::uint64_t seed) : session(generatedSession(seed)), selection(anySelection(session)) {
        selection.inKernel = anyBelow(4) == 0 ? std::optional(anyBelow(2) == 0) : std::nullopt;
        for (int left = anyBelow(4); left > 0; --left) {
            const auto kind = static_cast<FilterKind>(anyBelow(6));
            selection.filters.push_back(
                {kind, kind == FilterKind::CollapseModule ? "/bin/app" : "f" + std::to_string(anyBelow(6))});
        }
        for (const Sample& sample : session.samples) {
            Functions stack = functionsOf(session, sample.stack);
            std::ranges::for_each(selection.filters, [&](const StackFilter& filter) {
                stack = filtered(session, stack, filter);
            });
            if (sample.source == SourceId{} && sample.time >= selection.time.begin &&
                sample.time < selection.time.end && selection.has(sample.thread) &&
                selection.hasCpu(sample.cpu) &&
                selection.inKernel.value_or(sample.inKernel) == sample.inKernel && !stack.empty()) {
                samples.emplace_back(sample, stack);
            }
        }
        stacks = weighStacks(session, paths, {{selection, counted}});
    }

    [[nodiscard]] std::uint64_t
    costWhere(const std::function<bool(const Sample&, const Functions&)>& wanted) const {
        return static_cast<std::uint64_t>(std::ranges::count_if(
            samples, [&](const auto& each) { return wanted(each.first, each.second); }));
    }

    static constexpr Cost counted{.weight = Weight::Samples};
    Session session;
    Selection selection;
    std::vector<std::pair<Sample, Functions>> samples;
    CallPaths paths;
    WeightedStacks stacks;
};

using Selfs = std::map<Strings, std::uint64_t>;

Selfs selfsOf(const Session& session, const CallTree& tree) {
    Selfs selfs;
    for (const CallTree::Node& node : tree.nodes) {
        std::uint64_t below = node.self;
        for (const CallTree::Node& child : tree.childrenOf(node)) {
            RC_ASSERT(child.start == node.start + below - node.self);
            below += child.total;
        }
        RC_ASSERT(below == node.total);
        Strings names;
        for (const CallTree::Node* step = &node; step->depth > 0; step = &tree.nodes[step->parent]) {
            names.emplace(names.begin(), nameOf(session, tree, *step));
        }
        if (node.self > 0) {
            selfs[names] += node.self;
        }
    }
    return selfs;
}

RC_GTEST_PROP(Views, TreesMatchANaiveWalk, (std::uint64_t seed, bool inverted)) {
    Case test(seed);
    const auto grouping = static_cast<Grouping>(anyBelow(5));
    Selfs expected;
    for (const auto& [sample, stack] : test.samples) {
        Strings names;
        std::ranges::for_each(stack, [&](FunctionId id) {
            names.emplace(inverted ? names.begin() : names.end(), nameOf(test.session, {}, id));
        });
        const Strings groups{
            "thread 0 (100)", fmt::format("thread {} ({})", row(sample.thread), 100 + row(sample.thread)),
            fmt::format("CPU {}", sample.cpu), sample.label == LabelId::None ? "[no label]" : "job"};
        if (grouping != Grouping::None) {
            names.insert(names.begin(), groups[row(grouping) - 1]);
        }
        ++expected[names];
    }
    const WeightedStacks stacks =
        grouping == Grouping::None
            ? test.stacks
            : groupStacks(test.session, test.paths, test.stacks, {{test.selection, Case::counted}}, grouping);
    RC_ASSERT(selfsOf(test.session, callTreeOf(test.session, stacks, {inverted})) == expected);
}

RC_GTEST_PROP(Views, ATreeWithoutItsSmallPartsHasTheSameNumbersAndOpensOnRequest,
              (std::uint64_t seed, bool inverted)) {
    Session session = generatedSession(seed);
    session.samples.append({session.duration, 50'000'000, StackId{1}});
    CallPaths paths;
    const WeightedStacks stacks = weighStacks(session, paths, {{}});
    const CallTree whole = callTreeOf(session, stacks, {inverted});
    const std::vector<NodeKey> way = whole.wayTo(anyBelow(whole.nodes.size()));
    const CallTree part = callTreeOf(session, stacks, {inverted, std::set(way.begin(), way.end())});
    RC_ASSERT(part.wayTo(part.follow(way)) == way);
    for (const CallTree::Node& node : part.nodes) {
        const CallTree::Node& twin = whole.nodes[whole.follow(part.wayTo(part.indexOf(node)))];
        RC_ASSERT(std::tuple(node.key, node.start, node.total, node.self) ==
                  std::tuple(twin.key, twin.start, twin.total, twin.self));
        RC_ASSERT(node.childCount == (node.more ? 0 : twin.childCount));
    }
    RC_ASSERT(callTreeOf(session, stacks, {inverted, std::set<NodeKey>()}).nodes.size() < whole.nodes.size());
}

void checkTable(const Case& test, const CostTable& table,
                const std::function<std::optional<std::size_t>(FunctionId)>& keyOf) {
    std::uint64_t selfs = 0;
    for (const CostRow& each : table) {
        const auto isOfRow = [&](FunctionId id) { return keyOf(id) == each.key; };
        RC_ASSERT(each.selfs[0] == test.costWhere([&](const Sample&, const Functions& stack) {
            return isOfRow(stack.back());
        }));
        RC_ASSERT(each.totals[0] == test.costWhere([&](const Sample&, const Functions& stack) {
            return std::ranges::any_of(stack, isOfRow);
        }));
        selfs += each.selfs[0];
    }
    RC_ASSERT(selfs == test.costWhere([&](const Sample&, const Functions& stack) {
        return keyOf(stack.back()).has_value();
    }));
}

RC_GTEST_PROP(Views, TablesCountRecursionOnce, (std::uint64_t seed)) {
    const Case test(seed);
    const Session& session = test.session;
    checkTable(test, functionCosts(test.stacks), [](FunctionId id) { return row(id); });
    checkTable(test, moduleCosts(session, test.stacks), [&](FunctionId id) {
        return isRealFunction(id) ? std::optional(row(session.functions[id].module)) : std::nullopt;
    });
    checkTable(test, fileCosts(session, test.stacks), [&](FunctionId id) {
        return std::ranges::count(++session.places.begin(), session.places.end(), id, &Place::function) > 0
                   ? 1 + row(id) % 2
                   : 0;
    });

    const auto function = static_cast<FunctionId>(anyBelow(session.functions.size()));
    const CostTable callers = callersOf(test.stacks, function);
    const CostTable callees = calleesOf(test.stacks, function);
    for (std::uint32_t other = 0; other < session.functions.size(); ++other) {
        for (const auto& [table, call] : {std::pair{&callers, Functions{FunctionId{other}, function}},
                                          {&callees, {function, FunctionId{other}}}}) {
            const auto found = std::ranges::find(*table, other, &CostRow::key);
            RC_ASSERT((found == table->end() ? 0 : found->totals[0]) ==
                      test.costWhere([&pair = call](const Sample&, const Functions& stack) {
                          return std::search(stack.begin(), stack.end(), pair.begin(), pair.end()) !=
                                 stack.end();
                      }));
        }
    }
}

RC_GTEST_PROP(Views, ASearchFindsItsShareAndItsTimes, (std::uint64_t seed, bool byExpression)) {
    Case test(seed);
    const auto matches = must(matchFunctions(test.session, {byExpression ? "^F(1|9)$" : "F1", byExpression}));
    const auto hasMatch = [](const Functions& stack) {
        return std::ranges::any_of(stack, [](FunctionId id) { return row(id) / 2 == 1; });
    };
    RC_ASSERT(matchedCost(test.stacks, matches) ==
              test.costWhere([&](const Sample&, const Functions& stack) { return hasMatch(stack); }));
    const std::vector<float> shares =
        matchesOverTime(test.session, test.paths, test.selection, {}, matches, 50);
    const Nanos width = test.selection.time.length() / 50 + 1;
    for (Nanos column = 0; column < 50; ++column) {
        RC_ASSERT((shares[static_cast<std::size_t>(column)] > 0) ==
                  (test.costWhere([&](const Sample& sample, const Functions& stack) {
                      return hasMatch(stack) && (sample.time - test.selection.time.begin) / width == column;
                  }) > 0));
    }
}

RC_GTEST_PROP(Views, LinesAndInstructionsMatchANaiveWalk, (std::uint64_t seed)) {
    const Case test(seed);
    const Session& session = test.session;
    const auto function = static_cast<FunctionId>(anyBelow(session.functions.size()));
    const LineCosts costs = lineCostsOf(session, test.paths, test.stacks, function);
    std::map<std::uint64_t, std::pair<std::uint64_t, std::uint64_t>>
        expected; // Lines are small, and addresses are not.
    for (const auto& [sample, functions] : test.samples) {
        std::set<std::uint64_t> spots;
        for (StackId stack = sample.stack; stack != StackId::Empty; stack = session.stacks[stack].parent) {
            const auto note = [&, isLeaf = stack == sample.stack](std::uint64_t spot, bool innermost) {
                expected[spot].first += isLeaf && innermost ? 1U : 0U;
                expected[spot].second += spots.insert(spot).second ? 1U : 0U;
            };
            const FrameName& name = session.frameNames[session.stacks[stack].frame];
            if (name.function == costs.host) {
                note(session.frames[session.stacks[stack].frame].address, true);
            }
            for (PlaceId place = name.place; place != PlaceId::Unknown; place = session.places[place].outer) {
                if (session.places[place].function == function) {
                    note(session.places[place].line, place == name.place);
                }
            }
        }
    }
    decltype(expected) found;
    const auto take = [&](const auto& entry) {
        found[entry.first] = {entry.second.self, entry.second.total};
    };
    std::ranges::for_each(costs.lines, take);
    std::ranges::for_each(costs.addresses, take);
    RC_ASSERT(found == expected);
}

RC_GTEST_PROP(Views, AChartShowsEachSamplesStackAtItsTime, (std::uint64_t seed)) {
    const Case test(seed);
    const FlameChart chart = flameChartOf(test.session, test.paths, test.stacks, test.selection, {});
    Nanos last = test.selection.time.begin;
    for (const auto& [sample, stack] : test.samples) {
        if (sample.thread != chart.thread ||
            sample.time - std::exchange(last, sample.time) <= chart.time.length() / 4000) {
            continue;
        }
        Functions shown;
        for (const CallTree::Node& node : std::span(chart.tree.nodes).subspan(1)) {
            shown.resize(
                shown.size() +
                    (static_cast<std::uint64_t>(sample.time - 1 - chart.time.begin) - node.start < node.total
                         ? 1
                         : 0),
                node.function);
        }
        RC_ASSERT(shown == stack);
    }
}

RC_GTEST_PROP(Views, ASessionDoesNotDifferFromItself, (std::uint64_t seed, bool perSecond)) {
    Case test(seed);
    const Comparison same =
        must(compare({test.session, test.paths, test.selection}, {test.session, test.paths, test.selection},
                     Case::counted, perSecond));
    RC_ASSERT(same.stacks.totals[0][0] == test.samples.size());
    RC_ASSERT(std::ranges::all_of(
        same.functions, [](const Change& each) { return each.before == each.after && !each.significant; }));
}

TEST(Views, AFramesMetricIsAnotherCostOverItsOwn) {
    const Session session = generatedSession(3);
    const std::vector<NamedCost> costs = costsBeside(session, {});
    CallPaths paths;
    const CallTree tree = callTreeOf(
        session, weighStacks(session, paths,
                             {{{}, costs.at(0).cost}, {{}, costs.at(1).cost}, {{}, costs.at(2).cost}}));
    const FrameMetric metric = frameMetricsOf(session, costs).at(0);
    EXPECT_EQ(metric.name, "page-faults");
    EXPECT_DOUBLE_EQ(FrameMetricEvaluator(session, costs, metric).valueAt(tree, 0),
                     weightOf(foldedOf(session, Weight::Period, {}, SourceId{1}), "") /
                         (weightOf(foldedOf(session, Weight::Period), "") / 1e6));
}

/// Each function is called from `main`, and is sampled at random in proportion to its milliseconds.
Session runOf(std::uint64_t seed, const std::vector<std::pair<std::string, double>>& functions,
              Session session = {}) {
    std::mt19937_64 dice(seed);
    if (session.sources.empty()) {
        session.origin.wallClockStart = static_cast<Nanos>(seed);
        session.sources.append({"cpu-clock", Unit::Nanoseconds});
        session.threads.append({session.processes.append({1})});
        session.frames.append(
            {session.modules.append({"/bin/app", std::to_string(seed), CodeKind::Program})});
        session.frameNames.append({session.functions.append({"main", "", {}})});
        session.stacks.append({session.stacks.append({}), {}});
    }
    for (const auto& [name, milliseconds] : functions) {
        auto known = std::ranges::find(session.functions, name, &Function::name).index;
        if (known == session.functions.size()) {
            session.frameNames.append({session.functions.append({name, "", {}})});
            session.stacks.append({StackId{1}, session.frames.append({})});
        }
        for (int left = std::poisson_distribution(milliseconds)(dice); left > 0; --left) {
            session.samples.append({session.duration, millisecond, static_cast<StackId>(known + 1)});
            session.duration += millisecond;
        }
    }
    return session;
}

Strings blamedBetween(const Session& before, const Session& after) {
    std::array<CallPaths, 2> paths;
    const Comparison comparison = must(compare({before, paths[0], {}}, {after, paths[1], {}}, {}, false));
    Strings names;
    for (const Change& change : comparison.functions) {
        names.resize(names.size() + (change.significant ? 1 : 0),
                     std::string(nameOf(after, comparison.stacks.names, change.function)));
    }
    return names;
}

RC_GTEST_PROP(Comparisons, BlameOnlyTheFunctionThatChanged, (std::uint32_t seed)) {
    std::vector<std::pair<std::string, double>> functions{{"parse.constprop.0", 1000}};
    for (int index = 1; index < 40; ++index) {
        functions.emplace_back("f" + std::to_string(index), 1500.0 / index);
    }
    const Session before = runOf(seed, functions);
    std::ranges::reverse(functions);
    std::ranges::for_each(functions, [](auto& entry) { entry.second *= 1.15; }); // The machine is busier.
    functions.back().first = "parse.isra.0";
    RC_ASSERT(blamedBetween(before, runOf(seed + 1ULL, functions)).empty());
    functions.back().second /= 2;
    RC_ASSERT(blamedBetween(before, runOf(seed + 2ULL, functions)) == Strings{"parse"});
}

TEST(Comparisons, FollowALambdaThatMovesAndDoNotTakeSmallFunctionsForTheMachine) {
    EXPECT_THAT(blamedBetween(runOf(1, {{"main::{lambda:4}::operator()", 900}, {"JS:~run /a.js:1:2", 900}}),
                              runOf(2, {{"main::{lambda:5}::operator()", 900}, {"JS:~run /a.js:1:2", 900}})),
                testing::IsEmpty());
    const auto run = [](std::uint64_t seed, double small) {
        return runOf(
            seed, {{"large", 40000}, {"a", small}, {"b", small}, {"c", small}, {"d", small}, {"e", small}});
    };
    EXPECT_THAT(blamedBetween(run(3, 4000), run(4, 5500)),
                testing::UnorderedElementsAre("a", "b", "c", "d", "e"));
}

TEST(Comparisons, KeepOverloadsApartAndNarrowBothSidesAlike) {
    const Session before = generatedSession(1);
    Session after = before;
    ++after.origin.wallClockStart;
    std::array<CallPaths, 2> paths;
    const Comparison comparison =
        must(compare({before, paths[0], {}}, {after, paths[1], {.threads = {{ThreadId{2}}}}}, {}, false));
    EXPECT_EQ(comparison.total.before, comparison.total.after);
    EXPECT_EQ(comparison.counters[0].before.amount, comparison.counters[0].after.amount);
    EXPECT_THAT(std::string(nameOf(after, comparison.stacks.names, comparison.functions[0].function)),
                testing::ContainsRegex("^f[0-9]\\((int)?\\)$"));
}

TEST(Searches, RefuseExpressionsThatWouldTakeGigabytes) {
    for (const char* pattern : {".{1,9999}", "a++++", "((a+)+)+", "(a)\\1"}) {
        EXPECT_FALSE(matchFunctions(generatedSession(1), {pattern, true})) << pattern;
    }
    EXPECT_TRUE(matchFunctions(generatedSession(1), {"^(std::)?[a-z_]+\\+\\+.*x{2,10}", true}));
}

TEST(Explanations, RankTheStackThatOnlyTheRangeHas) {
    Session session = runOf(1, {{"steady", 2000}});
    const Nanos begin = session.duration;
    session = runOf(2, {{"steady", 100}, {"spike", 200}}, session);
    const TimeRange spike{begin, session.duration};
    CallPaths paths;
    const std::vector<Difference> found = explainRange(session, paths, {spike}, {});
    ASSERT_EQ(found.size(), 2);
    const auto risen =
        std::ranges::find_if(found, [](const Difference& each) { return each.inside > each.outside; });
    EXPECT_EQ(session.functions[risen->stack.back()].name, "spike");
    EXPECT_NEAR(risen->weight, 2.0 / 3, 0.1);
    EXPECT_THAT(explainRange(runOf(3, {{"steady", 2000}}), paths = {}, {{0, second}}, {}),
                testing::IsEmpty());
}

} // namespace
} // namespace ctop::test
