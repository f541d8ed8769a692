#include "app/cli/commands.h"
#include "engine/base/files.h"
#include "engine/formats/saved_view.h"
#include "engine/helper/elevation.h"
#include "engine/session/session_writer.h"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

namespace ctop::cli {

Result<std::string> drawPlots(const Session& session, const Selection& selection, std::string format) {
    const Descriptor input(::memfd_create("session", MFD_CLOEXEC));
    const Descriptor output(::memfd_create("image", MFD_CLOEXEC));
    if (const auto written = SessionWriter(input.get()).append(withSavedView(session, {selection, {}, {}}));
        !written) {
        return fail(written.error());
    }
    ::lseek(input.get(), 0, SEEK_SET);
    std::string window = companionProgram("countertop");
    std::string option = "--plots";
    const std::array<char*, 4> arguments{window.data(), option.data(), format.data(), nullptr};
    posix_spawn_file_actions_t actions{};
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, input.get(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, output.get(), STDOUT_FILENO);
    pid_t child = 0;
    int status = ::posix_spawn(&child, window.c_str(), &actions, nullptr, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    if (status != 0 || ::waitpid(child, &status, 0) < 0 || status != 0) {
        return fail("Plots are drawn by the desktop program, and {} could not be run. Export csv instead.",
                    window);
    }
    return readFile(fmt::format("/proc/self/fd/{}", output.get()));
}

} // namespace ctop::cli
