#include "engine/kernel/tracefs.h"

#include "engine/base/files.h"
#include "engine/base/text.h"

#include <sys/mount.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <csignal>

namespace ctop {
namespace {

constexpr std::string_view uprobeGroup = "countertop";

bool isTracepointWord(std::string_view word) {
    return !word.empty() && std::ranges::all_of(word, [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '-';
    });
}

Result<Descriptor> openRoot() {
    if (::access("/sys/kernel/tracing/events", F_OK) == 0 || errno != ENOENT) {
        return openFile("/sys/kernel/tracing", O_PATH | O_DIRECTORY);
    }
    // Where nobody has mounted it, make a mount that is attached nowhere and ends with its descriptor.
    const Descriptor context(::fsopen("tracefs", FSOPEN_CLOEXEC));
    const bool created = context && ::fsconfig(context.get(), FSCONFIG_CMD_CREATE, nullptr, nullptr, 0) == 0;
    Descriptor root(created ? ::fsmount(context.get(), FSMOUNT_CLOEXEC, 0) : -1);
    if (!root) {
        return failWith(errno, "Cannot open tracefs, which is not mounted on /sys/kernel/tracing");
    }
    return root;
}

} // namespace

Result<Descriptor> Tracefs::openInside(const std::string& path, int flags) {
    const std::scoped_lock lock(mutex_);
    if (!root_) {
        auto root = openRoot();
        if (!root) {
            return root;
        }
        root_ = std::move(*root);
    }
    return openFile(path, flags, root_.get());
}

Result<Descriptor> Tracefs::open(std::string_view name, TracepointFile file) {
    if (file == TracepointFile::List) {
        return openInside("available_events", O_RDONLY);
    }
    const std::string_view group = takeUntil(name, ':');
    if (!isTracepointWord(group) || !isTracepointWord(name)) {
        return failWith(EINVAL, "Not a tracepoint's name");
    }
    return openInside(
        fmt::format("events/{}/{}/{}", group, name, file == TracepointFile::Id ? "id" : "format"), O_RDONLY);
}

Result<> Tracefs::command(const std::string& line) {
    // Never O_TRUNC: that removes every program's probes.
    return openInside("uprobe_events", O_WRONLY | O_APPEND).and_then([&](const Descriptor& control) {
        return writeAll(control.get(), line + "\n");
    });
}

Result<std::uint64_t> Tracefs::defineUprobe(int file, std::uint64_t offset, bool onReturn) {
    // An O_PATH descriptor would let a caller name a file that it cannot read.
    struct stat status {};
    const int mode = ::fcntl(file, F_GETFL);
    if (::fstat(file, &status) != 0 || !S_ISREG(status.st_mode) || (mode & (O_PATH | O_WRONLY)) != 0 ||
        offset >= static_cast<std::uint64_t>(status.st_size)) {
        return failWith(EINVAL, "A uprobe needs a place in a readable file");
    }
    const std::scoped_lock lock(mutex_);
    removeOrphans();
    static std::atomic<unsigned> serial;
    const std::string name = fmt::format("p{}_{}", ::getpid(), serial++);
    const auto defined = command(fmt::format("{}:{}/{} /proc/self/fd/{}:{:#x}", onReturn ? 'r' : 'p',
                                             uprobeGroup, name, file, offset));
    if (!defined) {
        return failWith(defined.error().code, "Cannot define a uprobe");
    }
    uprobes_.push_back(name);
    return open(fmt::format("{}:{}", uprobeGroup, name), TracepointFile::Id)
        .and_then(readAll)
        .map([](const std::string& id) { return parseNumber<std::uint64_t>(trim(id)).value_or(0); });
}

void Tracefs::releaseUprobes() {
    const std::scoped_lock lock(mutex_);
    std::erase_if(uprobes_, [&](const std::string& name) {
        return command(fmt::format("-:{}/{}", uprobeGroup, name)).has_value();
    });
}

/// A recorder that was killed could not remove its own.
void Tracefs::removeOrphans() {
    const std::string defined = openInside("uprobe_events", O_RDONLY).and_then(readAll).value_or("");
    for (std::string_view rest = defined; !rest.empty();) {
        std::string_view line = takeUntil(rest, '\n');
        takeUntil(line, ':');
        const bool ours = takeUntil(line, '/') == uprobeGroup && line.starts_with('p');
        const std::string_view name = takeWord(line);
        const auto owner = ours ? parseNumber<pid_t>(name.substr(1, name.find('_') - 1)) : std::nullopt;
        if (owner && ::kill(*owner, 0) != 0 && errno == ESRCH) {
            std::ignore = command(fmt::format("-:{}/{}", uprobeGroup, name)); // It may still be open.
        }
    }
}

} // namespace ctop
