#pragma once

#include "engine/base/result.h"
#include "engine/naming/symbol_search.h"
#include "engine/session/session.h"

#include <functional>
#include <stop_token>

namespace ctop {

struct ImportOptions {
    SymbolSearch search{};
    std::string kallsyms{}; ///< The path of the recorded kernel's symbols.
    std::stop_token stop{};
    std::function<void(double)> progress{}; ///< Gets the share read, from 0 to 1.
};

/// Reads a session, perf.data, `perf script` text, folded stacks or a pprof profile, told apart by their
/// contents. Other tools' files may be gzipped. "-" is standard input.
[[nodiscard]] Result<Snapshot> importFile(const std::string& path, const ImportOptions& options = {});

/// Whether a file starts as a session does.
[[nodiscard]] bool isSessionFile(const std::string& path);

} // namespace ctop
