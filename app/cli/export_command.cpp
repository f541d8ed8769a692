#include "app/cli/commands.h"
#include "engine/analysis/threads.h"
#include "engine/base/text.h"
#include "engine/formats/context_json.h"
#include "engine/formats/folded.h"
#include "engine/formats/summary.h"
#include "engine/session/session_reader.h"

#include <filesystem>
#include <fstream>
#include <iostream>

namespace ctop::cli {
namespace {

Result<Selection> selectionOf(const Session& session, const ExportOptions& options) {
    Selection selection;
    selection.time.begin = fromSeconds(options.fromSeconds.value_or(0));
    selection.time.end = options.toSeconds ? fromSeconds(*options.toSeconds) : selection.time.end;
    if (!options.cpus.empty()) {
        selection.cpus.emplace(options.cpus.begin(), options.cpus.end());
    }
    for (const int tid : options.tids) {
        std::set<ThreadId>& threads = selection.threads ? *selection.threads : selection.threads.emplace();
        if (std::ranges::count(session.threads, tid, &Thread::tid) == 0) {
            return fail("The session has no thread {}. See its threads with --format summary.", tid);
        }
        for (std::size_t index = 0; index < session.threads.size(); ++index) {
            if (session.threads.at(index).tid == tid) {
                threads.insert(static_cast<ThreadId>(index));
            }
        }
    }
    for (const std::string& name : options.labels) {
        const auto label = std::ranges::find(session.labels, name, &Label::name);
        if (label == session.labels.end()) {
            return fail("The session has no work label \"{}\". See its labels with --format summary.", name);
        }
        (selection.labels ? *selection.labels : selection.labels.emplace())
            .insert(static_cast<LabelId>(label.index));
    }
    return selection;
}

Result<Cost> costOf(const Session& session, const ExportOptions& options) {
    std::vector<std::string> names;
    for (auto [name, cost] : costsOf(session)) {
        const bool byEvent = cost.kind == Cost::Kind::Sampled &&
                             sameIgnoringCase(session.sources[cost.source].event, options.event);
        if (options.event.empty() || sameIgnoringCase(name, options.event) || byEvent) {
            cost.weight = options.weight;
            cost.byLabel = options.byLabel;
            for (auto state = row(ThreadState::Runnable); state <= row(ThreadState::Last); ++state) {
                cost.hidden |=
                    std::ranges::count(options.hiddenCauses, wordFor(static_cast<ThreadState>(state))) > 0
                        ? 1U << state
                        : 0;
            }
            return cost;
        }
        names.push_back(name);
    }
    if (names.empty()) {
        return fail(
            "The session has no call stacks: it was recorded with counters only. Use --format summary.");
    }
    return fail("The session has no stacks of \"{}\". It has: {}.", options.event, fmt::join(names, ", "));
}

Result<> writeStacks(const Session& session, const Selection& selection, const ExportOptions& options,
                     const std::function<std::ostream&()>& output) {
    return costOf(session, options).and_then([&](const Cost& cost) -> Result<> {
        if (cost.kind != Cost::Kind::Sampled &&
            (options.format == "samples" || cost.weight == Weight::Samples)) {
            return fail("That cost is not made of samples of its own. Export it as folded, by period.");
        }
        if (options.format == "samples") {
            writeSamples(session, selection,
                         options.event.empty() ? std::nullopt : std::optional(cost.source), output());
        } else {
            CallPaths paths;
            writeFolded(session, callTreeOf(session, paths, selection, cost), output());
        }
        return {};
    });
}

Result<> writeSummary(const Session& session, const Selection& selection, const ExportOptions& options,
                      const std::function<std::ostream&()>& output) {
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

} // namespace

int exportSession(const ExportOptions& options) {
    if (std::error_code unknown;
        std::filesystem::equivalent(options.sessionPath, options.outputPath, unknown)) {
        return report({"The export would overwrite the session. Choose another name after -o."});
    }
    const auto session = loadSession(options.sessionPath);
    const auto selection = session ? selectionOf(**session, options) : fail(session.error());
    if (!selection) {
        return report({selection.error().message});
    }
    if (!(*session)->complete) {
        fmt::print(stderr, "warning: {}\n", (*session)->notices.back().text);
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
        (options.format == "summary" ? writeSummary : writeStacks)(**session, *selection, options, output);
    if (written && !stream.flush()) {
        return report({fmt::format("Cannot write {}: {}.", toFile ? options.outputPath : "the output",
                                   errorText(errno))});
    }
    return written ? done : report(written.error());
}

} // namespace ctop::cli
