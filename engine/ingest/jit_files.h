#pragma once

#include "engine/base/clock.h"
#include "engine/base/descriptor.h"

#include <optional>
#include <string>
#include <vector>

/// The two kinds of file in which JIT compilers name their code. Both are read as they grow, and neither is
/// trusted.
namespace ctop {

struct JitSymbol {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    std::string name;
    std::optional<Nanos> time{}; ///< When the code came, on the kernel's clock.
    std::uint64_t movedFrom = 0; ///< If set, it keeps the name that it had there.
};

/// Lines of "START SIZE NAME".
class PerfMapReader {
public:
    /// Those that have been added. A file that has been rewritten is read anew.
    [[nodiscard]] std::vector<JitSymbol> readMore(const Descriptor& file);

private:
    std::size_t offset_ = 0;
    std::string lastBytes_;
};

class JitDumpReader {
public:
    [[nodiscard]] std::vector<JitSymbol> readMore(const Descriptor& file);

private:
    std::size_t offset_ = 0;
    bool timed_ = false;
};

} // namespace ctop
