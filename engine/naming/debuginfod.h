#pragma once

#include "engine/base/result.h"
#include "engine/naming/symbol_search.h"

namespace ctop {

/// Whether the user has named servers in DEBUGINFOD_URLS. Nothing is ever asked of any other.
[[nodiscard]] bool debuginfodConfigured();

enum class DownloadKind { DebugFile, Code };

/// The path of the file in debuginfod's cache. `module` is for showing progress.
[[nodiscard]] Result<std::string> download(DownloadKind kind, const std::string& buildId,
                                           const std::string& module, DownloadProgress& progress);

} // namespace ctop
