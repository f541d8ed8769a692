#include "engine/events/event.h"

#include "engine/base/text.h"
#include "engine/events/generic_events.h"
#include "engine/events/pfm.h"
#include "engine/events/pmu_event.h"

#include <linux/hw_breakpoint.h>

#include <algorithm>
#include <bit>
#include <numeric>

namespace ctop {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t column = 1; column < costs.size(); ++column) {
            const std::size_t replace = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = costs[column];
            costs[column] = std::min({replace, costs[column] + 1, costs[column - 1] + 1});
        }
    }
    return costs.back();
}

class Resolver {
public:
    Resolver(const Machine& machine, const EventLookups& lookups, Event& event)
        : machine_(machine), lookups_(lookups), event_(event), spec_(event.spec) {}

    Result<> resolve() {
        switch (spec_.form) {
        case EventSpec::Form::Generic: {
            const GenericEvent* generic = findGenericEvent(spec_.name);
            return encode({.config = generic->config, .type = generic->type});
        }
        case EventSpec::Form::Raw:
            return encode({.config = parseNumber<std::uint64_t>(spec_.name.substr(1), 16).value_or(0),
                           .type = PERF_TYPE_RAW});
        case EventSpec::Form::Pmu:
            return resolvePmu();
        case EventSpec::Form::Breakpoint:
            return resolveBreakpoint();
        case EventSpec::Form::Uprobe:
            return resolveUprobe();
        case EventSpec::Form::Named:
            break;
        }
        return resolveNamed();
    }

private:
    void addPlain(EventClass kind, const char* pmu, const EventRequest& request) {
        event_.kind = kind;
        event_.encodings.push_back({request, pmu});
    }

    Result<> encode(const EventRequest& request) {
        const auto pmu = std::ranges::find(machine_.pmus, request.type, &Pmu::type);
        if (request.type == PERF_TYPE_SOFTWARE) {
            addPlain(EventClass::Software, "software", request);
        } else if (request.type == PERF_TYPE_TRACEPOINT) {
            addPlain(EventClass::Tracepoint, "tracepoint", request);
        } else if (pmu != machine_.pmus.end() && pmu->kind == Pmu::Kind::Uncore) {
            event_.kind = EventClass::Uncore;
            event_.encodings.push_back({request, pmu->name, pmu->cpus});
        } else {
            encodeForCores(request, machine_.corePmus(), event_);
        }
        return {};
    }

    Result<> resolvePmu() {
        const std::vector<const Pmu*> pmus = findPmus(spec_.name, machine_);
        if (pmus.empty()) {
            std::vector<std::string> names;
            std::ranges::transform(machine_.pmus, std::back_inserter(names), &Pmu::name);
            return fail("this machine has no PMU \"{}\".{} It has: {}.", spec_.name,
                        suggestion(spec_.name, names), fmt::join(names, ", "));
        }
        // The configuration of these holds pointers and addresses, which their own spec forms supply.
        const Pmu& first = *pmus.front();
        if (first.name.ends_with("probe") || (first.type < PERF_TYPE_MAX && first.kind != Pmu::Kind::Core)) {
            return fail("{0} events are given by name. See them with: countertop-cli list {0}", first.name);
        }
        return encodeTerms(spec_.terms, pmus, event_);
    }

    Result<> resolveBreakpoint() {
        const std::string access = spec_.term("access").value_or("rw");
        const auto has = [&](char letter) { return access.find(letter) != std::string::npos; };
        const auto address = parseDecimalOrHex(spec_.name);
        const auto place = address ? VariablePlace{*address, 4} : lookups_.variable(spec_.name);
        if (!place) {
            return fail(place.error());
        }
        // Without a length, as much of the variable as one aligned slot can watch.
        const std::uint64_t aligned = 1ULL << static_cast<unsigned>(std::countr_zero(place->address | 8U));
        const std::uint64_t usual =
            has('x') ? executeLength : std::min(std::bit_floor(place->size | 1U), aligned);
        if (!address && !has('x') && !spec_.term("length") && usual < place->size) {
            return fail("the variable has {} bytes, and a breakpoint can watch only the first {} of them. If "
                        "that will do, give the length: mem:{}/{}:{}",
                        place->size, usual, spec_.name, usual, access);
        }
        const std::uint64_t length =
            spec_.term("length") ? parseDecimalOrHex(spec_.term("length").value_or("")).value_or(0) : usual;
        if (!std::has_single_bit(length) || length > 8 || (!has('x') && place->address % length != 0)) {
            return fail(
                "a breakpoint watches 1, 2, 4 or 8 bytes at an address that is a multiple of their number.");
        }
        addPlain(EventClass::Breakpoint, "breakpoint",
                 {.config = 0,
                  .config1 = place->address,
                  .config2 = length,
                  .type = PERF_TYPE_BREAKPOINT,
                  .breakpointType = (has('r') ? 0U + HW_BREAKPOINT_R : 0U) |
                                    (has('w') ? 0U + HW_BREAKPOINT_W : 0U) |
                                    (has('x') ? 0U + HW_BREAKPOINT_X : 0U)});
        return {};
    }

