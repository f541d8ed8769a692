#pragma once

#include "engine/base/result.h"
#include "engine/kernel/event_request.h"

#include <optional>
#include <vector>

/// libpfm4's tables of each CPU model's own events.
namespace ctop::pfm {

struct Table {
    std::string name; ///< "skl"
    std::string description;
    bool present = false; ///< It describes this machine.
    bool ofCores = false; ///< Not of an uncore unit.
};

struct EventInfo {
    std::string name;
    std::string description;
};

struct Attribute {
    enum class Kind { UnitMask, Flag, Number };

    std::string name;
    std::string description;
    Kind kind = Kind::UnitMask;
};

struct Encoded {
    EventRequest request;
    Table table;
};

/// Loads the tables. It changes the environment for a moment, so programs call it before starting threads.
void initialize();

[[nodiscard]] std::vector<Table> tables();
[[nodiscard]] std::vector<EventInfo> events(const std::string& table);
[[nodiscard]] std::vector<Attribute> attributes(const std::string& event);
/// The code of the error is ENOENT if no table has the event.
[[nodiscard]] Result<Encoded> encode(const std::string& spec);

} // namespace ctop::pfm
