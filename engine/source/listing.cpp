#include "engine/source/listing.h"

#include "engine/base/text.h"
#include "engine/naming/line_finder.h"
#include "engine/source/disassembly.h"
#include "engine/symbols/demangle.h"

#include <filesystem>
#include <fmt/format.h>

namespace ctop {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> placesOf(const std::string& recorded, const std::vector<FolderMapping>& mappings) {
    std::vector<std::string> paths;
    for (const auto& [from, to] : mappings) {
        const fs::path rest =
            from.empty() ? fs::path(recorded).relative_path() : fs::path(recorded).lexically_relative(from);
        if (!rest.empty() && (from.empty() || *rest.begin() != "..")) {
            paths.push_back(rest == "." ? fs::path(to) : fs::path(to) / rest);
        }
    }
    paths.push_back(recorded);
    return paths;
}

void takeLines(std::string_view text, std::uint32_t first, std::uint32_t last, Listing& listing) {
    constexpr std::uint32_t context = 12;
    listing.firstLine = first > context ? first - context : 1;
    text.remove_prefix(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
    for (std::uint64_t number = 1; !text.empty() && number <= std::uint64_t{last} + context; ++number) {
        std::string_view line = takeUntil(text, '\n');
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
        if (number >= listing.firstLine) {
            listing.lines.emplace_back(line);
        }
    }
}

void addSource(const Session& session, const LineCosts& costs, const std::vector<FolderMapping>& mappings,
               Listing& listing) {
    if (costs.lines.empty() || costs.file == FileId::Unknown) {
        listing.sourceNote = "No lines are known for this function: its module has no debug information.";
        return;
    }
    const SourceFile& file = session.files[costs.file];
    listing.path = file.path;
    listing.sourceNote = fmt::format("{} is not here. Say where its folder is.", file.path);
    std::uint32_t first = costs.lines.begin()->first;
    std::uint32_t last = costs.lines.rbegin()->first;
    for (const Instruction& instruction : listing.instructions) {
        constexpr std::uint32_t reach = 300;
        if (instruction.line > 0 && instruction.line + reach > first && instruction.line < last + reach) {
            first = std::min(first, instruction.line);
            last = std::max(last, instruction.line);
        }
    }
    const std::vector<std::string> paths = placesOf(file.path, mappings);
    const bool checkable = file.hash != 0 && file.hash != SourceFile::tooNew;
    for (const std::string& path : paths) {
        const auto text = readSource(path);
        if (text && checkable && hashOfSource(*text) != file.hash) {
            listing.sourceNote = fmt::format(
                "{} has changed since the recording, so its lines may not be those that ran.", path);
        } else if (text && file.hash == SourceFile::tooNew && &path == &paths.back()) {
            listing.sourceNote = fmt::format("{} has changed since the program was built, to judge by its "
                                             "date. If it is the right one after all, locate it.",
                                             path);
        } else if (text) {
            listing.path = path;
            listing.sourceNote =
                checkable ? "" : "Nothing shows that this file is the one that was compiled.";
            takeLines(*text, first, last, listing);
            return;
        }
    }
}

std::string whyNoCode(const Module& module) {
    return module.kind > CodeKind::Library ? "The code of the kernel and of JIT compilers is not kept."
           : module.fileOffsets            ? "Its file could not be read during the recording."
           : module.buildId.empty() ? "Its file has no build id, so nothing shows that it is still the same. "
                                      "Link it with --build-id."
                                    : "";
}

} // namespace

SelfAndTotal Listing::costOf(const Instruction& instruction, const LineCosts& costs) {
    SelfAndTotal sum;
    for (auto at = costs.addresses.lower_bound(instruction.address);
         at != costs.addresses.end() && at->first < instruction.address + instruction.size; ++at) {
        sum = {sum.self + at->second.self, sum.total + at->second.total};
    }
    return sum;
}

void Lister::addInstructions(const Session& session, const LineCosts& costs, const SearchPlaces& places,
                             Listing& listing) {
    constexpr std::uint64_t mostBytes = std::uint64_t{1} << 20U;
    const Module& module = session.modules[session.functions[costs.host].module];
    listing.codeNote = costs.addresses.empty() ? "It has no cost in this selection." : whyNoCode(module);
    if (!listing.codeNote.empty()) {
        return;
    }
    if (buildId_ != module.buildId || !files_.code || !files_.code->unchanged() || lines_->empty()) {
        const BinaryPointer vdso = module.path == "[vdso]" ? Binary::vdso() : nullptr;
        buildId_ = module.buildId;
        files_ = findModuleFiles(module.path, buildId_, vdso && vdso->buildId() == buildId_ ? vdso : nullptr,
                                 places);
        symbols_ = SymbolTable::ofModule(files_);
        lines_.emplace(files_);
    }
    if (!files_.code) {
        listing.codeNote =
            fmt::format(fmt::runtime(files_.stalePath.empty()
                                         ? "{} has gone since the recording. Supply the build that ran."
                                         : "{} has changed since the recording. Supply the build that ran."),
                        module.path);
        return;
    }
    const Symbol symbol = symbols_.find(costs.addresses.begin()->first);
    const std::uint64_t size = std::max(symbol.size, costs.addresses.rbegin()->first + 16 - symbol.start);
    listing.instructions = disassemble(*files_.code, symbol.start,
                                       std::min(symbol.size > 0 ? symbol.size : size, mostBytes), symbols_);
    std::map<const char*, std::string> names;
    const auto nameOf = [&](const SourceFrame& frame) -> const std::string& {
        const auto [entry, isNew] = names.try_emplace(frame.function);
        return isNew ? entry->second = demangle(frame.function != nullptr ? frame.function : "").name
                     : entry->second;
    };
    for (Instruction& instruction : listing.instructions) {
        const std::vector<SourceFrame> frames = lines_->at(instruction.address);
        for (const SourceFrame& frame : frames) {
            const bool listed = &frame == frames.data()
                                    ? costs.function == costs.host
                                    : nameOf(frame) == session.functions[costs.function].name;
            instruction.line = listed ? frame.line : instruction.line;
        }
        instruction.inlined = frames.size() > 1 ? nameOf(frames.back()) : "";
    }
}

Listing Lister::list(const Session& session, const LineCosts& costs, const SearchPlaces& places,
                     const std::vector<FolderMapping>& mappings) {
    Listing listing;
    addInstructions(session, costs, places, listing);
    addSource(session, costs, mappings, listing);
    return listing;
}

FolderMapping mappingBetween(const std::string& recorded, const std::string& chosen) {
    fs::path from = recorded;
    fs::path to = chosen;
    while (from.has_filename() && from.filename() == to.filename() && from.filename() != "..") {
        from = from.parent_path();
        to = to.parent_path();
    }
    return {from, to};
}

} // namespace ctop
