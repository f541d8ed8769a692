#pragma once

#include "engine/session/session.h"

namespace ctop {

/// A session without what lies outside a range, and without the stacks that only that part had.
struct Trimmed {
    Session session;
    std::size_t intervalsDropped = 0; ///< From the front.
    std::vector<StackId> stacks;      ///< What has become of each that is kept.
};

/// Times and all ids but those of stacks and intervals stay as they are. The range is widened to whole
/// readings of the counters. `pinned` stacks are kept in any case.
[[nodiscard]] Trimmed trimmed(const Session& session, TimeRange range,
                              const std::vector<StackId>& pinned = {});

/// A range as a session of its own, whose time starts there.
[[nodiscard]] Session sliceOf(const Session& session, TimeRange range);

/// Where a flight recorder's data begins; 0 for any other session.
[[nodiscard]] Nanos keptFrom(const Session& session);

/// The memory that its rows take, without their texts.
[[nodiscard]] std::size_t memoryOf(const Session& session);
/// The part of that which trimming can give back.
[[nodiscard]] std::size_t timedMemoryOf(const Session& session);

} // namespace ctop
