#pragma once

#include <nlohmann/json.hpp>

namespace ctop {

using JsonValue = nlohmann::ordered_json;

/// Names from the kernel need not be UTF-8; stray bytes become U+FFFD.
[[nodiscard]] inline std::string toText(const JsonValue& value, int indent = 2) {
    return value.dump(indent, ' ', false, JsonValue::error_handler_t::replace) + "\n";
}

[[nodiscard]] inline std::string asUtf8(std::string_view text) {
    return JsonValue::parse(toText(text)).get<std::string>();
}

} // namespace ctop
