#pragma once

#include "engine/capture/recorder.h"

namespace ctop::cli {

/// Carries out one line of `record --control`, and returns the answer.
[[nodiscard]] Result<std::string> obey(Recorder& recorder, std::string_view line);

} // namespace ctop::cli
