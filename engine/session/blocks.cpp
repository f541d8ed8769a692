#include "engine/session/blocks.h"

#include "engine/base/files.h"

#include <endian.h>
#include <xxhash.h>
#include <zstd.h>

#include <cstring>

namespace ctop {
namespace {

/// All fields are little-endian.
struct BlockHeader {
    std::uint16_t type;
    std::uint8_t version;
    std::uint8_t flags;
    std::uint32_t storedBytes;
    std::uint32_t payloadBytes;
    std::uint32_t checksum;
};

constexpr std::uint8_t requiredFlag = 1;
constexpr int compressionLevel = 3;

std::uint32_t checksumOf(const BlockHeader& header, std::string_view stored) {
    return XXH32(stored.data(), stored.size(), XXH32(&header, offsetof(BlockHeader, checksum), 0));
}

} // namespace

BlockEncoder::BlockEncoder() : compressor_(ZSTD_createCCtx(), ZSTD_freeCCtx) {}

void BlockEncoder::append(const Block& block, std::string& output) {
    // With a buffer of the bound's size, compression cannot fail.
    std::string stored(ZSTD_compressBound(block.payload.size()), '\0');
    stored.resize(ZSTD_compressCCtx(compressor_.get(), stored.data(), stored.size(), block.payload.data(),
                                    block.payload.size(), compressionLevel));
    BlockHeader header{htole16(static_cast<std::uint16_t>(block.type)),
                       block.version,
                       block.required ? requiredFlag : std::uint8_t{0},
                       htole32(static_cast<std::uint32_t>(stored.size())),
                       htole32(static_cast<std::uint32_t>(block.payload.size())),
                       0};
    header.checksum = htole32(checksumOf(header, stored));
    output.append(reinterpret_cast<const char*>(&header), sizeof header).append(stored);
}

BlockDecoder::BlockDecoder(int fd) : fd_(fd), decompressor_(ZSTD_createDCtx(), ZSTD_freeDCtx) {}

Result<std::optional<Block>> BlockDecoder::next() {
    BlockHeader header{};
    const auto headerBytes = readUpTo(fd_, sizeof header);
    if (!headerBytes) {
        return fail(Error{errorText(headerBytes.error().code)});
    }
    if (headerBytes->size() < sizeof header) {
        return std::nullopt;
    }
    std::memcpy(&header, headerBytes->data(), sizeof header);
    const std::size_t storedBytes = le32toh(header.storedBytes);
    const std::size_t payloadBytes = le32toh(header.payloadBytes);
    if (payloadBytes > largestBlockBytes || storedBytes > ZSTD_compressBound(largestBlockBytes)) {
        return fail("a block is larger than the limit of {} MiB", largestBlockBytes >> 20U);
    }
    const auto stored = readUpTo(fd_, storedBytes);
    if (!stored) {
        return fail(Error{errorText(stored.error().code)});
    }
    if (stored->size() < storedBytes) {
        return std::nullopt;
    }
    if (checksumOf(header, *stored) != le32toh(header.checksum)) {
        return fail("a block does not match its checksum");
    }
    Block block{static_cast<BlockType>(le16toh(header.type)), header.version,
                (header.flags & requiredFlag) != 0, std::string(payloadBytes, '\0')};
    if (ZSTD_decompressDCtx(decompressor_.get(), block.payload.data(), payloadBytes, stored->data(),
                            storedBytes) != payloadBytes) {
        return fail("a block cannot be decompressed");
    }
    bytesRead_ += sizeof header + storedBytes;
    return block;
}

} // namespace ctop
