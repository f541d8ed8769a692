#include "engine/events/pmu_event.h"

#include "engine/base/text.h"
#include "engine/events/generic_events.h"

#include <algorithm>
#include <numeric>

namespace ctop {
namespace {

template <class Value>
const Value* findIgnoringCase(const std::map<std::string, Value>& entries, std::string_view name) {
    const auto found =
        std::ranges::find_if(entries, [&](const auto& entry) { return sameIgnoringCase(entry.first, name); });
    return found == entries.end() ? nullptr : &found->second;
}

std::optional<Pmu::Field> findField(const Pmu& pmu, std::string_view name) {
    for (int word = 0; word <= 2; ++word) {
        if (sameIgnoringCase(name, word == 0 ? "config" : fmt::format("config{}", word))) {
            Pmu::Field whole{word, std::vector<int>(64)};
            std::iota(whole.bits.begin(), whole.bits.end(), 0);
            return whole;
        }
    }
    const Pmu::Field* field = findIgnoringCase(pmu.fields, name);
    return field != nullptr ? std::optional(*field) : std::nullopt;
}

Result<> setField(const Pmu::Field& field, const EventSpec::Term& term, EventRequest& request) {
    const auto value = term.value.empty() ? 1 : parseDecimalOrHex(term.value);
    const std::uint64_t largest = ~0ULL >> (64 - field.bits.size());
    if (!value || *value > largest) {
        return fail("{} must be a number from 0 to {:#x}.", term.key, largest);
    }
    std::uint64_t& word = field.word == 0   ? request.config
                          : field.word == 1 ? request.config1
                                            : request.config2;
    for (std::size_t index = 0; index < field.bits.size(); ++index) {
        const auto bit = static_cast<unsigned>(field.bits[index]);
        word = (word & ~(1ULL << bit)) | (*value >> index & 1U) << bit;
    }
    return {};
}

/// Generic events name their kind of core in the upper half of the configuration.
EventRequest forCore(EventRequest request, const Pmu& core) {
    if (request.type == PERF_TYPE_RAW) {
        request.type = core.type;
    } else {
        request.config |= std::uint64_t{core.type} << 32U;
    }
    return request;
}

tl::unexpected<Error> unknownTerm(const Pmu& pmu, const std::string& key) {
    std::vector<std::string> known;
    std::ranges::transform(pmu.fields, std::back_inserter(known),
                           [](const auto& entry) { return entry.first; });
    const std::string fields = fmt::to_string(fmt::join(known, ", "));
    std::ranges::transform(pmu.events, std::back_inserter(known),
                           [](const auto& entry) { return entry.first; });
    return fail("{} has no event or term \"{}\".{} Its terms are: {}.", pmu.name, key, suggestion(key, known),
                fields.empty() ? "config" : fields);
}

/// Puts the definition of each of the PMU's own events in the place of its name.
std::vector<EventSpec::Term> expandNames(const std::vector<EventSpec::Term>& terms, const Pmu& pmu,
                                         Event& event) {
    std::vector<EventSpec::Term> expanded;
    for (const EventSpec::Term& term : terms) {
        const Pmu::NamedEvent* named = findField(pmu, term.key) ? nullptr : findNamedEvent(pmu, term.key);
        if (named == nullptr) {
            expanded.push_back(term);
            continue;
        }
        event.scale = named->scale;
        event.unitName = named->unit;
        const EventSpec definition =
            parseEventSpec(fmt::format("{}/{}/", pmu.name, named->terms)).value_or(EventSpec());
        // A question mark leaves a value to the user.
        std::ranges::copy_if(definition.terms, std::back_inserter(expanded),
                             [](const EventSpec::Term& each) { return each.value != "?"; });
    }
    return expanded;
}

Result<> applyTerms(const std::vector<EventSpec::Term>& terms, const Pmu& pmu, EventRequest& request) {
    for (const EventSpec::Term& term : terms) {
        const GenericEvent* generic = pmu.kind == Pmu::Kind::Core ? findGenericEvent(term.key) : nullptr;
        if (const auto field = findField(pmu, term.key)) {
            if (auto set = setField(*field, term, request); !set) {
                return set;
            }
        } else if (generic != nullptr && generic->type != PERF_TYPE_SOFTWARE) {
            request = forCore({.config = generic->config, .type = generic->type}, pmu);
        } else if (!sameIgnoringCase(term.key, "name")) {
            return unknownTerm(pmu, term.key);
        }
    }
    return {};
}

} // namespace

std::vector<const Pmu*> findPmus(std::string_view name, const Machine& machine) {
    std::vector<const Pmu*> found;
    for (const Pmu& pmu : machine.pmus) {
        if (sameIgnoringCase(pmu.name, name)) {
            return {&pmu};
        }
        const std::size_t suffix = pmu.name.rfind('_');
        if (suffix != std::string::npos && parseNumber<unsigned>(pmu.name.substr(suffix + 1)) &&
            sameIgnoringCase(pmu.name.substr(0, suffix), name)) {
            found.push_back(&pmu);
        }
    }
    return found.empty() && sameIgnoringCase(name, "cpu") ? machine.corePmus() : found;
}

const Pmu::NamedEvent* findNamedEvent(const Pmu& pmu, std::string_view name) {
    return findIgnoringCase(pmu.events, name);
}

Result<> encodeTerms(const std::vector<EventSpec::Term>& terms, const std::vector<const Pmu*>& pmus,
                     Event& event) {
    for (const Pmu* pmu : pmus) {
        EventRequest request{.config = 0, .type = pmu->type};
        if (auto applied = applyTerms(expandNames(terms, *pmu, event), *pmu, request); !applied) {
            return applied;
        }
        event.kind = pmu->kind == Pmu::Kind::Core     ? EventClass::Hardware
                     : pmu->kind == Pmu::Kind::Uncore ? EventClass::Uncore
                                                      : EventClass::Other;
        event.encodings.push_back({request, pmu->name, pmu->cpus});
    }
    if (std::ranges::all_of(pmus, [](const Pmu* pmu) { return pmu->cpus.empty(); })) {
        event.unavailable = Error{"none of the CPUs that have it is online."};
    }
    return {};
}

void encodeForCores(const EventRequest& request, const std::vector<const Pmu*>& cores, Event& event) {
    event.kind = EventClass::Hardware;
    if (cores.size() > 1) {
        for (const Pmu* core : cores) {
            event.encodings.push_back({forCore(request, *core), core->name, core->cpus});
        }
        return;
    }
    event.encodings.push_back({request, cores.empty() ? "cpu" : cores.front()->name});
    if (cores.empty()) {
        event.unavailable =
            Error{"this machine has no hardware counters, as is usual in virtual machines. "
                  "Use software events such as cpu-clock, or give the machine a virtual PMU."};
    }
}

} // namespace ctop
