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

/// Empty unless the user has a cache of their own, which under sudo they may not.
std::filesystem::path cachedKernelPath() {
    for (const auto& [variable, rest] : {std::pair{"XDG_CACHE_HOME", "."}, {"HOME", ".cache"}}) {
        const char* folder = std::getenv(variable);
        if (struct stat status{}; folder != nullptr && *folder == '/') {
            const bool foreign = ::stat(folder, &status) == 0 && status.st_uid != ::geteuid();
            return foreign ? "" : std::filesystem::path(folder) / rest / "countertop/kernel-symbols";
        }
    }
    return {};
}

/// Fits only these bytes under this build of the kernel.
std::string sealOf(std::string_view packed, const std::string& build) {
    return fmt::format("{:016x}", XXH3_64bits_withSeed(packed.data(), packed.size(),
                                                       XXH3_64bits(build.data(), build.size())));
}

std::optional<SymbolTable> readCached(const std::string& path, const std::string& build,
                                      std::uint64_t start) {
    const auto file = openRegularFile(path);
    struct stat status {};
    if (!file || ::fstat(file->get(), &status) != 0 || status.st_uid != ::geteuid()) {
        return std::nullopt;
    }
    const auto seal = readUpTo(file->get(), sealOf("", "").size());
    auto packed = readAll(*file);
    return packed && seal == sealOf(*packed, build) ? SymbolTable::ofPackedImage(std::move(*packed), start)
                                                    : std::nullopt;
}

} // namespace

std::uint64_t addressOfSymbol(const Descriptor& kallsyms, std::string_view name) {
    for (const std::size_t bytes : {std::size_t{65536}, SIZE_MAX}) {
        const std::string text = readUpTo(kallsyms.get(), bytes).value_or("");
        ::lseek(kallsyms.get(), 0, SEEK_SET);
        for (std::string_view rest = text; rest.find('\n') != std::string_view::npos;) {
            std::string_view line = trim(takeUntil(rest, '\n'));
            if (const std::string_view address = takeWord(line); !takeWord(line).empty() && line == name) {
                return parseNumber<std::uint64_t>(address, 16).value_or(0);
            }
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
    const std::uint64_t start = isRunning ? addressOfSymbol(kallsyms, "_stext") : 0;
    const std::string build = readFile("/sys/kernel/notes").value_or("");
    const std::filesystem::path path = start != 0 && !build.empty() ? cachedKernelPath() : "";
    if (auto cached = readCached(path, build, start)) {
        return std::move(*cached);
    }
    SymbolTable table = readKernelTable(kallsyms);
    if (std::error_code absent; !path.empty()) {
        std::filesystem::create_directories(path.parent_path(), absent);
        const std::string packed = table.packedImage();
        // Without the file, the next reading is only as slow as this one.
        std::ignore = writeWholeFile(path, sealOf(packed, build) + packed);
    }
    return table;
}

} // namespace ctop
