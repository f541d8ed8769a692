#pragma once

#include "engine/base/output_file.h"
#include "engine/session/blocks.h"
#include "engine/session/session.h"

#include <functional>
#include <map>
#include <stop_token>

namespace ctop {

/// Appends a growing session to a file or pipe, which it does not own.
class SessionWriter {
public:
    explicit SessionWriter(int fd) : fd_(fd) {}

    /// Writes what `session` has gained since the last call.
    [[nodiscard]] Result<> append(const Session& session, const std::stop_token& stop = {});

private:
    template <class Row, class Fields>
    void encode(BlockType type, std::span<const Row> rows, const Fields& fields);

    void encodeRenames(const Column<FrameName, FrameId>& names);

    int fd_;
    Column<FrameName, FrameId> namesWritten_;
    bool begun_ = false;
    std::map<BlockType, std::size_t> rowsWritten_;
    BlockEncoder encoder_;
    std::string pending_;
};

/// Writes a whole session. An earlier file of that name is replaced only once the new one is on disk.
[[nodiscard]] Result<> saveSession(const Session& session, const std::string& path,
                                   const std::stop_token& stop = {},
                                   OutputFile::Earlier earlier = OutputFile::Earlier::Replace);

} // namespace ctop
