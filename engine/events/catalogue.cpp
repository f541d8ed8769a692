#include "engine/events/catalogue.h"

#include "engine/base/text.h"
#include "engine/events/generic_events.h"
#include "engine/events/pfm.h"
#include "engine/events/pmu_event.h"

#include <fnmatch.h>

#include <cstring>

namespace ctop {

std::vector<CatalogueEntry> machineEvents(const Machine& machine) {
    std::vector<CatalogueEntry> entries;
    for (const GenericEvent& event : genericEvents()) {
        const char* category = event.type == PERF_TYPE_SOFTWARE   ? "Software"
                               : event.type == PERF_TYPE_HARDWARE ? "Hardware"
                                                                  : "Cache";
        entries.push_back({event.name, category, event.description});
    }
    for (const Pmu& pmu : machine.pmus) {
        for (const auto& [name, event] : pmu.events) {
            const std::string terms =
                event.unit.empty() ? event.terms
                                   : fmt::format("{}; in {}, {} each", event.terms, event.unit, event.scale);
            entries.push_back({fmt::format("{}/{}/", pmu.name, name), pmu.name,
                               fmt::format("{}; read on CPUs {}", terms, formatNumberList(pmu.cpus))});
        }
    }
    for (const pfm::Table& table : pfm::tables()) {
        if (table.present) {
            std::ranges::move(modelEvents(table.name), std::back_inserter(entries));
        }
    }
    return entries;
}

std::vector<CatalogueEntry> modelEvents(const std::string& table) {
    std::vector<CatalogueEntry> entries;
    for (const pfm::Table& model : pfm::tables()) {
        if (!sameIgnoringCase(model.name, table)) {
            continue;
        }
        const std::string foreign =
            fmt::format("It is an event of another CPU model ({}).", model.description);
        for (const pfm::EventInfo& event : pfm::events(table)) {
            entries.push_back({fmt::format("{}::{}", model.name, event.name), model.name, event.description,
                               model.present ? "" : foreign});
        }
    }
    return entries;
}

std::vector<CatalogueEntry> tracepointEvents(std::string_view list) {
    std::vector<CatalogueEntry> entries;
    while (!list.empty()) {
        const std::string_view name = takeUntil(list, '\n');
        entries.push_back({std::string(name), "Tracepoint",
                           fmt::format("Times the kernel passed this point in its {} code",
                                       name.substr(0, name.find(':')))});
    }
    std::ranges::sort(entries, {}, &CatalogueEntry::spec);
    return entries;
}

std::vector<EventAttribute> attributesOf(const EventSpec& spec, const Machine& machine) {
    using Kind = EventAttribute::Kind;
    std::vector<EventAttribute> attributes;
    if (spec.form == EventSpec::Form::Named) {
        for (const pfm::Attribute& attribute : pfm::attributes(spec.name)) {
            attributes.push_back({attribute.name, attribute.description, static_cast<Kind>(attribute.kind)});
        }
    }
    if (const auto pmus = findPmus(spec.name, machine); spec.form == EventSpec::Form::Pmu && !pmus.empty()) {
        for (const auto& [name, field] : pmus.front()->fields) {
            const std::uint64_t largest = ~0ULL >> (64 - field.bits.size());
            attributes.push_back({name,
                                  fmt::format("Bits {} of config{}", formatNumberList(field.bits),
                                              field.word == 0 ? "" : std::to_string(field.word)),
                                  largest == 1 ? Kind::Flag : Kind::Number, largest});
        }
    }
    return attributes;
}

bool matches(const CatalogueEntry& entry, std::string_view pattern) {
    for (pattern = trim(pattern); !pattern.empty();) {
        const std::string word(takeWord(pattern));
        const auto contains = [&](const std::string& text) {
            return ::strcasestr(text.c_str(), word.c_str()) != nullptr;
        };
        if (!contains(entry.spec) && !contains(entry.category) && !contains(entry.description) &&
            ::fnmatch(word.c_str(), entry.spec.c_str(), FNM_CASEFOLD) != 0) {
            return false;
        }
    }
    return true;
}

} // namespace ctop
