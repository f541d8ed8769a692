#include "engine/events/pfm.h"
#include "tests/bench/bench.h"

int main(int count, char** arguments) { // NOLINT(bugprone-exception-escape)
    using namespace ctop::test;
    const auto recording = [](const char* name, const std::vector<int>& scales) {
        return std::pair<std::string, std::function<void()>>(name, [=] {
            std::ranges::for_each(scales,
                                  [&](int scale) { inOwnProcess([&] { benchRecording(name, scale); }); });
        });
    };
    std::vector<std::pair<std::string, std::function<void()>>> rows{
        recording("sqlite3", {2, 20}), recording("python3", {4}),   recording("cc1plus", {3}),
        recording("templates", {4}),   recording("build", {4}),     {"roots", benchRoots},
        {"counting", benchCounting},   {"waits", benchWaits},       {"ranges", benchRanges},
        {"commands", benchCommands},   {"window", benchWindow},     {"painting", benchPainting},
        {"large", benchLargeSessions}, {"overload", benchOverload}, {"live", benchLiveWindow}};
    const Strings wanted(arguments + 1, arguments + count);
    for (const std::string& word : wanted) {
        if (word.ends_with(".ctop")) {
            rows.emplace_back(word, [word] { benchNames(word); });
        } else if (word == "soak") {
            rows.emplace_back(word, benchSoak);
        }
    }
    ::setenv("QT_QPA_PLATFORM", "offscreen", 0);
    ::setenv("QT_LOGGING_RULES", "*.warning=false", 0);
    ctop::pfm::initialize();
    for (const auto& [name, bench] : rows) {
        if (wanted.empty() || std::ranges::count(wanted, name) > 0) {
            inOwnProcess(bench);
        }
    }
}
