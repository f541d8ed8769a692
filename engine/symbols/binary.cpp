#include "engine/symbols/binary.h"

#include "engine/base/files.h"
#include "engine/kernel/procfs.h"

#include <elfutils/libdwelf.h>
#include <sys/mman.h>

#include <algorithm>
#include <span>

namespace ctop {

std::vector<Section> sectionsOf(Elf* elf) {
    std::vector<Section> sections;
    std::size_t names = 0;
    if (elf == nullptr || elf_getshdrstrndx(elf, &names) != 0) {
        return sections;
    }
    for (Section section; (section.handle = elf_nextscn(elf, section.handle)) != nullptr;) {
        if (gelf_getshdr(section.handle, &section.header) != nullptr) {
            const char* name = elf_strptr(elf, names, section.header.sh_name);
            section.name = name != nullptr ? name : "";
            sections.push_back(section);
        }
    }
    return sections;
}

std::string hexOf(std::string_view bytes) {
    return fmt::format(
        "{:02x}",
        fmt::join(std::span(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()), ""));
}

std::shared_ptr<const Binary> Binary::open(Descriptor file) {
    [[maybe_unused]] static const unsigned version = elf_version(EV_CURRENT);
    auto binary = std::make_shared<Binary>();
    binary->file_ = std::move(file);
    ::fstat(binary->file_.get(), &binary->status_);

    const ElfHandle elf = binary->openElf();
    GElf_Ehdr header{};
    std::size_t segmentCount = 0;
    if (gelf_getehdr(elf.get(), &header) == nullptr || elf_getphdrnum(elf.get(), &segmentCount) != 0) {
        return nullptr;
    }
    binary->machine_ = header.e_machine;
    binary->entry_ = header.e_entry;
    binary->relocatable_ = header.e_type == ET_DYN;
    for (int index = 0; index < static_cast<int>(segmentCount); ++index) {
        if (GElf_Phdr segment{}; gelf_getphdr(elf.get(), index, &segment) != nullptr) {
            binary->segments_.push_back(segment);
        }
    }
    const void* id = nullptr;
    if (const ssize_t length = dwelf_elf_gnu_build_id(elf.get(), &id); length > 0) {
        binary->buildId_ = hexOf({static_cast<const char*>(id), static_cast<std::size_t>(length)});
    }
    for (const Section& section : sectionsOf(elf.get())) {
        if (section.header.sh_type != SHT_NOBITS && !section.name.empty()) {
            binary->sections_.emplace_back(section.name);
        }
    }
    return binary;
}

std::shared_ptr<const Binary> Binary::openPath(const std::string& path) {
    auto file = openRegularFile(path);
    return file ? open(std::move(*file)) : nullptr;
}

std::shared_ptr<const Binary> Binary::fromImage(std::string_view image) {
    Descriptor copy(::memfd_create("elf", MFD_CLOEXEC));
    return writeAll(copy.get(), image) ? open(std::move(copy)) : nullptr;
}

bool Binary::hasSection(std::string_view name) const {
    return std::ranges::find(sections_, name) != sections_.end();
}

std::string Binary::sectionBytes(std::string_view name) const {
    const ElfHandle elf = hasSection(name) ? openElf() : ElfHandle(nullptr, elf_end);
    for (const Section& section : sectionsOf(elf.get())) {
        const Elf_Data* data = section.name == name ? elf_rawdata(section.handle, nullptr) : nullptr;
        if (data != nullptr && data->d_buf != nullptr) {
            return {static_cast<const char*>(data->d_buf), data->d_size};
        }
    }
    return {};
}

std::shared_ptr<const Binary> Binary::vdso() {
    for (const CodeMapping& mapping : parseCodeMappings(readFile("/proc/self/maps").value_or(""))) {
        if (mapping.path == "[vdso]") {

            // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel tells the address as a number.
            const std::string_view image(reinterpret_cast<const char*>(mapping.start),
                                         mapping.end - mapping.start);
            return fromImage(image);
        }
    }
    return nullptr;
}

ElfHandle Binary::openElf() const {
    return {unchanged() ? elf_begin(file_.get(), ELF_C_READ, nullptr) : nullptr, elf_end};
}

bool Binary::unchanged() const {
    struct stat status {};
    return ::fstat(file_.get(), &status) == 0 && status.st_size == status_.st_size &&
           status.st_mtim.tv_sec == status_.st_mtim.tv_sec &&
           status.st_mtim.tv_nsec == status_.st_mtim.tv_nsec;
}

std::optional<std::uint64_t> Binary::addressShift(std::uint64_t offset, std::uint64_t length) const {
    for (const GElf_Phdr& segment : segments_) {
        if (segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0 &&
            segment.p_offset < offset + length && offset < segment.p_offset + segment.p_filesz) {
            return segment.p_vaddr - segment.p_offset;
        }
    }
    return std::nullopt;
}

std::string Binary::read(std::uint64_t address, std::size_t length) const {
    const GElf_Phdr* segment = segmentAt(address);
    if (segment == nullptr) {
        return {};
    }
    const std::uint64_t skipped = address - segment->p_vaddr;
    std::string bytes(std::min({length, segment->p_filesz - skipped, static_cast<size_t>(status_.st_size)}),
                      '\0');
    const ssize_t got =
        ::pread(file_.get(), bytes.data(), bytes.size(), static_cast<off_t>(segment->p_offset + skipped));
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(got, 0)));
    return bytes;
}

const GElf_Phdr* Binary::findSegment(std::uint32_t type) const {
    const auto found = std::ranges::find(segments_, type, &GElf_Phdr::p_type);
    return found == segments_.end() ? nullptr : &*found;
}

const GElf_Phdr* Binary::segmentAt(std::uint64_t address) const {
    const auto found = std::ranges::find_if(segments_, [&](const GElf_Phdr& segment) {
        return segment.p_type == PT_LOAD && address - segment.p_vaddr < segment.p_filesz;
    });
    return found == segments_.end() ? nullptr : &*found;
}

} // namespace ctop
