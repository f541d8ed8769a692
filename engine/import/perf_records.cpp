#include "engine/import/perf_records.h"

#include <zstd.h>

#include <bit>

namespace ctop {
namespace {

enum PerfsOwn : std::uint32_t {
    FirstOwn = 64,
    TracingData = 66,
    RoundFinished = 68,
    TraceData = 71,
    Packed = 81,
    PackedWithSize = 83
};
constexpr std::size_t chunkBytes = std::size_t{512} << 10U;
constexpr std::size_t mostWaitingBytes = std::size_t{256} << 20U;

} // namespace

std::string_view PerfRecords::Buffer::held() const {
    return chunk_ ? std::string_view(reinterpret_cast<const char*>(chunk_->data()) + start_, end_ - start_)
                  : "";
}

void PerfRecords::Buffer::moveToNewChunk(std::vector<Chunk>& pool) {
    auto spare = std::ranges::find(pool, 1, &Chunk::use_count);
    spare = spare != pool.end()
                ? spare
                : pool.insert(spare, std::make_shared<std::vector<std::uint64_t>>(chunkBytes / 8));
    end_ = held().copy(reinterpret_cast<char*>((*spare)->data()), chunkBytes);
    start_ = 0;
    chunk_ = *spare;
}

std::span<char> PerfRecords::Buffer::room(std::size_t bytes, std::vector<Chunk>& pool) {
    if (!chunk_ || chunkBytes - end_ < bytes) {
        moveToNewChunk(pool);
    }
    return {reinterpret_cast<char*>(chunk_->data()) + end_, chunkBytes - end_};
}

PerfRecords::Entry PerfRecords::Buffer::take(std::size_t bytes) {
    Entry entry{std::span(*chunk_).subspan(start_ / 8, bytes / 8), chunk_};
    if (start_ % 8 != 0) { // Some of perf's own records are not padded.
        entry.chunk = std::make_shared<std::vector<std::uint64_t>>(bytes / 8);
        held().copy(reinterpret_cast<char*>(entry.chunk->data()), bytes / 8 * 8);
        entry.words = *entry.chunk;
    }
    start_ += bytes;
    return entry;
}

PerfRecords::PerfRecords(Input& input, PerfHeader& header)
    : input_(input), header_(header), bytesLeft_(header.dataBytes.value_or(UINT64_MAX)),
      unpacker_(ZSTD_createDCtx(), ZSTD_freeDCtx) {}

bool PerfRecords::fill(std::size_t bytes) {
    if (const std::size_t lacking = excess(bytes, plain_.held().size()); lacking > 0) {
        const std::span<char> room = plain_.room(lacking, pool_);
        const std::size_t got = input_.read(room.data(), std::min(room.size(), bytesLeft_));
        plain_.grow(got);
        bytesLeft_ -= got;
    }
    return plain_.held().size() >= bytes;
}

void PerfRecords::discard(std::uint64_t bytes) {
    while (bytes > 0 && fill(1)) {
        const std::size_t part = std::min(bytes, plain_.held().size());
        plain_.skip(part);
        bytes -= part;
    }
}

std::optional<std::size_t> PerfRecords::eventOf(Words words, bool isSample) const {
    if (header_.events.size() <= 1) {
        return header_.events.empty() ? std::nullopt : std::optional<std::size_t>(0);
    }
    // All events have their id in the same place.
    const perf_event_attr& first = header_.events.front().attributes;
    const auto count = [&](std::uint64_t fields) {
        return static_cast<std::size_t>(std::popcount(first.sample_type & fields));
    };
    const bool atTheEdge = count(PERF_SAMPLE_IDENTIFIER) > 0;
    const std::size_t place =
        isSample
            ? 1 + (atTheEdge ? 0
                             : count(PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ADDR))
            : words.size() - 1 - (atTheEdge ? 0 : count(PERF_SAMPLE_CPU | PERF_SAMPLE_STREAM_ID));
    const auto known =
        place < words.size() ? header_.eventsById.find(words[place]) : header_.eventsById.end();
    return known != header_.eventsById.end() ? std::optional(known->second)
           : isSample                        ? std::nullopt
                                             : std::optional<std::size_t>(0);
}

void PerfRecords::accept(Entry entry) {
    const bool isSample =
        !entry.words.empty() && std::bit_cast<perf_event_header>(entry.words[0]).type == PERF_RECORD_SAMPLE;
    const auto event = entry.words.empty() ? std::nullopt : eventOf(entry.words, isSample);
    if (!event) {
        strangers_ += isSample ? 1 : 0;
        return;
    }
    const perf_event_attr& attributes = header_.events[entry.event = *event].attributes;
    constexpr std::uint64_t identity = PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ID |
                                       PERF_SAMPLE_STREAM_ID | PERF_SAMPLE_CPU | PERF_SAMPLE_IDENTIFIER;
    const std::uint64_t fields = isSample                        ? attributes.sample_type
                                 : attributes.sample_id_all != 0 ? attributes.sample_type & identity
                                                                 : 0;
    entry.bodyEnd = std::max<std::size_t>(
        1, excess(entry.words.size(), isSample ? 0 : static_cast<std::size_t>(std::popcount(fields))));
    std::size_t next = isSample ? 1 + ((fields & PERF_SAMPLE_IDENTIFIER) != 0 ? 1U : 0U) : entry.bodyEnd;
    const auto field = [&](std::uint64_t wanted, std::uint64_t otherwise = 0) {
        return (fields & wanted) != 0 && next < entry.words.size() ? entry.words[next++] : otherwise;
    };
    entry.address = field(PERF_SAMPLE_IP);
    const auto ids = std::bit_cast<std::array<pid_t, 2>>(field(PERF_SAMPLE_TID, UINT64_MAX));
    entry.pid = ids[0];
    entry.tid = ids[1];
    entry.time = field(PERF_SAMPLE_TIME, latest_);
    entry.time = entry.time == UINT64_MAX ? 0 : entry.time;
    std::ranges::for_each(std::array{PERF_SAMPLE_ADDR, PERF_SAMPLE_ID, PERF_SAMPLE_STREAM_ID}, field);
    entry.cpu = std::clamp(static_cast<int>(field(PERF_SAMPLE_CPU, UINT32_MAX)), -1, INT16_MAX);
    entry.bodyStart = isSample ? std::min(next, entry.bodyEnd) : 1;
    latest_ = std::max(latest_, entry.time);
    waitingBytes_ += entry.words.size_bytes() + sizeof entry;
    waiting_.push_back(std::move(entry));
}

/// The packed records are one stream, which is cut into records of perf's own anywhere.
void PerfRecords::unpack(std::string_view packed) {
    ZSTD_inBuffer source{packed.data(), packed.size(), 0};
    for (bool more = true; more && damage_.empty();) {
        const std::span<char> room = unpacked_.room(chunkBytes / 4, pool_);
        ZSTD_outBuffer target{room.data(), room.size(), 0};
        if (ZSTD_isError(ZSTD_decompressStream(unpacker_.get(), &target, &source)) != 0 ||
            waitingBytes_ > 8 * mostWaitingBytes) {
            damage_ = "a compressed part cannot be unpacked";
        }
        unpacked_.grow(target.pos);
        more = source.pos < source.size || target.pos == target.size;
        for (perf_event_header header{};
             unpacked_.held().size() >=
             std::max<std::size_t>(
                 8, (header = ByteCursor(unpacked_.held()).number<perf_event_header>()).size);) {
            if (header.size < sizeof header) {
                damage_ = "a record has no length";
                return;
            }
            header.type < FirstOwn ? accept(unpacked_.take(header.size)) : unpacked_.skip(header.size);
        }
    }
}

bool PerfRecords::readRecord() {
    const bool begun = fill(sizeof(perf_event_header));
    const auto header = ByteCursor(plain_.held()).number<perf_event_header>();
    if (!begun || header.size < sizeof header || !fill(header.size)) {
        const bool lacksSome = !plain_.held().empty() || (header_.dataBytes && bytesLeft_ > 0);
        damage_ = begun && header.size < sizeof header ? "a record has no length"
                  : lacksSome                          ? "it ends in the middle of its records"
                                                       : "";
        return false;
    }
    if (header.type < FirstOwn) {
        accept(plain_.take(header.size));
        return true;
    }
    ByteCursor body(plain_.held().substr(sizeof header, header.size - sizeof header));
    std::uint64_t following = 0;
    if (header.type == RoundFinished) {
        // perf has read each CPU's buffer once more, so nothing older than the round before is left in any.
        horizon_ = std::exchange(latestOfLastRound_, latest_);
    } else if (header.type == Packed || header.type == PackedWithSize) {
        unpack(body.take(header.type == Packed ? header.size : body.number()));
    } else if (header.type == TracingData || header.type == TraceData) {
        following = header.type == TraceData ? body.number() : body.number<std::uint32_t>();
    } else {
        header_.takeRecord(header.type, header.misc, body.rest());
    }
    discard(header.size);
    discard(following);
    return damage_.empty();
}

std::vector<PerfRecords::Entry> PerfRecords::next() {
    std::vector<Entry> run;
    while (run.empty() && !(ended_ && waiting_.empty())) {
        for (horizon_.reset(); !ended_ && !horizon_ && waitingBytes_ < mostWaitingBytes;) {
            ended_ = !readRecord();
        }
        std::ranges::stable_sort(waiting_, {}, &Entry::time);
        // Old files have no rounds, and are taken in halves.
        const auto end = ended_     ? waiting_.end()
                         : horizon_ ? std::ranges::upper_bound(waiting_, *horizon_, {}, &Entry::time)
                                    : waiting_.begin() + (std::ssize(waiting_) + 1) / 2;
        run.assign(std::make_move_iterator(waiting_.begin()), std::make_move_iterator(end));
        waiting_.erase(waiting_.begin(), end);
        std::ranges::for_each(
            run, [&](const Entry& entry) { waitingBytes_ -= entry.words.size_bytes() + sizeof entry; });
    }
    return run;
}

} // namespace ctop
