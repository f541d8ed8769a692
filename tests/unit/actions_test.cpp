#include "engine/events/action_text.h"
#include "tests/unit/unit_test.h"

namespace ctop::test {
namespace {

RC_GTEST_PROP(Actions, ReadBackAsTheyAreWritten, ()) {
    const auto anyFlag = [] { return anyBelow(2) == 1; };
    const auto anyName = [] { return *rc::gen::element<std::string>("", "a=b", "redis* 2", "no", "\"é\""); };
    const ActionConfig action{anyName(),
                              anyName(),
                              static_cast<ActionConfig::UserStack>(anyBelow(3)),
                              anyFlag(),
                              anyFlag(),
                              anyFlag(),
                              anyFlag(),
                              anyFlag(),
                              anyFlag(),
                              anyBelow(3UL) << 40U,
                              static_cast<ActionConfig::AtLimit>(anyBelow(2))};
    RC_ASSERT(must(parseAction(formatAction(action))) == action);
}

RC_GTEST_PROP(Rules, ReadBackAsTheyAreWritten, (std::int64_t thousandths, bool above)) {
    const RuleConfig rule{*rc::gen::element<std::string>("IPC", "sched:sched_waking", "mem:x/8:w:u", "a > b"),
                          above, static_cast<double>(thousandths) / 1000,
                          static_cast<RuleConfig::Effect>(anyBelow(3))};
    RC_ASSERT(must(parseRule(formatRule(rule))) == rule);
}

TEST(Actions, ForgiveCaseAndSpacesAndNameWhatIsWrong) {
    EXPECT_EQ(must(parseAction(" Memory ;; USER-STACK = Fp;")), must(parseAction("memory;user-stack=fp")));
    EXPECT_THAT(errorOf(parseAction("limit=-1")), HasSubstr("\"limit=-1\""));
    EXPECT_EQ(must(parseRule(" IPC<1e3 : Stop ")), must(parseRule("IPC < 1000: stop")));
    EXPECT_THAT(errorOf(parseRule("IPC < nan: stop")), HasSubstr("Cannot read the rule"));
}

} // namespace
} // namespace ctop::test
