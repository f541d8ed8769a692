#include "engine/kernel/process_filter.h"

#include "engine/base/files.h"
#include "engine/kernel/procfs.h"

#include <linux/bpf.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <array>
#include <cstring>

namespace ctop {
namespace {

bpf_insn instruction(unsigned code, unsigned target, unsigned source, int offset, std::uint64_t immediate) {
    return {static_cast<std::uint8_t>(code), static_cast<std::uint8_t>(target & 15U),
            static_cast<std::uint8_t>(source & 15U), static_cast<std::int16_t>(offset),
            static_cast<std::int32_t>(immediate)};
}

} // namespace

Descriptor loadProcessFilter(const Descriptor& task) {
    // The process is told by its own pid namespace and its id there, which holds in containers too.
    struct stat space {};
    const pid_t pid = innermostId(readFile("status", task.get()).value_or(""), "NStgid");
    if (pid == 0 || ::fstatat(task.get(), "ns/pid", &space, 0) != 0) {
        return {};
    }
    constexpr unsigned loadWide = BPF_LD | BPF_DW;
    constexpr unsigned move = BPF_ALU64 | BPF_MOV;
    constexpr unsigned skipIfNot = BPF_JMP | BPF_JNE;
    const std::array program{
        instruction(loadWide, 1, 0, 0, space.st_dev),
        instruction(0, 0, 0, 0, space.st_dev >> 32U),
        instruction(loadWide, 2, 0, 0, space.st_ino),
        instruction(0, 0, 0, 0, space.st_ino >> 32U),
        instruction(move | BPF_X, 3, 10, 0, 0),
        instruction(BPF_ALU64, 3, 0, 0, 0 - sizeof(bpf_pidns_info)), // BPF_ADD is 0.
        instruction(move, 4, 0, 0, sizeof(bpf_pidns_info)),
        instruction(BPF_JMP | BPF_CALL, 0, 0, 0,
                    BPF_FUNC_get_ns_current_pid_tgid), // It leaves zeros if it fails.
        instruction(BPF_LDX | BPF_MEM, 1, 10, -4, 0),
        instruction(move, 0, 0, 0, 0),
        instruction(skipIfNot, 1, 0, 1, static_cast<std::uint64_t>(pid)),
        instruction(move, 0, 0, 0, 1),
        instruction(BPF_JMP | BPF_EXIT, 0, 0, 0, 0),
    };
    bpf_attr request{};
    std::memset(&request, 0, sizeof request); // Braces clear only a union's first member.
    request.prog_type = BPF_PROG_TYPE_PERF_EVENT;
    request.insn_cnt = program.size();
    request.insns = reinterpret_cast<std::uintptr_t>(program.data());
    request.license = reinterpret_cast<std::uintptr_t>("GPL");
    return Descriptor(static_cast<int>(::syscall(SYS_bpf, BPF_PROG_LOAD, &request, sizeof request)));
}

} // namespace ctop
