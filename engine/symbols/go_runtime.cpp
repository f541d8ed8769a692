#include "engine/symbols/go_runtime.h"

#include "engine/base/bytes.h"
#include "engine/symbols/elf_symbols.h"

#include <algorithm>

namespace ctop {
namespace {

/// `text` is the address from which the table counts.
std::vector<GoStackEnd> stackEndsIn(std::string_view table, std::uint64_t text) {
    constexpr std::uint64_t ofGo118 = 0xfffffff0;
    constexpr std::uint64_t ofGo120 = 0xfffffff1;
    constexpr std::uint64_t topFrame = 1;
    constexpr std::uint64_t writesStackPointer = 2;
    const std::uint64_t version = numberAt<std::uint32_t>(table, 0);
    if ((version != ofGo118 && version != ofGo120) || numberAt<std::uint8_t>(table, 7) != sizeof text) {
        return {};
    }
    const std::uint64_t flagsOffset = version == ofGo118 ? 37 : 41;
    // Pairs of a function's start and the place of its description, then the end of the last.
    const std::string_view functions =
        table.substr(std::min(numberAt<std::uint64_t>(table, 64), table.size()));
    const std::uint64_t count = std::min(numberAt<std::uint64_t>(table, 8), functions.size() / 8);
    std::vector<GoStackEnd> ends;
    for (std::uint64_t pair = 0; pair < 8 * count; pair += 8) {
        const auto word = [&](std::uint64_t index) {
            return numberAt<std::uint32_t>(functions, pair + 4 * index);
        };
        if (const std::uint64_t flags = numberAt<std::uint8_t>(functions, word(1) + flagsOffset);
            (flags & (topFrame | writesStackPointer)) != 0) {
            ends.push_back({text + word(0), text + word(2), (flags & topFrame) != 0});
        }
    }
    return ends;
}

} // namespace

std::vector<GoStackEnd> goStackEndsOf(const BinaryPointer& binary) {
    if (!binary->hasSection(".go.buildinfo")) {
        return {};
    }
    std::vector<GElf_Sym> symbols;
    const SymbolNames names =
        readElfSymbols({binary}, [&](const GElf_Sym& symbol) { symbols.push_back(symbol); });
    const auto valueOf = [&](std::string_view name) {
        const auto found = std::ranges::find(
            symbols, name, [&](const GElf_Sym& symbol) { return &names.strings[symbol.st_name]; });
        return found == symbols.end() ? 0 : found->st_value;
    };
    const std::uint64_t table = valueOf("runtime.pclntab");
    return stackEndsIn(binary->read(table, valueOf("runtime.epclntab") - table), valueOf("runtime.text"));
}

} // namespace ctop
