#include "engine/capture/target_watch.h"

#include "engine/base/doorbell.h"
#include "engine/kernel/procfs.h"

#include <sys/syscall.h>

#include <algorithm>

namespace ctop {

void TargetWatch::add(pid_t id, bool isThread) {
    remove(id);
    watched_.push_back({id, Descriptor(isThread ? -1 : static_cast<int>(::syscall(SYS_pidfd_open, id, 0)))});
}

void TargetWatch::remove(pid_t id) {
    std::erase_if(watched_, [&](const Watched& each) { return each.id == id; });
}

void TargetWatch::addPollEntries(std::vector<pollfd>& entries) const {
    for (const Watched& each : watched_) {
        entries.push_back({each.process.get(), POLLIN, 0});
    }
}

bool TargetWatch::lastHasExited() {
    const auto hasExited = [](const Watched& each) {
        return each.process
                   ? isReadable(each.process.get())
                   : readThreadStat(each.id).value_or(TaskStat{.name = {}, .state = 'Z'}).state == 'Z';
    };
    return std::erase_if(watched_, hasExited) > 0 && watched_.empty();
}

std::vector<pid_t> TargetWatch::ids() const {
    std::vector<pid_t> ids;
    std::ranges::transform(watched_, std::back_inserter(ids), &Watched::id);
    return ids;
}

} // namespace ctop