    Result<> resolveUprobe() {
        return lookups_.function(spec_.term("file").value_or(""), spec_.name).map([&](UprobeSite site) {
            site.onReturn = spec_.term("return").has_value();
            event_.uprobe = std::move(site);
            addPlain(EventClass::Tracepoint, "uprobe", {.config = 0, .type = PERF_TYPE_TRACEPOINT});
        });
    }

    Result<> resolveNamed() {
        std::vector<const Pmu*> pmus;
        for (const Pmu& pmu : machine_.pmus) {
            if (spec_.terms.empty() && findNamedEvent(pmu, spec_.name) != nullptr &&
                (pmus.empty() || pmus.front()->kind == pmu.kind)) {
                pmus.push_back(&pmu);
            }
        }
        if (!pmus.empty()) {
            return encodeTerms({{spec_.name}}, pmus, event_);
        }
        const auto encoded = pfm::encode(spec_.baseText());
        if (encoded) {
            Result<> added = encode(encoded->request);
            if (!encoded->table.present) {
                event_.unavailable = Error{
                    fmt::format("it is an event of another CPU model ({}).", encoded->table.description)};
            }
            return added;
        }
        return encoded.error().code == ENOENT ? resolveTracepoint() : explainPfm(encoded.error());
    }

    Result<> explainPfm(const Error& error) const {
        std::vector<std::string> names;
        std::ranges::transform(pfm::attributes(spec_.name), std::back_inserter(names), &pfm::Attribute::name);
        std::string hint;
        for (const EventSpec::Term& term : spec_.terms) {
            if (std::ranges::none_of(names,
                                     [&](const auto& name) { return sameIgnoringCase(name, term.key); })) {
                hint = suggestion(term.key, names);
            }
        }
        return fail("{}.{} It takes: {}.", error.message, hint, fmt::join(names, ", "));
    }

    Result<> resolveTracepoint() {
        if (spec_.terms.size() == 1) {
            // Nearly all are in lower case, but not quite all.
            auto id = lookups_.tracepointId(spec_.baseText());
            id = id ? id : lookups_.tracepointId(lowerCase(spec_.baseText()));
            if (id || id.error().needsAccess()) {
                addPlain(EventClass::Tracepoint, "tracepoint",
                         {.config = id.value_or(0), .type = PERF_TYPE_TRACEPOINT});
                if (!id) {
                    event_.unavailable =
                        Error{"it is no event of this CPU, and looking for a tracepoint of that name "
                              "needs full access.",
                              EACCES};
                }
                return {};
            }
        }
        return fail("there is no such event.{} See them all with: countertop-cli list",
                    suggestion(spec_.baseText(), lookups_.knownNames()));
    }

#if defined(__x86_64__)
    static constexpr std::uint64_t executeLength = 8;
#else
    static constexpr std::uint64_t executeLength = 4;
#endif

    const Machine& machine_;
    const EventLookups& lookups_;
    Event& event_;
    const EventSpec& spec_;
};

} // namespace

bool Encoding::existsOn(int cpu) const {
    return !cpus || (cpu < 0 ? !cpus->empty() : std::ranges::binary_search(*cpus, cpu));
}

