#include "engine/import/recorded_machine.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/kernel/procfs.h"

#include <sys/mman.h>
#include <sys/utsname.h>

namespace ctop {
namespace {

std::string buildCache() {
    const char* chosen = std::getenv("PERF_BUILDID_DIR");
    const char* home = std::getenv("HOME");
    return chosen != nullptr ? chosen : fmt::format("{}/.debug", home != nullptr ? home : "");
}

std::uint64_t addressIn(std::string_view kallsyms, const std::string& symbol) {
    const std::size_t at = kallsyms.find(" " + symbol + "\n");
    std::string_view line = at == std::string_view::npos ? "" : kallsyms.substr(kallsyms.rfind('\n', at) + 1);
    return parseNumber<std::uint64_t>(takeWord(line), 16).value_or(0);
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
    if (!mapping.path.starts_with(kernel) || !kernelSymbols_.empty()) {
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
        std::string symbols = openRegularFile(path).and_then(readAll).value_or("");
        std::erase(symbols, '\r');
        const std::uint64_t address = addressIn(symbols, mapping.path.substr(kernel.size()));
        const std::uint64_t shift = mapping.fileOffset == 0 ? 0 : address - mapping.fileOffset;
        // Only a kernel that is known to be the same build may have been loaded elsewhere.
        if (address == 0 || (shift != 0 && id.empty() && path != givenSymbols_)) {
            continue;
        }
        shift_ = shift;
        for (std::string_view rest = symbols; !rest.empty();) {
            // In another boot, the modules lay elsewhere.
            if (const std::string_view line = takeUntil(rest, '\n'); shift == 0 || !line.ends_with(']')) {
                kernelSymbols_.append(line).push_back('\n');
            }
        }
        return;
    }
}

Result<Descriptor> RecordedMachine::openKernelSymbols() {
    Descriptor copy(::memfd_create("kallsyms", MFD_CLOEXEC));
    return writeAll(copy.get(), kernelSymbols_).map([&] {
        ::lseek(copy.get(), 0, SEEK_SET);
        return std::move(copy);
    });
}

} // namespace ctop
