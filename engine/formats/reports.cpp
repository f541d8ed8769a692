#include "engine/formats/reports.h"

#include "engine/base/text.h"
#include "engine/events/config_file.h"
#include "engine/events/pfm.h"
#include "engine/formats/json.h"

namespace ctop {
namespace {

constexpr std::array attributeKinds{"unit mask", "flag", "number"};
constexpr std::array pmuKinds{"core", "uncore", "other"};

std::vector<EventAttribute> attributesOf(const CatalogueEntry& entry, const Machine& machine) {
    return parseEventSpec(entry.spec)
        .map([&](const EventSpec& spec) { return attributesOf(spec, machine); })
        .value_or(std::vector<EventAttribute>());
}

std::string catalogueText(const std::vector<CatalogueEntry>& entries, const Machine& machine) {
    constexpr std::size_t few = 12;
    std::string text;
    const CatalogueEntry* before = nullptr;
    for (const CatalogueEntry& entry : entries) {
        const bool newCategory = before == nullptr || before->category != entry.category;
        text += newCategory ? fmt::format("{}{}\n", before == nullptr ? "" : "\n", entry.category) : "";
        text += fmt::format("{} {:<34} {}\n", entry.unavailable.empty() ? " " : "-", entry.spec,
                            entry.description);
        if (!entry.unavailable.empty() && (newCategory || before->unavailable != entry.unavailable)) {
            text += fmt::format("      Not available (-): {}\n", entry.unavailable);
        }
        for (const EventAttribute& attribute :
             entries.size() <= few ? attributesOf(entry, machine) : std::vector<EventAttribute>()) {
            text += fmt::format("      {:<30} {}: {}\n", attribute.name,
                                attributeKinds.at(row(attribute.kind)), attribute.description);
        }
        before = &entry;
    }
    return text;
}

JsonValue pmuJson(const Pmu& pmu, const Capacities& capacities) {
    JsonValue entry{{"name", pmu.name},
                    {"type", pmu.type},
                    {"kind", pmuKinds.at(row(pmu.kind))},
                    {"cpus", pmu.cpus},
                    {"events", pmu.events.size()},
                    {"capabilities", pmu.capabilities}};
    if (const auto capacity = capacities.find(pmu.name); capacity != capacities.end()) {
        entry["general_counters"] = capacity->second.general;
        entry["fixed_counters"] =
            (capacity->second.fixedCycles ? 1 : 0) + (capacity->second.fixedInstructions ? 1 : 0);
    }
    if (pmu.kind == Pmu::Kind::Core) {
        entry["counter_width"] = counterWidth() > 0 ? JsonValue(counterWidth()) : JsonValue();
    }
    return entry;
}

std::string machineText(const JsonValue& report, const Machine& machine) {
    const auto yesNo = [](const JsonValue& flag) { return flag == true ? "yes" : "no"; };
    const JsonValue& access = report["access"];
    const Topology topology = readTopology(machine);
    std::string text = fmt::format(
        "CPU               {}\nOnline CPUs       {} (cores: {}, packages: {})\nSampled event     {}\nHighest "
        "rate      {} Hz\n"
        "User-space reads  {}\nNMI watchdog      {}\nAccess            own processes: {}, kernel mode: {}, "
        "whole CPUs: {} (paranoid {})\n\nPMUs\n",
        machine.cpuModel, formatNumberList(machine.onlineCpus), topology.cores, topology.packages,
        report["default_sample_event"].get<std::string>(), machine.highestSampleRate,
        yesNo(report["user_space_reads"]), yesNo(report["nmi_watchdog"]), yesNo(access["own_processes"]),
        yesNo(access["kernel_mode"]), yesNo(access["whole_cpus"]), machine.paranoid);
    for (const JsonValue& pmu : report["pmus"]) {
        text += fmt::format("  {:<22} {:<7} CPUs {}", pmu["name"].get<std::string>(),
                            pmu["kind"].get<std::string>(),
                            formatNumberList(pmu["cpus"].get<std::vector<int>>()));
        if (pmu.contains("general_counters")) {
            text += fmt::format("; free counters: {} general, {} fixed", pmu["general_counters"].dump(),
                                pmu["fixed_counters"].dump());
        }
        text += pmu.value("counter_width", JsonValue()).is_number()
                    ? fmt::format("; {} bits", pmu["counter_width"].dump())
                    : "";
        for (const auto& capability : pmu["capabilities"].items()) {
            text += fmt::format("; {} {}", capability.key(), capability.value().get<std::string>());
        }
        text += "\n";
    }
    return text + fmt::format("\nEvent tables (see one with: countertop-cli list --model NAME)\n  {}\n",
                              fmt::join(report["models"].get<std::vector<std::string>>(), " "));
}

std::string modeOf(const CounterConfig& config) {
    return !config.samples()
               ? "count"
               : fmt::format("{} {}", config.mode == CounterConfig::Mode::Period ? "period" : "Hz",
                             config.rate);
}

std::string planText(const Plan& plan) {
    std::string text;
    for (const PlannedEvent& planned : plan.events) {
        const std::string verdict = planned.verdict == Verdict::Multiplexed
                                        ? fmt::format("multiplexed, about {:.0f} %", 100 * planned.share)
                                        : verdictWords.at(row(planned.verdict));
        text += fmt::format("{:<34} {:<14} {}\n", planned.config.event, modeOf(planned.config), verdict);
        for (const Encoding& encoding : planned.event.encodings) {
            text += fmt::format("    {}\n", planned.method == PlannedEvent::Method::FromSwitches
                                                ? "from switch records"
                                                : encoding.text());
        }
    }
    for (const PmuPlan& pmu : plan.pmus) {
        text += fmt::format("\nSlots of {}\n", pmu.pmu);
        const std::vector<std::string> slots = pmu.slotNames();
        for (int slot = 0; slot < std::ssize(slots); ++slot) {
            const std::vector<std::string> users = pmu.usersOf(slot);
            text += fmt::format("  {:<13} {}\n", slots[static_cast<std::size_t>(slot)],
                                pmu.isWithheld(slot) ? "withheld"
                                : users.empty()      ? "free"
                                                     : fmt::to_string(fmt::join(users, ", ")));
        }
    }
    text += plan.diagnostics.empty() ? "" : "\n";
    for (const Diagnostic& diagnostic : plan.diagnostics) {
        text += fmt::format("{}: {}\n", levelWords.at(row(diagnostic.level)), diagnostic.text);
    }
    return text;
}

JsonValue eventJson(const PlannedEvent& planned) {
    JsonValue entry{{"event", planned.config.event},
                    {"sampled", planned.config.samples()},
                    {"verdict", verdictWords.at(row(planned.verdict))},
                    {"scheduled", planned.share},
                    {"group_leader", planned.leader},
                    {"thread_counters", planned.perThread && planned.isKernelCounter()},
                    {"user_only", planned.userOnly},
                    {"encodings", JsonValue::array()}};
    for (const Encoding& encoding : planned.event.encodings) {
        const EventRequest& request = encoding.request;
        entry["encodings"].push_back({{"pmu", encoding.pmu},
                                      {"type", request.type},
                                      {"config", fmt::format("{:#x}", request.config)},
                                      {"config1", fmt::format("{:#x}", request.config1)},
                                      {"config2", fmt::format("{:#x}", request.config2)},
                                      {"exclude_user", request.has(EventRequest::ExcludeUser)},
                                      {"exclude_kernel", request.has(EventRequest::ExcludeKernel)}});
    }
    return entry;
}

} // namespace

std::string catalogueReport(const std::vector<CatalogueEntry>& entries, const Machine& machine,
                            ReportStyle style) {
    if (style == ReportStyle::Text) {
        return catalogueText(entries, machine);
    }
    JsonValue events = JsonValue::array();
    for (const CatalogueEntry& entry : entries) {
        JsonValue& event = events.emplace_back(JsonValue{{"name", entry.spec},
                                                         {"class", entry.category},
                                                         {"description", entry.description},
                                                         {"available", entry.unavailable.empty()}});
        if (!entry.unavailable.empty()) {
            event["reason"] = entry.unavailable;
        }
        for (const EventAttribute& attribute :
             entry.category == "Tracepoint" ? std::vector<EventAttribute>() : attributesOf(entry, machine)) {
            event["terms"].push_back({{"name", attribute.name},
                                      {"kind", attributeKinds.at(row(attribute.kind))},
                                      {"description", attribute.description}});
        }
    }
    return toText({{"events", std::move(events)}});
}

std::string machineReport(const Host& host, ReportStyle style) {
    const Machine& machine = host.machine();
    const Access& access = host.access();
    JsonValue report{{"cpu_model", machine.cpuModel},
                     {"cpus", JsonValue::array()},
                     {"default_sample_event", host.defaultSampledEvent()},
                     {"highest_sample_rate", machine.highestSampleRate},
                     {"user_space_reads", machine.userSpaceReads},
                     {"nmi_watchdog", machine.watchdog},
                     {"paranoid", machine.paranoid},
                     {"access",
                      {{"own_processes", access.ownProcesses},
                       {"kernel_mode", access.kernelMode},
                       {"whole_cpus", access.wholeCpus},
                       {"kernel_names", access.kernelNames}}},
                     {"pmus", JsonValue::array()},
                     {"models", JsonValue::array()}};
    for (const CpuPlace& place : readTopology(machine).cpus) {
        report["cpus"].push_back({{"cpu", place.cpu}, {"core", place.core}, {"package", place.package}});
    }
    const Capacities capacities = host.capacities();
    for (const Pmu& pmu : machine.pmus) {
        report["pmus"].push_back(pmuJson(pmu, capacities));
    }
    for (const pfm::Table& table : pfm::tables()) {
        if (table.present || table.ofCores) {
            report["models"].push_back(table.name);
        }
    }
    return style == ReportStyle::Json ? toText(report) : machineText(report, machine);
}

std::string processReport(const std::vector<ProcessInfo>& processes, ReportStyle style) {
    std::string text = fmt::format("{:>8} {:>6} {:<12} {}\n", "PID", "CPU %", "User", "Command");
    JsonValue list = JsonValue::array();
    for (const ProcessInfo& each : processes) {
        text += fmt::format("{:>8} {:>6} {:<12} {}\n", each.pid,
                            each.cpuShare ? fmt::format("{:.0f}", 100 * *each.cpuShare) : "", each.user,
                            onOneLine(each.commandLine));
        list.push_back({{"pid", each.pid},
                        {"name", each.name},
                        {"command", each.commandLine},
                        {"user", each.user},
                        {"own", each.ours},
                        {"threads", each.threads},
                        {"resident_bytes", each.residentBytes},
                        {"cpu_share", each.cpuShare ? JsonValue(*each.cpuShare) : JsonValue()}});
    }
    return style == ReportStyle::Json ? toText({{"processes", std::move(list)}}) : text;
}

std::string planReport(const Plan& plan, ReportStyle style) {
    if (style == ReportStyle::Text) {
        return planText(plan);
    }
    JsonValue report{{"ok", !plan.refusal()},
                     {"config", JsonValue::parse(configToJson(plan.config))},
                     {"events", JsonValue::array()},
                     {"pmus", JsonValue::array()},
                     {"descriptors", plan.descriptors},
                     {"sample_ring_bytes", plan.rings.sampleBytes},
                     {"diagnostics", JsonValue::array()}};
    std::ranges::transform(plan.events, std::back_inserter(report["events"]), eventJson);
    for (const PmuPlan& pmu : plan.pmus) {
        JsonValue& entry =
            report["pmus"].emplace_back(JsonValue{{"name", pmu.pmu}, {"slots", JsonValue::array()}});
        int slot = 0;
        for (const std::string& name : pmu.slotNames()) {
            entry["slots"].push_back(
                {{"slot", name}, {"withheld", pmu.isWithheld(slot)}, {"events", pmu.usersOf(slot)}});
            ++slot;
        }
    }
    for (const Diagnostic& diagnostic : plan.diagnostics) {
        report["diagnostics"].push_back({{"level", levelWords.at(row(diagnostic.level))},
                                         {"text", diagnostic.text},
                                         {"needs_access", diagnostic.needsAccess}});
    }
    return toText(report);
}

} // namespace ctop
