#include "engine/ingest/session_output.h"

#include "engine/session/slice.h"

#include <filesystem>

namespace ctop {

std::optional<Nanos> Retention::cutOf(const Session& session, bool exact) const {
    const Nanos from = keptFrom(session);
    const Nanos length = session.duration - from;
    Nanos kept = time && length > *time + (exact ? 0 : *time / 4 + second / 2) ? *time : length;
    // Cutting more often than this would cost more than it saves.
    if (const std::size_t now = bytes && length > second ? timedMemoryOf(session) : 0;
        bytes && now > *bytes) {
        kept = std::min(kept, std::max(second / 2, static_cast<Nanos>(0.75 * static_cast<double>(length) *
                                                                      static_cast<double>(*bytes) /
                                                                      static_cast<double>(now))));
    }
    // The reading that is still open will count all of its time, so its samples must stay.
    const Nanos lastReading =
        session.intervals.empty() ? from : session.intervals[session.intervals.size() - 1].end;
    const Nanos cut =
        std::min(session.duration - kept, session.counters.empty() ? session.duration : lastReading);
    return cut > from ? std::optional(cut) : std::nullopt;
}

Session Retention::excerptOf(const Session& session) const {
    Session excerpt = *this ? sliceOf(session, {cutOf(session, true).value_or(0)}) : session;
    excerpt.complete = true;
    return excerpt;
}

SessionOutput::SessionOutput(std::optional<OutputFile> file, Retention retention)
    : file_(std::move(file)), retention_(retention) {
    if (file_) {
        writer_.emplace(file_->fd());
    }
}

Result<> SessionOutput::update(const Session& session) {
    if (!writer_ || (!session.complete && now() < nextWrite_)) {
        return {};
    }
    // Someone may be watching at the other end of a pipe.
    nextWrite_ = now() + (file_->isRegular() ? 900 : 180) * millisecond;
    const bool last = session.complete && retention_;
    Result<> written;
    if (last || std::exchange(keptFrom_, keptFrom(session)) != keptFrom(session)) {
        written = OutputFile::create(file_->path()).and_then([&](OutputFile next) {
            writer_.emplace(next.fd());
            Result<> done = writer_->append(last ? retention_.excerptOf(session) : session).and_then([&] {
                return next.commit(OutputFile::Earlier::Replace);
            });
            if (done) {
                file_.emplace(std::move(next));
            }
            return done;
        });
    } else {
        written = writer_->append(session);
    }
    if (!written) {
        writer_.reset();
    }
    return written;
}

Result<std::string> SessionOutput::saveCopy(const Session& session) const {
    if (!file_ || !file_->isRegular()) {
        return fail("This recording is not written to a file, so there is no place for a copy.");
    }
    const std::string stem = std::filesystem::path(file_->path()).replace_extension();
    std::string path;
    std::error_code unknown;
    for (int number = 1; path.empty() || std::filesystem::exists(path, unknown); ++number) {
        path = fmt::format("{}-{}.ctop", stem, number);
    }
    return saveSession(retention_.excerptOf(session), path).map([&] { return path; });
}

} // namespace ctop
