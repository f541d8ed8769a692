#include "app/cli/commands.h"
#include "engine/base/text.h"
#include "engine/session/session_reader.h"

#include <filesystem>

namespace ctop::cli {

Result<> checkSpared(const std::string& input, const std::string& output) {
    std::error_code unknown;
    if (std::filesystem::equivalent(input, output, unknown) ||
        std::filesystem::equivalent(input, output + ".old", unknown)) {
        return fail("That would overwrite {}. Choose another name after -o.", input);
    }
    return {};
}

Result<Snapshot> openSession(const std::string& path) {
    auto session = loadSession(path);
    if (session && !(*session)->complete) {
        fmt::print(stderr, "warning: {}\n", (*session)->notices.back().text);
    }
    return session.map_error([](const Error& error) { return Error{error.message}; });
}

Result<Selection> selectionOf(const Session& session, const SelectionOptions& options) {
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
    for (const auto& [kind, name] : options.filters) {
        const bool known =
            kind == StackFilter::Kind::CollapseModule
                ? std::ranges::any_of(session.modules,
                                      [&wanted = name](const Module& each) {
                                          return each.path == wanted || each.fileName() == wanted;
                                      })
                : name.empty() || std::ranges::count(session.functions, name, &Function::name) > 0;
        if (!known) {
            fmt::print(stderr, "warning: the session has no \"{}\". See its names with --format functions.\n",
                       name);
        }
    }
    selection.inKernel = options.inKernel;
    selection.filters = options.filters;
    return selection;
}

Result<Cost> costOf(const Session& session, const SelectionOptions& options) {
    std::vector<std::string> names;
    for (auto [name, cost] : costsOf(session)) {
        const bool byEvent = cost.kind == Cost::Kind::Sampled &&
                             sameIgnoringCase(session.sources[cost.source].event, options.event);
        if (options.event.empty() || sameIgnoringCase(name, options.event) || byEvent) {
            cost.weight = options.weight;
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
    return fail("{} has no stacks of \"{}\". It has: {}.", options.sessionPath, options.event,
                fmt::join(names, ", "));
}

} // namespace ctop::cli
