#pragma once

#include "engine/formats/json.h"
#include "tests/kernel/kernel_test.h"

namespace ctop::test {

class Cli : public testing::Test {
protected:
    [[nodiscard]] Strings recordCommand(const Strings& options, std::string_view steps = "") const {
        Strings command{program("countertop-cli"), "record", "-o", session_};
        command.insert(command.end(), options.begin(), options.end());
        if (!steps.empty()) {
            command.emplace_back("--");
            std::ranges::copy(workload(steps), std::back_inserter(command));
        }
        return command;
    }
    Outcome record(const Strings& options, std::string_view steps = "") const {
        return run(recordCommand(options, steps));
    }
    Outcome recordLimited(const std::string& limit, const Strings& options,
                          std::string_view steps = "") const {
        Strings command{"sh", "-c", "ulimit " + limit + " && exec \"$@\"", "sh"};
        std::ranges::copy(recordCommand(options, steps), std::back_inserter(command));
        return run(command);
    }
    [[nodiscard]] Outcome exported(const std::string& format, Strings options = {}) const {
        options.insert(options.begin(), {"export", session_, "--format", format});
        return cli(options);
    }
    [[nodiscard]] JsonValue summary(const Strings& options = {}) const {
        return JsonValue::parse(exported("summary", options).output);
    }

    static void expectFailure(const Outcome& outcome, int status, const std::string& words) {
        EXPECT_EQ(outcome.status, status) << outcome.errors;
        EXPECT_THAT(outcome.errors, HasSubstr(words));
    }

    TemporaryFolder folder_;
    std::string session_ = folder_ / "s.ctop";
};

} // namespace ctop::test
