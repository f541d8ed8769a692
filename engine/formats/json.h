#pragma once

#include <nlohmann/json.hpp>

namespace ctop {

using JsonValue = nlohmann::ordered_json;

/// Names from the kernel need not be UTF-8; stray bytes become U+FFFD.
[[nodiscard]] inline std::string toText(const JsonValue& value) {
    return value.dump(2, ' ', false, JsonValue::error_handler_t::replace) + "\n";
}

} // namespace ctop
