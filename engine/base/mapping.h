#pragma once

#include "engine/base/result.h"

#include <sys/mman.h>

#include <memory>

namespace ctop {

struct Unmap {
    std::size_t bytes = 0;
    void operator()(void* address) const { ::munmap(address, bytes); }
};

template <class Content>
using Mapping = std::unique_ptr<Content, Unmap>;

/// Maps a buffer that is shared with the kernel.
template <class Content>
[[nodiscard]] Result<Mapping<Content>> mapBuffer(int fd, std::size_t bytes, int protection, off_t from = 0) {
    void* address = ::mmap(nullptr, bytes, protection, MAP_SHARED, fd, from);
    if (address == MAP_FAILED) {
        return failWith(errno, "Cannot map a buffer of {} KiB", bytes / 1024);
    }
    return Mapping<Content>(static_cast<Content*>(address), {bytes});
}

} // namespace ctop
