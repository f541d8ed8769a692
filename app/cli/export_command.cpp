#include "app/cli/commands.h"
#include "engine/analysis/frame_metrics.h"
#include "engine/analysis/search.h"
#include "engine/base/text.h"
#include "engine/formats/context_json.h"
#include "engine/formats/export.h"
#include "engine/formats/summary.h"
#include "engine/formats/tables.h"
#include "engine/import/import.h"
#include "engine/session/session_writer.h"

#include <fstream>
#include <iostream>

namespace ctop::cli {
namespace {

using Output = std::function<std::ostream&()>;

/// One export of stacks.
class StackExport {
public:
    StackExport(const Session& session, const Selection& selection, const Cost& cost,
                const ExportOptions& options)
        : session_(session), options_(options), costs_(costsBeside(session, cost)) {
        for (const NamedCost& named : costs_) {
            weighings_.push_back({selection, named.cost});
        }
        stacks_ = weighStacks(session, paths_, weighings_);
    }

    Result<> write(const Output& output) {
        const std::string& format = options_.format;
        if (format == "modules") {
            writeModules(session_, moduleCosts(session_, stacks_), costs_, output());
        } else if (format == "files") {
            writeFiles(session_, fileCosts(session_, stacks_), costs_, output());
        } else if (format == "explain") {
            return explain(output);
        } else if (format == "functions") {
            return listFunctions(output);
        } else {
            return chosenFunction().and_then(
                [&](FunctionId function) { return writeAbout(function, output); });
        }
        return {};
    }

private:
    Result<> explain(const Output& output) {
        const auto& [selection, cost] = weighings_.front();
        if (const Nanos time = recordedTime(session_, selection.time);
            time == 0 || time >= recordedTime(session_, {})) {
            return fail("Choose a part of the recording to explain, with --from and --to.");
        }
        writeExplanation(session_, explainRange(session_, paths_, selection, cost), costs_.front().name,
                         output());
        return {};
    }

    Result<> listFunctions(const Output& output) const {
        const auto matches = matchFunctions(session_, {options_.search, true});
        if (!matches) {
            return fail("Cannot search for that: {}.", matches.error().message);
        }
        CostTable table = functionCosts(stacks_);
        if (!options_.search.empty()) {
            std::erase_if(table, [&](const CostRow& each) {
                return each.key >= matches->size() || !(*matches)[each.key];
            });
            fmt::print(stderr, "Stacks through a match have {} of {}.\n", matchedCost(stacks_, *matches),
                       stacks_.totals[0][0]);
        }
        writeFunctions(session_, table, costs_, output());
        return {};
    }

    /// Of namesakes, the one with the highest cost.
    [[nodiscard]] Result<FunctionId> chosenFunction() const {
        std::optional<FunctionId> chosen =
            options_.function.empty() ? hottestOwnFunction(session_, stacks_) : std::nullopt;
        std::uint64_t highest = 0;
        for (const CostRow& each : options_.function.empty() ? CostTable() : functionCosts(stacks_)) {
            if (const FunctionId function{each.key}; isRealFunction(function) &&
                                                     session_.functions[function].name == options_.function &&
                                                     each.totals[0] > highest) {
                chosen = function;
                highest = each.totals[0];
            }
        }
        if (!chosen) {
            return fail("No function {}has a cost in this selection. See them with --format functions.",
                        options_.function.empty() ? "" : fmt::format("\"{}\" ", options_.function));
        }
        return *chosen;
    }

    Result<> writeAbout(FunctionId function, const Output& output) const {
        const std::string& format = options_.format;
        if (options_.function.empty()) {
            fmt::print(stderr,
                       "Of the program's own functions, with the libraries and kernel that they call, the "
                       "hottest is {}.\n",
                       session_.functions[function].name);
        }
        if (format == "callers" || format == "callees") {
            writeFunctions(session_, (format == "callers" ? callersOf : calleesOf)(stacks_, function), costs_,
                           output());
            return {};
        }
        const LineCosts costs = lineCostsOf(session_, paths_, stacks_, function);
        const Listing listing = Lister().list(session_, costs, options_.places, options_.mappings);
        const bool ofSource = format == "source";
        const std::string& note = ofSource ? listing.sourceNote : listing.codeNote;
        if (ofSource ? listing.lines.empty() : listing.instructions.empty()) {
            return fail(
                "{}{}", note,
                ofSource && !listing.path.empty() ? " For a copy elsewhere, pass --source-map OLD=NEW." : "");
        }
        if (!note.empty()) {
            fmt::print(stderr, "warning: {}\n", note);
        }
        (ofSource ? writeSource : writeAssembly)(listing, costs, output());
        return {};
    }

