#pragma once

#include "engine/symbols/binary.h"

#include <elfutils/libdw.h>

namespace ctop {

/// The DWARF of a file, as far as one purpose needs it. For one thread's use.
class DwarfFile {
public:
    enum class Purpose { Naming, Unwinding };

    DwarfFile() = default;
    explicit DwarfFile(const Binary& binary, Purpose purpose = Purpose::Naming);

    /// Null if it cannot be read.
    [[nodiscard]] Dwarf* get() const { return dwarf_.get(); }

private:
    using Bytes = std::unique_ptr<void, decltype(&std::free)>;

    void unpack(Section& section);

    std::vector<Bytes> unpacked_;
    ElfHandle elf_{nullptr, elf_end};
    std::unique_ptr<Dwarf, decltype(&dwarf_end)> dwarf_{nullptr, dwarf_end};
};

} // namespace ctop
