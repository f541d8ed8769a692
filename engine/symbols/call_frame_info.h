#pragma once

#include "engine/symbols/dwarf_file.h"
#include "engine/symbols/go_runtime.h"
#include "engine/symbols/unwind_rule.h"

namespace ctop {

/// Derives unwind rules from a binary's tables, which libdw parses.
class CallFrameInfo {
public:
    explicit CallFrameInfo(std::shared_ptr<const Binary> binary);

    /// Costs microseconds, so callers keep the result. It holds for this address alone: the range that
    /// libdw reports with a rule often spans other rules.
    [[nodiscard]] UnwindRule ruleAt(std::uint64_t address) const;

private:
    using FrameHandle = std::unique_ptr<Dwarf_Frame, decltype(&std::free)>;

    [[nodiscard]] FrameHandle frameAt(std::uint64_t address) const;
    [[nodiscard]] UnwindRule ruleWithoutTables(std::uint64_t address) const;
    [[nodiscard]] bool keepsFramePointer(std::uint64_t address) const;

    std::shared_ptr<const Binary> binary_;
    ElfHandle elf_;
    std::unique_ptr<Dwarf_CFI, decltype(&dwarf_cfi_end)> exceptionTables_;
    DwarfFile debugInfo_;
    std::vector<GoStackEnd> goStackEnds_;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> frameless_; ///< Such code, by address and size.
};

} // namespace ctop
