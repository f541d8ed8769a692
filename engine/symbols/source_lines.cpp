#include "engine/symbols/source_lines.h"

#include <dwarf.h>

#include <algorithm>
#include <filesystem>

namespace ctop {
namespace {

std::optional<Dwarf_Word> numberOf(Dwarf_Die& die, unsigned name) {
    Dwarf_Attribute attribute{};
    Dwarf_Word number = 0;
    return dwarf_formudata(dwarf_attr(&die, name, &attribute), &number) == 0 ? std::optional(number)
                                                                             : std::nullopt;
}

} // namespace

SourceLines::SourceLines(ModuleFiles files) : files_(std::move(files)) {
    if (!files_.debug ||
        !(files_.debug->hasSection(".debug_info") || files_.debug->hasSection(".zdebug_info"))) {
        return;
    }
    dwarf_ = DwarfFile(*files_.debug);
    if (dwarf_.get() == nullptr) {
        noteDamage();
        return;
    }
    if (files_.shared && files_.shared->unchanged()) {
        sharedDwarf_ = DwarfFile(*files_.shared);
        dwarf_setalt(dwarf_.get(), sharedDwarf_.get());
    }
    // Not from .debug_aranges, which some compilers leave out.
    Dwarf_CU* unit = nullptr;
    Dwarf_Die die{};
    int outcome = 0;
    while ((outcome = dwarf_get_units(dwarf_.get(), unit, &unit, nullptr, nullptr, &die, nullptr)) == 0) {
        if (addRanges(die, units_.size(), unitRanges_)) {
            units_.push_back({die, die});
        }
    }
    if (outcome < 0 || unitRanges_.empty()) {
        noteDamage();
    }
    std::ranges::stable_sort(unitRanges_, {}, &CodeRange::start);
}

void SourceLines::noteDamage() {
    const char* words = dwarf_errmsg(0);
    damage_ = !damage_.empty() ? damage_ : words != nullptr ? words : "it cannot be read";
}

bool SourceLines::addRanges(Dwarf_Die die, std::size_t owner, std::vector<CodeRange>& ranges) {
    const std::size_t before = ranges.size();
    Dwarf_Addr base = 0;
    Dwarf_Addr start = 0;
    Dwarf_Addr end = 0;
    for (std::ptrdiff_t next = 0; (next = dwarf_ranges(&die, next, &base, &start, &end)) > 0;) {
        if (start > 1 && start < end) { // Linkers put the code that they discard at 0 or 1.
            ranges.push_back({start, end, owner});
        }
    }
    return ranges.size() > before;
}

/// Every unit that had a copy of an inline function claims the one that the linker kept, which is the first.
const SourceLines::CodeRange* SourceLines::findRange(const std::vector<CodeRange>& sorted,
                                                     std::uint64_t address) {
    constexpr int mostNested = 16;
    auto after = std::ranges::upper_bound(sorted, address, {}, &CodeRange::start);
    for (int tried = 0; after != sorted.begin() && tried < mostNested; ++tried) {
        const auto first = std::ranges::lower_bound(sorted, std::prev(after)->start, {}, &CodeRange::start);
        const auto found =
            std::find_if(first, after, [&](const CodeRange& each) { return address < each.end; });
        if (found != after) {
            return &*found;
        }
        after = first;
    }
    return nullptr;
}

/// `visit(entry, tag)` says whether to go into that entry.
template <class Visit>
void SourceLines::walk(Dwarf_Die root, Visit visit) {
    constexpr std::size_t deepest = 2000;
    std::vector<Dwarf_Die> way(1);
    int outcome = dwarf_child(&root, way.data());
    while (outcome >= 0 && (outcome == 0 || way.size() > 1)) {
        Dwarf_Die child{};
        if (outcome > 0) {
            way.pop_back();
        } else if (visit(way.back(), dwarf_tag(&way.back())) && way.size() < deepest &&
                   dwarf_child(&way.back(), &child) == 0) {
            way.push_back(child);
            continue;
        }
        outcome = dwarf_siblingof(&way.back(), &way.back());
    }
    if (outcome < 0) {
        noteDamage();
    }
}

void SourceLines::openUnit(CompilationUnit& unit) {
    std::uint8_t type = 0;
    Dwarf_Die split{};
    dwarf_cu_info(unit.lines.cu, nullptr, &type, nullptr, &split, nullptr, nullptr, nullptr);
    if (type == DW_UT_skeleton && split.addr != nullptr) {
        unit.entries = split;
    } else if (const char* name = textOf(unit.lines, {DW_AT_dwo_name, DW_AT_GNU_dwo_name});
               name != nullptr && missingPart_.empty()) {
        const char* folder = textOf(unit.lines, {DW_AT_comp_dir});
        missingPart_ = std::filesystem::path(folder != nullptr ? folder : "") / name;
    }
}

/// Few functions lie inside types or other functions, so those are searched only when one is missed.
SourceLines::Subprogram* SourceLines::functionAt(CompilationUnit& unit, std::uint64_t address) {
    using Searched = CompilationUnit::Searched;
    const CodeRange* found = findRange(unit.ranges, address);
    while (found == nullptr && unit.searched != Searched::All) {
        if (unit.searched == Searched::No) {
            openUnit(unit);
        }
        unit.searched = unit.searched == Searched::No ? Searched::Namespaces : Searched::All;
        unit.functions.clear();
        unit.ranges.clear();
        walk(unit.entries, [&](Dwarf_Die& die, int tag) {
            if (tag == DW_TAG_subprogram && addRanges(die, unit.functions.size(), unit.ranges)) {
                unit.functions.push_back({die});
            }
            return tag == DW_TAG_namespace || tag == DW_TAG_module ||
                   (unit.searched == Searched::All && tag != DW_TAG_inlined_subroutine);
        });
        std::ranges::stable_sort(unit.ranges, {}, &CodeRange::start);
        found = findRange(unit.ranges, address);
    }
    return found != nullptr ? &unit.functions[found->owner] : nullptr;
}

void SourceLines::readCalls(Subprogram& function) {
    function.read = true;
    walk(function.die, [&](Dwarf_Die& die, int tag) {
        if (tag == DW_TAG_inlined_subroutine && addRanges(die, function.calls.size(), function.ranges)) {
            function.calls.push_back(die);
        }
        return tag == DW_TAG_inlined_subroutine || tag == DW_TAG_lexical_block || tag == DW_TAG_try_block ||
               tag == DW_TAG_catch_block;
    });
}

std::vector<SourceFrame> SourceLines::at(std::uint64_t address) {
    const CodeRange* range = findRange(unitRanges_, address);
    if (range == nullptr) {
        return {};
    }
    CompilationUnit& unit = units_[range->owner];
    const char* folder = textOf(unit.lines, {DW_AT_comp_dir});
    Dwarf_Files* files = nullptr;
    if (dwarf_getsrcfiles(&unit.lines, &files, nullptr) != 0) {
        noteDamage();
    }
    std::vector<SourceFrame> frames{{.folder = folder}};
    if (Subprogram* function = functionAt(unit, address)) {
        if (!function->read) {
            readCalls(*function);
        }
        frames.back().function = names_.nameOf(function->die);
        for (const CodeRange& inlined : function->ranges) {
            if (address - inlined.start < inlined.end - inlined.start) {
                Dwarf_Die& call = function->calls[inlined.owner];
                const auto file = numberOf(call, DW_AT_call_file);
                frames.back().file = file ? dwarf_filesrc(files, *file, nullptr, nullptr) : nullptr;
                frames.back().line = static_cast<std::uint32_t>(numberOf(call, DW_AT_call_line).value_or(0));
                frames.push_back({.function = names_.nameOf(call), .folder = folder});
            }
        }
    }
    if (Dwarf_Line* line = dwarf_getsrc_die(&unit.lines, address)) {
        int number = 0;
        dwarf_lineno(line, &number);
        frames.back().file = dwarf_linesrc(line, nullptr, nullptr);
        frames.back().line = static_cast<std::uint32_t>(number);
    }
    return frames;
}

} // namespace ctop
