#include "app/cli/commands.h"
#include "engine/base/files.h"
#include "engine/formats/saved_view.h"
#include "engine/helper/elevation.h"
#include "engine/session/session_writer.h"

#include <sys/mman.h>
#include <sys/wait.h>

namespace ctop::cli {

Result<std::string> drawPlots(const Session& session, const Selection& selection, const std::string& format) {
    const Descriptor input(::memfd_create("session", MFD_CLOEXEC));
    const Descriptor output(::memfd_create("image", MFD_CLOEXEC));
    if (const auto written = SessionWriter(input.get()).append(withSavedView(session, {selection, {}, {}}));
        !written) {
        return fail(written.error());
    }
    ::lseek(input.get(), 0, SEEK_SET);
    const std::string window = companionProgram("countertop");
    const auto child = spawn({window, "--plots", format}, input.get(), output.get(), STDERR_FILENO);
    if (int status = 0; !child || ::waitpid(*child, &status, 0) < 0 || status != 0) {
        return fail("Plots are drawn by the desktop program, and {} could not be run. Export csv instead.",
                    window);
    }
    return readFile(fmt::format("/proc/self/fd/{}", output.get()));
}

} // namespace ctop::cli
