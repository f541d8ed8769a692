#pragma once

#include "engine/events/config.h"
#include "engine/kernel/kernel.h"
#include "engine/session/session.h"

#include <map>

namespace ctop {

/// Polls what actions want to know of a thread but samples cannot hold: from its first sample on, about ten
/// times a second.
class FactPoller {
public:
    explicit FactPoller(Session& session) : session_(session) {}

    void onSample(ThreadId thread, const ActionConfig& action);
    void poll(Kernel& kernel);

private:
    using Facts = std::map<Fact, std::int64_t>;

    struct Polled {
        ActionConfig wanted;
        Nanos last = 0;
        Facts facts{};
    };

    [[nodiscard]] static std::optional<Facts> read(Kernel& kernel, TaskRef thread,
                                                   const ActionConfig& wanted);

    Session& session_;
    std::map<ThreadId, Polled> threads_;
};

} // namespace ctop
