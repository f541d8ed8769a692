#include "engine/setup/host.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/kernel/procfs.h"
#include "engine/setup/probing.h"
#include "engine/setup/process_tree.h"
#include "engine/setup/target_symbols.h"

#include <algorithm>

namespace ctop {
namespace {

Error explainRefusal(int code, const Event& event, bool sampled) {
    if (code == EACCES || code == EPERM) {
        return {"the kernel allows it only with full access.", code};
    }
    if (event.kind == EventClass::Breakpoint) {
        return {"this CPU cannot watch that address in that way. Try the access w or rw.", code};
    }
    if (code == ENOENT) {
        return {"this CPU does not have it. See what it has with: countertop-cli list", code};
    }
    return {fmt::format(fmt::runtime(sampled ? "its PMU does not support it with these sampling settings and "
                                               "modifiers ({}). Try it without them."
                                             : "its PMU does not support it with these terms and modifiers "
                                               "({}). Try it without them."),
                        errorText(code)),
            code};
}

std::optional<WakingTracepoint> findWakingTracepoint(Kernel& kernel) {
    const std::string format =
        kernel.openTracepoint("sched:sched_waking", TracepointFile::Format).and_then(readAll).value_or("");
    const auto numberAfter = [&](std::string_view before) {
        const std::size_t at = format.find(before);
        return at == std::string::npos ? 0 : std::strtoul(&format[at + before.size()], nullptr, 10);
    };
    const WakingTracepoint waking{numberAfter("ID: "), numberAfter("pid_t pid;\toffset:")};
    return waking.id > 0 && waking.tidOffset > 0 ? std::optional(waking) : std::nullopt;
}

std::size_t countThreads(const Target& target) {
    if (target.kind == Target::Kind::Threads || target.ids.empty()) {
        return std::max<std::size_t>(1, target.ids.size());
    }
    return ProcessTree(target.ids, target.descendants, {}).threads().size();
}

} // namespace

Host::Host(std::shared_ptr<Kernel> kernel, bool elevated)
    : kernel_(std::move(kernel)), elevated_(elevated), machine_(readMachine()),
      access_(probeAccess(*kernel_, machine_)) {}

EventLookups Host::lookups(const Target& target) const {
    EventLookups lookups;
    lookups.tracepointId = [this](const std::string& name) {
        return kernel_->openTracepoint(name, TracepointFile::Id)
            .and_then(readAll)
            .map([](const std::string& id) { return parseNumber<std::uint64_t>(trim(id)).value_or(0); });
    };
    lookups.variable = [this, &target](const std::string& name) {
        return findTargetSymbol(*kernel_, target, "", name, false).map([](const TargetSymbol& symbol) {
            return VariablePlace{symbol.address, symbol.size};
        });
    };
    lookups.function = [this, &target](const std::string& file,
                                       const std::string& name) -> Result<UprobeSite> {
        if (const auto offset = parseDecimalOrHex(name); offset && !file.empty()) {
            if (!holdsCodeAt(file, *offset)) {
                return fail("{} has no code at the offset {:#x}.", file, *offset);
            }
            return UprobeSite{file, *offset};
        }
        return findTargetSymbol(*kernel_, target, file, name, true).map([](const TargetSymbol& symbol) {
            return UprobeSite{symbol.file, symbol.fileOffset};
        });
    };
    lookups.knownNames = [this] {
        std::vector<std::string> names;
        for (const auto& entries :
             {machineEvents(machine_), tracepoints().value_or(std::vector<CatalogueEntry>())}) {
            for (const CatalogueEntry& entry : entries) {
                const std::size_t prefix = entry.spec.find("::");
                names.push_back(entry.spec.substr(prefix == std::string::npos ? 0 : prefix + 2));
            }
        }
        return names;
    };
    return lookups;
}

Result<Event> Host::resolve(const CounterConfig& counter, const Target& target) const {
    auto event = resolveEvent(counter.event, machine_, lookups(target));
    // Software events always work, and closing a tracepoint takes tens of milliseconds.
    if (!event || event->unavailable || !access_.ownProcesses || event->kind == EventClass::Software ||
        event->kind == EventClass::Tracepoint || (event->kind == EventClass::Other && !access_.kernelMode)) {
        return event;
    }
    Event trial = *event;
    const bool sampled = counter.samples() && event->kind == EventClass::Hardware;
    for (Encoding& encoding : trial.encodings) {
        encoding.request.period = sampled ? INT32_MAX : 0;
    }
    if (const int code = rehearse(*kernel_, access_, {&trial}); code != 0) {
        event->unavailable = explainRefusal(code, *event, sampled);
    }
    return event;
}

PmuCapacity Host::capacityOf(const Event& event, const Encoding& encoding) const {
    const std::scoped_lock lock(mutex_);
    const auto [known, isNew] = capacities_.try_emplace(encoding.pmu);
    if (isNew) {
        const auto pmu = std::ranges::find(machine_.pmus, encoding.pmu, &Pmu::name);
        known->second = event.kind == EventClass::Breakpoint ? probeBreakpoints(*kernel_)
                        : event.kind == EventClass::Uncore   ? probeUncorePmu(*kernel_, encoding)
                                                             : probeCorePmu(*kernel_, machine_, *pmu);
    }
    return known->second;
}

Capacities Host::capacities() const {
    Capacities all;
    for (const char* spec : {"mem:0x1000:w", "cycles"}) {
        const auto event = resolve({spec}, {});
        for (const Encoding& encoding : event && !event->unavailable && access_.ownProcesses
                                            ? event->encodings
                                            : std::vector<Encoding>()) {
            all[encoding.pmu] = capacityOf(*event, encoding);
        }
    }
    return all;
}

Plan Host::plan(const Config& config, const Target& target, std::vector<PmuPlan> held) const {
    PlanInput input{.config = config,
                    .target = target,
                    .machine = machine_,
                    .access = access_,
                    .limits = readLimits(machine_),
                    .threads = countThreads(target),
                    .held = std::move(held)};
    input.machine.onlineCpus = readOnlineCpus();
    input.waking = config.offCpu ? findWakingTracepoint(*kernel_) : std::nullopt;
    for (const CounterConfig& counter : config.counters) {
        const Result<Event>& event = input.events.emplace_back(resolve(counter, target));
        if (!event || event->unavailable || !access_.ownProcesses ||
            (!event->takesTurns() && event->kind != EventClass::Breakpoint)) {
            continue;
        }
        for (const Encoding& encoding : event->encodings) {
            if (encoding.existsOn(-1)) {
                input.capacities[encoding.pmu] = capacityOf(*event, encoding);
            }
        }
    }
    Plan plan = makePlan(input);
    rehearseGroups(plan);
    return plan;
}

/// Some events run only on certain counters, which no count of slots reveals.
void Host::rehearseGroups(Plan& plan) const {
    std::map<std::size_t, std::vector<const Event*>> groups;
    for (const PlannedEvent& planned : plan.events) {
        if (planned.verdict != Verdict::Refused) {
            groups[planned.leader].push_back(&planned.event);
        }
    }
    for (const auto& [leader, members] : groups) {
        if (members.size() > 1 && rehearse(*kernel_, access_, members) != 0) {
            plan.refuse(leader, "the kernel cannot run its group together, as some events need the same "
                                "counter. Split the group.");
        }
    }
}

std::optional<Error> Host::obstacle(const std::string& spec) const {
    const CounterConfig counter{spec};
    PlanInput input{.config = {},
                    .target = {},
                    .machine = machine_,
                    .access = access_,
                    .limits = {UINT32_MAX, UINT64_MAX}};
    input.config.counters = {counter};
    input.events = {resolve(counter, {})};
    return makePlan(input).refusal();
}

Result<Preset> Host::preset(std::string_view name) const {
    // Where nothing may be opened, show what would be measured once access is unlocked.
    return makePreset(name, [this](const std::string& spec) {
        const auto event = access_.ownProcesses ? Result<Event>() : resolveEvent(spec, machine_, lookups({}));
        return access_.ownProcesses ? !obstacle(spec) : event && !event->unavailable;
    });
}

Result<Config> Host::presetConfig(std::string_view name) const {
    return preset(name).and_then([](const Preset& made) -> Result<Config> {
        if (made.unavailable.empty()) {
            return made.config;
        }
        return fail(Error{fmt::format("Cannot use the preset \"{}\". {}", made.config.name, made.unavailable),
                          made.needsAccess ? EACCES : 0});
    });
}

std::string Host::defaultSampledEvent() const {
    return ctop::defaultSampledEvent([this](const std::string& spec) {
        const auto event = resolve({spec, CounterConfig::Mode::Frequency, defaultFrequency}, {});
        return event && !event->unavailable;
    });
}

Result<std::vector<CatalogueEntry>> Host::tracepoints() const {
    return kernel_->openTracepoint("", TracepointFile::List).and_then(readAll).map(tracepointEvents);
}

std::vector<CatalogueEntry> Host::catalogue() const {
    std::vector<CatalogueEntry> entries = machineEvents(machine_);
    const auto noCore = machine_.corePmus().empty() ? obstacle("cycles") : std::nullopt;
    for (CatalogueEntry& entry : entries) {
        // libpfm4's events may need a unit mask, so they are not tried one by one.
        if (const auto error = entry.spec.find("::") == std::string::npos ? obstacle(entry.spec) : noCore) {
            std::string cause = error->message.starts_with("Cannot")
                                    ? error->message.substr(error->message.find(": ") + 2)
                                    : error->message;
            cause.front() = static_cast<char>(std::toupper(cause.front()));
            entry.unavailable = std::move(cause);
        }
    }
    auto listed = tracepoints();
    const std::string locked = listed && access_.kernelMode             ? ""
                               : listed || listed.error().needsAccess() ? "It needs full access."
                                                                        : listed.error().message;
    entries.push_back({"mem:ADDRESS:w", "Breakpoint",
                       "Writes (w), accesses (rw) or executions (x) of an address or variable"});
    entries.push_back({"uprobe:FUNCTION", "Uprobe",
                       "Calls of a function of the target; uretprobe counts its returns", locked});
    entries.push_back({"r0", "Raw", "A hardware event by the code in the CPU's manual, such as r01c2",
                       noCore ? "This machine has no hardware counters." : ""});
    if (!listed) {
        listed = std::vector<CatalogueEntry>{
            {"GROUP:EVENT", "Tracepoint", "Points in the kernel's code, such as syscalls:sys_enter_read"}};
    }
    for (CatalogueEntry& entry : *listed) {
        entries.emplace_back(std::move(entry)).unavailable = locked;
    }
    return entries;
}

} // namespace ctop
