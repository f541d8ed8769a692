#pragma once

#include <strings.h>

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ctop {

[[nodiscard]] std::string_view trim(std::string_view text);
[[nodiscard]] std::string lowerCase(std::string_view text);

[[nodiscard]] inline bool sameIgnoringCase(std::string_view left, std::string_view right) {
    return left.size() == right.size() && strncasecmp(left.data(), right.data(), left.size()) == 0;
}

/// With spaces for control characters, so that it can neither start a line or cell nor steer a terminal.
[[nodiscard]] std::string onOneLine(std::string text);
/// `word` in a form that a POSIX shell takes as one word, unchanged.
[[nodiscard]] std::string shellQuoted(std::string_view word);

/// Removes and returns the text before the next `separator`, which is removed too.
std::string_view takeUntil(std::string_view& text, char separator);

/// Removes and returns the next word, skipping the spaces before it.
std::string_view takeWord(std::string_view& text);

/// The number that is the whole of `text`.
template <class Number>
[[nodiscard]] std::optional<Number> parseNumber(std::string_view text, int base = 10) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// A decimal number, or a hexadecimal one after "0x".
[[nodiscard]] std::optional<unsigned long> parseDecimalOrHex(std::string_view text);

/// A list in the kernel's form, such as "0-3,8": sorted, without repeats, and possibly empty.
[[nodiscard]] std::optional<std::vector<int>> parseNumberList(std::string_view text);
[[nodiscard]] std::string formatNumberList(const std::vector<int>& sorted);

} // namespace ctop
