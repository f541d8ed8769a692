#include "engine/naming/debuginfod.h"

#include "engine/base/descriptor.h"
#include "engine/base/text.h"

#include <dlfcn.h>
#include <elfutils/debuginfod.h>

namespace ctop {
namespace {

/// The library brings some thirty others with it, which would double the time that every command takes to
/// start.
#define LOADED(function) reinterpret_cast<decltype(&(function))>(::dlsym(debuginfodLibrary(), #function))

void* debuginfodLibrary() {
    static void* const library = ::dlopen(DEBUGINFOD_SONAME, RTLD_LAZY);
    return library;
}

struct Transfer {
    const std::string& module;
    DownloadProgress& progress;
};

int onProgress(debuginfod_client* client, long bytes, long total) {
    const auto& transfer = *static_cast<Transfer*>(LOADED(debuginfod_get_user_data)(client));
    transfer.progress.report({{transfer.module, static_cast<std::uint64_t>(total > 0 ? bytes : 0),
                               static_cast<std::uint64_t>(std::max(0L, total))}});
    return transfer.progress.cancelled() ? 1 : 0;
}

} // namespace

bool debuginfodConfigured() {
    const char* urls = std::getenv(DEBUGINFOD_URLS_ENV_VAR);
    return urls != nullptr && !trim(urls).empty();
}

Result<std::string> download(DownloadKind kind, const std::string& buildId, const std::string& module,
                             DownloadProgress& progress) {
    if (debuginfodLibrary() == nullptr) {
        return fail("Install libdebuginfod to use DEBUGINFOD_URLS.");
    }
    const std::unique_ptr<debuginfod_client, decltype(&debuginfod_end)> client(LOADED(debuginfod_begin)(),
                                                                               LOADED(debuginfod_end));
    Transfer transfer{module, progress};
    char* found = nullptr;
    int outcome = -ENOMEM;
    if (client && !progress.cancelled()) {
        LOADED(debuginfod_set_user_data)(client.get(), &transfer);
        LOADED(debuginfod_set_progressfn)(client.get(), onProgress);
        const auto find = kind == DownloadKind::Code ? LOADED(debuginfod_find_executable)
                                                     : LOADED(debuginfod_find_debuginfo);
        outcome = find(client.get(), reinterpret_cast<const unsigned char*>(buildId.c_str()), 0, &found);
    }
    progress.report(std::nullopt);
    const std::unique_ptr<char, decltype(&std::free)> path(found, std::free);
    if (outcome < 0) {
        return progress.cancelled() ? fail("Its download was cancelled.")
               : outcome == -ENOENT ? fail("debuginfod does not have it.")
                                    : failWith(-outcome, "debuginfod failed");
    }
    ::close(outcome);
    return path.get();
}

} // namespace ctop
