#pragma once

#include "engine/import/input.h"

/// One function for each format. Their errors finish the sentence "Cannot import FILE: ".
namespace ctop {

[[nodiscard]] Result<Session> importPerfData(Input& input, const ImportOptions& options);
[[nodiscard]] bool looksLikePerfScript(std::string_view start);
[[nodiscard]] Result<Session> importPerfScript(Input& input);
[[nodiscard]] Result<Session> importFolded(Input& input);
[[nodiscard]] Result<Session> importPprof(Input& input);

} // namespace ctop
