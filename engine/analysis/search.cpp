#include "engine/analysis/search.h"

#include "engine/analysis/sample_scan.h"

#include <regex.h>

#include <cstring>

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

/// The C library takes time and memory without bound for these.
bool isUnruly(std::string_view pattern) {
    constexpr std::size_t longest = 500;
    for (std::size_t at = 0; at + 1 < pattern.size(); at += pattern[at] == '\\' ? 2U : 1U) {
        if (std::isdigit(static_cast<unsigned char>(pattern[at + 1])) != 0 && pattern[at] == '\\') {
            return true;
        }
    }
    return pattern.size() > longest || std::ranges::count(pattern, '{') > 1;
}

} // namespace

Result<std::vector<bool>> matchFunctions(const Session& session, const SearchPattern& pattern) {
    std::vector<bool> matches;
    if (pattern.text.empty()) {
        return matches;
    }
    if (pattern.isRegularExpression && isUnruly(pattern.text)) {
        return fail("A regular expression may have 500 characters, one counted repeat and no back-reference");
    }
    regex_t compiled{};
    if (const int fault = ::regcomp(&compiled, pattern.isRegularExpression ? pattern.text.c_str() : "",
                                    REG_EXTENDED | REG_ICASE | REG_NOSUB);
        fault != 0) {
        std::array<char, 200> words{};
        ::regerror(fault, &compiled, words.data(), words.size());
        return fail(Error{words.data()});
    }
    for (const Function& function : session.functions) {
        matches.push_back(pattern.isRegularExpression
                              ? ::regexec(&compiled, function.name.c_str(), 0, nullptr, 0) == 0
                              : ::strcasestr(function.name.c_str(), pattern.text.c_str()) != nullptr);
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
