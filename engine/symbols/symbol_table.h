#pragma once

#include "engine/symbols/debug_files.h"

namespace ctop {

/// The function that holds an address.
struct Symbol {
    std::uint64_t start = 0;
    std::string_view name;    ///< Mangled; empty if the function has none.
    std::uint64_t size = 0;   ///< 0 if it is not known.
    std::string_view owner{}; ///< The kernel module that it is in, such as "[ext4]" or "[bpf]".
};

/// Finds functions by address.
class SymbolTable {
public:
    [[nodiscard]] static SymbolTable ofModule(const ModuleFiles& files);
    [[nodiscard]] static SymbolTable ofKernel(std::string kallsyms);
    /// Of a kernel's table, the symbols of its own image, with addresses counted from that image's start.
    [[nodiscard]] std::string packedImage() const;
    /// Empty if that is not what `packed` holds.
    [[nodiscard]] static std::optional<SymbolTable> ofPackedImage(std::string packed, std::uint64_t start);
    [[nodiscard]] bool imageOnly() const { return imageOnly_; }

    /// A function with no symbol is still told from its neighbours if it has unwind data. Failing that,
    /// the result starts at `address` itself.
    [[nodiscard]] Symbol find(std::uint64_t address);
    /// Otherwise it has only the exports.
    [[nodiscard]] bool complete() const { return complete_; }
    /// Whether an address lies outside the kernel's own image, where code comes and goes.
    [[nodiscard]] bool isLoadable(std::uint64_t address) const {
        return address < imageStart_ || address >= imageEnd_;
    }
    [[nodiscard]] bool empty() const { return entries_.empty(); }

private:
    struct Entry {
        std::uint64_t start = 0;
        std::uint32_t size = 0;
        std::uint32_t name = 0; ///< Offset in `names_`.
    };

    void sort();
    void addStubs();
    [[nodiscard]] Symbol lookUp(std::uint64_t address) const;
    [[nodiscard]] std::string_view nameOf(const Entry& entry) const { return &names_[entry.name]; }
    [[nodiscard]] std::optional<Symbol> fromUnwindIndex(std::uint64_t address) const;

    std::vector<Entry> entries_;
    std::string names_;
    bool complete_ = false;
    bool imageOnly_ = false;
    std::uint64_t imageStart_ = 0;
    std::uint64_t imageEnd_ = 0;
    std::vector<GElf_Shdr> stubSections_; ///< Until their stubs are first needed.
    std::shared_ptr<const Binary> binary_;
    std::uint64_t unwindIndexAddress_ = 0;
    std::vector<std::array<std::int32_t, 2>> unwindIndex_; ///< Function and table entry, from that address.
};

} // namespace ctop
