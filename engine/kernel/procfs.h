#pragma once

#include "engine/base/clock.h"

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ctop {

struct TaskStat {
    std::string name;
    char state = '?';
    pid_t parent = 0;
    bool kernelThread = false;
    bool exiting = false;
    Nanos cpuTime = 0;
    int threads = 0;
    Nanos startedSinceBoot = 0;
    std::uint64_t residentBytes = 0;
    int lastCpu = 0;
    Nanos systemTime = 0; ///< Part of `cpuTime`.
    int priority = 0;
    std::int64_t minorFaults = 0;
    std::int64_t majorFaults = 0;
};

/// An executable mapping of a process.
struct CodeMapping {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    std::uint64_t fileOffset = 0;
    std::uint64_t inode = 0; ///< The kernel gives either this...
    std::string buildId;     ///< ...or this, in hexadecimal.
    std::string path;
};

[[nodiscard]] std::optional<TaskStat> parseTaskStat(std::string_view text);
[[nodiscard]] std::vector<CodeMapping> parseCodeMappings(std::string_view maps);
/// The value of one "Name:\tvalue" line of a status file.
[[nodiscard]] std::string_view statusField(std::string_view status, std::string_view name);

/// What a task calls itself in its own pid namespace, from the field "NSpid" or "NStgid"; 0 if unknown.
[[nodiscard]] pid_t innermostId(std::string_view status, std::string_view field);

/// Where the cgroup hierarchy with this controller is mounted: a legacy one if there is one, else the unified
/// one.
[[nodiscard]] std::string cgroupRoot(std::string_view controller);
[[nodiscard]] std::optional<TaskStat> readProcessStat(pid_t pid);
[[nodiscard]] std::optional<TaskStat> readThreadStat(pid_t tid);
/// Empty if the thread is gone.
[[nodiscard]] std::string readThreadName(pid_t tid);
[[nodiscard]] std::optional<pid_t> processOfThread(pid_t tid);
/// Sorted.
[[nodiscard]] std::vector<pid_t> listProcessIds();
[[nodiscard]] std::vector<pid_t> listThreadIds(pid_t pid);

} // namespace ctop
