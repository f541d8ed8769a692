#pragma once

#include "engine/symbols/binary.h"

namespace ctop {

/// The function that holds an address.
struct Symbol {
    std::uint64_t start = 0;
    std::string_view name; ///< Mangled; empty if the function has none.
};

/// Finds functions by address.
class SymbolTable {
public:
    [[nodiscard]] static SymbolTable ofBinary(std::shared_ptr<const Binary> binary);
    [[nodiscard]] static SymbolTable ofKernel(std::string kallsyms);

    /// A function with no symbol is still told from its neighbours if it has unwind data. Failing that,
    /// the result starts at `address` itself.
    [[nodiscard]] Symbol find(std::uint64_t address) const;
    [[nodiscard]] bool empty() const { return entries_.empty(); }

private:
    struct Entry {
        std::uint64_t start = 0;
        std::uint32_t size = 0;
        std::uint32_t name = 0; ///< Offset in `names_`.
    };

    void sort();
    [[nodiscard]] std::string_view nameOf(const Entry& entry) const { return &names_[entry.name]; }
    [[nodiscard]] std::optional<std::uint64_t> startFromUnwindIndex(std::uint64_t address) const;

    std::vector<Entry> entries_;
    std::string names_;
    std::shared_ptr<const Binary> binary_;
    std::uint64_t unwindIndexAddress_ = 0;
    std::vector<std::array<std::int32_t, 2>> unwindIndex_; ///< Function and table entry, from that address.
};

} // namespace ctop
