#pragma once

#include <cstddef>
#include <type_traits>

namespace ctop {

/// Ids are scoped enums, so that a thread's id cannot be passed for a frame's. Each is a row number.
template <class Id>
requires std::is_enum_v<Id>
[[nodiscard]] constexpr std::size_t row(Id id) {
    return static_cast<std::size_t>(id);
}

} // namespace ctop
