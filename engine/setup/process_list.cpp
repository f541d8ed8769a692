#include "engine/setup/process_list.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/kernel/procfs.h"

#include <pwd.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>

namespace ctop {

const std::string& ProcessList::userName(uid_t user) {
    const auto [entry, isNew] = users_.try_emplace(user);
    if (isNew) {
        passwd account{};
        passwd* found = nullptr;
        std::array<char, 4096> buffer{};
        ::getpwuid_r(user, &account, buffer.data(), buffer.size(), &found);
        entry->second = found != nullptr ? found->pw_name : std::to_string(user);
    }
    return entry->second;
}

std::vector<ProcessInfo> ProcessList::refresh() {
    constexpr std::size_t longestCommandLine = 1024;
    std::vector<ProcessInfo> processes;
    std::map<pid_t, Seen> seen;
    for (const pid_t pid : listProcessIds()) {
        const std::string folder = fmt::format("/proc/{}", pid);
        const auto stat = readProcessStat(pid);
        struct stat owner {};
        if (!stat || stat->kernelThread || (stat->state == 'Z' && stat->threads <= 1) ||
            ::stat(folder.c_str(), &owner) != 0) {
            continue;
        }
        const auto file = openFile(folder + "/cmdline");
        std::string commandLine = file ? readUpTo(file->get(), longestCommandLine).value_or("") : "";
        std::ranges::replace_if(
            commandLine, [](char letter) { return letter == '\0' || letter == '\n'; }, ' ');

        // The process's own clock is exact, where its stat file counts in hundredths of a second.
        clockid_t clock{};
        const Nanos cpuTime = ::clock_getcpuclockid(pid, &clock) == 0 ? now(clock) : stat->cpuTime;
        const Seen& current = seen[pid] = {stat->startedSinceBoot, cpuTime, now()};
        std::optional<double> share;
        if (const auto before = seen_.find(pid);
            before != seen_.end() && before->second.started == current.started) {
            share = std::max(0.0, toSeconds(cpuTime - before->second.cpuTime) /
                                      toSeconds(current.time - before->second.time));
        }
        processes.push_back({pid, stat->name, std::string(trim(commandLine)), userName(owner.st_uid),
                             owner.st_uid == ::geteuid(), stat->threads, stat->residentBytes, share});
    }
    seen_ = std::move(seen);
    return processes;
}

} // namespace ctop
