#pragma once

#include "engine/kernel/kernel.h"

#include <mutex>

namespace ctop {

/// Tracepoints, and uprobes made into tracepoints. The kernel's uprobe PMU is no use to us: its events cannot
/// be inherited, so they would miss new threads.
class Tracefs {
public:
    ~Tracefs() { releaseUprobes(); }

    [[nodiscard]] Result<Descriptor> open(std::string_view name, TracepointFile file);
    [[nodiscard]] Result<std::uint64_t> defineUprobe(int file, std::uint64_t offset, bool onReturn);
    void releaseUprobes();

private:
    Result<Descriptor> openInside(const std::string& path, int flags);
    Result<> command(const std::string& line);
    void removeOrphans();

    std::recursive_mutex mutex_;
    Descriptor root_;
    std::vector<std::string> uprobes_;
};

} // namespace ctop
