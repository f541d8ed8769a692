#pragma once

#include "tests/support/support.h"

namespace ctop::test {

struct Agreement {
    std::size_t compared = 0;
    Strings differing;
    std::size_t byBinutils = 0; ///< It differs there, but binutils has our chain of lines.
};

/// Asks eu-addr2line for the inlined functions, files and lines at up to `most` of the sampled addresses of a
/// session's most varied program.
[[nodiscard]] Agreement compareWithAddr2line(const Session& session, std::size_t most);

} // namespace ctop::test
