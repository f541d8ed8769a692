#include "tests/kernel/cli_fixture.h"

namespace ctop::test {
namespace {

using testing::ContainsRegex;

class Diffs : public Cli {
protected:
    static Strings blamed(const std::string& before, const std::string& after, Strings options = {}) {
        options.insert(options.begin(), {"diff", before, after, "--json", "--own-code", "--hide-function",
                                         "cpu_microseconds"});
        const JsonValue report = JsonValue::parse(cli(options).output);
        Strings names;
        for (const JsonValue& function : report["functions"]) {
            if (function["significant"]) {
                names.push_back(function["name"]);
            }
        }
        return names;
    }
};

TEST_F(Diffs, BlameTheOneFunctionThatChangedEvenAcrossBuildsAndFailABuild) {
    const auto recorded = [&](const std::string& name, const std::string& steps, const std::string& build) {
        Strings command{"record", "-o", folder_ / name, "--sample", "cpu-clock", "--"};
        std::ranges::copy(workload(steps, build), std::back_inserter(command));
        EXPECT_EQ(cli(command).status, 0);
        return folder_ / name;
    };
    const std::string before = recorded("before", "split 800", "workload");
    const std::string same = recorded("same", "split 800", "workload-fixed");
    const std::string slower = recorded("slower", "split 800 spin 500", "workload-fixed");
    EXPECT_THAT(blamed(before, same), testing::IsEmpty());
    EXPECT_THAT(blamed(before, slower), testing::ElementsAre("heavy"));
    EXPECT_EQ(cli({"diff", before, same, "--threshold", "5"}).status, 0);
    EXPECT_EQ(cli({"diff", slower, before, "--threshold", "5"}).status, 0);
    expectFailure(cli({"diff", before, slower, "--threshold", "5"}), 1, "heavy has grown");
    EXPECT_THAT(blamed(slower, slower, {"--before-to", "0.7", "--after-from", "0.9", "--per-second"}),
                testing::Contains("light"));
    expectFailure(cli({"diff", before, slower, "--after-from", "99"}), 1, "nothing in that range");
}

TEST_F(Cli, ExportsEveryViewOfStacks) {
    record({"--sample", "cpu-clock", "--sample", "page-faults/period=10/"},
           "split 400 faults 40000 deep 5 100");
    EXPECT_THAT(
        exported("functions").output,
        ContainsRegex("^self cpu-clock\ttotal cpu-clock\tself page-faults\t[^\n]*\n[0-9\t]+\theavy\t"));
    EXPECT_THAT(exported("functions", {"--search", "^LIG"}).output,
                ContainsRegex("parameters\n[0-9\t]+\tlight\t[^\n]*\n$"));
    EXPECT_THAT(exported("callers", {"--function", "heavy"}).output, ContainsRegex("\tsplit\t.*\trecurse\t"));
    EXPECT_THAT(exported("callees", {"--function", "split"}).output, ContainsRegex("\theavy\t.*\tlight\t"));
    EXPECT_THAT(exported("assembly").output, ContainsRegex("\n[0-9]+\t[0-9]+\t0x[0-9a-f]+\t"));
    EXPECT_THAT(exported("explain", {"--from", "0.4", "--to", "0.5"}).output,
                ContainsRegex("page-faults\tcounter"));
    const auto folded = [&](const Strings& options) {
        return parseFolded(exported("folded", options).output);
    };
    EXPECT_GT(
        weightOf(folded({"--invert", "--group-by", "Thread"}), "^workload \\([0-9]+\\);heavy;split;main"),
        0.2e9);
    EXPECT_EQ(shareOf(folded({"--focus", "deep", "--collapse-recursion", "--own-code"}),
                      "^deep(;recurse(;heavy)?)?$"),
              1);
    EXPECT_EQ(weightOf(folded({"--drop", "split"}), "light"), 0);
    EXPECT_EQ(weightOf(folded({"--mode", "user"}), "page_fault"), 0);
    expectFailure(exported("source"), 1, "No lines are known");
    expectFailure(exported("explain"), 1, "--from and --to");
    expectFailure(exported("functions", {"--search", "("}), 1, "Cannot search");
}

} // namespace
} // namespace ctop::test
