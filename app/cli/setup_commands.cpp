#include "app/cli/commands.h"
#include "engine/base/files.h"
#include "engine/events/action_text.h"
#include "engine/events/config_file.h"
#include "engine/formats/reports.h"
#include "engine/helper/elevation.h"
#include "engine/setup/target_check.h"

namespace ctop::cli {
namespace {

using Mode = CounterConfig::Mode;

ReportStyle styleOf(bool json) {
    return json ? ReportStyle::Json : ReportStyle::Text;
}

int print(const std::string& text) {
    const auto written = writeAll(STDOUT_FILENO, text);
    return written ? done : report(written.error());
}

Result<> addLists(const std::vector<std::string>& lists, const CounterConfig& pattern, Config& config) {
    Result<> added;
    for (const std::string& list : lists) {
        added = added.and_then([&] { return addEventList(list, pattern, config); });
    }
    return added;
}

Result<> addActions(const std::vector<std::string>& actions, CounterConfig pattern, Config& config) {
    Result<> added;
    for (std::string_view settings : actions) {
        const std::string_view trigger = takeUntil(settings, ';');
        added =
            added.and_then([&] { return parseAction(settings); }).and_then([&](const ActionConfig& action) {
                pattern.action = action;
                return addEventList(trigger, pattern, config);
            });
    }
    return added;
}

template <class Parsed>
Result<> parseEach(const std::vector<std::string>& texts, Result<Parsed> (*parse)(std::string_view),
                   std::vector<Parsed>& all) {
    Result<> added;
    for (const std::string& text : texts) {
        added = added.and_then([&] { return parse(text); }).map([&](const Parsed& parsed) {
            all.push_back(parsed);
        });
    }
    return added;
}

} // namespace

int report(const Error& error) {
    fmt::print(stderr, "countertop-cli: {}{}\n", error.message,
               error.needsAccess() && ::geteuid() != 0
                   ? "\nFor full access, pass --elevate: it asks for an administrator's password."
                   : "");
    return failed;
}

Result<std::shared_ptr<const Host>> openHost(bool elevate) {
    if (!elevate) {
        return std::make_shared<const Host>(std::make_shared<DirectKernel>());
    }
    return ctop::elevate(Prompt::Terminal).map([](const auto& kernel) {
        return std::make_shared<const Host>(kernel, true);
    });
}

Result<Config> configFrom(const MeasureOptions& options, const Host& host) {
    auto config = !options.configPath.empty()
                      ? loadConfig(options.configPath)
                      : host.presetConfig(options.preset.empty() ? presetNames().front() : options.preset);
    if (!config) {
        return config;
    }
    // Events given on the command line replace the default ones, and add to those that were asked for by
    // name.
    const bool isDefault = options.configPath.empty() && options.preset.empty();
    const bool dropCounted = options.noCount || (isDefault && !options.counted.empty());
    const bool dropSampled =
        options.noSample || (isDefault && !(options.sampled.empty() && options.actions.empty()));
    std::erase_if(config->counters, [&](const CounterConfig& counter) {
        return counter.samples() ? dropSampled : dropCounted;
    });
    if (dropCounted) {
        config->metrics.clear();
        config->name.clear();
    }
    const CounterConfig sampler{"", options.period ? Mode::Period : Mode::Frequency,
                                options.period.value_or(options.frequency.value_or(defaultFrequency))};
    for (CounterConfig& counter : config->counters) {
        if (counter.samples() && (options.period || options.frequency)) {
            counter.mode = sampler.mode;
            counter.rate = sampler.rate;
        }
    }
    Result<> added = addLists(options.counted, {}, *config).and_then([&] {
        return addLists(options.sampled, sampler, *config);
    });
    added = added.and_then([&] { return addActions(options.actions, sampler, *config); })
                .and_then([&] { return parseEach(options.metrics, parseMetric, config->metrics); })
                .and_then([&] { return parseEach(options.rules, parseRule, config->rules); });
    config->offCpu = config->offCpu || options.offCpu;
    config->interval =
        options.intervalMilliseconds ? fromSeconds(*options.intervalMilliseconds / 1000) : config->interval;
    config->withheldSlots = options.withheldSlots.value_or(config->withheldSlots);
    config->perThread = config->perThread && !options.noThreadCounters;
    return added.map([&] { return *config; });
}

int list(const std::string& pattern, const std::string& model, bool json, bool elevate) {
    const auto host = openHost(elevate);
    if (!host) {
        return report(host.error());
    }
    const std::size_t prefix = pattern.find("::");
    const std::string table =
        model.empty() && prefix != std::string::npos ? pattern.substr(0, prefix) : model;
    std::vector<CatalogueEntry> entries = table.empty() ? (*host)->catalogue() : modelEvents(table);
    if (entries.empty()) {
        return report({fmt::format(
            "There is no table of events \"{}\". See them all with: countertop-cli info", table)});
    }
    std::vector<std::string> names;
    std::ranges::transform(entries, std::back_inserter(names), &CatalogueEntry::spec);
    std::erase_if(entries, [&](const CatalogueEntry& entry) { return !matches(entry, pattern); });
    if (entries.empty()) {
        fmt::print(stderr, "No event matches \"{}\".{}\n", pattern, suggestion(pattern, names));
    }
    return print(catalogueReport(entries, (*host)->machine(), styleOf(json)));
}

int info(bool json, bool elevate) {
    const auto host = openHost(elevate);
    return host ? print(machineReport(**host, styleOf(json))) : report(host.error());
}

int processes(bool json) {
    // Use of the CPU takes two looks.
    ProcessList list;
    std::ignore = list.refresh();
    std::this_thread::sleep_for(std::chrono::milliseconds(150));
    std::vector<ProcessInfo> found = list.refresh();
    std::erase_if(found, [](const ProcessInfo& each) { return each.pid == ::getpid(); });
    std::ranges::stable_sort(found, std::greater(), &ProcessInfo::cpuShare);
    return print(processReport(found, styleOf(json)));
}

int plan(const RecordOptions& options, bool json, const std::string& saveConfigPath) {
    const auto host = checkTarget(options.target).and_then([&] { return openHost(options.elevate); });
    const auto config = host ? configFrom(options.measure, **host) : fail(host.error());
    const auto saved = !config                  ? fail(config.error())
                       : saveConfigPath.empty() ? Result<>()
                                                : saveConfig(*config, saveConfigPath);
    if (!saved) {
        return report(saved.error());
    }
    const Plan planned = (*host)->plan(*config, options.target);
    const int printed = print(planReport(planned, styleOf(json)));
    if (const auto refusal = planned.refusal()) {
        return report(json ? *refusal : Error{"This config cannot be recorded.", refusal->code});
    }
    return printed;
}

} // namespace ctop::cli
