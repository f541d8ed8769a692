#include "engine/naming/name_tables.h"

#include <fmt/format.h>

namespace ctop {

std::string NameTables::keyOf(const Function& function) {
    return fmt::format("{} {}\n{}", row(function.module), function.name, function.parameters);
}

void NameTables::adopt(const Session& session) {
    for (const Function& function : session.functions) {
        byName_.try_emplace(keyOf(function), Entry{functions_.append(function)});
    }
    for (const Place& place : session.places) {
        placeIds_.try_emplace(place, places_.append(place));
    }
    std::ranges::copy(session.frameNames, std::back_inserter(names_));
}

FunctionId NameTables::named(Function function) {
    const auto [entry, isNew] = byName_.try_emplace(keyOf(function));
    if (isNew) {
        entry->second.id = functions_.append(std::move(function));
    }
    return entry->second.id;
}

FunctionId NameTables::called(Function function, std::uint64_t start) {
    const FunctionId first = named(function);
    std::optional<std::uint64_t>& owner = byName_[keyOf(function)].start;
    owner = owner.value_or(start);
    if (owner == start) {
        return first;
    }
    const auto [namesake, isNew] = namesakes_.try_emplace({first, start});
    if (isNew) {
        namesake->second = functions_.append(std::move(function));
    }
    return namesake->second;
}

PlaceId NameTables::placeOf(const Place& place) {
    if (places_.empty()) {
        places_.append({});
    }
    const auto [entry, isNew] = placeIds_.try_emplace(place);
    if (isNew) {
        entry.value() = places_.append(place);
    }
    return entry->second;
}

void NameTables::setName(FrameId frame, FrameName name) {
    names_.resize(std::max(names_.size(), row(frame) + 1));
    revised_ = revised_ || (row(frame) < written_.size() && names_[row(frame)] != name);
    names_[row(frame)] = name;
}

void NameTables::writeTo(Session& session) {
    if (std::exchange(revised_, false)) {
        written_ = {};
    }
    while (written_.size() < names_.size()) {
        written_.append(names_[written_.size()]);
    }
    session.functions = functions_;
    session.places = places_;
    session.frameNames = written_;
}

} // namespace ctop
