#pragma once

#include "engine/base/descriptor.h"
#include "engine/base/result.h"
#include "engine/session/session.h"

#include <functional>
#include <mutex>
#include <optional>

namespace ctop {

/// Follows a session that is being written to a pipe, on a thread of its own. Whatever ends the stream, all
/// that arrived is kept.
class SessionStream {
public:
    struct State {
        Snapshot session{}; ///< Null until there is something to show.
        bool ended = false;
        std::optional<Error> failure{}; ///< If what came was no session.
    };

    /// `name` is for messages. `keep` gets each new state, on the stream's thread.
    SessionStream(Descriptor input, std::string name, std::function<void(const Session&)> keep);
    SessionStream(const SessionStream&) = delete;
    SessionStream& operator=(const SessionStream&) = delete;
    ~SessionStream();

    [[nodiscard]] State state() const;
    /// Reads no further than the next block.
    void stop();

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

} // namespace ctop
