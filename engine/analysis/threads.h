#pragma once

#include "engine/session/session.h"

namespace ctop {

struct ThreadInfo {
    std::int32_t tid = 0;
    std::int32_t pid = 0;
    ProcessId process{};
    TimeRange life;
    std::vector<std::string> names{}; ///< Oldest first.
    std::vector<Nanos> namedAt{};

    [[nodiscard]] std::string name() const { return names.empty() ? "" : names.back(); }
    [[nodiscard]] std::string nameAt(Nanos time) const;
};

/// By ThreadId.
[[nodiscard]] std::vector<ThreadInfo> describeThreads(const Session& session);
/// By ProcessId: the name of the main thread or, failing that, of the first one seen.
[[nodiscard]] std::vector<std::string> processNames(const Session& session,
                                                    const std::vector<ThreadInfo>& threads);

/// When access was unlocked; the end of time if it never was.
[[nodiscard]] Nanos unlockedAt(const Session& session);

} // namespace ctop
