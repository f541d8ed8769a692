#include "engine/setup/target_check.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/kernel/procfs.h"

#include <algorithm>
#include <filesystem>

namespace ctop {
namespace {

Result<> checkTask(pid_t id, bool wantProcess) {
    const auto stat = id > 0 ? readThreadStat(id) : std::nullopt;
    if (!stat || (stat->state == 'Z' && (stat->threads <= 1 || !wantProcess))) {
        return fail(
            "{} It may have exited; check the number with ps.",
            fmt::format(fmt::runtime(wantProcess ? "There is no process {}." : "There is no thread {}."),
                        id));
    }
    if (const pid_t pid = processOfThread(id).value_or(id); wantProcess && pid != id) {
        return fail("{} is a thread of process {}. Choose that process, or record the thread alone.", id,
                    pid);
    }
    return {};
}

} // namespace

Result<std::string> findProgram(const Command& command) {
    namespace fs = std::filesystem;
    if (command.arguments.empty() || command.arguments.front().empty()) {
        return fail("Name a program to launch.");
    }
    const std::string& name = command.arguments.front();
    std::error_code error;
    if (!command.folder.empty() && !fs::is_directory(command.folder, error)) {
        return fail("Cannot launch {} in {}: there is no such folder. Choose another.", name, command.folder);
    }
    const char* ourPath = std::getenv("PATH");
    std::string searched = ourPath != nullptr ? ourPath : "/usr/bin:/bin";
    for (const std::string& setting : command.environment) {
        searched = setting.starts_with("PATH=") ? setting.substr(5) : searched;
    }
    const bool isPath = name.find('/') != std::string::npos;
    bool exists = false;
    for (std::string_view folders = isPath ? std::string_view(".") : searched; !folders.empty();) {
        const fs::path candidate =
            fs::absolute(fs::path(command.folder) / takeUntil(folders, ':') / name, error);
        if (fs::is_regular_file(candidate, error) && ::access(candidate.c_str(), X_OK) == 0) {
            return candidate.string();
        }
        exists = exists || fs::exists(candidate, error);
    }
    if (exists) {
        return fail("Cannot launch {}: it is not an executable file. Check its permissions.", name);
    }
    return fail("Cannot launch {}: there is no such program{}. Check its name, or give its full path.", name,
                isPath ? "" : " in PATH");
}

Result<Descriptor> openCgroup(const std::string& name) {
    const std::string root = cgroupRoot("perf_event");
    auto folder = openFile(name.starts_with(root) ? name : root + "/" + name, O_RDONLY | O_DIRECTORY);
    if (root.empty() || !folder) {
        return fail("There is no cgroup {}. Give its path below {}.", name,
                    root.empty() ? "a mounted cgroup tree" : root);
    }
    return folder;
}

std::vector<std::string> listCgroups() {
    namespace fs = std::filesystem;
    const std::string root = cgroupRoot("perf_event");
    std::vector<std::string> names;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
        if (entry->is_directory(error)) {
            names.push_back(entry->path().native().substr(root.size()));
        }
    }
    std::ranges::sort(names);
    return names;
}

Result<> checkTarget(const Target& target) {
    if (target.kind == Target::Kind::Command) {
        return findProgram(target.command).map([](const std::string&) {});
    }
    if (target.kind == Target::Kind::Cgroup) {
        return openCgroup(target.cgroup).map([](const Descriptor&) {});
    }
    for (const pid_t id : target.ids) {
        if (auto checked = checkTask(id, target.kind == Target::Kind::Processes); !checked) {
            return checked;
        }
    }
    return {};
}

std::string describe(const Target& target) {
    std::vector<std::string> parts;
    switch (target.kind) {
    case Target::Kind::Command:
        std::ranges::transform(target.command.arguments, std::back_inserter(parts), shellQuoted);
        return fmt::to_string(fmt::join(parts, " "));
    case Target::Kind::Cpus:
        return target.cpus.empty() ? "Whole system" : "CPUs " + formatNumberList(target.cpus);
    case Target::Kind::Cgroup:
        return "cgroup " + target.cgroup;
    default:
        for (const pid_t id : target.ids) {
            parts.push_back(fmt::format("{} ({}{})", readThreadName(id),
                                        target.kind == Target::Kind::Threads ? "thread " : "", id));
        }
        return fmt::to_string(fmt::join(parts, ", "));
    }
}

std::vector<std::string> targetArguments(const Target& target) {
    std::vector<std::string> words;
    const auto addIf = [&](bool wanted, std::initializer_list<std::string> more) {
        if (wanted) {
            words.insert(words.end(), more);
        }
    };
    addIf(!target.descendants, {"--no-descendants"});
    addIf(target.includeIdle, {"--include-idle"});
    addIf(target.kind == Target::Kind::Cpus && target.cpus.empty(), {"-a"});
    addIf(!target.cpus.empty(), {"-C", formatNumberList(target.cpus)});
    addIf(target.kind == Target::Kind::Cgroup, {"-G", target.cgroup});
    addIf(target.kind == Target::Kind::Processes || target.kind == Target::Kind::Threads,
          {target.kind == Target::Kind::Threads ? "-t" : "-p",
           target.ids.empty() ? "PID" : fmt::to_string(fmt::join(target.ids, ","))});
    addIf(target.kind == Target::Kind::Command, {"--"});
    std::ranges::copy(target.command.arguments, std::back_inserter(words));
    return words;
}

std::string recordCommandLine(const Config& config, const Target& target) {
    std::vector<std::string> words{"countertop-cli", "record", "-o", "session.ctop"};
    std::ranges::copy(toArguments(config), std::back_inserter(words));
    std::ranges::copy(targetArguments(target), std::back_inserter(words));
    std::ranges::transform(words, words.begin(), shellQuoted);
    return fmt::to_string(fmt::join(words, " "));
}

} // namespace ctop
