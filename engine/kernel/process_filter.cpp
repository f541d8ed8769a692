#include "engine/kernel/process_filter.h"

#include "engine/base/files.h"
#include "engine/kernel/bpf_program.h"
#include "engine/kernel/procfs.h"

#include <sys/stat.h>

namespace ctop {

Descriptor loadProcessFilter(const Descriptor& task) {
    // The process is told by its own pid namespace and its id there, which holds in containers too.
    struct stat space {};
    const pid_t pid = innermostId(readFile("status", task.get()).value_or(""), "NStgid");
    if (pid == 0 || ::fstatat(task.get(), "ns/pid", &space, 0) != 0) {
        return {};
    }
    using enum BpfRegister;
    constexpr std::int64_t idsBytes = sizeof(bpf_pidns_info);
    BpfProgram program;
    program.setWide(R1, space.st_dev);
    program.setWide(R2, space.st_ino);
    program.setAddress(R3, Frame, -idsBytes);
    program.set(R4, idsBytes);
    program.call(BPF_FUNC_get_ns_current_pid_tgid); // It leaves zeros if it fails.
    program.read(R1, Frame, -idsBytes);
    program.compute(R1, BPF_RSH, 32); // The process's id is the upper half.
    program.jumpIf(R1, BPF_JNE, pid, "stranger");
    program.leaveWith(1);
    program.label("stranger");
    program.leaveWith(0);
    return program.load();
}

} // namespace ctop
