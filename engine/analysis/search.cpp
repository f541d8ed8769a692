#include "engine/analysis/search.h"

#include "engine/analysis/sample_scan.h"

#include <regex.h>

#include <cstring>
#include <regex>

namespace ctop {
namespace {

/// By path.
std::vector<bool> underMatches(const PathTree& paths, const std::vector<bool>& matches) {
    std::vector<bool> under(paths.size());
    for (PathId path = 1; path < paths.size(); ++path) {
        const std::size_t function = row(paths.function(path));
        under[path] = under[paths.parent(path)] || (function < matches.size() && matches[function]);
    }
    return under;
}

/// The C library takes time and memory without bound for back-references, and for repeats that are large or
/// repeated.
bool isUnruly(const std::string& pattern) {
    constexpr std::size_t longest = 500;
    if (pattern.size() > longest || std::regex_search(pattern, std::regex(R"(\\[1-9])"))) {
        return true;
    }
    const std::string bare = std::regex_replace(pattern, std::regex(R"(\\.)"), "x");
    const std::regex repeatedGroup(R"(\)[+{])");
    return std::ranges::count(bare, '{') > 1 ||
           std::regex_search(bare, std::regex(R"(\{\d*,?\d{3}|[*+?}][*+{])")) ||
           std::distance(std::sregex_iterator(bare.begin(), bare.end(), repeatedGroup),
                         std::sregex_iterator()) > 1;
}

} // namespace

Result<std::vector<bool>> matchFunctions(const Session& session, const SearchPattern& pattern) {
    std::vector<const char*> names;
    if (!pattern.text.empty()) {
        std::ranges::transform(session.functions, std::back_inserter(names),
                               [](const Function& function) { return function.name.c_str(); });
    }
    return matchNames(names, pattern);
}

Result<std::vector<bool>> matchNames(const std::vector<const char*>& names, const SearchPattern& pattern) {
    std::vector<bool> matches;
    if (pattern.text.empty()) {
        return matches;
    }
    if (pattern.isRegularExpression && isUnruly(pattern.text)) {
        return fail("A regular expression may have 500 characters, one repeated group, one count of up to "
                    "99, and no back-reference");
    }
    regex_t compiled{};
    if (const int fault = ::regcomp(&compiled, pattern.isRegularExpression ? pattern.text.c_str() : "",
                                    REG_EXTENDED | REG_ICASE | REG_NOSUB);
        fault != 0) {
        std::array<char, 200> words{};
        ::regerror(fault, &compiled, words.data(), words.size());
        return fail(Error{words.data()});
    }
    for (const char* name : names) {
        matches.push_back(pattern.isRegularExpression ? ::regexec(&compiled, name, 0, nullptr, 0) == 0
                                                      : ::strcasestr(name, pattern.text.c_str()) != nullptr);
    }
    ::regfree(&compiled);
    return matches;
}

std::uint64_t matchedCost(const WeightedStacks& stacks, const std::vector<bool>& matches) {
    const std::vector<bool> under = underMatches(*stacks.paths, matches);
    std::uint64_t cost = 0;
    for (PathId path = 0; path < under.size(); ++path) {
        cost += under[path] ? stacks.selfs.front()[path] : 0;
    }
    return cost;
}

std::vector<float> matchesOverTime(const Session& session, CallPaths& paths, const Selection& selection,
                                   SourceId source, const std::vector<bool>& matches, std::size_t columns,
                                   const std::stop_token& stop) {
    const WeightedStacks stacks = weighStacks(session, paths, {{selection, {source, Weight::Samples}}}, stop);
    const std::vector<bool> under = underMatches(*stacks.paths, matches);
    const Nanos width = selection.time.length() / static_cast<Nanos>(columns) + 1;
    std::vector<float> shares(columns);
    std::vector<float> counts(columns);
    forEachSample(session, selection, stop, [&](const Sample& sample) {
        if (const auto column = static_cast<std::size_t>((sample.time - selection.time.begin) / width);
            sample.source == source) {
            const PathId path = stacks.pathOf(paths, sample.stack);
            shares[column] += path != WeightedStacks::dropped && under[path] ? 1.0F : 0.0F;
            ++counts[column];
        }
    });
    std::ranges::transform(shares, counts, shares.begin(),
                           [](float found, float all) { return found / std::max(1.0F, all); });
    return shares;
}

} // namespace ctop
