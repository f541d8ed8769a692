#include "engine/ingest/jit_files.h"

#include "engine/base/bytes.h"
#include "engine/base/files.h"
#include "engine/base/text.h"

namespace ctop {
namespace {

constexpr std::size_t longestName = 1000;
constexpr std::size_t mostBytesAtOnce = std::size_t{256} << 20U;

std::string bytesFrom(const Descriptor& file, std::size_t offset) {
    return ::lseek(file.get(), static_cast<off_t>(offset), SEEK_SET) < 0
               ? ""
               : readUpTo(file.get(), mostBytesAtOnce).value_or("");
}

std::optional<std::uint64_t> takeHex(std::string_view& line) {
    const std::string_view word = takeWord(line);
    return parseNumber<std::uint64_t>(word.substr(sameIgnoringCase(word.substr(0, 2), "0x") ? 2 : 0), 16);
}

} // namespace

std::vector<JitSymbol> PerfMapReader::readMore(const Descriptor& file) {
    std::string bytes = bytesFrom(file, offset_ - lastBytes_.size());
    if (!bytes.starts_with(lastBytes_)) {
        *this = {};
        bytes = bytesFrom(file, 0);
    }
    bytes.resize(bytes.rfind('\n') + 1); // The last line may still be on its way.
    std::vector<JitSymbol> symbols;
    for (std::string_view rest = std::string_view(bytes).substr(lastBytes_.size()); !rest.empty();) {
        std::string_view line = takeUntil(rest, '\n');
        line.remove_prefix(line.starts_with("\xef\xbb\xbf") ? 3 : 0);
        const auto start = takeHex(line);
        const auto size = takeHex(line);
        if (start && size && *start + *size > *start && !trim(line).empty()) {
            symbols.push_back({*start, *start + *size, std::string(trim(line).substr(0, longestName))});
        }
    }
    offset_ += bytes.size() - lastBytes_.size();
    lastBytes_ = bytes.substr(bytes.size() - std::min<std::size_t>(bytes.size(), 256));
    return symbols;
}

std::vector<JitSymbol> JitDumpReader::readMore(const Descriptor& file) {
    constexpr std::uint32_t magic = 0x4a695444;
    constexpr std::size_t headerBytes = 40;
    constexpr std::size_t nameOffset = 56;
    enum Kind : std::uint32_t { Load, Move };
    const std::string bytes = bytesFrom(file, offset_);
    std::string_view rest = bytes;
    if (offset_ == 0) {
        const std::size_t size = numberAt<std::uint32_t>(rest, 8);
        if (numberAt<std::uint32_t>(rest, 0) != magic || size < headerBytes || size > rest.size()) {
            return {};
        }
        timed_ = (numberAt<std::uint64_t>(rest, 32) & 1U) == 0; // Otherwise times are in the CPU's own ticks.
        rest.remove_prefix(size);
    }
    std::vector<JitSymbol> symbols;
    for (std::size_t size = 0; (size = numberAt<std::uint32_t>(rest, 4)) >= 16 && size <= rest.size();
         rest.remove_prefix(size)) {
        const std::string_view record = rest.substr(0, size);
        const auto word = [&](std::size_t offset) { return numberAt<std::uint64_t>(record, offset); };
        const auto time = timed_ ? std::optional(numberAt<Nanos>(record, 8)) : std::nullopt;
        const auto kind = numberAt<std::uint32_t>(record, 0);
        if (kind == Load && size > nameOffset) {
            std::string_view name = record.substr(nameOffset, longestName);
            symbols.push_back({word(32), word(32) + word(40), std::string(takeUntil(name, '\0')), time});
        } else if (kind == Move) {
            symbols.push_back({word(40), word(40) + word(48), {}, time, word(32)});
        }
    }
    offset_ += bytes.size() - rest.size();
    std::erase_if(symbols, [](const JitSymbol& symbol) { return symbol.end <= symbol.start; });
    return symbols;
}

} // namespace ctop
