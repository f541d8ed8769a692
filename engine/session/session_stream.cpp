#include "engine/session/session_stream.h"

#include "engine/session/session_reader.h"

#include <thread>

namespace ctop {

struct SessionStream::Shared {
    std::mutex mutex;
    State state;
    std::stop_source stop;
};

SessionStream::SessionStream(Descriptor input, std::string name, std::function<void(const Session&)> keep)
    : shared_(std::make_shared<Shared>()) {
    // Nothing can interrupt its read, so nobody waits for the thread. It ends with the stream.
    std::thread([shared = shared_, file = std::move(input), title = std::move(name),
                 store = std::move(keep)] {
        const auto whole =
            readSession(file, title, shared->stop.get_token(), {}, [&](const Snapshot& session) {
                store(*session);
                const std::scoped_lock lock(shared->mutex);
                shared->state.session = shared->state.ended ? shared->state.session : session;
            });
        if (whole) {
            store(**whole);
        }
        const std::scoped_lock lock(shared->mutex);
        if (!shared->state.ended) {
            shared->state = {whole.value_or(shared->state.session), true,
                             whole ? std::nullopt : std::optional(whole.error())};
        }
    }).detach();
}

SessionStream::~SessionStream() {
    stop();
}

SessionStream::State SessionStream::state() const {
    const std::scoped_lock lock(shared_->mutex);
    return shared_->state;
}

void SessionStream::stop() {
    shared_->stop.request_stop();
    const std::scoped_lock lock(shared_->mutex);
    shared_->state.ended = true;
}

} // namespace ctop
