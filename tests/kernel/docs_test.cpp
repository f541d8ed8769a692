#include "engine/base/files.h"
#include "engine/base/text.h"
#include "tests/kernel/kernel_test.h"

#include <regex>

namespace ctop::test {
namespace {

std::vector<std::filesystem::path> pagesOfTheManual() {
    std::vector<std::filesystem::path> pages{SOURCES "/README.md", SOURCES "/CHANGELOG.md"};
    std::ranges::copy_if(std::filesystem::directory_iterator(SOURCES "/docs"), std::back_inserter(pages),
                         [](const std::filesystem::path& path) { return path.extension() == ".md"; });
    return pages;
}

/// But for those that build, install, open the window or need another host, which other tests cover.
Strings commandsOn(const std::string& page) {
    const std::regex elsewhere("^(\\./dev|cmake|sudo|ssh|countertop) .*");
    Strings commands;
    bool inShell = false;
    for (std::string_view rest = page; !rest.empty();) {
        const std::string line(takeUntil(rest, '\n'));
        if (line.starts_with("```")) {
            inShell = line == "```sh";
        } else if (inShell && !std::regex_match(line, elsewhere)) {
            commands.push_back(line);
        }
    }
    return commands;
}

TEST(Docs, ShowCommandsThatWork) {
    std::size_t commands = 0;
    for (const std::filesystem::path& page : pagesOfTheManual()) {
        const TemporaryFolder folder;
        // What the pages take the reader to have.
        shell(
            folder,
            fmt::format("mkdir build debug; ln -s {0} build/bin; printf '#!/bin/sh\\nexec {0}/workload "
                        "split 150 faults 9000 spin 100' >server; chmod +x server; {0}/countertop-cli record "
                        "-o run.ctop -- ./server",
                        shellQuoted(programFolder())));
        for (const std::string& command : commandsOn(must(readFile(page)))) {
            EXPECT_NO_THROW(shell(folder, "PATH=$PWD/build/bin:$PATH; " + command)) << page;
            ++commands;
        }
    }
    EXPECT_GE(commands, 14);
}

TEST(Docs, LinkToPagesAndHeadingsThatExist) {
    const std::regex link(R"(\]\(([^)#]*)#?([^)]*)\))");
    for (const std::filesystem::path& page : pagesOfTheManual()) {
        const std::string text = must(readFile(page));
        for (std::sregex_iterator next(text.begin(), text.end(), link); next != std::sregex_iterator();
             ++next) {
            const auto target = readFile(next->length(1) > 0 ? page.parent_path() / next->str(1) : page);
            const std::string heading = std::regex_replace(next->str(2), std::regex("-"), "[-, ]+");
            EXPECT_TRUE(target &&
                        (heading.empty() ||
                         std::regex_search(*target, std::regex("# " + heading + "\n", std::regex::icase))))
                << page << ": " << next->str();
        }
    }
}

} // namespace
} // namespace ctop::test
