#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace ctop {

struct Command {
    std::vector<std::string> arguments;
    std::string folder{};
    std::vector<std::string> environment{}; ///< NAME=VALUE, on top of our own.
    /// Where its output goes; -1 leaves it our terminal. With a descriptor it gets no input, and a process
    /// group of its own.
    int output = -1;
};

/// Whom to measure.
struct Target {
    enum class Kind { Processes, Threads, Command, Cpus, Cgroup };

    Kind kind = Kind::Processes;
    std::vector<pid_t> ids{};
    Command command{};
    bool descendants = true;
    std::vector<int> cpus{}; ///< Empty for all.
    std::string cgroup{};
    bool includeIdle = false;

    [[nodiscard]] bool isSameAs(const Target& other) const {
        return kind == other.kind && ids == other.ids && command.arguments == other.command.arguments &&
               cpus == other.cpus && cgroup == other.cgroup;
    }
    [[nodiscard]] bool watchesCpus() const { return kind == Kind::Cpus || kind == Kind::Cgroup; }
};

} // namespace ctop
