#pragma once

#include "engine/import/perf_header.h"
#include "engine/kernel/records.h"

struct ZSTD_DCtx_s;

namespace ctop {

/// The kernel's records in a perf.data, unpacked and put in order of time. perf's own go to the header.
class PerfRecords {
public:
    using Chunk = std::shared_ptr<std::vector<std::uint64_t>>;

    struct Entry {
        Words words;
        Chunk chunk{}; ///< Keeps the words alive.
        std::size_t event = 0;
        std::uint64_t time = 0;
        pid_t pid = -1;
        pid_t tid = -1;
        int cpu = -1;
        std::size_t bodyStart = 1; ///< Of a sample, after the fields above and its address.
        std::size_t bodyEnd = 0;
        std::uint64_t address = 0;
    };

    PerfRecords(Input& input, PerfHeader& header);

    /// The next run of records; none at the end.
    [[nodiscard]] std::vector<Entry> next();
    /// Why the records ended early; empty if they did not.
    [[nodiscard]] const std::string& damage() const { return damage_; }
    [[nodiscard]] std::uint64_t strangers() const { return strangers_; }

private:
    /// Bytes of which whole records are taken from the front, each at an address that suits words.
    class Buffer {
    public:
        /// Room for `bytes` more at least.
        [[nodiscard]] std::span<char> room(std::size_t bytes, std::vector<Chunk>& pool);
        void grow(std::size_t bytes) { end_ += bytes; }
        [[nodiscard]] std::string_view held() const;
        [[nodiscard]] Entry take(std::size_t bytes);
        void skip(std::size_t bytes) { start_ += bytes; }

    private:
        void moveToNewChunk(std::vector<Chunk>& pool);
        Chunk chunk_;
        std::size_t start_ = 0;
        std::size_t end_ = 0;
    };

    bool fill(std::size_t bytes);
    void discard(std::uint64_t bytes);
    bool readRecord();
    void unpack(std::string_view packed);
    void accept(Entry entry);
    [[nodiscard]] std::optional<std::size_t> eventOf(Words words, bool isSample) const;

    Input& input_;
    PerfHeader& header_;
    std::uint64_t bytesLeft_;
    std::vector<Chunk> pool_;
    Buffer plain_;
    Buffer unpacked_;
    std::shared_ptr<ZSTD_DCtx_s> unpacker_;
    std::vector<Entry> waiting_;
    std::size_t waitingBytes_ = 0;
    std::uint64_t latest_ = 0;
    std::uint64_t latestOfLastRound_ = 0;
    std::optional<std::uint64_t> horizon_; ///< Nothing before it is still to come.
    bool ended_ = false;
    std::string damage_;
    std::uint64_t strangers_ = 0; ///< Samples of events that the header lacks.
};

} // namespace ctop
