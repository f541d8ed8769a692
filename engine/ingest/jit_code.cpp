#include "engine/ingest/jit_code.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/kernel/procfs.h"

#include <sys/stat.h>

namespace ctop {
namespace {

UnwindRule ruleFor(const std::string& name, std::uint64_t size) {
    UnwindRule rule;
    rule.kind = UnwindRule::Kind::FramePointer;
    // Python's trampolines of this size keep no frame pointer: they only align the stack and call.
    if (registers::onX86 && name.starts_with("py::") && size == 11) {
        rule.kind = UnwindRule::Kind::Offsets;
        rule.frameOffset = 16;
        rule.saved[rule.savedCount++] = {registers::returnAddress, -1};
    }
    return rule;
}

} // namespace

JitCode::JitCode(TaskRef process, Runtime runtime, bool live)
    : process_(process), runtime_(runtime), live_(live) {
    if (!live) {
        return;
    }
    const std::string status = readFile(fmt::format("/proc/{}/status", process.id)).value_or("");
    std::string_view users = statusField(status, "Uid");
    user_ = parseNumber<uid_t>(takeUntil(users, '\t'));
    ownPid_ = innermostId(status, "NStgid");
    started_ = now(CLOCK_REALTIME) - now(CLOCK_BOOTTIME) +
               readProcessStat(process.id).value_or(TaskStat()).startedSinceBoot;
    auto folder = openFile(fmt::format("/proc/{}/root/tmp", process.id), O_PATH | O_DIRECTORY | O_NOFOLLOW);
    temporaryFolder_ = folder ? std::move(*folder) : Descriptor();
}

Result<Descriptor> JitCode::openPerfMap(Kernel& kernel) const {
    const auto path =
        openFile(fmt::format("perf-{}.map", ownPid_), O_PATH | O_NOFOLLOW, temporaryFolder_.get());
    struct stat status {};
    const bool isOwn = path && ::fstat(path->get(), &status) == 0 && status.st_uid == user_;
    auto file = isOwn ? reopenRegularFile(*path) : fail(Error{});
    // Only more access could help with a folder or a file that we may not open.
    return file || (temporaryFolder_ && !isOwn) ? std::move(file) : kernel.openJitMap(process_);
}

void JitCode::readFiles(Kernel& kernel) {
    const Nanos start = now();
    if (dump) {
        schedule(dumpReader_.readMore(*dump), *dump);
    } else if (const auto map = openPerfMap(kernel); map && modifiedAt(*map) >= started_ - 20 * millisecond) {
        schedule(mapReader_.readMore(*map), *map); // An older one is of an earlier owner of the pid.
    }
    lastRead_ = start;
    advanceTo(time_);
}

/// A symbol with no time of its own came between our last look and the file's last change.
void JitCode::schedule(std::vector<JitSymbol> symbols, const Descriptor& file) {
    const Nanos changed = !live_ ? 0 : std::max(lastRead_, modifiedAt(file) - now(CLOCK_REALTIME) + now());
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        const JitSymbol& symbol = symbols[index];
        if (symbol.time || !live_) {
            continue;
        }
        const auto after = pieces_.lower_bound(symbol.end);
        const bool replaces = after != pieces_.begin() && std::prev(after)->second.end > symbol.start &&
                              !std::prev(after)->second.name.empty();
        if (!replaces || index + 1 < symbols.size()) {
            // Nameless addresses take their name now, also from a map that is written only at the exit.
            arrivals_.emplace(replaces ? lastRead_ : std::min(lastRead_, time_), Arrival{symbol, false});
        }
    }
    for (JitSymbol& symbol : symbols) {
        symbol.time = live_ ? symbol.time : std::nullopt;
        const Nanos time = symbol.time.value_or(changed);
        arrivals_.emplace(time, Arrival{std::move(symbol)});
    }
}

void JitCode::advanceTo(Nanos time) {
    time_ = std::max(time_, time);
    for (; !arrivals_.empty() && arrivals_.begin()->first <= time_; arrivals_.erase(arrivals_.begin())) {
        apply(arrivals_.begin()->second);
    }
}

/// A symbol may be written long after its code came, when samples have been taken in it already.
void JitCode::correct(const Piece& piece, const JitSymbol& symbol) {
    const bool usedSince = symbol.time ? piece.lastUse >= *symbol.time : piece.name.empty();
    if (piece.site == nullptr || !usedSince) {
        return;
    }
    const bool within = piece.site->address >= symbol.start && piece.end <= symbol.end;
    const bool onlySince = piece.firstUse >= symbol.time.value_or(0);
    if ((within && onlySince) || !piece.name.empty()) {
        namings_.emplace_back(piece.site,
                              within && onlySince ? symbol.name : piece.name + " | " + symbol.name);
    }
}

void JitCode::apply(const Arrival& arrival) {
    JitSymbol symbol = arrival.symbol;
    if (const auto moved = pieces_.find(symbol.movedFrom); symbol.movedFrom != 0 && moved != pieces_.end()) {
        symbol.name = moved->second.name;
    }
    auto next = pieces_.upper_bound(symbol.start);
    next = next != pieces_.begin() && std::prev(next)->second.end > symbol.start ? std::prev(next) : next;
    if (next != pieces_.end() && next->first == symbol.start && next->second.end == symbol.end &&
        next->second.name == symbol.name) {
        return;
    }
    std::string rival;
    for (; next != pieces_.end() && next->first < symbol.end; next = pieces_.erase(next)) {
        correct(next->second, symbol);
        rival = rival.empty() ? next->second.name.substr(0, 1000) : rival;
    }
    pieces_[symbol.start] = {symbol.end,
                             arrival.certain || rival.empty() ? symbol.name : rival + " | " + symbol.name};
}

CodeSite& JitCode::siteAt(std::uint64_t address) {
    auto found = pieces_.upper_bound(address);
    found = found != pieces_.begin() && std::prev(found)->second.end > address
                ? std::prev(found)
                : pieces_.emplace_hint(found, address, Piece{address + 1});
    auto& [start, piece] = *found;
    if (piece.site == nullptr) {
        piece.site = &sites_.emplace_back(CodeSite{ruleFor(piece.name, piece.end - start), &module_, start});
        piece.firstUse = time_;
        if (!piece.name.empty()) {
            namings_.emplace_back(piece.site, piece.name);
        }
    }
    piece.lastUse = time_;
    return *piece.site;
}

void JitCode::close() {
    advanceTo(std::numeric_limits<Nanos>::max());
    pieces_.clear();
    temporaryFolder_ = {};
    dump.reset();
}

} // namespace ctop
