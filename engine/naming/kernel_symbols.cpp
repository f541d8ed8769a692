#include "engine/naming/kernel_symbols.h"

#include "engine/base/files.h"
#include "engine/base/output_file.h"
#include "engine/base/text.h"

#include <linux/magic.h>
#include <sys/vfs.h>
#include <xxhash.h>

#include <filesystem>

namespace ctop {
namespace {

/// Its name tells the build.
std::filesystem::path cachedKernelPath() {
    const char* chosen = std::getenv("XDG_CACHE_HOME");
    const char* home = std::getenv("HOME");
    const std::string build = readFile("/sys/kernel/notes").value_or("");
    if (build.empty() || (chosen == nullptr && home == nullptr)) {
        return {};
    }
    return fmt::format("{}/countertop/kernel-{:016x}",
                       chosen != nullptr ? chosen : home + std::string("/.cache"),
                       XXH3_64bits(build.data(), build.size()));
}

std::string sealOf(std::string_view packed) {
    return fmt::format("{:016x}", XXH3_64bits(packed.data(), packed.size()));
}

std::optional<SymbolTable> readCached(const std::string& path, std::uint64_t start) {
    const auto file = openRegularFile(path);
    struct stat status {};
    if (!file || ::fstat(file->get(), &status) != 0 || status.st_uid != ::geteuid()) {
        return std::nullopt;
    }
    const auto seal = readUpTo(file->get(), sealOf("").size());
    auto packed = readAll(*file);
    return packed && seal == sealOf(*packed) ? SymbolTable::ofPackedImage(std::move(*packed), start)
                                             : std::nullopt;
}

} // namespace

std::uint64_t addressOfEarlySymbol(const Descriptor& kallsyms, std::string_view name) {
    constexpr std::size_t firstBytes = 65536;
    const std::string text = readUpTo(kallsyms.get(), firstBytes).value_or("");
    ::lseek(kallsyms.get(), 0, SEEK_SET);
    for (std::string_view rest = text; rest.find('\n') != std::string_view::npos;) {
        std::string_view line = trim(takeUntil(rest, '\n'));
        if (const std::string_view address = takeWord(line); !takeWord(line).empty() && line == name) {
            return parseNumber<std::uint64_t>(address, 16).value_or(0);
        }
    }
    return 0;
}

SymbolTable readKernelTable(const Descriptor& kallsyms) {
    return SymbolTable::ofKernel(readAll(kallsyms).value_or(""));
}

SymbolTable quickKernelTable(const Descriptor& kallsyms) {
    struct statfs system {};
    const bool isRunning = ::fstatfs(kallsyms.get(), &system) == 0 && system.f_type == PROC_SUPER_MAGIC;
    const std::uint64_t start = isRunning ? addressOfEarlySymbol(kallsyms, "_stext") : 0;
    const std::filesystem::path path = start != 0 ? cachedKernelPath() : "";
    if (auto cached = readCached(path, start)) {
        return std::move(*cached);
    }
    SymbolTable table = readKernelTable(kallsyms);
    if (std::error_code absent; !path.empty()) {
        std::filesystem::create_directories(path.parent_path(), absent);
        const std::string packed = table.packedImage();
        // Without the file, the next reading is only as slow as this one.
        std::ignore = writeWholeFile(path, sealOf(packed) + packed);
    }
    return table;
}

} // namespace ctop