std::string Encoding::text() const {
    if (request.type == PERF_TYPE_BREAKPOINT) {
        return fmt::format("{}: address {:#x}, {} bytes", pmu, request.config1, request.config2);
    }
    std::string words = fmt::format("{}: type {}, config {:#x}", pmu, request.type, request.config);
    words += request.config1 != 0 ? fmt::format(", config1 {:#x}", request.config1) : "";
    return words + (request.config2 != 0 ? fmt::format(", config2 {:#x}", request.config2) : "");
}

bool Event::isSoftware(std::uint64_t config) const {
    return !encodings.empty() && encodings.front().request.is(PERF_TYPE_SOFTWARE, config);
}

bool Event::isClock() const {
    return isSoftware(PERF_COUNT_SW_CPU_CLOCK) || isSoftware(PERF_COUNT_SW_TASK_CLOCK);
}

bool Event::countsCycles() const {
    // On a hybrid CPU, the upper half names the kind of core.
    return kind == EventClass::Hardware && !encodings.empty() &&
           encodings.front().request.type == PERF_TYPE_HARDWARE &&
           (encodings.front().request.config & UINT32_MAX) == PERF_COUNT_HW_CPU_CYCLES;
}

Result<Event> resolveEvent(std::string_view text, const Machine& machine, const EventLookups& lookups) {
    auto spec = parseEventSpec(text);
    if (!spec) {
        return fail(spec.error());
    }
    Event event;
    event.spec = std::move(*spec);
    if (const auto resolved = Resolver(machine, lookups, event).resolve(); !resolved) {
        return fail(Error{fmt::format("Cannot use \"{}\": {}", trim(text), resolved.error().message),
                          resolved.error().code});
    }
    const EventSpec& given = event.spec;
    for (Encoding& encoding : event.encodings) {
        encoding.request.precision = static_cast<std::uint32_t>(given.precision);
        encoding.request.flags |= (given.user && !given.kernel ? EventRequest::ExcludeKernel : 0U) |
                                  (given.kernel && !given.user ? EventRequest::ExcludeUser : 0U) |
                                  (given.pinned ? EventRequest::Pinned : 0U) |
                                  (given.exclusive ? EventRequest::Exclusive : 0U);
    }
    return event;
}

std::uint64_t rawCodeOf(const Event& event) {
    const EventRequest& request = event.encodings.front().request;
    return event.kind == EventClass::Breakpoint ? request.config1 : request.config;
}

std::optional<EventSpec> withRawCode(const Event& event, std::uint64_t code) {
    using Form = EventSpec::Form;
    EventSpec spec = event.spec;
    const EventRequest& request = event.encodings.front().request;
    if (spec.form == Form::Breakpoint) {
        spec.name = fmt::format("{:#x}", code);
        return spec;
    }
    spec.terms.clear();
    if (event.kind == EventClass::Software) {
        const auto generic =
            std::ranges::find(genericEvents(), std::pair(request.type, code),
                              [](const GenericEvent& each) { return std::pair(each.type, each.config); });
        spec.form = Form::Generic;
        spec.name = generic == genericEvents().end() ? "" : generic->name;
    } else if (event.kind == EventClass::Hardware && spec.form != Form::Pmu && request.config1 == 0) {
        spec.form = Form::Raw;
        spec.name = fmt::format("r{:x}", code);
    } else {
        spec.name = event.kind == EventClass::Tracepoint ? ""
                    : spec.form == Form::Pmu             ? spec.name
                                                         : event.encodings.front().pmu;
        spec.form = Form::Pmu;
        for (const auto& [key, word] :
             {std::pair{"config", code}, {"config1", request.config1}, {"config2", request.config2}}) {
            spec.setTerm(key, word != 0 || spec.terms.empty() ? std::optional(fmt::format("{:#x}", word))
                                                              : std::nullopt);
        }
    }
    return spec.name.empty() ? std::nullopt : std::optional(spec);
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& known) {
    const std::string wanted = lowerCase(typed);
    std::size_t best = std::max<std::size_t>(2, wanted.size() / 4) + 1;
    std::string_view nearest;
    for (const std::string& name : known) {
        if (std::max(name.size(), wanted.size()) - std::min(name.size(), wanted.size()) >= best) {
            continue;
        }
        if (const std::size_t distance = editDistance(wanted, lowerCase(name)); distance < best) {
            best = distance;
            nearest = name;
        }
    }
    return nearest.empty() ? "" : fmt::format(" Did you mean {}?", nearest);
}

} // namespace ctop
