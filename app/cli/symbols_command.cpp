#include "app/cli/commands.h"
#include "engine/analysis/cost_tables.h"
#include "engine/naming/frame_namer.h"
#include "engine/session/session_writer.h"

namespace ctop::cli {

void DownloadTeller::tell(const DownloadProgress& progress) {
    const auto state = progress.state();
    if (state && (std::exchange(module_, state->module) != state->module || now() > toldAt_ + 5 * second)) {
        toldAt_ = now();
        fmt::print(stderr, "Downloading debug information for {}{}. Ctrl+C gives up.\n", module_,
                   state->total > 0
                       ? fmt::format(": {} of {} MB", state->bytes / 1'000'000, state->total / 1'000'000)
                       : "");
    }
}

int addSymbols(const SymbolsOptions& options) {
    const auto session =
        (options.outputPath == options.sessionPath ? Result<>()
                                                   : checkSpared(options.sessionPath, options.outputPath))
            .and_then([&] { return openSession(options.sessionPath); });
    if (!session) {
        return report(session.error());
    }
    if (!(*session)->complete && options.outputPath.empty()) {
        return report({"That session is cut short, damaged or still being recorded, so it is left as it is. "
                       "Name another with -o."});
    }
    const SymbolSearch search{options.places};
    auto naming = std::async(std::launch::async, [&] { return withBetterNames(**session, search); });
    for (DownloadTeller teller;
         naming.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready;) {
        teller.tell(*search.downloads);
    }
    const Snapshot named = naming.get();
    if (const auto saved = saveSession(
            *named, options.outputPath.empty() ? options.sessionPath : options.outputPath, {},
            options.outputPath.empty() ? OutputFile::Earlier::Replace : OutputFile::Earlier::KeepAsOld);
        !saved) {
        return report({saved.error().message});
    }
    const std::vector<ModuleId> improved = improvedModules(**session, *named);
    for (const auto& found : findingsOf(*named)) {
        if (!found) {
            continue;
        }

        const std::string& path = named->modules[found->module].path;
        if (std::ranges::count(improved, found->module) > 0) {
            fmt::print(stderr, "{} now has {}.\n", path, found->lines ? "names and lines" : "names");
        } else if (!found->remedy.empty()) {
            fmt::print(stderr, "{}: {}\n", path, found->remedy);
        }
    }
    if (improved.empty()) {
        fmt::print(stderr, "Nothing new was found. Only files of the very builds that ran can be used.\n");
    }
    return done;
}

} // namespace ctop::cli
