#include "app/cli/commands.h"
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
    list("--rule", options.rules, "Such as 'page-faults > 1e5: mark', or sample or stop; repeatable")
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
    command.add_option("--duration", options.durationSeconds, "Stop after this many seconds")
        ->type_name("S")
        ->check(between(0.001, longestSeconds));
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

void addExportOptions(CLI::App& command, ExportOptions& options) {
    command.add_option("session", options.sessionPath, "The session to read")->required();
    command.add_option("--format", options.format, "What to write")
        ->required()
        ->transform(CLI::IsMember({"summary", "folded", "samples"}, CLI::ignore_case));
    command.add_option("-o,--output", options.outputPath, "Write here instead of to standard output")
        ->type_name("FILE");
    command
        .add_option("--event", options.event, "Only this event (default for stacks: the first sampled one)")
        ->type_name("SPEC");
    command.add_option("--from", options.fromSeconds, "Seconds from the start")
        ->type_name("S")
        ->check(between(0, longestSeconds));
    command.add_option("--to", options.toSeconds, "Seconds from the start")
        ->type_name("S")
        ->check(between(0, longestSeconds));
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
    command.add_flag("--by-label", options.byLabel, "Start each stack with its work label");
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
                     "The session to write; an earlier one becomes SESSION.old")
        ->type_name("SESSION")
        ->required();
    addRecordOptions(*recordCommand, recording, target);
    CLI::App* exportCommand = app.add_subcommand("export", "Write a session's totals or stacks as text");
    addExportOptions(*exportCommand, exporting);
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
    CLI::App* planCommand =
        app.add_subcommand("plan", "Show how record's options would be measured, without recording");
    planCommand->add_option("-o,--output", recording.outputPath, "Ignored")->group("");
    planCommand->add_option("--save-config", saveConfigPath, "Also save the options as a config")
        ->type_name("FILE");
    addRecordOptions(*planCommand, recording, target);
    for (CLI::App* command : {listCommand, infoCommand, planCommand}) {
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
        if (recording.outputPath == "-") {
            throw CLI::ValidationError("--output", "give the name of a file");
        }
        if (exporting.toSeconds && *exporting.toSeconds <= exporting.fromSeconds.value_or(0)) {
            throw CLI::ValidationError("--to", "it must come after --from");
        }
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? done : wrongUsage;
    }
    if (exportCommand->parsed()) {
        return exportSession(exporting);
    }
    if (markCommand->parsed()) {
        return mark(markerName, markerValue, recorder);
    }
    pfm::initialize();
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
