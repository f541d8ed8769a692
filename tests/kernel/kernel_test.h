#pragma once

#include "tests/support/support.h"

#include <gmock/gmock.h>

namespace ctop::test {

using testing::HasSubstr;

inline constexpr uid_t nobody = 65534;

[[nodiscard]] inline bool inGuest() {
    return std::getenv("COUNTERTOP_GUEST") != nullptr;
}

[[nodiscard]] inline bool hasKernelAccess() {
    return directHost()->access().kernelMode;
}

[[nodiscard]] inline bool hasTwoCpus() {
    return readOnlineCpus().size() >= 2;
}

[[nodiscard]] inline Snapshot sampled(const Strings& command) {
    return recordAll(commandTarget(command), configOf("task-clock", "cpu-clock"));
}

[[nodiscard]] inline Outcome cli(Strings arguments, std::optional<uid_t> user = {}) {
    arguments.insert(arguments.begin(), program("countertop-cli"));
    return run(arguments, user);
}

} // namespace ctop::test

#define SKIP_UNLESS(condition)                                                                               \
    if (!(condition))                                                                                        \
    GTEST_SKIP() << "Needs " #condition
