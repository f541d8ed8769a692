#include "engine/naming/frame_namer.h"

#include "engine/base/files.h"
#include "engine/naming/debuginfod.h"
#include "engine/naming/kernel_symbols.h"
#include "engine/naming/runtime.h"
#include "engine/symbols/demangle.h"

namespace ctop {
namespace {

/// Long enough that a frame seldom appears without its lines first, which would have every view start over.
constexpr Nanos patienceForLines = 40 * millisecond;

bool hasFile(const Module& module) {
    return module.kind == CodeKind::Program || module.kind == CodeKind::Library;
}

Function functionNamed(std::string_view symbol, ModuleId module) {
    DemangledName name = demangle(symbol);
    return {std::move(name.name), std::move(name.parameters), module};
}

bool lacksFiles(const ModuleFiles& files) {
    return !files.debug || !files.debug->hasSection(".debug_info") ||
           (!files.sharedName.empty() && !files.shared);
}

} // namespace

FrameNamer::~FrameNamer() {
    if (downloading_.valid()) {
        search_.downloads->cancel();
    }
}

void FrameNamer::adopt(const Session& session) {
    tables_.adopt(session);
    lines_.adopt(session);
    for (const ModuleFindings& findings : session.findings) {
        findings_.append(findings);
    }
}

ModuleState& FrameNamer::stateOf(const Session& session, const NamingInput& input, ModuleId id) {
    const auto [entry, isNew] = modules_.try_emplace(id);
    ModuleState& state = entry->second;
    if (!isNew) {
        return state;
    }
    for (const ModuleFindings& findings : findings_) {
        state.earlier = findings.module == id ? findings : state.earlier;
    }
    state.told = state.earlier.value_or(ModuleFindings{.remedy = "untold"});
    const Module& module = session.modules[id];
    const ModuleSource source = row(id) < input.modules.size() ? input.modules[id] : ModuleSource();
    kernelModule_ = module.kind == CodeKind::Kernel ? id : kernelModule_;
    changed_.insert(id);
    if (hasFile(module) && (source.binary || !module.buildId.empty())) {
        SearchPlaces places = search_.places;
        places.roots.resize(places.roots.size() + (source.root.empty() ? 0 : 1), source.root);
        useFiles(session, id, findModuleFiles(module.path, module.buildId, source.binary, places));
        if (lacksFiles(*state.files) && !module.buildId.empty() && debuginfodConfigured()) {
            toDownload_.push_back(id);
        }
    }
    return state;
}

void FrameNamer::useFiles(const Session& session, ModuleId id, ModuleFiles files) {
    ModuleState& state = modules_[id];
    // Without the code, offsets in its file cannot be turned into addresses.
    state.symbols =
        session.modules[id].fileOffsets && !files.code ? SymbolTable() : SymbolTable::ofModule(files);
    state.files = std::make_shared<const ModuleFiles>(std::move(files));
    state.byStart.clear();
    state.byDwarfName.clear();
    for (const FrameId frame : state.frames) {
        nameFrame(session, frame);
    }
    changed_.insert(id);
}

void FrameNamer::nameFrame(const Session& session, FrameId id) {
    const Frame& frame = session.frames[id];
    const Module& module = session.modules[frame.module];
    ModuleState& state = modules_[frame.module];
    const BinaryPointer& code = state.files->code;
    const std::uint64_t address =
        frame.address + (module.fileOffsets && code ? code->addressShift(frame.address, 1).value_or(0) : 0);
    const bool nameless =
        module.kind == CodeKind::Marker || (module.kind == CodeKind::Kernel && state.symbols.empty());
    const Symbol symbol = nameless ? Symbol{0, module.path} : state.symbols.find(address);
    // A name that it has is replaced only by one from a full table.
    if (row(id) >= tables_.frameCount() ||
        (!symbol.name.empty() && !nameless && (state.symbols.complete() || module.fileOffsets))) {
        const auto [entry, isNew] = state.byStart.try_emplace(symbol.start);
        if (isNew) {
            Function function = functionNamed(symbol.name, frame.module);
            function.name = symbol.name.empty() ? fmt::format("{}+{:#x}", module.fileName(), symbol.start)
                                                : function.name;
            function.parameters += symbol.owner.empty() ? "" : fmt::format(" {}", symbol.owner);
            entry->second = tables_.called(std::move(function), symbol.start);
        }
        if (row(id) >= tables_.frameCount() || tables_.nameOf(id).function != entry->second) {
            tables_.setName(id, {entry->second});
        }
    }
    if (module.kind == CodeKind::Kernel && !nameless && (live_ || state.symbols.imageOnly()) &&
        state.symbols.isLoadable(address)) {
        unsureKernelFrames_[id] = symbol.name.empty() ? 0 : symbol.start;
    }
    if (state.files->debug && (code || !module.fileOffsets)) {
        state.awaitsLines = true;
        lines_.ask(frame.module, state.files, id, address);
    }
}

/// Modules and BPF programs may have been loaded since the symbols were read. Reading takes the kernel some
/// 50 ms, so it is done ever more seldom.
void FrameNamer::readKernelSymbols(const Session& session, const NamingInput& input, bool last) {
    if (!kernelModule_ || !input.kernel) {
        return;
    }
    ModuleState& state = modules_[*kernelModule_];
    const bool newAccess = state.symbols.empty() && kernelAsked_.lock() != input.kernel;
    if (!newAccess && (unsureKernelFrames_.empty() || (!last && now() < kernelReadAt_ + kernelPause_))) {
        return;
    }
    kernelAsked_ = input.kernel;
    SymbolTable symbols = input.kernel->openKernelSymbols()
                              .map(newAccess && state.frames.empty() ? quickKernelTable : readKernelTable)
                              .value_or(SymbolTable());
    if (!symbols.imageOnly()) {
        kernelReadAt_ = now();
        kernelPause_ = std::min(kernelPause_ * 3 / 2, 30 * second);
    }
    if (!symbols.empty()) {
        state.symbols = std::move(symbols);
        state.byStart.clear();
        changed_.insert(*kernelModule_);
    }
    const auto unsure = unsureKernelFrames_;
    for (const FrameId frame : state.frames) {
        // Code that has been unloaded keeps its name, and does not get that of a symbol further off.
        if (newAccess || (unsure.contains(frame) &&
                          state.symbols.find(session.frames[frame].address).start > unsure.at(frame))) {
            nameFrame(session, frame);
        }
    }
    unsureKernelFrames_.clear();
}

void FrameNamer::takeGivenNames(const Session& session, const NamingInput& input) {
    for (; givenNamesSeen_ < input.givenNames.size(); ++givenNamesSeen_) {
        const auto& [frame, name] = input.givenNames[givenNamesSeen_];
        const ModuleId module = session.frames[frame].module;
        tables_.setName(frame, {tables_.named({name, "", module})});
        modules_[module].namedFrames += given_.insert(frame).second ? 1U : 0U;
        changed_.insert(module);
        if (name.starts_with("py::") && !std::exchange(pythonNamed_, true)) {
            std::ranges::for_each(modules_, [&](const auto& entry) { changed_.insert(entry.first); });
        }
    }
}

void FrameNamer::takeLines(const LineFinder::Found& found) {
    ModuleState& state = modules_[found.module];
    if (found.files != state.files) {
        return;
    }
    for (std::size_t index = 0; index < found.lines.size(); ++index) {
        const FrameId frame = found.frames[index].first;
        FrameName name{tables_.nameOf(frame).function};
        for (const LineFinder::Line& line : found.lines[index]) {
            FunctionId function = name.function;
            if (name.place != PlaceId::Unknown) {
                const auto [entry, isNew] = state.byDwarfName.try_emplace(line.function);
                if (isNew) {
                    const bool hasName = line.function != nullptr && *line.function != '\0';
                    entry->second =
                        tables_.named(functionNamed(hasName ? line.function : "[inlined]", found.module));
                }
                function = entry->second;
            }
            name.place = tables_.placeOf({name.place, function, line.file, line.line});
        }
        // With a part of the DWARF gone since, the place that a saved session has is the better one.
        if (name.place != PlaceId::Unknown &&
            (found.missingPart.empty() || tables_.nameOf(frame).place == PlaceId::Unknown)) {
            tables_.setName(frame, name);
        }
    }
    state.hasLines = found.any;
    state.awaitsLines = false;
    state.damage = found.damage;
    state.missingPart = found.missingPart;
    changed_.insert(found.module);
}

void FrameNamer::tendDownloads(const Session& session, Nanos patience) {
    if (!downloading_.valid() && !toDownload_.empty()) {
        const ModuleId id = toDownload_.front();
        toDownload_.pop_front();
        downloading_ =
            std::async(std::launch::async, [id, module = session.modules[id], files = *modules_[id].files,
                                            search = search_]() mutable {
                Downloaded result{id, files};
                const auto fetch = [&](DownloadKind kind, const std::string& buildId) {
                    if (const auto path = download(kind, buildId, module.path, *search.downloads)) {
                        search.places.folders.push_back(*path);
                        result.files =
                            findModuleFiles(module.path, module.buildId, result.files.code, search.places);
                    } else {
                        result.failure = path.error().message;
                    }
                };
                fetch(DownloadKind::DebugFile, module.buildId);
                if (!result.files.code && module.fileOffsets) {
                    fetch(DownloadKind::Code, module.buildId);
                }
                if (!result.files.sharedName.empty() && !result.files.shared) {
                    fetch(DownloadKind::DebugFile, result.files.sharedBuildId);
                }
                return result;
            });
    }
    if (downloading_.valid() &&
        downloading_.wait_for(std::chrono::nanoseconds(patience)) == std::future_status::ready) {
        Downloaded result = downloading_.get();
        ModuleState& state = modules_[result.module];
        state.downloadFailure = result.failure;
        changed_.insert(result.module);
        if (result.files.debug != state.files->debug || result.files.code != state.files->code) {
            useFiles(session, result.module, std::move(result.files));
        }
    }
}

namespace {

std::string remedyForKernel(const Kernel& kernel) {
    return kernel.isLive() ? "The kernel hides its symbols. Record with full access."
                           : "The symbols of that kernel were not found. Import with --kallsyms FILE.";
}

} // namespace

void FrameNamer::report(Session& session, const NamingInput& input) {
    for (; noticesSeen_ < session.notices.size(); ++noticesSeen_) {
        notices_.append(session.notices[noticesSeen_]);
    }
    for (const ModuleId id : std::exchange(changed_, {})) {
        const Module& module = session.modules[id];
        ModuleState& state = modules_[id];
        ModuleFindings found = state.findings(id, module);
        if (module.kind == CodeKind::Marker || (!hasFile(module) && !input.kernel)) {
            continue;
        }
        if (module.kind == CodeKind::Jit) {
            // One name may stand for many addresses, so a tenth of them is a working map.
            found.symbols =
                state.namedFrames * 10 >= state.frames.size() ? SymbolsFound::All : SymbolsFound::None;
            found.advice = found.symbols == SymbolsFound::All ? "" : input.modules[id].jitRemedy;
        } else if (module.kind == CodeKind::Kernel) {
            found.unwindTables = true;
            found.remedy = state.symbols.empty() ? remedyForKernel(*input.kernel) : "";
        } else if (runtimeOf(module.fileName()) == Runtime::Python && !pythonNamed_) {
            found.advice = state.earlier ? state.earlier->advice : remedyFor(Runtime::Python, 0);
        }
        if (found.remedy != state.told.remedy && found.remedy == state.fault() && !found.remedy.empty() &&
            live_) {
            notices_.append(
                {Severity::Problem, fmt::format("{}: {}", module.path, found.remedy), session.duration});
        }
        if (found != state.told) {
            findings_.append(state.told = found);
        }
    }
    session.findings = findings_;
    session.notices = notices_;
}

void FrameNamer::name(Session& session, const NamingInput& input, bool last) {
    live_ = input.kernel && input.kernel->isLive();
    for (; framesSeen_ < session.frames.size(); ++framesSeen_) {
        const auto frame = static_cast<FrameId>(framesSeen_);
        const ModuleId module = session.frames[frame].module;
        ModuleState& state = stateOf(session, input, module);
        if (module == kernelModule_ && state.frames.empty()) {
            readKernelSymbols(session, input, false);
        }
        state.frames.push_back(frame);
        changed_.insert(module);
        nameFrame(session, frame);
    }
    readKernelSymbols(session, input, last);
    takeGivenNames(session, input);
    tendDownloads(session, last && !lines_.busy() ? patienceForLines : 0);
    for (const LineFinder::Found& found : lines_.collect(patienceForLines)) {
        takeLines(found);
    }
    tables_.writeTo(session);
    session.files = lines_.files();
    report(session, input);
}

Snapshot withBetterNames(const Session& session, const SymbolSearch& search, const std::stop_token& stop) {
    FrameNamer namer(search);
    namer.adopt(session);
    return nameAll(namer, session, {}, stop);
}

Snapshot nameAll(FrameNamer& namer, const Session& session, const NamingInput& input,
                 const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        Session named = session;
        namer.name(named, input, true);
        if (!namer.busy()) {
            return std::make_shared<const Session>(std::move(named));
        }
    }
    return nullptr;
}

} // namespace ctop