    const Session& session_;
    const ExportOptions& options_;
    std::vector<NamedCost> costs_;
    std::vector<Weighing> weighings_;
    CallPaths paths_;
    WeightedStacks stacks_;
};

std::optional<ExportFormat> foreignFormat(const std::string& word) {
    for (std::size_t format = 0; format <= row(ExportFormat::Last); ++format) {
        if (wordFor(static_cast<ExportFormat>(format)) == word) {
            return static_cast<ExportFormat>(format);
        }
    }
    return std::nullopt;
}

Result<> writeStacks(const Session& session, const Selection& selection, const ExportOptions& options,
                     const Output& output) {
    return costOf(session, options.selection).and_then([&](const Cost& cost) -> Result<> {
        if (cost.kind != Cost::Kind::Sampled &&
            (options.format == "samples" || cost.weight == Weight::Samples)) {
            return fail("That cost is not made of samples of its own. Export it as folded, by period.");
        }
        if (const auto format = foreignFormat(options.format)) {
            writeExport(session, {*format, selection, cost, options.grouping, options.inverted}, output());
            return {};
        }
        if (options.format != "samples") {
            return StackExport(session, selection, cost, options).write(output);
        }
        writeSamples(session, selection,
                     options.selection.event.empty() ? std::nullopt : std::optional(cost.source), output());
        return {};
    });
}

Result<> writeSummary(const Session& session, const Selection& selection, const ExportOptions& exportOptions,
                      const Output& output) {
    const SelectionOptions& options = exportOptions.selection;
    std::set<std::string> names;
    bool any = options.event.empty() || costOf(session, options);
    const std::string summary = summaryOf(session, selection, [&](const std::string& name) {
        names.insert(name);
        const bool wanted = options.event.empty() || sameIgnoringCase(name, options.event);
        any = any || wanted;
        return wanted;
    });
    if (!any) {
        return fail("The session has no event \"{}\". It has: {}.", options.event, fmt::join(names, ", "));
    }
    output() << summary;
    return {};
}

Result<> writeCounters(const Session& session, const Selection& selection, const ExportOptions& options,
                       const Output& output) {
    const std::string& event = options.selection.event;
    const auto wanted = [&](const std::string& name) {
        return event.empty() || sameIgnoringCase(name, event);
    };
    if (std::ranges::none_of(session.counters, wanted, &Counter::event) &&
        std::ranges::none_of(session.metrics, wanted, &Metric::name)) {
        return fail("The session has no {}.",
                    event.empty() ? "counters" : fmt::format("counter or metric \"{}\"", event));
    }
    if (options.format == "png" || options.format == "pdf") {
        if (!options.selection.event.empty()) {
            return fail("Plots are drawn of all counters. Leave out --event.");
        }
        return drawPlots(session, selection, options.format).map([&](const std::string& image) {
            output() << image;
        });
    }
    writeExport(session,
                {.format = options.format == "csv" ? ExportFormat::Csv : ExportFormat::Json,
                 .selection = selection,
                 .event = event},
                output());
    return {};
}

Result<> writeExcerpt(const Session& session, const Selection& selection, const ExportOptions& options,
                      const Output& /*output*/) {
    if (options.outputPath.empty() || options.outputPath == "-") {
        return fail("Name the new session with -o.");
    }
    return (options.selection.event.empty() ? Cost() : costOf(session, options.selection))
        .and_then([&](const Cost& cost) { return excerptOf(session, selection, cost); })
        .and_then([&](const Session& excerpt) {
            return saveSession(excerpt, options.outputPath, {}, OutputFile::Earlier::KeepAsOld);
        });
}

} // namespace

int exportSession(const ExportOptions& options) {
    if (options.format != "session" && isSessionFile(options.outputPath)) {
        return report({"The export would overwrite a session. Choose another name after -o."});
    }
    const auto session = checkSpared(options.selection.sessionPath, options.outputPath).and_then([&] {
        return openSession(options.selection.sessionPath);
    });
    const auto selection = session ? selectionOf(**session, options.selection) : fail(session.error());
    if (!selection) {
        return report({selection.error().message});
    }
    const bool ofCounters = std::set<std::string>{"csv", "json", "png", "pdf"}.contains(options.format);
    const bool wholeSamples = ofCounters || options.format == "summary" || options.format == "samples";
    if (wholeSamples && !selection->filters.empty()) {
        return report({fmt::format("Filters of functions and modules do not apply to {}.", options.format)});
    }
    // Opened only when there is something to write, so that a mistake leaves an earlier file alone.
    std::ofstream file;
    const bool toFile = !options.outputPath.empty() && options.outputPath != "-";
    std::ostream& stream = toFile ? file : std::cout;
    const auto output = [&]() -> std::ostream& {
        if (toFile) {
            file.open(options.outputPath);
        }
        return stream;
    };
    const auto written =
        (ofCounters                    ? writeCounters
         : options.format == "session" ? writeExcerpt
         : options.format == "summary" ? writeSummary
                                       : writeStacks)(**session, *selection, options, output);
    if (written && options.format != "session" && !stream.flush()) {
        return report({fmt::format("Cannot write {}: {}.", toFile ? options.outputPath : "the output",
                                   errorText(errno))});
    }
    return written ? done : report(written.error());
}

} // namespace ctop::cli
