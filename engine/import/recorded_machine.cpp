#include "engine/import/recorded_machine.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/kernel/procfs.h"
#include "engine/naming/kernel_symbols.h"

#include <sys/mman.h>
#include <sys/utsname.h>

namespace ctop {
namespace {

std::string buildCache() {
    const char* chosen = std::getenv("PERF_BUILDID_DIR");
    const char* home = std::getenv("HOME");
    return chosen != nullptr ? chosen : fmt::format("{}/.debug", home != nullptr ? home : "");
}

Result<Descriptor> copyOf(const Descriptor& file) {
    return Descriptor(::fcntl(file.get(), F_DUPFD_CLOEXEC, 0));
}

} // namespace

RecordedMachine::RecordedMachine(const PerfHeader& header, const ImportOptions& options, Nanos recordedAt)
    : header_(header), givenSymbols_(options.kallsyms), places_(options.search.places),
      recordedAt_(recordedAt) {
    places_.folders.push_back(buildCache());
}

bool RecordedMachine::isThisMachine() const {
    utsname system{};
    return ::uname(&system) == 0 &&
           (header_.unfinished || (header_.host == system.nodename && header_.kernel == system.release));
}

Result<Descriptor> RecordedMachine::openRecordedFile(const CodeMapping& mapping) {
    const BinaryPointer vdso = mapping.path == "[vdso]" ? Binary::vdso() : nullptr;
    if (vdso &&
        (mapping.buildId.empty() ? isThisMachine() && !header_.unfinished && mapping.start > UINT32_MAX
                                 : vdso->buildId() == mapping.buildId)) {
        return copyOf(vdso->file());
    }
    if (!mapping.buildId.empty()) {
        const BinaryPointer code = findModuleFiles(mapping.path, mapping.buildId, nullptr, places_).code;
        return code ? copyOf(code->file()) : past();
    }
    // Without a build id, a sysroot is taken on the user's word. A file here must be the very one, and no
    // newer. A perf.data that is cut short has lost the name of its host.
    for (const std::string& root : places_.roots) {
        if (auto file = openRegularFile(root + mapping.path)) {
            return file;
        }
    }
    const BinaryPointer own = (isThisMachine() || header_.host.empty()) && mapping.path.starts_with('/')
                                  ? Binary::openPath(mapping.path)
                                  : nullptr;
    return own && own->inode() == mapping.inode && modifiedAt(own->file()) <= recordedAt_
               ? copyOf(own->file())
               : past();
}

Result<Descriptor> RecordedMachine::openJitMap(TaskRef process) {
    const std::string path = fmt::format("/tmp/perf-{}.map", process.id);
    return !places_.roots.empty() ? openRegularFile(places_.roots.front() + path)
           : isThisMachine()      ? openRegularFile(path)
                                  : past();
}

void RecordedMachine::placeKernel(const CodeMapping& mapping) {
    constexpr std::string_view kernel = "[kernel.kallsyms]";
    if (!mapping.path.starts_with(kernel) || !symbolsPath_.empty()) {
        return;
    }
    const auto known = header_.buildIds.find(std::string(kernel));
    const std::string id = !mapping.buildId.empty()          ? mapping.buildId
                           : known != header_.buildIds.end() ? known->second
                                                             : "";
    const bool sameBuild =
        id.size() > 2 && hexOf(readFile("/sys/kernel/notes").value_or("")).find(id) != std::string::npos;
    const bool mayBeRunning = id.empty() ? isThisMachine() : sameBuild;
    const std::string cached = id.size() > 2 ? fmt::format("{}/.build-id/{}/{}/kallsyms", buildCache(),
                                                           id.substr(0, 2), id.substr(2))
                                             : "";
    for (const std::string& path :
         {givenSymbols_, std::string(mayBeRunning ? "/proc/kallsyms" : ""), cached}) {
        const auto symbols = openRegularFile(path);
        const std::uint64_t address =
            symbols ? addressOfSymbol(*symbols, mapping.path.substr(kernel.size())) : 0;
        const std::uint64_t shift = mapping.fileOffset == 0 ? 0 : address - mapping.fileOffset;
        // Only a kernel that is known to be the same build may have been loaded elsewhere.
        if (address == 0 || (shift != 0 && id.empty() && path != givenSymbols_)) {
            continue;
        }
        shift_ = shift;
        symbolsPath_ = path;
        return;
    }
}

Result<Descriptor> RecordedMachine::openKernelSymbols() {
    auto file = openRegularFile(symbolsPath_);
    if (!file || shift_ == 0) {
        return file;
    }
    // In another boot, the modules lay elsewhere.
    const std::string symbols = readAll(*file).value_or("");
    std::string ofImage;
    for (std::string_view rest = symbols; !rest.empty();) {
        if (const std::string_view line = trim(takeUntil(rest, '\n')); !line.ends_with(']')) {
            ofImage.append(line).push_back('\n');
        }
    }
    Descriptor copy(::memfd_create("kallsyms", MFD_CLOEXEC));
    return writeAll(copy.get(), ofImage).map([&] {
        ::lseek(copy.get(), 0, SEEK_SET);
        return std::move(copy);
    });
}

} // namespace ctop
