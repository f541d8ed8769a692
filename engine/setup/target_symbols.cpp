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

std::vector<TargetSymbol> symbolsOf(const BinaryPointer& binary, const std::string& file,
                                    std::uint64_t bias) {
    std::vector<GElf_Sym> found;
    const SymbolNames names =
        readElfSymbols(findModuleFiles(file, binary->buildId(), binary, {}), [&](const GElf_Sym& symbol) {
            const unsigned type = GELF_ST_TYPE(symbol.st_info);
            if ((type == STT_FUNC || type == STT_OBJECT || type == STT_GNU_IFUNC) &&
                symbol.st_shndx != SHN_ABS) {
                found.push_back(symbol);
            }
        });
    std::vector<TargetSymbol> symbols;
    for (const GElf_Sym& symbol : found) {
        // Programs call the default version, which has two @ signs; older ones keep their suffix.
        const std::string versioned = &names.strings[symbol.st_name];
        const std::string mangled = versioned.substr(0, versioned.find("@@"));
        const unsigned type = GELF_ST_TYPE(symbol.st_info);
        const GElf_Phdr* segment = binary->segmentAt(symbol.st_value);
        symbols.push_back({mangled.find('@') == std::string::npos ? demangle(mangled).name : mangled, mangled,
                           file, type != STT_OBJECT, symbol.st_value + bias,
                           segment != nullptr ? symbol.st_value - segment->p_vaddr + segment->p_offset : 0,
                           symbol.st_size, type == STT_GNU_IFUNC});
    }
    return symbols;
}

std::shared_ptr<const Binary> binaryAt(const std::string& path) {
    auto file = openFile(path, O_PATH).and_then(reopenRegularFile);
    return file ? Binary::open(std::move(*file)) : nullptr;
}

Result<std::vector<TargetSymbol>> symbolsOfFile(const std::string& path) {
    const auto binary = binaryAt(path);
    if (!binary) {
        return fail("{} is not a readable ELF program or library.", path);
    }
    return symbolsOf(binary, path, 0);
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
    TaskRef process{target.ids.front(), now()};
    auto maps = readCodeMappings(kernel, process);
    if (!maps) {
        return failWith(maps.error().code, "the symbols of process {} cannot be read", process.id);
    }
    std::vector<CodeMapping>& mappings = *maps;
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
        if (!visit(symbolsOf(region.module->binary, same ? mapping.path : inside, region.bias))) {
            break;
        }
    }
    return {};
}

bool holdsCodeAt(const std::string& path, std::uint64_t offset) {
    const auto binary = binaryAt(path);
    return binary && binary->addressShift(offset, 1);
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
    if (std::ranges::any_of(matches, [](const auto& match) { return match.second.indirect; })) {
        return fail("\"{}\" stands for one of several functions, picked for this CPU as the program loads, "
                    "and calls go straight there. Sample the program to see which, and name that one.",
                    name);
    }
    if (matches.size() > 1) {
        std::vector<std::string> choices;
        choices.reserve(matches.size());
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
