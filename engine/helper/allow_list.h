#pragma once

#include "engine/kernel/event_request.h"

#include <set>
#include <string>

namespace ctop::helper {

/// The values that the helper lets the fields of an event have.
class AllowList {
public:
    /// Reads which PMUs are plain counters. `devices` is sysfs's folder of event sources.
    explicit AllowList(const std::string& devices = "/sys/bus/event_source/devices");

    /// `index` is the request's place in its batch.
    [[nodiscard]] bool allows(const EventRequest& request, std::size_t index) const;

private:
    std::set<std::uint32_t> types_;
};

} // namespace ctop::helper
