#include "engine/symbols/elf_symbols.h"

#include "engine/base/files.h"

#include <algorithm>

namespace ctop {
namespace {

std::shared_ptr<const Binary> installedDebugFile(const std::string& buildId) {
    if (buildId.size() <= 2) {
        return nullptr;
    }
    auto file = openFile(
        fmt::format("/usr/lib/debug/.build-id/{}/{}.debug", buildId.substr(0, 2), buildId.substr(2)));
    const auto debugFile = file ? Binary::open(std::move(*file)) : nullptr;
    return debugFile && debugFile->buildId() == buildId ? debugFile : nullptr;
}

std::string readTable(const Binary& binary, std::uint32_t type,
                      const std::function<void(const GElf_Sym&)>& visit) {
    const ElfHandle elf = binary.openElf();
    const std::vector<Section> sections = sectionsOf(elf.get());
    const auto table =
        std::ranges::find(sections, type, [](const Section& each) { return each.header.sh_type; });
    if (table == sections.end()) {
        return {};
    }
    Elf_Data* symbols = elf_getdata(table->handle, nullptr);
    const Elf_Data* names = elf_getdata(elf_getscn(elf.get(), table->header.sh_link), nullptr);
    if (names == nullptr || names->d_buf == nullptr) {
        return {};
    }
    GElf_Sym symbol{};
    for (int index = 0; gelf_getsym(symbols, index, &symbol) != nullptr; ++index) {
        if (symbol.st_shndx != SHN_UNDEF && symbol.st_name < names->d_size) {
            visit(symbol);
        }
    }
    return {static_cast<const char*>(names->d_buf), names->d_size};
}

} // namespace

std::string readElfSymbols(const Binary& binary, const std::function<void(const GElf_Sym&)>& visit) {
    std::string names = readTable(binary, SHT_SYMTAB, visit);
    if (const auto debugFile = names.empty() ? installedDebugFile(binary.buildId()) : nullptr) {
        names = readTable(*debugFile, SHT_SYMTAB, visit);
    }
    return names.empty() ? readTable(binary, SHT_DYNSYM, visit) : names;
}

} // namespace ctop
