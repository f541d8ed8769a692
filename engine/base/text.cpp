#include "engine/base/text.h"

#include <algorithm>
#include <set>

namespace ctop {

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::string onOneLine(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return text;
}

std::string shellQuoted(std::string_view word) {
    const auto isPlain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("_-+=:,./@%").find(letter) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, isPlain)) {
        return std::string(word);
    }
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return quoted + "'";
}

std::string formatNumberList(const std::vector<int>& sorted) {
    std::string text;
    for (std::size_t first = 0, last = 0; first < sorted.size(); first = ++last) {
        while (last + 1 < sorted.size() && sorted[last + 1] == sorted[last] + 1) {
            ++last;
        }
        text += (first > 0 ? "," : "") + std::to_string(sorted[first]);
        text += last > first ? "-" + std::to_string(sorted[last]) : "";
    }
    return text;
}

std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

std::string_view takeWord(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return takeUntil(text, ' ');
}

std::optional<unsigned long> parseDecimalOrHex(std::string_view text) {
    const bool hex = text.starts_with("0x") || text.starts_with("0X");
    return hex ? parseNumber<unsigned long>(text.substr(2), 16) : parseNumber<unsigned long>(text);
}

std::optional<std::vector<int>> parseNumberList(std::string_view text) {
    constexpr int largest = 32767; // Four times the most CPUs that Linux can be built for.
    std::set<int> numbers;
    for (text = trim(text); !text.empty();) {
        std::string_view range = takeUntil(text, ',');
        const bool single = range.find('-') == std::string_view::npos;
        const auto first = parseNumber<int>(trim(takeUntil(range, '-')));
        const auto last = single ? first : parseNumber<int>(trim(range));
        if (!first || !last || *first > *last || *last > largest) {
            return std::nullopt;
        }
        for (int number = *first; number <= *last; ++number) {
            numbers.insert(number);
        }
    }
    return std::vector(numbers.begin(), numbers.end());
}

} // namespace ctop
