#pragma once

#include <cstring>
#include <span>
#include <string_view>

namespace ctop {

/// As it lies in memory; 0 past the end.
template <class Number>
[[nodiscard]] Number numberAt(std::string_view bytes, std::size_t offset) {
    Number number = 0;
    if (offset < bytes.size() && bytes.size() - offset >= sizeof number) {
        std::memcpy(&number, &bytes[offset], sizeof number);
    }
    return number;
}

template <class Plain>
[[nodiscard]] std::string_view bytesOf(std::span<const Plain> values) {
    static_assert(std::has_unique_object_representations_v<Plain>, "Padding would leak memory");
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

} // namespace ctop
