#include "engine/session/session_writer.h"

#include "engine/base/files.h"
#include "engine/base/output_file.h"
#include "engine/session/row_codec.h"

namespace ctop {

template <class Row, class Fields>
void SessionWriter::encode(BlockType type, std::span<const Row> rows, const Fields& fields) {
    for (std::size_t count = std::min(rows.size(), largestBlockRows); !rows.empty();
         count = std::min(count, rows.size())) {
        const Block block{.type = type, .payload = schema::encodeRows(rows.first(count), fields)};
        if (block.payload.size() > largestBlockBytes && count > 1) {
            count /= 2;
        } else {
            encoder_.append(block, pending_);
            rows = rows.subspan(count);
        }
    }
}

void SessionWriter::encodeRenames(const Column<FrameName, FrameId>& names) {
    std::vector<schema::Rename> renames;
    for (std::size_t frame = names.continues(namesWritten_) ? namesWritten_.size() : 0;
         frame < namesWritten_.size(); ++frame) {
        if (const FrameName& name = names.at(frame); name != namesWritten_.at(frame)) {
            renames.push_back({static_cast<FrameId>(frame), name.function, name.place});
        }
    }
    encode(BlockType::Renames, std::span<const schema::Rename>(renames), schema::renameFields);
    namesWritten_ = names;
}

Result<> SessionWriter::append(const Session& session, const std::stop_token& stop) {
    if (!std::exchange(begun_, true)) {
        pending_ = fileSignature;
        encode(BlockType::Origin, std::span(&session.origin, 1), schema::originFields);
    }
    Result<> outcome;
    const auto flush = [&] {
        outcome = stop.stop_requested() ? failWith(ECANCELED, "Cannot write") : writeAll(fd_, pending_);
        pending_.clear();
    };
    schema::forEachTable([&](BlockType type, auto table, const auto& fields) {
        const auto& column = session.*table;
        using Row = std::ranges::range_value_t<decltype(column)>;
        std::vector<Row> rows;
        for (std::size_t& written = rowsWritten_[type]; outcome && written < column.size(); rows.clear()) {
            while (written < column.size() && rows.size() < largestBlockRows) {
                rows.push_back(column.at(written++));
            }
            encode(type, std::span<const Row>(rows), fields);
            if (rows.size() == largestBlockRows) {
                flush();
            }
        }
    });
    if (outcome) {
        encodeRenames(session.frameNames);
        const schema::Progress progress{session.duration, session.complete};
        encode(BlockType::Progress, std::span(&progress, 1), schema::progressFields);
        flush();
    }
    return outcome;
}

Result<> saveSession(const Session& session, const std::string& path, const std::stop_token& stop,
                     OutputFile::Earlier earlier) {
    auto file = OutputFile::create(path);
    if (!file) {
        return fail(file.error());
    }
    if (const auto written = SessionWriter(file->fd()).append(session, stop); !written) {
        return failWith(written.error().code, "Cannot write {}", path);
    }
    return file->commit(earlier);
}

} // namespace ctop
