#include "engine/helper/elevation.h"

#include "engine/base/doorbell.h"
#include "engine/base/files.h"
#include "engine/base/text.h"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <thread>

namespace ctop {
namespace {

tl::unexpected<Error> explainRefusal(const std::string& starter, int status, const std::string& said) {
    constexpr int dismissed = 126;
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    if (starter == "pkexec" && code == dismissed) {
        return fail(Error{"Access was not unlocked: the password prompt was cancelled.", ECANCELED});
    }
    if (said.find("No authentication agent") != std::string::npos ||
        said.find("textual authentication agent") != std::string::npos) {
        return fail("Access was not unlocked: no polkit agent is running to ask for an administrator's "
                    "password. Start "
                    "your desktop's agent, or run countertop-cli with --elevate on a terminal.");
    }
    if (said.find("Not authorized") != std::string::npos) {
        return fail("Access was not unlocked: polkit refused the authorization. It takes an administrator's "
                    "password.");
    }
    const std::string_view firstLine = trim(said).substr(0, trim(said).find('\n'));
    return firstLine.empty()
               ? fail("Access was not unlocked: {} ended with status {}. It takes an administrator's rights.",
                      starter, code)
               : fail("Access was not unlocked: {} ended with status {} and said: {}. It takes an "
                      "administrator's rights.",
                      starter, code, firstLine);
}

} // namespace

Result<pid_t> spawn(const std::vector<std::string>& command, int input, int output, int errors) {
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    pid_t child = 0;
    const int error = ::posix_spawnp(&child, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return error == 0 ? Result<pid_t>(child) : failWith(error, "Cannot run {}", command.front());
}

std::string companionProgram(const std::string& name) {
    std::error_code error;
    const auto folder = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
    return std::filesystem::exists(folder / name, error)
               ? folder / name
               : (folder / COUNTERTOP_LIBEXEC_FROM_BIN / name).lexically_normal();
}

Result<std::shared_ptr<HelperKernel>> startHelper(const std::vector<std::string>& command,
                                                  const std::stop_token& stop) {
    std::array<int, 2> ends{-1, -1};
    ::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data());
    Descriptor socket(ends[0]);
    const Descriptor said(::memfd_create("helper-errors", MFD_CLOEXEC));
    const auto child = spawn(command, Descriptor(ends[1]).get(), said.get(), said.get());
    if (!child) {
        return fail(child.error());
    }
    while (!isReadable(socket.get(), 50)) {
        if (stop.stop_requested()) {
            ::kill(*child, SIGTERM);
            std::thread([pid = *child] { ::waitpid(pid, nullptr, 0); }).detach();
            return fail(Error{"Unlocking was cancelled.", ECANCELED});
        }
    }
    const auto greeting = helper::receive(socket.get(), 0);
    if (!greeting) {
        int status = 0;
        TEMP_FAILURE_RETRY(::waitpid(*child, &status, 0));
        ::lseek(said.get(), 0, SEEK_SET);
        return explainRefusal(command.front(), status, readUpTo(said.get(), 4096).value_or(""));
    }
    auto kernel = std::make_shared<HelperKernel>(std::move(socket), *child);
    const helper::ReplyHeader expected;
    if (greeting->bytes != bytesOf(std::span(&expected, 1))) {
        return fail("{} belongs to another version of Countertop. Install both from the same version.",
                    command.back());
    }
    return kernel;
}

Result<std::shared_ptr<HelperKernel>> elevate(Prompt prompt, const std::stop_token& stop) {
    const std::string program = companionProgram("countertop-helper");
    if (::access(program.c_str(), X_OK) != 0) {
        return fail("Access was not unlocked: {} is missing. Install Countertop again.", program);
    }
    if (::geteuid() == 0) {
        return startHelper({program}, stop);
    }
    auto started = startHelper(prompt == Prompt::Desktop
                                   ? std::vector<std::string>{"pkexec", "--disable-internal-agent", program}
                                   : std::vector<std::string>{"pkexec", program},
                               stop);
    const auto withoutPolkit = [&] {
        return !started && (started.error().code == ENOENT ||
                            started.error().message.find("getting authority") != std::string::npos);
    };
    if (withoutPolkit() && prompt == Prompt::Terminal) {
        started = startHelper({"sudo", "--", program}, stop);
    }
    if (withoutPolkit()) {
        return prompt == Prompt::Terminal
                   ? fail("Access was not unlocked: this system has no working polkit and no sudo. Install "
                          "pkexec and polkitd.")
                   : fail("Access was not unlocked: this system has no working polkit. Install pkexec and "
                          "polkitd, or run countertop-cli with --elevate on a terminal.");
    }
    return started;
}

} // namespace ctop
