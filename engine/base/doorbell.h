#pragma once

#include "engine/base/descriptor.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <cerrno>

namespace ctop {

[[nodiscard]] inline bool isReadable(int fd, int waitMilliseconds = 0) {
    pollfd entry{fd, POLLIN, 0};
    return TEMP_FAILURE_RETRY(::poll(&entry, 1, waitMilliseconds)) > 0;
}

/// Wakes a thread that waits in poll().
class Doorbell {
public:
    void ring() const { eventfd_write(fd(), 1); }
    void silence() const {
        eventfd_t rings = 0;
        eventfd_read(fd(), &rings);
    }
    [[nodiscard]] int fd() const { return event_.get(); }

private:
    Descriptor event_{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
};

} // namespace ctop
