#include "engine/ingest/frame_namer.h"

#include "engine/base/files.h"
#include "engine/symbols/demangle.h"

namespace ctop {

void FrameNamer::name(Session& session, const ModuleBinaries& binaries,
                      const std::shared_ptr<Kernel>& kernel) {
    while (frameNames_.size() < session.frames.size()) {
        const Frame& frame = session.frames.at(frameNames_.size());
        const Module& module = session.modules[frame.module];
        const auto [entry, isNew] = modules_.try_emplace(frame.module);
        ModuleNames& names = entry->second;
        if (isNew && binaries[frame.module]) {
            names.symbols = SymbolTable::ofBinary(binaries[frame.module]);
        }
        // Access may have been unlocked since the kernel's names were refused.
        if (module.kind == CodeKind::Kernel && names.symbols.empty() && kernelAsked_.lock() != kernel) {
            kernelAsked_ = kernel;
            names.symbols = SymbolTable::ofKernel(kernel->openKernelSymbols().and_then(readAll).value_or(""));
        }
        frameNames_.append({functionOf(module, frame, names)});
    }
    session.functions = functions_;
    session.frameNames = frameNames_;
}

FunctionId FrameNamer::functionOf(const Module& module, const Frame& frame, ModuleNames& names) {
    const bool nameless =
        module.kind == CodeKind::Marker || (module.kind == CodeKind::Kernel && names.symbols.empty());
    const Symbol symbol = nameless ? Symbol{0, module.path} : names.symbols.find(frame.address);
    const auto [entry, isNew] = names.byStart.try_emplace(symbol.start);
    if (isNew) {
        DemangledName name = demangle(symbol.name);
        if (name.name.empty()) {
            name.name = fmt::format("{}+{:#x}", module.path.substr(module.path.rfind('/') + 1), symbol.start);
        }
        entry->second = functions_.append({std::move(name.name), std::move(name.parameters), frame.module});
    }
    return entry->second;
}

} // namespace ctop
