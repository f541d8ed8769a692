#include "engine/ingest/pipeline.h"

#include "engine/ingest/session_builder.h"
#include "engine/naming/frame_namer.h"
#include "engine/session/session_writer.h"

namespace ctop {
namespace {

constexpr Nanos publishEvery = 90 * millisecond;
constexpr Nanos writeEvery = 900 * millisecond;

} // namespace

struct Pipeline::Draft {
    Session session;
    NamingInput naming;
};

Pipeline::Pipeline(Origin origin, SymbolSearch search, int output, std::function<void(Error)> onWriteFailure)
    : search_(std::move(search)), builder_([this, start = std::move(origin)] { build(start); }),
      publisher_([this, output, report = std::move(onWriteFailure)] { publish(output, report); }) {}

Pipeline::~Pipeline() {
    finish();
}

void Pipeline::finish() {
    queue_.close();
    builder_ = {};
    publisher_ = {};
}

Snapshot Pipeline::snapshot() const {
    const std::scoped_lock lock(mutex_);
    return published_;
}

std::set<SourceId> Pipeline::exhausted() const {
    const std::scoped_lock lock(mutex_);
    return exhausted_;
}

void Pipeline::build(Origin origin) {
    pthread_setname_np(pthread_self(), "ctop-ingest");
    SessionBuilder builder(std::move(origin));
    const auto offer = [&](bool complete) {
        auto draft = std::make_unique<Draft>(Draft{builder.session(), builder.naming()});
        draft->session.complete = complete;
        const std::scoped_lock lock(mutex_);
        draft_ = std::move(draft);
        draftReady_.notify_one();
    };

    Nanos nextOffer = 0;
    for (Batch batch; queue_.pop(batch);) {
        builder.add(batch);
        if (!builder.exhausted().empty()) {
            const std::scoped_lock lock(mutex_);
            exhausted_ = builder.exhausted();
        }
        if (now() >= nextOffer) {
            offer(false);
            nextOffer = now() + publishEvery;
        }
    }
    builder.finish();
    offer(true);
}

void Pipeline::publish(int output, const std::function<void(Error)>& onWriteFailure) {
    pthread_setname_np(pthread_self(), "ctop-publish");
    FrameNamer namer(search_);
    std::unique_ptr<Draft> draft;
    SessionWriter writer(output);
    bool writing = output >= 0;
    Nanos nextWrite = 0;
    for (bool complete = false; !complete;) {
        std::unique_lock lock(mutex_);
        // After the last draft, names may still be on their way.
        draftReady_.wait(lock, [&] { return draft_ != nullptr || (draft && draft->session.complete); });
        draft = draft_ ? std::move(draft_) : std::move(draft);
        lock.unlock();

        Session named = draft->session;
        namer.name(named, draft->naming, draft->session.complete);
        named.complete = named.complete && !namer.busy();
        const auto snapshot = std::make_shared<const Session>(std::move(named));
        complete = snapshot->complete;
        lock.lock();
        published_ = snapshot;
        lock.unlock();

        if (writing && (complete || now() >= nextWrite)) {
            nextWrite = now() + writeEvery;
            if (const auto written = writer.append(*snapshot); !written) {
                writing = false;
                onWriteFailure(written.error());
            }
        }
    }
}

} // namespace ctop
