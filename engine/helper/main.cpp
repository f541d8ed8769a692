#include "engine/helper/server.h"
#include "engine/kernel/direct_kernel.h"

#include <sys/capability.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <csignal>
#include <memory>

namespace {

using namespace ctop;

/// docs/security.md says what each is for.
bool keepOnly(std::vector<cap_value_t> wanted, bool forGood) {
    const std::unique_ptr<std::remove_pointer_t<cap_t>, int (*)(void*)> held(cap_get_proc(), cap_free);
    std::erase_if(wanted, [&](cap_value_t capability) {
        cap_flag_value_t permitted = CAP_CLEAR;
        return cap_get_flag(held.get(), capability, CAP_PERMITTED, &permitted) != 0 || permitted == CAP_CLEAR;
    });
    for (const cap_flag_t set : {CAP_INHERITABLE, CAP_EFFECTIVE, CAP_PERMITTED}) {
        if (set != CAP_PERMITTED || forGood) {
            cap_clear_flag(held.get(), set);
        }
        if (set != CAP_INHERITABLE && !wanted.empty()) {
            cap_set_flag(held.get(), set, static_cast<int>(wanted.size()), wanted.data(), CAP_SET);
        }
    }
    return cap_set_proc(held.get()) == 0;
}

bool shedPrivilege(Kernel& kernel) {
    std::vector<cap_value_t> needed{CAP_PERFMON, CAP_SYS_PTRACE, CAP_DAC_READ_SEARCH, CAP_CHECKPOINT_RESTORE,
                                    CAP_SYSLOG,  CAP_BPF};
    // While tracefs can still be mounted, and BPF programs listed.
    std::ignore = kernel.openTracepoint("", TracepointFile::List);
    std::ignore = kernel.hasBpfTracers();
    if (!keepOnly(needed, false)) {
        return false;
    }
    // Some distributions' patch for paranoid levels above 2 knows only this capability.
    const EventRequest trial{.flags = EventRequest::Disabled};
    if (!kernel.openEvents({{::getpid(), now()}}, {&trial, 1})) {
        needed.push_back(CAP_SYS_ADMIN);
    }
    return keepOnly(needed, true) && ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           ::prctl(PR_SET_DUMPABLE, 0) == 0;
}

} // namespace

int main() {
    int type = 0;
    socklen_t size = sizeof type;
    if (::getsockopt(STDIN_FILENO, SOL_SOCKET, SO_TYPE, &type, &size) != 0 || type != SOCK_SEQPACKET) {
        std::fputs(
            "countertop-helper is started by Countertop: choose Unlock in the window, or pass --elevate.\n",
            stderr);
        return 2;
    }
    // It ends when its socket closes: not with the thread that started it, nor on the Ctrl+C that stops a
    // recording.
    ::prctl(PR_SET_PDEATHSIG, 0);
    std::signal(SIGINT, SIG_IGN);

    DirectKernel kernel;
    if (::chdir("/") != 0 || !shedPrivilege(kernel)) {
        std::fputs("countertop-helper cannot drop the privileges that it does not need.\n", stderr);
        return 1;
    }
    return helper::serve(STDIN_FILENO, kernel) ? 0 : 1;
}
