#pragma once

#include "engine/base/result.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

/// The framing of a session file: see docs/session-format.md.
namespace ctop {

enum class BlockType : std::uint16_t {
    Origin = 1,
    Progress = 2,
    Counters = 3,
    Sources = 4,
    Modules = 5,
    Frames = 6,
    Functions = 7,
    FrameNames = 8,
    Stacks = 9,
    Processes = 10,
    Threads = 11,
    ThreadNames = 12,
    ThreadEnds = 13,
    Series = 14,
    Counts = 15,
    Intervals = 16,
    Samples = 17,
    Gaps = 18,
    Notices = 19,
    CounterStates = 20,
    Metrics = 21,
    Labels = 22,
    LabelChanges = 23,
    Markers = 24,
    SampleCounts = 25,
    StateChanges = 26,
    Facts = 27,
    SampledCounters = 28,
    RateChanges = 29,
    Files = 30,
    Places = 31,
    Renames = 32,
    Findings = 33,
    Settings = 34,
};

inline constexpr std::string_view fileSignature{"\x89"
                                                "CTOP\r\n\x1a\x02\0\0\0",
                                                12};
inline constexpr std::size_t signatureVersionOffset = 8;
inline constexpr std::uint8_t blockVersion = 1;
inline constexpr std::size_t largestBlockBytes = std::size_t{64} << 20U;
inline constexpr std::size_t largestBlockRows = 65536;

struct Block {
    BlockType type{};
    std::uint8_t version = blockVersion;
    bool required = true; ///< A reader that does not know it cannot make sense of what follows.
    std::string payload;
};

class BlockEncoder {
public:
    BlockEncoder();
    void append(const Block& block, std::string& output);

private:
    std::shared_ptr<ZSTD_CCtx_s> compressor_;
};

class BlockDecoder {
public:
    explicit BlockDecoder(int fd);
    /// Empty at the end of the input; an error says what is wrong with the block.
    [[nodiscard]] Result<std::optional<Block>> next();
    /// The bytes of all the good blocks so far.
    [[nodiscard]] std::uint64_t bytesRead() const { return bytesRead_; }

private:
    int fd_;
    std::uint64_t bytesRead_ = 0;
    std::shared_ptr<ZSTD_DCtx_s> decompressor_;
};

} // namespace ctop
