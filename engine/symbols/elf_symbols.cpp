#include "engine/symbols/elf_symbols.h"

#include <algorithm>

namespace ctop {
namespace {

/// Says whether there was such a table.
bool readTable(const BinaryPointer& binary, std::uint32_t type, std::string& strings,
               const std::function<void(const GElf_Sym&)>& visit) {
    const ElfHandle elf = binary ? binary->openElf() : ElfHandle(nullptr, elf_end);
    const std::vector<Section> sections = sectionsOf(elf.get());
    const auto table =
        std::ranges::find(sections, type, [](const Section& each) { return each.header.sh_type; });
    if (table == sections.end()) {
        return false;
    }
    Elf_Data* symbols = elf_getdata(table->handle, nullptr);
    const Elf_Data* names = elf_getdata(elf_getscn(elf.get(), table->header.sh_link), nullptr);
    if (symbols == nullptr || names == nullptr || names->d_buf == nullptr) {
        return false;
    }
    GElf_Sym symbol{};
    for (int index = 0; gelf_getsym(symbols, index, &symbol) != nullptr; ++index) {
        if (symbol.st_shndx != SHN_UNDEF && symbol.st_name < names->d_size) {
            symbol.st_name += static_cast<std::uint32_t>(strings.size());
            visit(symbol);
        }
    }
    strings.append(static_cast<const char*>(names->d_buf), names->d_size).push_back('\0');
    return true;
}

} // namespace

SymbolNames readElfSymbols(const ModuleFiles& files, const std::function<void(const GElf_Sym&)>& visit) {
    SymbolNames names;
    names.complete = readTable(files.code, SHT_SYMTAB, names.strings, visit) ||
                     readTable(files.debug, SHT_SYMTAB, names.strings, visit);
    if (!names.complete && files.code) {
        names.complete = readTable(miniDebugInfoOf(*files.code), SHT_SYMTAB, names.strings, visit);
        readTable(files.code, SHT_DYNSYM, names.strings, visit);
    }
    return names;
}

} // namespace ctop
