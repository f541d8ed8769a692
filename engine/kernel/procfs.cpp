#include "engine/kernel/procfs.h"

#include "engine/base/files.h"
#include "engine/base/text.h"

#include <algorithm>
#include <array>

namespace ctop {
namespace {

std::vector<pid_t> numberedEntries(const std::string& folder) {
    std::vector<pid_t> ids;
    for (const std::string& name : listFolder(folder)) {
        if (const auto id = parseNumber<pid_t>(name)) {
            ids.push_back(*id);
        }
    }
    std::ranges::sort(ids);
    return ids;
}

} // namespace

std::optional<TaskStat> parseTaskStat(std::string_view text) {
    // The name may hold spaces and brackets, so the fields start after the last bracket.
    const std::size_t open = text.find('(');
    const std::size_t close = text.rfind(") ");
    if (open == std::string_view::npos || close == std::string_view::npos || close < open) {
        return std::nullopt;
    }
    std::string_view rest = text.substr(close + 2);
    std::array<std::string_view, 40> fields; // Numbered as in proc(5).
    for (std::size_t field = 3; field < fields.size(); ++field) {
        fields[field] = takeWord(rest);
    }
    if (fields.back().empty()) {
        return std::nullopt;
    }
    const auto number = [&](std::size_t field) { return parseNumber<Nanos>(fields[field]).value_or(0); };
    constexpr Nanos exitingFlag = 0x4;
    constexpr Nanos kernelThreadFlag = 0x200000;
    const Nanos tick = second / ::sysconf(_SC_CLK_TCK);
    return TaskStat{.name = std::string(text.substr(open + 1, close - open - 1)),
                    .state = fields[3].front(),
                    .parent = static_cast<pid_t>(number(4)),
                    .kernelThread = (number(9) & kernelThreadFlag) != 0,
                    .exiting = (number(9) & exitingFlag) != 0,
                    .cpuTime = (number(14) + number(15)) * tick,
                    .threads = static_cast<int>(number(20)),
                    .startedSinceBoot = number(22) * tick,
                    .residentBytes = static_cast<std::uint64_t>(number(24) * ::getpagesize()),
                    .lastCpu = static_cast<int>(number(39)),
                    .systemTime = number(15) * tick,
                    .priority = static_cast<int>(number(18)),
                    .minorFaults = number(10),
                    .majorFaults = number(12)};
}

std::vector<CodeMapping> parseCodeMappings(std::string_view maps) {
    const auto hex = [](std::string_view text) { return parseNumber<std::uint64_t>(text, 16).value_or(0); };
    std::vector<CodeMapping> mappings;
    while (!maps.empty()) {
        std::string_view line = takeUntil(maps, '\n');
        std::string_view range = takeWord(line);
        if (takeWord(line).find('x') == std::string_view::npos) {
            continue;
        }
        CodeMapping& mapping = mappings.emplace_back();
        mapping.start = hex(takeUntil(range, '-'));
        mapping.end = hex(range);
        mapping.fileOffset = hex(takeWord(line));
        takeWord(line); // The device differs from stat's on overlayfs and btrfs, so it identifies nothing.
        mapping.inode = parseNumber<std::uint64_t>(takeWord(line)).value_or(0);
        mapping.path = trim(line);
    }
    return mappings;
}

std::string_view statusField(std::string_view status, std::string_view name) {
    while (!status.empty()) {
        std::string_view line = takeUntil(status, '\n');
        if (takeUntil(line, ':') == name) {
            return trim(line);
        }
    }
    return {};
}

pid_t innermostId(std::string_view status, std::string_view field) {
    const std::string_view ids = statusField(status, field);
    return parseNumber<pid_t>(ids.substr(ids.rfind('\t') + 1)).value_or(0);
}

std::string cgroupRoot(std::string_view controller) {
    const std::string mounts = readFile("/proc/self/mounts").value_or("");
    std::string_view unified;
    for (std::string_view rest = mounts; !rest.empty();) {
        std::string_view line = takeUntil(rest, '\n');
        takeWord(line);
        const std::string_view folder = takeWord(line);
        const std::string_view type = takeWord(line);
        if (type == "cgroup" && line.find(controller) != std::string_view::npos) {
            return std::string(folder);
        }
        unified = type == "cgroup2" && unified.empty() ? folder : unified;
    }
    return std::string(unified);
}

std::optional<TaskStat> readProcessStat(pid_t pid) {
    return parseTaskStat(readFile(fmt::format("/proc/{}/stat", pid)).value_or(""));
}

std::optional<TaskStat> readThreadStat(pid_t tid) {
    return parseTaskStat(readFile(fmt::format("/proc/{0}/task/{0}/stat", tid)).value_or(""));
}

std::string readThreadName(pid_t tid) {
    std::string name = readFile(fmt::format("/proc/{}/comm", tid)).value_or("");
    if (!name.empty()) {
        name.pop_back();
    }
    return name;
}

std::optional<pid_t> processOfThread(pid_t tid) {
    return parseNumber<pid_t>(
        statusField(readFile(fmt::format("/proc/{}/status", tid)).value_or(""), "Tgid"));
}

std::vector<pid_t> listProcessIds() {
    return numberedEntries("/proc");
}

std::vector<pid_t> listThreadIds(pid_t pid) {
    return numberedEntries(fmt::format("/proc/{}/task", pid));
}

} // namespace ctop
