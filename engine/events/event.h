#pragma once

#include "engine/events/event_spec.h"
#include "engine/events/machine.h"
#include "engine/kernel/event_request.h"

#include <functional>

namespace ctop {

enum class EventClass { Software, Hardware, Tracepoint, Breakpoint, Uncore, Other };

/// How to ask one PMU for an event.
struct Encoding {
    EventRequest request;
    std::string pmu;
    std::optional<std::vector<int>> cpus{}; ///< Empty for all.

    [[nodiscard]] bool existsOn(int cpu) const;
    /// "cpu: type 4, config 0x3c"
    [[nodiscard]] std::string text() const;
};

struct UprobeSite {
    std::string file;
    std::uint64_t offset = 0;
    bool onReturn = false;
};

/// What a spec means on one machine.
struct Event {
    EventSpec spec;
    EventClass kind = EventClass::Software;
    std::vector<Encoding> encodings; ///< One for each kind of core or each uncore unit; their counts add up.
    std::optional<UprobeSite> uprobe;
    double scale = 1;
    std::string unitName;
    std::optional<Error> unavailable; ///< Why it cannot be opened here, though it is well formed.

    [[nodiscard]] bool isSoftware(std::uint64_t config) const;
    [[nodiscard]] bool isClock() const;
    [[nodiscard]] bool countsCycles() const;
    /// It goes on while a CPU idles, unlike events that tell of work done in interrupts.
    [[nodiscard]] bool runsWhenIdle() const { return isClock() || kind == EventClass::Hardware; }
    /// It competes for hardware that the kernel may share out in turns.
    [[nodiscard]] bool takesTurns() const {
        return kind == EventClass::Hardware || kind == EventClass::Uncore;
    }
};

struct VariablePlace {
    std::uint64_t address = 0;
    std::uint64_t size = 0;
};

/// What resolving a spec may need to know of the kernel and the target.
struct EventLookups {
    std::function<Result<std::uint64_t>(const std::string& name)> tracepointId;
    std::function<Result<VariablePlace>(const std::string& name)> variable;
    std::function<Result<UprobeSite>(const std::string& file, const std::string& name)> function;
    /// The names to suggest for one that is unknown.
    std::function<std::vector<std::string>()> knownNames;
};

[[nodiscard]] Result<Event> resolveEvent(std::string_view text, const Machine& machine,
                                         const EventLookups& lookups);

/// The word of an event's encoding that says which event it is: its configuration, or a breakpoint's address.
[[nodiscard]] std::uint64_t rawCodeOf(const Event& event);
/// The spec that has this code instead, with the same modifiers; empty if no spec gives it.
[[nodiscard]] std::optional<EventSpec> withRawCode(const Event& event, std::uint64_t code);

/// " Did you mean X?" for the nearest of `known`, if one is near.
[[nodiscard]] std::string suggestion(std::string_view typed, const std::vector<std::string>& known);

} // namespace ctop
