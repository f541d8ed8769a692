#pragma once

#include "engine/base/descriptor.h"

#include <linux/bpf.h>
#include <sys/syscall.h>

#include <cstdint>
#include <cstring>
#include <optional>

namespace ctop {

/// `fill` sets the fields of the request. Returns what the system call does.
template <class Fill>
int callBpf(bpf_cmd command, Fill fill) {
    bpf_attr request{};
    std::memset(&request, 0, sizeof request); // Braces clear only a union's first member.
    fill(request);
    return static_cast<int>(::syscall(SYS_bpf, command, &request, sizeof request));
}

[[nodiscard]] inline std::uint64_t addressOf(const void* data) {
    return reinterpret_cast<std::uintptr_t>(data);
}

[[nodiscard]] Descriptor createBpfMap(bpf_map_type type, std::uint32_t keyBytes, std::uint32_t valueBytes,
                                      std::uint32_t entries);

/// Whether any BPF program for a kprobe or a tracepoint is loaded. Empty without CAP_SYS_ADMIN.
[[nodiscard]] std::optional<bool> findBpfTracers();

} // namespace ctop
