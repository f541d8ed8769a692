#include "app/cli/commands.h"
#include "engine/analysis/stack_filters.h"
#include "engine/base/text.h"
#include "engine/events/pfm.h"

#include <CLI/CLI.hpp>

namespace {

using namespace ctop;
using namespace ctop::cli;

constexpr double longestSeconds = 1e9;

/// Written so that "nan" fails it too.
CLI::Validator between(double least, double most) {
    return {
        [=](const std::string& text) {
            double value = 0;
            const bool inRange = CLI::detail::lexical_cast(text, value) && value >= least && value <= most;
            return inRange ? "" : fmt::format("give a number from {} to {}, not \"{}\"", least, most, text);
        },
        ""};
}

/// The options that choose a target, before they have been checked against each other.
struct TargetOptions {
    std::vector<pid_t> pids;
    std::vector<pid_t> tids;
    bool wholeSystem = false;
    std::optional<std::string> cpus;
    bool noDescendants = false;
};

void addMeasureOptions(CLI::App& command, MeasureOptions& options) {
    const auto list = [&](const char* names, std::vector<std::string>& values, const char* help) {
        // Each occurrence is one whole value: commas and brackets in it belong to the spec.
        return command
            .add_option_function<std::string>(
                names, [&values](const std::string& value) { values.push_back(value); }, help)
            ->trigger_on_parse()
            ->type_name("SPEC");
    };
    auto* counted = list("-e,--event", options.counted, "Count these events; repeatable");
    auto* sampled =
        list("--sample", options.sampled,
             "Take call stacks on this event's overflow; repeatable (default: cycles, else cpu-clock)");
    list("--metric", options.metrics, "Work out a formula over the counted events; repeatable")
        ->type_name("NAME=FORMULA");
    auto* actions = list("--action", options.actions,
                         "Like --sample, with settings: 'SPEC;tag=T;process=P;memory;limit=N'; repeatable");
    list("--rule", options.rules, "Such as 'page-faults > 1e5: mark', or sample, save or stop; repeatable")
        ->type_name("RULE");
    command.add_flag("--off-cpu", options.offCpu, "Take a stack at every wait, and note who ends it");
    auto* frequency = command.add_option("-F,--freq", options.frequency, "Samples a second (default 999)")
                          ->type_name("HZ")
                          ->check(between(1, 1e9));
    auto* period = command.add_option("-c,--count", options.period, "Events between samples")
                       ->type_name("N")
                       ->check(between(1, 1e18))
                       ->excludes(frequency);
    command.add_flag("--no-sample", options.noSample, "Count only")
        ->excludes(sampled, actions, frequency, period);
    command.add_flag("--no-count", options.noCount, "Sample only")->excludes(counted);
    command
        .add_option("--interval", options.intervalMilliseconds, "Time between counter readings (default 100)")
        ->type_name("MS")
        ->check(between(toSeconds(shortestInterval * 1000), toSeconds(longestInterval * 1000)));
    auto* config = command.add_option("--config", options.configPath, "A config saved by the dialogs")
                       ->type_name("FILE");
    command.add_option("--preset", options.preset, fmt::format("One of: {}", fmt::join(presetNames(), ", ")))
        ->type_name("NAME")
        ->excludes(config);
    command.add_option("--withhold", options.withheldSlots, "Hardware counters to leave to other tools")
        ->type_name("N")
        ->check(between(0, mostCounters));
    command.add_flag("--no-thread-counters", options.noThreadCounters,
                     "Spend no second slot on each thread's own count");
}

CLI::Option* addEach(CLI::App& command, const std::string& names, const std::string& help, const char* type,
                     const std::function<void(const std::string&)>& take) {
    return command.add_option_function<std::string>(names, take, help)->trigger_on_parse()->type_name(type);
}

void addSearchOptions(CLI::App& command, SearchPlaces& places) {
    addEach(command, "--debug-dir",
            "Look for programs and debug files in this folder or file too; repeatable", "PATH",
            [&](const std::string& path) { places.folders.push_back(std::filesystem::absolute(path)); })
        ->check(CLI::ExistingPath.description(""));
    addEach(command, "--sysroot", "Look for them in this copy of the target's file system too", "DIR",
            [&](const std::string& path) { places.roots.push_back(std::filesystem::absolute(path)); })
        ->check(CLI::ExistingDirectory.description(""));
}

void addRecordOptions(CLI::App& command, RecordOptions& options, TargetOptions& target) {
    command.add_option("-p,--pid", target.pids, "Attach to these processes")
        ->type_name("PID,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option("-t,--tid", target.tids, "Attach to these threads alone")
        ->type_name("TID,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_flag("-a,--all-cpus", target.wholeSystem, "Measure the whole system");
    command.add_option("-C,--cpu", target.cpus, "Measure these CPUs, such as 0-3,8")->type_name("CPUS");
    command.add_option("-G,--cgroup", options.target.cgroup, "Measure this cgroup")->type_name("CGROUP");
    command.add_option("command", options.target.command.arguments, "Launch this command, given after --");
    command.add_flag("--no-descendants,--no-inherit", target.noDescendants, "Leave out child processes");
    command.add_flag("--include-idle", options.target.includeIdle,
                     "With -a or -C, count and sample idle time too");
    addMeasureOptions(command, options.measure);
    addSearchOptions(command, options.places);
    command.add_option("--duration", options.durationSeconds, "Stop after this many seconds")
        ->type_name("S")
        ->check(between(0.001, longestSeconds));
    command.add_option("--keep", options.keptSeconds, "Be a flight recorder: keep only the last S seconds")
        ->type_name("S")
        ->check(between(1, longestSeconds));
    command.add_option("--keep-mb", options.keptMegabytes, "Likewise, the last megabytes in memory")
        ->type_name("MB")
        ->check(between(1, 1e9));
    command
        .add_option("--memory-limit", options.memoryLimitMegabytes,
                    "Stop before the data outgrows this (default: a quarter of the memory)")
        ->type_name("MB")
        ->check(between(1, 1e9));
    command
        .add_option("--control", options.controlPath,
                    "Take commands while recording from this pipe, or - for standard input")
        ->type_name("FILE");
    command.add_flag("--elevate", options.elevate, "Go through the privileged helper");
}

void settleTarget(const TargetOptions& options, bool required, Target& target) {
    const bool ofCpus = options.wholeSystem || options.cpus || !target.cgroup.empty();
    const std::array given{!options.pids.empty(), !options.tids.empty(), ofCpus,
                           !target.command.arguments.empty()};
    if (const auto count = std::ranges::count(given, true); count > 1 || (required && count == 0)) {
        throw CLI::ValidationError("Choose one target: -p PID, -t TID, -a, -C CPUS, -G CGROUP or -- COMMAND. "
                                   "To record for a set time, add --duration S.");
    }
    if (options.cpus) {
        target.cpus = parseNumberList(*options.cpus).value_or(std::vector<int>());
        if (target.cpus.empty()) {
            throw CLI::ValidationError("--cpu", "give a list such as 0-3,8");
        }
    }
    target.kind = given[1]                ? Target::Kind::Threads
                  : given[3]              ? Target::Kind::Command
                  : !ofCpus               ? Target::Kind::Processes
                  : target.cgroup.empty() ? Target::Kind::Cpus
                                          : Target::Kind::Cgroup;
    target.ids = given[1] ? options.tids : options.pids;
    target.descendants = !options.noDescendants;
}

void addTimeOptions(CLI::App& command, const std::string& prefix, SelectionOptions& options) {
    for (const auto& [name, value] : {std::pair{"from", &options.fromSeconds}, {"to", &options.toSeconds}}) {
        command.add_option(prefix + name, *value, "Seconds from the start")
            ->type_name("S")
            ->check(between(0, longestSeconds));
    }
}

void checkTimes(const SelectionOptions& options) {
    if (options.toSeconds && *options.toSeconds <= options.fromSeconds.value_or(0)) {
        throw CLI::ValidationError("--to", "it must come after --from");
    }
}

void addStackOptions(CLI::App& command, SelectionOptions& options) {
    using Kind = StackFilter::Kind;
    command
        .add_option("--event", options.event, "Only this event (default for stacks: the first sampled one)")
        ->type_name("SPEC");
    addEach(command, "--mode", "Only samples in this mode", "MODE", [&](const std::string& mode) {
        options.inKernel = mode == "kernel";
    })->transform(CLI::IsMember({"user", "kernel"}, CLI::ignore_case));
    for (const auto& [kind, help] :
         {std::pair{Kind::Focus, "Only stacks through this function, from there on"},
          {Kind::Hide, "Give this function's own cost to its callers"},
          {Kind::Drop, "Leave out stacks through this function"},
          {Kind::CollapseModule, "Give calls within this module to the one that entered it"}}) {
        addEach(command, fmt::format("--{}", wordFor(kind)), help, "NAME",
                [&options, chosen = kind](const std::string& name) {
                    options.filters.push_back({chosen, name});
                });
    }
    for (const auto& [kind, help] :
         {std::pair{Kind::CollapseRecursion, "Merge recursive calls"},
          {Kind::OwnCode, "Give the cost of libraries and the kernel to the program's functions"}}) {
        command
            .add_flag_callback(
                fmt::format("--{}", wordFor(kind)),
                [&options, chosen = kind] { options.filters.push_back({chosen}); }, help)
            ->trigger_on_parse();
    }
    command.add_option("--hide", options.hiddenCauses, "Leave these causes out of off-cpu and wall-clock")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(CLI::IsMember({"runnable", "sleep", "lock", "io", "stopped"}, CLI::ignore_case));
    command
        .add_option_function<std::string>(
            "--weight",
            [&](const std::string& name) {
                options.weight = name == "samples" ? Weight::Samples : Weight::Period;
            },
            "What a stack's number means (default: period)")
        ->transform(CLI::IsMember({"period", "samples"}, CLI::ignore_case));
}

void addExportOptions(CLI::App& command, ExportOptions& exporting) {
    SelectionOptions& options = exporting.selection;
    command.add_option("session", options.sessionPath, "The session to read")->required();
    command.add_option("--format", exporting.format, "What to write")
        ->required()
        ->transform(CLI::IsMember({"summary", "folded", "pprof", "firefox", "svg", "csv", "json", "png",
                                   "pdf", "session", "samples", "functions", "modules", "files", "callers",
                                   "callees", "source", "assembly", "explain"},
                                  CLI::ignore_case));
    command.add_option("-o,--output", exporting.outputPath, "Write here instead of to standard output")
        ->type_name("FILE");
    addTimeOptions(command, "--", options);
    command.add_option("--tid", options.tids, "Only these threads")
        ->type_name("TID,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option("--cpu", options.cpus, "Only these CPUs")
        ->type_name("N,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option("--label", options.labels, "Only stacks and waits under this work label; repeatable")
        ->type_name("NAME")
        ->allow_extra_args(false);
    addStackOptions(command, options);
    command.add_flag_callback(
        "--by-label", [&] { exporting.grouping = Grouping::Label; }, "Short for --group-by label");
    static const std::vector<std::string> groupings{"none", "process", "thread", "cpu", "label"};
    addEach(command, "--group-by", "Start each folded stack with this", "WHAT", [&](const std::string& name) {
        exporting.grouping = static_cast<Grouping>(std::ranges::find(groupings, name) - groupings.begin());
    })->transform(CLI::IsMember(groupings, CLI::ignore_case));
    command.add_flag("--invert", exporting.inverted, "Write folded stacks leaf first");
    command
        .add_option("--function", exporting.function,
                    "For callers, callees, source and assembly (default: the hottest)")
        ->type_name("NAME");
    command.add_option("--search", exporting.search, "List only the functions that match")
        ->type_name("REGEX");
    addSearchOptions(command, exporting.places);
    addEach(command, "--source-map", "Source files that were under OLD are under NEW; repeatable", "OLD=NEW",
            [&](const std::string& text) {
                const std::size_t sign = text.find('=');
                if (sign == std::string::npos) {
                    throw CLI::ValidationError("--source-map", "give two folders, as OLD=NEW");
                }
                exporting.mappings.push_back({text.substr(0, sign), text.substr(sign + 1)});
            });
}

void addDiffOptions(CLI::App& command, DiffOptions& options) {
    command.add_option("before", options.before.sessionPath, "The baseline")->required();
    command.add_option("after", options.after.sessionPath, "The session to judge; it may be the same one")
        ->required();
    command.add_flag("--json", options.json, "Print JSON");
    command.add_flag("--per-second", options.perSecond,
                     "Compare rates, for recordings or ranges that differ in length");
    command
        .add_option("--threshold", options.thresholdPercent,
                    "Fail if the total or a function has grown, beyond noise, by more than this share of the "
                    "earlier total")
        ->type_name("PERCENT")
        ->check(between(0, 1e6));
    addTimeOptions(command, "--before-", options.before);
    addTimeOptions(command, "--after-", options.after);
    addStackOptions(command, options.after);
}

void addImportOptions(CLI::App& command, ImportCommandOptions& options) {
    command
        .add_option("file", options.inputPath,
                    "perf.data, perf script text, folded stacks or pprof; - is standard input")
        ->required();
    command
        .add_option("-o,--output", options.outputPath,
                    "The session to write; an earlier one becomes SESSION.old")
        ->type_name("SESSION")
        ->required();
    command.add_option("--kallsyms", options.kallsyms, "The symbols of the kernel that was recorded")
        ->check(CLI::ExistingFile.description(""));
    addSearchOptions(command, options.places);
}

int run(int count, char** arguments) {
    CLI::App app("Records and exports Countertop sessions.", "countertop-cli");
    app.set_version_flag("--version", COUNTERTOP_VERSION);
    app.require_subcommand(1);

    // What follows "--" is the command, untouched.
    const auto separator =
        static_cast<int>(std::find(arguments, arguments + count, std::string_view("--")) - arguments);
    RecordOptions recording;
    TargetOptions target;
    ExportOptions exporting;
    std::vector<std::string> pattern;
    std::string model;
    std::string saveConfigPath;
    bool json = false;

    CLI::App* recordCommand = app.add_subcommand("record", "Record a session");
    recordCommand
        ->add_option("-o,--output", recording.outputPath,
                     "The session to write; an earlier one becomes SESSION.old. - is standard output")
        ->type_name("SESSION")
        ->required();
    addRecordOptions(*recordCommand, recording, target);
    CLI::App* exportCommand =
        app.add_subcommand("export", "Write a session's counters or stacks for other tools");
    addExportOptions(*exportCommand, exporting);
    DiffOptions diffing;
    CLI::App* diffCommand = app.add_subcommand("diff", "Say what has changed between two sessions or ranges");
    addDiffOptions(*diffCommand, diffing);

    ImportCommandOptions importing;
    CLI::App* importCommand = app.add_subcommand("import", "Turn another tool's profile into a session");
    addImportOptions(*importCommand, importing);

    SymbolsOptions naming;
    CLI::App* symbolsCommand =
        app.add_subcommand("symbols", "Add names and lines to a session, from files found since");
    symbolsCommand->add_option("session", naming.sessionPath, "The session to improve")->required();
    symbolsCommand->add_option("-o,--output", naming.outputPath, "Write here instead of in its place")
        ->type_name("SESSION");
    addSearchOptions(*symbolsCommand, naming.places);

    std::string markerName;
    std::int64_t markerValue = 0;
    std::optional<pid_t> recorder;
    CLI::App* markCommand = app.add_subcommand("mark", "Add a marker to your running recordings");
    markCommand->add_option("name", markerName, "What it says")->required();
    markCommand->add_option("--value", markerValue, "A number to go with it");
    markCommand
        ->add_option("--recorder", recorder, "Only to the recording of this countertop or countertop-cli")
        ->type_name("PID");
    CLI::App* listCommand = app.add_subcommand("list", "List the events of this machine");
    listCommand->add_option("pattern", pattern, "Words to look for in names, classes and descriptions");
    listCommand->add_option("--model", model, "List the events of this CPU model instead, such as skl")
        ->type_name("NAME");
    CLI::App* infoCommand = app.add_subcommand("info", "Describe this machine's CPUs, PMUs and access");
    CLI::App* processesCommand = app.add_subcommand("processes", "List the processes, busiest first");
    CLI::App* planCommand =
        app.add_subcommand("plan", "Show how record's options would be measured, without recording");
    planCommand->add_option("-o,--output", recording.outputPath, "Ignored")->group("");
    planCommand->add_option("--save-config", saveConfigPath, "Also save the options as a config")
        ->type_name("FILE");
    addRecordOptions(*planCommand, recording, target);
    for (CLI::App* command : {listCommand, infoCommand, planCommand, processesCommand}) {
        command->add_flag("--json", json, "Print JSON");
    }
    for (CLI::App* command : {listCommand, infoCommand}) {
        command->add_flag("--elevate", recording.elevate, "Go through the privileged helper");
    }

    try {
        app.parse(separator, arguments);
        auto& launched = recording.target.command.arguments;
        launched.insert(launched.end(), arguments + std::min(separator + 1, count), arguments + count);
        settleTarget(target, recordCommand->parsed(), recording.target);
        if (importing.outputPath == "-" || naming.outputPath == "-") {
            throw CLI::ValidationError("--output", "give the name of a file");
        }
        std::ranges::for_each(std::array{exporting.selection, diffing.before, diffing.after}, checkTimes);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? done : wrongUsage;
    }
    if (exportCommand->parsed()) {
        return exportSession(exporting);
    }
    if (diffCommand->parsed() || symbolsCommand->parsed()) {
        return diffCommand->parsed() ? diff(diffing) : addSymbols(naming);
    }
    if (markCommand->parsed()) {
        return mark(markerName, markerValue, recorder);
    }
    if (processesCommand->parsed()) {
        return processes(json);
    }
    pfm::initialize();
    if (importCommand->parsed()) {
        return importSession(importing);
    }
    if (listCommand->parsed()) {
        return list(fmt::to_string(fmt::join(pattern, " ")), model, json, recording.elevate);
    }
    if (infoCommand->parsed()) {
        return info(json, recording.elevate);
    }
    return planCommand->parsed() ? plan(recording, json, saveConfigPath) : record(recording);
}

} // namespace

int main(int count, char** arguments) {
    try {
        std::ios::sync_with_stdio(false);
        return run(count, arguments);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "countertop-cli: %s\n", error.what());
        return failed;
    }
}
