#pragma once

#include "engine/base/clock.h"

#include <sys/types.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ctop {

struct ProcessInfo {
    pid_t pid = 0;
    std::string name;
    std::string commandLine;
    std::string user;
    bool ours = false;
    int threads = 0;
    std::uint64_t residentBytes = 0;
    std::optional<double> cpuShare; ///< 1 is one whole CPU. Empty until it has been seen twice.
};

/// Lists the user-space processes, with their use of the CPU since the last listing.
class ProcessList {
public:
    [[nodiscard]] std::vector<ProcessInfo> refresh();

private:
    struct Seen {
        Nanos started = 0;
        Nanos cpuTime = 0;
        Nanos time = 0;
    };

    const std::string& userName(uid_t user);

    std::map<pid_t, Seen> seen_;
    std::map<uid_t, std::string> users_;
};

} // namespace ctop
