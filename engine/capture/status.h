#pragma once

#include "engine/capture/rings.h"
#include "engine/kernel/event_control.h"

namespace ctop {

enum class ReservationId : std::uint32_t {};
enum class ReservationState { Reserved, Running, Stopped, Failed };

struct EventValue {
    std::uint64_t value = 0; ///< Raw, from where the user last set it.
    std::map<int, Reading> byCpu;
};

struct ReservationStatus {
    ReservationId id{};
    ReservationState state = ReservationState::Reserved;
    std::string failure;
    bool followsTarget = true; ///< Its scope is the recording's.
    std::string scope;         ///< In words.
    std::shared_ptr<const Plan> plan;
    std::vector<EventValue> values; ///< By the plan's events.
};

struct EngineStatistics {
    RingStatistics rings;
    CallCounts systemCalls;
    Nanos ownCpuTime = 0; ///< Of this whole process, since the recording began.
    Nanos elapsed = 0;
};

struct RecorderStatus {
    enum class Phase { Starting, Recording, Paused, Finishing, Finished };

    Phase phase = Phase::Starting;
    bool started = false;         ///< There is, or will be, a session.
    std::optional<Error> failure; ///< Why it did not start, or ended early.
    std::string ending;           ///< Why it ended by itself.
    Target target;                ///< With the processes attached now.
    std::vector<ReservationStatus> reservations;
    EngineStatistics statistics;
};

} // namespace ctop
