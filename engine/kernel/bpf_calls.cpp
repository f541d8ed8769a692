#include "engine/kernel/bpf_calls.h"

#include <cerrno>

namespace ctop {

Descriptor createBpfMap(bpf_map_type type, std::uint32_t keyBytes, std::uint32_t valueBytes,
                        std::uint32_t entries) {
    return Descriptor(callBpf(BPF_MAP_CREATE, [&](bpf_attr& request) {
        request.map_type = type;
        request.key_size = keyBytes;
        request.value_size = valueBytes;
        request.max_entries = entries;
    }));
}

std::optional<bool> findBpfTracers() {
    bpf_attr next{};
    std::memset(&next, 0, sizeof next);
    for (; ::syscall(SYS_bpf, BPF_PROG_GET_NEXT_ID, &next, sizeof next) == 0; next.start_id = next.next_id) {
        const Descriptor program(
            callBpf(BPF_PROG_GET_FD_BY_ID, [&](bpf_attr& request) { request.prog_id = next.next_id; }));
        std::uint32_t type = BPF_PROG_TYPE_UNSPEC; // The first field of bpf_prog_info.
        callBpf(BPF_OBJ_GET_INFO_BY_FD, [&](bpf_attr& request) {
            request.info = {static_cast<std::uint32_t>(program.get()), sizeof type, addressOf(&type)};
        });
        if (type == BPF_PROG_TYPE_KPROBE || type == BPF_PROG_TYPE_TRACEPOINT) {
            return true;
        }
    }
    return errno == ENOENT ? std::optional(false) : std::nullopt;
}

} // namespace ctop
