#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ctop {

/// An event that the kernel names the same on every CPU.
struct GenericEvent {
    std::string name;
    std::string alias;
    std::uint32_t type = 0;
    std::uint64_t config = 0;
    std::string description;
};

[[nodiscard]] const std::vector<GenericEvent>& genericEvents();
/// By name or alias, in any letter case; null if there is none.
[[nodiscard]] const GenericEvent* findGenericEvent(std::string_view name);

} // namespace ctop
