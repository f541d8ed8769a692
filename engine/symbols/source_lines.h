#pragma once

#include "engine/symbols/debug_files.h"
#include "engine/symbols/dwarf_file.h"
#include "engine/symbols/dwarf_names.h"

#include <elfutils/libdw.h>

namespace ctop {

/// A line of one function. The texts live as long as the SourceLines that gave them, and may be null.
struct SourceFrame {
    const char* function = nullptr; ///< Mangled, if it has a symbol.
    const char* file = nullptr;
    const char* folder = nullptr; ///< What a relative `file` starts from.
    std::uint32_t line = 0;
};

/// Finds the lines and inlined calls at addresses. It reads only the compilation units and functions that it
/// is asked about, each once; libdw's own search walks a whole unit for every address. For one thread's use.
class SourceLines {
public:
    explicit SourceLines(ModuleFiles files);

    /// From the function that was really called to the innermost inlined one; empty if nothing is known.
    [[nodiscard]] std::vector<SourceFrame> at(std::uint64_t address);

    [[nodiscard]] bool empty() const { return unitRanges_.empty(); }
    /// libdw's words for the first damage that was met.
    [[nodiscard]] const std::string& damage() const { return damage_; }
    /// The first file of split DWARF that was needed and not found.
    [[nodiscard]] const std::string& missingPart() const { return missingPart_; }

private:
    /// Code that belongs to the entry `owner` of some list.
    struct CodeRange {
        std::uint64_t start = 0;
        std::uint64_t end = 0;
        std::size_t owner = 0;
    };
    struct Subprogram {
        Dwarf_Die die{};
        bool read = false;
        std::vector<Dwarf_Die> calls{};  ///< Inlined ones, each before those inside it.
        std::vector<CodeRange> ranges{}; ///< In that order.
    };
    struct CompilationUnit {
        enum class Searched { No, Namespaces, All };
        Dwarf_Die lines{};
        Dwarf_Die entries{}; ///< In another file, if the DWARF is split.
        Searched searched = Searched::No;
        std::vector<Subprogram> functions{};
        std::vector<CodeRange> ranges{};
    };

    static bool addRanges(Dwarf_Die die, std::size_t owner, std::vector<CodeRange>& ranges);
    [[nodiscard]] static const CodeRange* findRange(const std::vector<CodeRange>& sorted,
                                                    std::uint64_t address);
    template <class Visit>
    void walk(Dwarf_Die root, Visit visit);
    void noteDamage();
    void openUnit(CompilationUnit& unit);
    Subprogram* functionAt(CompilationUnit& unit, std::uint64_t address);
    void readCalls(Subprogram& function);

    ModuleFiles files_;
    DwarfFile sharedDwarf_;
    DwarfFile dwarf_;
    std::vector<CompilationUnit> units_;
    std::vector<CodeRange> unitRanges_;
    DwarfNames names_;
    std::string damage_;
    std::string missingPart_;
};

} // namespace ctop
