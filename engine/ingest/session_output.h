#pragma once

#include "engine/base/output_file.h"
#include "engine/session/session_writer.h"

#include <optional>

namespace ctop {

/// How much of a recording a flight recorder keeps.
struct Retention {
    std::optional<Nanos> time{};
    std::optional<std::size_t> bytes{};

    explicit operator bool() const { return time || bytes; }
    /// From when on to keep a session. Without `exact`, it is left to grow by a quarter first.
    [[nodiscard]] std::optional<Nanos> cutOf(const Session& session, bool exact) const;
    /// Just that much, as a whole session.
    [[nodiscard]] Session excerptOf(const Session& session) const;
};

/// Keeps a file or pipe up to date with a recording.
class SessionOutput {
public:
    SessionOutput(std::optional<OutputFile> file, Retention retention);

    /// A session that has dropped its oldest part replaces the file.
    [[nodiscard]] Result<> update(const Session& session);
    /// Writes what there is to the first free name of NAME-1.ctop, NAME-2.ctop and so on, and returns that.
    [[nodiscard]] Result<std::string> saveCopy(const Session& session) const;

private:
    std::optional<OutputFile> file_;
    Retention retention_;
    std::optional<SessionWriter> writer_;
    Nanos keptFrom_ = 0;
    Nanos nextWrite_ = 0;
};

} // namespace ctop
