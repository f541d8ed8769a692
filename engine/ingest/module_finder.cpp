#include "engine/ingest/module_finder.h"

#include "engine/base/files.h"

namespace ctop {
namespace {

bool isAnonymous(std::string_view path) {
    return path.empty() || path.starts_with("//anon") || path.starts_with("/dev/zero") ||
           path.starts_with("/anon_hugepage") || path.starts_with("[anon") || path == "[heap]" ||
           path == "[stack]";
}

/// The binary in `file` if it is the one that was mapped, and not a later build or a namesake.
std::shared_ptr<const Binary> verified(Result<Descriptor> file, const CodeMapping& mapping) {
    const auto binary = file ? Binary::open(std::move(*file)) : nullptr;
    // The kernel reports at most 20 bytes of a build id.
    const bool same = binary && (mapping.buildId.empty() ? binary->inode() == mapping.inode
                                                         : binary->buildId().starts_with(mapping.buildId));
    return same ? binary : nullptr;
}

std::shared_ptr<const Binary> findBinary(Kernel& kernel, TaskRef process, const CodeMapping& mapping,
                                         const std::string& path) {
    if (!kernel.isLive()) {
        auto file = kernel.openRecordedFile(mapping);
        return file ? Binary::open(std::move(*file)) : nullptr;
    }
    if (!path.starts_with('/')) {
        const bool of64BitProcess = mapping.start > UINT32_MAX;
        return path == "[vdso]" && of64BitProcess ? Binary::vdso() : nullptr;
    }
    for (const std::string& candidate : {fmt::format("/proc/{}/root{}", process.id, path), path}) {
        if (auto binary = verified(openRegularFile(candidate), mapping)) {
            return binary;
        }
    }
    return verified(kernel.openMappedFile(process, mapping.start), mapping);
}

} // namespace

Result<std::vector<CodeMapping>> readCodeMappings(Kernel& kernel, TaskRef& process) {
    const auto read = [&] { return kernel.openMaps(process).and_then(readAll).map(parseCodeMappings); };
    auto mappings = read();
    const auto threads = mappings && !mappings->empty() ? std::vector<pid_t>() : listThreadIds(process.id);
    if (threads.size() <= 1) {
        return mappings;
    }
    process = {threads.back() != process.id ? threads.back() : threads.front(), now()};
    return read();
}

AddressSpace::Region ModuleFinder::locate(Kernel& kernel, TaskRef process, const CodeMapping& mapping) {
    if (isAnonymous(mapping.path)) {
        return {mapping.start, mapping.end, 0, &jit_};
    }
    CodeModule& module = moduleOf(kernel, process, mapping);
    const std::uint64_t shift =
        module.binary
            ? module.binary->addressShift(mapping.fileOffset, mapping.end - mapping.start).value_or(0)
            : 0;
    return {mapping.start, mapping.end, mapping.start - mapping.fileOffset - shift, &module};
}

CodeModule& ModuleFinder::moduleOf(Kernel& kernel, TaskRef process, const CodeMapping& mapping) {
    constexpr std::string_view deleted = " (deleted)";
    const std::string path = mapping.path.ends_with(deleted)
                                 ? mapping.path.substr(0, mapping.path.size() - deleted.size())
                                 : mapping.path;
    const std::string key = mapping.buildId.empty()
                                ? fmt::format("{} {} {}", mapping.inode, mapping.start > UINT32_MAX, path)
                                : mapping.buildId;
    const auto lookUp = [&](const std::string& wanted) {
        const auto known = found_.find(wanted);
        return known != found_.end() && known->second->binary->unchanged() ? known->second : nullptr;
    };
    if (CodeModule* module = lookUp(key)) {
        return *module;
    }

    // What was not found for an earlier recording will not be the next time either.
    const auto binary = !kernel.isLive() && missing_.contains(mapping.buildId + path)
                            ? nullptr
                            : findBinary(kernel, process, mapping, path);
    if (!binary) {
        CodeModule*& module = missing_[mapping.buildId + path];
        if (module == nullptr) {
            // Code in an in-memory file that is not ELF comes from a JIT compiler.
            module =
                path.starts_with("/memfd:") ? &jit_ : &modules_.emplace_back(path, mapping.buildId, nullptr);
        }
        return *module;
    }
    CodeModule* module = lookUp(binary->buildId());
    if (module == nullptr) {
        // On arm64 the vDSO has no unwind tables, and calls nothing outside itself.
        const bool bare = !registers::onX86 && path == "[vdso]";
        module = &modules_.emplace_back(path, binary->buildId(), binary,
                                        bare ? UnwindRule::Kind::Leaf : UnwindRule::Kind::None);
    }
    found_[key] = module;
    if (!binary->buildId().empty()) {
        found_[binary->buildId()] = module;
    }
    return *module;
}

} // namespace ctop
