#include "engine/ingest/wait_probe.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/ingest/still_memory.h"
#include "engine/kernel/procfs.h"

#include <sys/syscall.h>

namespace ctop {

std::optional<WaitView> probeWait(pid_t tid) {
    const char state = readThreadStat(tid).value_or(TaskStat()).state;
    if (std::string_view("SDTtI").find(state) == std::string_view::npos) {
        return std::nullopt;
    }
    WaitView view{state == 'D'                   ? ThreadState::OnIo
                  : state == 'T' || state == 't' ? ThreadState::Stopped
                                                 : ThreadState::Sleeping};

    // The system call and its six arguments, or -1 outside of one; then the stack pointer and program
    // counter.
    const std::string call = readFile(fmt::format("/proc/{0}/task/{0}/syscall", tid)).value_or("");
    std::vector<std::uint64_t> words;
    for (std::string_view rest = trim(call); !rest.empty();) {
        words.push_back(parseDecimalOrHex(takeWord(rest)).value_or(UINT64_MAX));
    }
    if (words.size() < 3 || words.back() == 0) {
        return view;
    }
    const std::uint64_t stackPointer = words[words.size() - 2];
    for (const std::uint8_t number : registers::dwarfNumber) {
        view.registers.push_back(number == registers::stackPointer     ? stackPointer
                                 : number == registers::programCounter ? words.back()
                                                                       : 0);
    }
    constexpr std::size_t stackBytes = 65536;
    view.stack.resize(stackBytes / 8);
    view.stack.resize(readProcessMemory(tid, stackPointer, view.stack.data(), stackBytes) / 8);

    if (words.size() > 3 && words[0] == SYS_futex && view.state == ThreadState::Sleeping) {
        view.state = ThreadState::OnLock;
        // A contended mutex holds 2, then its recursion count, then its owner.
        if (std::array<pid_t, 3> mutex{};
            words[3] == 2 && readProcessMemory(tid, words[1], mutex.data(), sizeof mutex) == sizeof mutex &&
            mutex[0] == 2) {
            view.holder = mutex[2];
        }
    }
    return view;
}

} // namespace ctop
