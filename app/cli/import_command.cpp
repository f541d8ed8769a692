#include "app/cli/commands.h"
#include "engine/import/import.h"
#include "engine/session/session_writer.h"

namespace ctop::cli {

int importSession(const ImportCommandOptions& options) {
    const auto tellProgress = [toldAt = now()](double share) mutable {
        if (now() > toldAt + 2 * second) {
            toldAt = now();
            fmt::print(stderr, "{:.0f} % read.\n", 100 * share);
        }
    };
    const auto session = checkSpared(options.inputPath, options.outputPath).and_then([&] {
        return importFile(options.inputPath, {{options.places}, options.kallsyms, {}, tellProgress});
    });
    const auto saved = session.and_then([&](const Snapshot& read) {
        return saveSession(*read, options.outputPath, {}, OutputFile::Earlier::KeepAsOld);
    });
    if (!saved) {
        return report({saved.error().message});
    }
    for (const Notice& notice : (*session)->notices) {
        fmt::print(stderr, "{}{}\n", notice.severity == Severity::Note ? "" : "warning: ", notice.text);
    }
    fmt::print(stderr, "Imported {} samples to {}.\n", (*session)->samples.size(), options.outputPath);
    return done;
}

} // namespace ctop::cli
