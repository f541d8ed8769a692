#pragma once

#include "engine/base/descriptor.h"

#include <gelf.h>
#include <sys/stat.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ctop {

using ElfHandle = std::unique_ptr<Elf, decltype(&elf_end)>;

struct Section {
    Elf_Scn* handle = nullptr;
    GElf_Shdr header{};
    std::string_view name;
};

[[nodiscard]] std::vector<Section> sectionsOf(Elf* elf);

[[nodiscard]] std::string hexOf(std::string_view bytes);

/// An ELF file, held open so that it stays readable after it is deleted or replaced. It is read, never
/// mapped: a mapping would crash us if someone truncated the file. Threads may share one.
class Binary {
public:
    /// Null if the file is not ELF.
    [[nodiscard]] static std::shared_ptr<const Binary> open(Descriptor file);
    [[nodiscard]] static std::shared_ptr<const Binary> openPath(const std::string& path);
    [[nodiscard]] static std::shared_ptr<const Binary> fromImage(std::string_view image);
    /// The vDSO, which is the same in every 64-bit process of this machine.
    [[nodiscard]] static std::shared_ptr<const Binary> vdso();

    /// A handle for one thread's use; null once the file has been overwritten.
    [[nodiscard]] ElfHandle openElf() const;
    [[nodiscard]] bool unchanged() const;

    /// What to add to a file offset to get an ELF address, for code mapped from these bytes.
    [[nodiscard]] std::optional<std::uint64_t> addressShift(std::uint64_t offset, std::uint64_t length) const;
    /// The bytes at an ELF address; fewer than `length` at the end of a segment.
    [[nodiscard]] std::string read(std::uint64_t address, std::size_t length) const;
    /// Whether it has such a section, with contents. A debug file has the headers of the code's too.
    [[nodiscard]] bool hasSection(std::string_view name) const;
    /// Empty if it has no such section.
    [[nodiscard]] std::string sectionBytes(std::string_view name) const;
    /// Whether its table of sections, which every linker writes, can be read.
    [[nodiscard]] bool hasSections() const { return !sections_.empty(); }
    [[nodiscard]] const GElf_Phdr* findSegment(std::uint32_t type) const;
    [[nodiscard]] const GElf_Phdr* segmentAt(std::uint64_t address) const;

    [[nodiscard]] const std::string& buildId() const { return buildId_; }
    [[nodiscard]] std::uint64_t inode() const { return status_.st_ino; }
    [[nodiscard]] bool relocatable() const { return relocatable_; }
    [[nodiscard]] const Descriptor& file() const { return file_; }
    [[nodiscard]] unsigned machine() const { return machine_; }
    [[nodiscard]] std::uint64_t entry() const { return entry_; }

private:
    Descriptor file_;
    struct stat status_ {};
    std::string buildId_;
    std::uint64_t entry_ = 0;
    unsigned machine_ = 0;
    bool relocatable_ = false;
    std::vector<GElf_Phdr> segments_;
    std::vector<std::string> sections_;
};

} // namespace ctop
