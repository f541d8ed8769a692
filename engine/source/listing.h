#pragma once

#include "engine/analysis/line_costs.h"
#include "engine/symbols/source_lines.h"
#include "engine/symbols/symbol_table.h"

namespace ctop {

/// Source files that were under `from` when the program was built are under `to` here.
struct FolderMapping {
    std::string from;
    std::string to;
    bool operator==(const FolderMapping&) const = default;
};

struct Instruction {
    std::uint64_t address = 0;
    std::uint32_t size = 0;
    std::string text;
    std::uint32_t line = 0; ///< Of the function that is listed; 0 if it is no part of that.
    std::string inlined{};  ///< The innermost function that was inlined here.
};

/// A function's source and machine code. Each is left empty, with the reason, unless it is what ran.
struct Listing {
    std::string path;
    std::uint32_t firstLine = 1;
    std::vector<std::string> lines;
    std::string sourceNote; ///< Why there are none, or why they could not be checked.
    std::vector<Instruction> instructions;
    std::string codeNote;

    [[nodiscard]] static SelfAndTotal costOf(const Instruction& instruction, const LineCosts& costs);
};

/// Keeps the last module open, since its DWARF may take seconds to read. For one thread's use at a time.
class Lister {
public:
    [[nodiscard]] Listing list(const Session& session, const LineCosts& costs, const SearchPlaces& places,
                               const std::vector<FolderMapping>& mappings);

private:
    void addInstructions(const Session& session, const LineCosts& costs, const SearchPlaces& places,
                         Listing& listing);

    std::string buildId_;
    ModuleFiles files_;
    SymbolTable symbols_;
    std::optional<SourceLines> lines_;
};

/// The mapping under which a file that was at `recorded` is at `chosen`, and so are its neighbours.
[[nodiscard]] FolderMapping mappingBetween(const std::string& recorded, const std::string& chosen);

} // namespace ctop
