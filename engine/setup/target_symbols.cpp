#include "engine/setup/target_symbols.h"

#include "engine/base/files.h"
#include "engine/events/event.h"
#include "engine/ingest/module_finder.h"
#include "engine/setup/target_check.h"
#include "engine/symbols/demangle.h"
#include "engine/symbols/elf_symbols.h"

#include <algorithm>
#include <filesystem>

namespace ctop {
namespace {

std::vector<TargetSymbol> symbolsOf(const Binary& binary, const std::string& file, std::uint64_t bias) {
    std::vector<GElf_Sym> found;
    const std::string names = readElfSymbols(binary, [&](const GElf_Sym& symbol) {
        const unsigned type = GELF_ST_TYPE(symbol.st_info);
        if ((type == STT_FUNC || type == STT_OBJECT) && symbol.st_shndx != SHN_ABS) {
            found.push_back(symbol);
        }
    });
    std::vector<TargetSymbol> symbols;
    for (const GElf_Sym& symbol : found) {
        const std::string mangled = &names[symbol.st_name];
        const GElf_Phdr* segment = binary.segmentAt(symbol.st_value);
        symbols.push_back({demangle(mangled).name, mangled, file, GELF_ST_TYPE(symbol.st_info) == STT_FUNC,
                           symbol.st_value + bias,
                           segment != nullptr ? symbol.st_value - segment->p_vaddr + segment->p_offset : 0,
                           symbol.st_size});
    }
    return symbols;
}

Result<std::vector<TargetSymbol>> symbolsOfFile(const std::string& path) {
    auto file = openFile(path, O_PATH).and_then(reopenRegularFile);
    const auto binary = file ? Binary::open(std::move(*file)) : nullptr;
    if (!binary) {
        return fail("{} is not a readable ELF program or library.", path);
    }
    return symbolsOf(*binary, path, 0);
}

} // namespace

Result<> visitTargetSymbols(Kernel& kernel, const Target& target, const std::string& file,
                            const std::function<bool(const std::vector<TargetSymbol>&)>& visit) {
    if (!file.empty() || (target.kind == Target::Kind::Command && target.ids.empty())) {
        return (file.empty() ? findProgram(target.command) : file)
            .and_then(symbolsOfFile)
            .map([&](const auto& symbols) { visit(symbols); });
    }
    if (target.ids.empty()) {
        return fail(
            "names are looked up in the target, and no process is chosen. Give an address or a file.");
    }
    const TaskRef process{target.ids.front(), now()};
    const auto maps = kernel.openMaps(process).and_then(readAll);
    if (!maps) {
        return failWith(maps.error().code, "the symbols of process {} cannot be read", process.id);
    }
    std::vector<CodeMapping> mappings = parseCodeMappings(*maps);
    std::stable_partition(mappings.begin(), mappings.end(),
                          [](const CodeMapping& each) { return each.path.find(".so") == std::string::npos; });
    ModuleFinder finder;
    for (const CodeMapping& mapping : mappings) {
        const AddressSpace::Region region = finder.locate(kernel, process, mapping);
        if (!region.module->binary || !mapping.path.starts_with('/')) {
            continue;
        }
        // The target may have another root than we do.
        std::error_code unreachable;
        const std::string inside = fmt::format("/proc/{}/root{}", process.id, mapping.path);
        const bool same = std::filesystem::equivalent(inside, mapping.path, unreachable) || unreachable;
        if (!visit(symbolsOf(*region.module->binary, same ? mapping.path : inside, region.bias))) {
            break;
        }
    }
    return {};
}

Result<TargetSymbol> findTargetSymbol(Kernel& kernel, const Target& target, const std::string& file,
                                      const std::string& name, bool functionsOnly) {
    std::map<std::uint64_t, TargetSymbol> matches;
    std::vector<std::string> programNames;
    const auto visited =
        visitTargetSymbols(kernel, target, file, [&](const std::vector<TargetSymbol>& symbols) {
            const bool isProgram = programNames.empty();
            for (const TargetSymbol& symbol : symbols) {
                const bool coldPart = symbol.mangled.ends_with(".cold");
                if ((symbol.isFunction || !functionsOnly) &&
                    (symbol.mangled == name || (symbol.name == name && !coldPart))) {
                    matches.emplace(symbol.address, symbol);
                } else if (isProgram) {
                    programNames.push_back(symbol.name);
                }
            }
            return matches.empty();
        });
    if (!visited) {
        return fail(visited.error());
    }
    if (matches.empty()) {
        return fail("the target has no {} \"{}\".{} It may be stripped or inlined, or in a library that is "
                    "not loaded yet.",
                    functionsOnly ? "function" : "variable", name, suggestion(name, programNames));
    }
    if (matches.size() > 1) {
        std::vector<std::string> choices;
        for (const auto& [address, symbol] : matches) {
            choices.push_back(symbol.mangled == name
                                  ? fmt::format("{:#x}", functionsOnly ? symbol.fileOffset : address)
                                  : symbol.mangled);
        }
        return fail("several symbols are called \"{}\". Use one of: {}.", name, fmt::join(choices, ", "));
    }
    return matches.begin()->second;
}

} // namespace ctop
