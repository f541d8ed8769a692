#include "engine/symbols/dwarf_file.h"

#include <libdeflate.h>
#include <zstd.h>

#include <algorithm>
#include <array>

namespace ctop {
namespace {

bool isUnneeded(std::string_view section, DwarfFile::Purpose purpose) {
    if (purpose == DwarfFile::Purpose::Unwinding) {
        return section.find("debug_") != std::string_view::npos && !section.ends_with("debug_frame");
    }
    constexpr std::array unneeded{".debug_loc", ".debug_mac",     ".debug_frame",
                                  ".debug_pub", ".debug_aranges", ".debug_names"};
    return std::ranges::any_of(unneeded, [&](const char* start) { return section.starts_with(start); });
}

bool decompress(const GElf_Chdr& header, std::string_view packed, void* into) {
    constexpr Elf64_Word byZstd = 2; // ELFCOMPRESS_ZSTD, which older headers lack.
    if (header.ch_type == byZstd) {
        return ZSTD_decompress(into, header.ch_size, packed.data(), packed.size()) == header.ch_size;
    }
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    return header.ch_type == ELFCOMPRESS_ZLIB &&
           libdeflate_zlib_decompress(inflater.get(), packed.data(), packed.size(), into, header.ch_size,
                                      nullptr) == LIBDEFLATE_SUCCESS;
}

} // namespace

/// libdw reads and unpacks every section that it sees at once, so it is shown only those that matter.
DwarfFile::DwarfFile(const Binary& binary, Purpose purpose) : elf_(binary.openElf()) {
    for (Section& section : sectionsOf(elf_.get())) {
        if (isUnneeded(section.name, purpose)) {
            section.header.sh_type = SHT_NOBITS;
            gelf_update_shdr(section.handle, &section.header);
        } else if ((section.header.sh_flags & SHF_COMPRESSED) != 0) {
            unpack(section);
        }
        // libdw 0.188 reads past the end of texts that damage has left open.
        const bool hasTexts = section.name.starts_with(".debug_") && section.name.ends_with("_str") &&
                              (section.header.sh_flags & SHF_COMPRESSED) == 0;
        if (const Elf_Data* texts = hasTexts ? elf_getdata(section.handle, nullptr) : nullptr;
            texts != nullptr && texts->d_buf != nullptr && texts->d_size > 0) {
            static_cast<char*>(texts->d_buf)[texts->d_size - 1] = '\0';
        }
    }
    dwarf_.reset(elf_ ? dwarf_begin_elf(elf_.get(), DWARF_C_READ, nullptr) : nullptr);
}

/// libelf 0.188 knows no zstd, and libdeflate is three times as quick as its zlib.
void DwarfFile::unpack(Section& section) {
    constexpr std::size_t bestRatio = 32768;
    GElf_Chdr header{};
    Elf_Data* raw = elf_rawdata(section.handle, nullptr);
    if (raw == nullptr || gelf_getchdr(section.handle, &header) == nullptr ||
        header.ch_size / bestRatio > raw->d_size) {
        return;
    }
    const auto packed = std::string_view(static_cast<const char*>(raw->d_buf), raw->d_size)
                            .substr(gelf_fsize(elf_.get(), ELF_T_CHDR, 1, EV_CURRENT));
    // Untouched until it is filled, since the size is only a claim.
    Bytes bytes(std::malloc(header.ch_size + 1), std::free);
    if (!bytes || !decompress(header, packed, bytes.get())) {
        return;
    }
    for (Elf_Data* data : {raw, elf_getdata(section.handle, nullptr)}) {
        data->d_buf = bytes.get();
        data->d_size = header.ch_size;
        data->d_type = ELF_T_BYTE;
    }
    section.header.sh_flags &= ~GElf_Xword{SHF_COMPRESSED};
    section.header.sh_size = header.ch_size;
    gelf_update_shdr(section.handle, &section.header);
    unpacked_.push_back(std::move(bytes));
}

} // namespace ctop
