#include "engine/symbols/debug_files.h"

#include "engine/base/files.h"

#include <elfutils/libdwelf.h>
#include <lzma.h>

#include <algorithm>
#include <cstring>
#include <filesystem>

namespace ctop {
namespace {

namespace fs = std::filesystem;

/// A link to another file: its name, then the bytes that identify it.
std::pair<std::string, std::string> linkIn(const Binary& binary, std::string_view section) {
    const std::string bytes = binary.sectionBytes(section);
    const std::size_t end = std::min(bytes.find('\0'), bytes.size());
    return {bytes.substr(0, end), bytes.substr(std::min(end + 1, bytes.size()))};
}

bool hasDwarf(const Binary& binary) {
    return binary.hasSection(".debug_info") || binary.hasSection(".zdebug_info");
}

bool hasChecksum(const std::string& path, const std::string& link) {
    const auto file = openRegularFile(path);
    std::uint32_t sum = 0;
    for (std::string part = "first"; file && !part.empty();) {
        part = readUpTo(file->get(), std::size_t{1} << 20U).value_or("");
        sum = lzma_crc32(reinterpret_cast<const std::uint8_t*>(part.data()), part.size(), sum);
    }
    return link.size() >= sizeof sum && std::memcmp(&sum, &link[link.size() - sizeof sum], sizeof sum) == 0;
}

std::vector<std::string> candidatesFor(const fs::path& path, const std::string& buildId,
                                       const std::string& linkedName, SearchPlaces places) {
    std::vector<std::string> candidates;
    const std::string linked = linkedName.empty() ? path.filename().string() + ".debug" : linkedName;
    const auto addFolder = [&](const fs::path& folder) {
        if (buildId.size() > 2) {
            const std::string byId = folder / ".build-id" / buildId.substr(0, 2) / buildId.substr(2);
            // The last three are where perf caches them.
            candidates.insert(candidates.end(),
                              {byId + ".debug", byId, byId + "/elf", byId + "/debug", byId + "/vdso"});
        }
        candidates.push_back(folder / path.parent_path().relative_path() / linked);
    };
    for (const fs::path folder : places.folders) {
        addFolder(folder);
        candidates.insert(candidates.end(),
                          {folder, folder / linked, folder / path.filename(), folder / path.relative_path()});
        // These may have any name, since the build id tells whose they are.
        std::error_code unknown;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, unknown)) {
            if (const fs::path& file = entry.path();
                file.extension() == ".debug" || file.extension() == ".dbg") {
                candidates.push_back(file);
            }
        }
    }
    places.roots.emplace_back("/");
    for (const fs::path root : places.roots) {
        const fs::path own = root / path.relative_path();
        addFolder(root / "usr/lib/debug");
        candidates.insert(candidates.end(),
                          {own, own.parent_path() / linked, own.parent_path() / ".debug" / linked});
    }
    return candidates;
}

void findSharedFile(ModuleFiles& files, const SearchPlaces& places) {
    const auto [name, id] = linkIn(*files.debug, ".gnu_debugaltlink");
    if (name.empty()) {
        return;
    }
    files.sharedName = name;
    files.sharedBuildId = hexOf(id);
    std::error_code unknown;
    const fs::path path = fs::weakly_canonical(files.debugPath, unknown).parent_path() / name;
    for (const std::string& candidate : candidatesFor(path, files.sharedBuildId, "", places)) {
        if (const auto found = Binary::openPath(candidate);
            found && found->buildId() == files.sharedBuildId) {
            files.shared = found;
            return;
        }
    }
}

void consider(const BinaryPointer& found, const std::string& path, ModuleFiles& files) {
    if (!files.code && found->hasSection(".text")) {
        files.code = found;
    }
    if (files.debug ? !hasDwarf(*files.debug) && hasDwarf(*found)
                    : hasDwarf(*found) || found->hasSection(".symtab")) {
        files.debug = found;
        files.debugPath = path;
    }
}

} // namespace

ModuleFiles findModuleFiles(const std::string& path, const std::string& buildId, BinaryPointer code,
                            const SearchPlaces& places) {
    ModuleFiles files;
    // The first round may find the code, which tells the second what its debug file is called.
    for (int round = code ? 1 : 0; round < 2; ++round, code = files.code) {
        std::string checksum;
        if (code) {
            consider(files.code = code, path, files);
            std::tie(files.linkedName, checksum) = linkIn(*code, ".gnu_debuglink");
        }
        for (const std::string& candidate : candidatesFor(path, buildId, files.linkedName, places)) {
            const bool done = files.code && files.debug && hasDwarf(*files.debug);
            const auto found = done ? nullptr : Binary::openPath(candidate);
            if (!found) {
                continue;
            }
            const bool isLinked = fs::path(candidate).filename() == files.linkedName;
            if (buildId.empty() ? isLinked && hasChecksum(candidate, checksum)
                                : found->buildId() == buildId) {
                consider(found, candidate, files);
            } else if (isLinked || (!code && candidate == path)) {
                files.stalePath = candidate;
            }
        }
    }
    if (files.debug) {
        findSharedFile(files, places);
    }
    return files;
}

BinaryPointer miniDebugInfoOf(const Binary& binary) {
    constexpr std::size_t mostBytes = std::size_t{256} << 20U;
    const std::string packed = binary.sectionBytes(".gnu_debugdata");
    lzma_ret outcome = packed.empty() ? LZMA_DATA_ERROR : LZMA_BUF_ERROR;
    std::string image;
    std::size_t filled = 0;
    for (std::size_t room = packed.size() * 16; outcome == LZMA_BUF_ERROR && room <= mostBytes; room *= 2) {
        image.resize(room);
        std::uint64_t memory = mostBytes;
        std::size_t taken = filled = 0;
        outcome = lzma_stream_buffer_decode(
            &memory, 0, nullptr, reinterpret_cast<const std::uint8_t*>(packed.data()), &taken, packed.size(),
            reinterpret_cast<std::uint8_t*>(image.data()), &filled, room);
    }
    return outcome == LZMA_OK ? Binary::fromImage(std::string_view(image).substr(0, filled)) : nullptr;
}

} // namespace ctop
