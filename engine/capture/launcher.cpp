#include "engine/capture/launcher.h"

#include "engine/base/files.h"
#include "engine/setup/probing.h"
#include "engine/setup/target_check.h"

#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <thread>

namespace ctop {
namespace {

std::vector<std::string> environmentWith(const std::vector<std::string>& settings) {
    std::vector<std::string> all;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        all.emplace_back(*entry);
    }
    for (const std::string& setting : settings) {
        const std::string prefix = setting.substr(0, setting.find('=')) + "=";
        std::erase_if(all, [&](const std::string& entry) { return entry.starts_with(prefix); });
        all.push_back(setting);
    }
    return all;
}

std::vector<char*> pointersTo(const std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(),
                           [](const std::string& text) { return const_cast<char*>(text.c_str()); });
    return pointers;
}

/// All that the child needs, made ready before the fork: with other threads about, it may not allocate.
struct ChildSetup {
    const Command& command;
    std::string program;
    std::string name;
    std::vector<char*> arguments;
    std::vector<char*> environment;
    rlim_t fileLimit;
    bool traced;

    [[noreturn]] void run(int channel) const {
        ::prctl(PR_SET_NAME, name.c_str());
        sigset_t none{};
        sigemptyset(&none);
        ::sigprocmask(SIG_SETMASK, &none, nullptr);
        if (command.output >= 0) {
            ::setsid();
            ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
            ::dup2(command.output, STDOUT_FILENO);
            ::dup2(command.output, STDERR_FILENO);
        }
        char go = 0;
        if (TEMP_FAILURE_RETRY(::read(channel, &go, 1)) == 1) {
            rlimit files{};
            ::getrlimit(RLIMIT_NOFILE, &files);
            files.rlim_cur = std::min(fileLimit, files.rlim_max);
            ::setrlimit(RLIMIT_NOFILE, &files);
            if ((command.folder.empty() || ::chdir(command.folder.c_str()) == 0) &&
                (!traced || ::ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0)) {
                ::execvpe(program.c_str(), arguments.data(), environment.data());
            }
            const int code = errno;
            std::ignore = ::write(channel, &code, sizeof code);
        }
        ::_exit(127);
    }
};

} // namespace

Result<std::unique_ptr<LaunchedProgram>> LaunchedProgram::start(const Command& command, Hold hold) {
    const auto program = findProgram(command);
    if (!program) {
        return fail(program.error());
    }
    auto launched = std::make_unique<LaunchedProgram>();
    launched->name_ = command.arguments.front();
    launched->hold_ = hold;
    launched->ownGroup_ = command.output >= 0;
    const std::vector<std::string> environment = environmentWith(command.environment);
    const ChildSetup setup{command,
                           *program,
                           program->substr(program->rfind('/') + 1),
                           pointersTo(command.arguments),
                           pointersTo(environment),
                           originalFileLimit(),
                           hold == Hold::AfterExec};

    std::array<int, 2> ends{-1, -1};
    const bool paired = ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0;
    launched->channel_ = Descriptor(ends[0]);
    Descriptor childEnd(ends[1]);
    launched->pid_ = paired ? ::fork() : -1;
    if (launched->pid_ < 0) {
        return failWith(errno, "Cannot launch {}", launched->name_);
    }
    if (launched->pid_ == 0) {
        ::close(ends[0]);
        setup.run(ends[1]);
    }
    childEnd = {};
    if (hold == Hold::AfterExec) {
        if (const auto executed = launched->letExec(); !executed) {
            return fail(executed.error());
        }
        TEMP_FAILURE_RETRY(::waitpid(launched->pid_, nullptr, 0)); // It stops at its first instruction.
    }
    return launched;
}

Result<> LaunchedProgram::letExec() {
    ::send(channel_.get(), "g", 1, MSG_NOSIGNAL);
    int code = 0;
    if (TEMP_FAILURE_RETRY(::read(channel_.get(), &code, sizeof code)) == sizeof code) {
        return fail("Cannot launch {}: {}. Check that it runs from a shell.", name_, errorText(code));
    }
    return {};
}

Result<> LaunchedProgram::release() {
    Result<> released;
    if (hold_ == Hold::BeforeExec) {
        released = letExec();
    } else if (::ptrace(PTRACE_DETACH, pid_, nullptr, nullptr) != 0) {
        released = failWith(errno, "Cannot launch {}", name_);
    }
    released_ = released.has_value();
    return released;
}

std::optional<std::string> LaunchedProgram::outcome() {
    if (int status = 0; !status_ && ::waitpid(pid_, &status, WNOHANG) == pid_) {
        status_ = status;
    }
    if (!status_) {
        return std::nullopt;
    }
    return WIFEXITED(*status_) ? fmt::format("exited with status {}", WEXITSTATUS(*status_))
                               : fmt::format("was ended by signal {} ({})", WTERMSIG(*status_),
                                             ::sigdescr_np(WTERMSIG(*status_)));
}

LaunchedProgram::~LaunchedProgram() {
    if (pid_ <= 0 || outcome()) {
        return;
    }
    ::kill(ownGroup_ && released_ ? -pid_ : pid_, released_ ? SIGTERM : SIGKILL);
    // It is given time to clean up, but one that will not end is left running.
    for (int waits = 0; waits < 500 && !outcome(); ++waits) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

} // namespace ctop
