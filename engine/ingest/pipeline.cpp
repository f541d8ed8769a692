#include "engine/ingest/pipeline.h"

#include "engine/ingest/session_builder.h"
#include "engine/naming/frame_namer.h"

namespace ctop {
namespace {

constexpr Nanos publishEvery = 90 * millisecond;

} // namespace

struct Pipeline::Draft {
    Session session;
    NamingInput naming;
    bool copyWanted = false;
};

Pipeline::Pipeline(Origin origin, SymbolSearch search, Retention retention, std::optional<OutputFile> output,
                   std::function<void(Error)> onWriteFailure)
    : search_(std::move(search)), retention_(retention), output_(std::move(output), retention),
      builder_([this, start = std::move(origin)] { build(start); }),
      publisher_([this, report = std::move(onWriteFailure)] { publish(report); }) {}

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
    const auto offer = [&](bool complete, bool copyWanted) {
        auto draft = std::make_unique<Draft>(Draft{builder.session(), builder.naming()});
        draft->session.complete = complete;
        const std::scoped_lock lock(mutex_);
        draft->copyWanted = copyWanted || (draft_ && draft_->copyWanted);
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
        if (now() >= nextOffer || batch.copyWanted) {
            if (const auto cut = retention_ ? retention_.cutOf(builder.session(), false) : std::nullopt) {
                builder.keepFrom(*cut);
            }
            offer(false, batch.copyWanted);
            nextOffer = now() + publishEvery;
        }
    }
    builder.finish();
    offer(true, false);
}

void Pipeline::publish(const std::function<void(Error)>& onWriteFailure) {
    pthread_setname_np(pthread_self(), "ctop-publish");
    FrameNamer namer(search_);
    std::unique_ptr<Draft> draft;
    for (bool complete = false; !complete;) {
        std::unique_lock lock(mutex_);
        // After the last draft, names may still be on their way.
        draftReady_.wait(lock, [&] { return draft_ != nullptr || (draft && draft->session.complete); });
        draft = draft_ ? std::move(draft_) : std::move(draft);
        lock.unlock();

        Session named = draft->session;
        namer.name(named, draft->naming, draft->session.complete);
        if (std::exchange(draft->copyWanted, false)) {
            const auto copy = output_.saveCopy(named);
            namer.tell({copy ? Severity::Note : Severity::Problem,
                        copy ? fmt::format("Saved a copy as {}.", *copy) : copy.error().message,
                        named.duration},
                       named);
        }
        named.complete = named.complete && !namer.busy();
        const auto snapshot = std::make_shared<const Session>(std::move(named));
        complete = snapshot->complete;
        lock.lock();
        published_ = snapshot;
        lock.unlock();

        if (const auto written = output_.update(*snapshot); !written) {
            onWriteFailure(written.error());
        }
    }
}

} // namespace ctop
