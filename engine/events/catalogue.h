#pragma once

#include "engine/events/event.h"

namespace ctop {

struct CatalogueEntry {
    std::string spec;
    std::string
        category; ///< Software, Hardware, Cache, Tracepoint, or the name of a PMU or of a CPU model's table.
    std::string description;
    std::string unavailable{}; ///< Why this machine cannot count it.
};

/// A term that an event's spec may carry.
struct EventAttribute {
    enum class Kind { UnitMask, Flag, Number };

    std::string name;
    std::string description;
    Kind kind = Kind::Number;
    std::optional<std::uint64_t> largest{};
};

/// Generic and sysfs events, and those of this machine's own tables in libpfm4.
[[nodiscard]] std::vector<CatalogueEntry> machineEvents(const Machine& machine);
/// The events of one of libpfm4's tables, which may be of another CPU model.
[[nodiscard]] std::vector<CatalogueEntry> modelEvents(const std::string& table);
/// From the kernel's list of "group:event" lines.
[[nodiscard]] std::vector<CatalogueEntry> tracepointEvents(std::string_view list);

[[nodiscard]] std::vector<EventAttribute> attributesOf(const EventSpec& spec, const Machine& machine);

/// Every word of the pattern occurs in the entry, in any letter case. "*" and "?" are wildcards in specs.
[[nodiscard]] bool matches(const CatalogueEntry& entry, std::string_view pattern);

} // namespace ctop
