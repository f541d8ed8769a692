#include "engine/symbols/plt_stubs.h"

#include "engine/base/bytes.h"
#include "engine/kernel/registers.h"

#include <map>

namespace ctop {
namespace {

/// The address of the slot through which a stub jumps.
std::optional<std::uint64_t> slotOf(std::string_view code, std::uint64_t address) {
    if constexpr (registers::onX86) {
        const std::size_t jump = code.find("\xff\x25"); // jmp *offset(%rip)
        if (jump != std::string_view::npos && jump + 6 <= code.size()) {
            return address + jump + 6 + static_cast<std::uint64_t>(numberAt<std::int32_t>(code, jump + 2));
        }
    }
    for (std::size_t at = 0; !registers::onX86 && at + 8 <= code.size(); at += 4) {
        const auto page = numberAt<std::uint32_t>(code, at);     // adrp x16, page
        const auto load = numberAt<std::uint32_t>(code, at + 4); // ldr x17, [x16, offset]
        if ((page & 0x9f00001fU) == 0x90000010U && (load & 0xffc003ffU) == 0xf9400211U) {
            const std::uint64_t pages = (page >> 5U & 0x7ffffU) << 2U | (page >> 29U & 3U);
            return ((address + at) & ~0xfffULL) + (pages << 12U) + (load >> 10U & 0xfffU) * 8ULL;
        }
    }
    return std::nullopt;
}

void nameStubs(Elf* elf, const Section& relocations, std::map<std::uint64_t, PltStub>& bySlot) {
    Elf_Data* entries = elf_getdata(relocations.handle, nullptr);
    Elf_Scn* table = elf_getscn(elf, relocations.header.sh_link);
    GElf_Shdr header{};
    gelf_getshdr(table, &header);
    GElf_Rela entry{};
    for (int index = 0; gelf_getrela(entries, index, &entry) != nullptr; ++index) {
        const auto stub = bySlot.find(entry.r_offset);
        if (stub == bySlot.end()) {
            continue;
        }
        GElf_Sym symbol{};
        gelf_getsym(elf_getdata(table, nullptr), static_cast<int>(GELF_R_SYM(entry.r_info)), &symbol);
        const char* name = elf_strptr(elf, header.sh_link, symbol.st_name);
        stub->second.callee = name != nullptr ? name : "";
        stub->second.resolver = static_cast<std::uint64_t>(entry.r_addend);
    }
}

} // namespace

std::vector<PltStub> pltStubsOf(const Binary& binary) {
    const ElfHandle elf = binary.openElf();
    const std::vector<Section> sections = sectionsOf(elf.get());
    std::map<std::uint64_t, PltStub> bySlot;
    for (const Section& section : sections) {
        const std::string code =
            holdsStubs(section) ? binary.read(section.header.sh_addr, section.header.sh_size) : "";
        // Stubs that do nothing but jump take half the space.
        const bool bare =
            registers::onX86 && code.size() >= 8 && code.starts_with("\xff\x25") && code[6] == '\x66';
        const std::uint32_t size = bare ? 8 : section.header.sh_entsize == 24 ? 24 : 16;
        for (std::size_t at = 0; at < code.size(); at += size) {
            if (const auto slot =
                    slotOf(std::string_view(code).substr(at, size), section.header.sh_addr + at)) {
                bySlot[*slot] = {section.header.sh_addr + at, size, {}};
            }
        }
    }
    for (const Section& section : sections) {
        if (section.header.sh_type == SHT_RELA) {
            nameStubs(elf.get(), section, bySlot);
        }
    }
    std::vector<PltStub> stubs;
    stubs.reserve(bySlot.size());
    for (auto& [slot, stub] : bySlot) {
        stubs.push_back(std::move(stub));
    }
    return stubs;
}

} // namespace ctop
