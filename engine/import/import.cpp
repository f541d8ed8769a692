#include "engine/import/import.h"

#include "engine/base/files.h"
#include "engine/import/importers.h"
#include "engine/session/blocks.h"
#include "engine/session/session_reader.h"

#include <sys/mman.h>

#include <filesystem>

namespace ctop {
namespace {

constexpr std::string_view sessionMark = fileSignature.substr(0, 5);

/// For what cannot be read straight from a pipe.
Result<Descriptor> spooled(Input& input) {
    std::error_code unknown;
    Descriptor copy(
        ::open(std::filesystem::temp_directory_path(unknown).c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600));
    Result<> written = copy ? Result<>() : failWith(errno, "Cannot make a temporary file");
    for (std::string part = "first"; written && !part.empty();) {
        written = writeAll(copy.get(), part = input.read(std::size_t{1} << 20U));
    }
    ::lseek(copy.get(), 0, SEEK_SET);
    return written.map([&] { return std::move(copy); });
}

Result<Session> importOther(Input& input, const ImportOptions& options) {
    constexpr std::size_t sniffed = 4096;
    constexpr char pipeHeaderBytes = 16;
    const std::string_view start = input.peek(sniffed);
    if (start.starts_with("PERFILE2") && !input.canSeek() && start.size() > 8 &&
        start[8] != pipeHeaderBytes) {
        return spooled(input).and_then([&](Descriptor copy) {
            Input seekable(std::move(copy), input.name(), options);
            return importPerfData(seekable, options);
        });
    }
    if (start.starts_with("PERFILE2")) {
        return importPerfData(input, options);
    }
    if (start.starts_with("2ELIFREP") || start.starts_with("PERFFILE")) {
        return fail("it is a perf.data of a big-endian machine, or from before 2012. Import what perf script "
                    "prints of it instead");
    }
    if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff")) {
        return fail("it is text in UTF-16. Save it as UTF-8");
    }
    if (start.empty()) {
        return fail("it is empty");
    }
    // A name may hold a stray control character, while pprof's tags and lengths are many.
    const auto controls = std::ranges::count_if(
        start, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < 0x1b); });
    const bool isText = start.find('\0') == std::string_view::npos && controls <= std::ssize(start) / 50;
    return !isText                                                  ? importPprof(input)
           : looksLikePerfScript(input.peek(std::size_t{1} << 20U)) ? importPerfScript(input)
                                                                    : importFolded(input);
}

} // namespace

bool isSessionFile(const std::string& path) {
    return openRegularFile(path)
               .and_then([](const Descriptor& file) { return readUpTo(file.get(), sessionMark.size()); })
               .value_or("") == sessionMark;
}

Result<Snapshot> importFile(const std::string& path, const ImportOptions& options) {
    if (path != "-" && isSessionFile(path)) {
        return loadSession(path, options.stop, options.progress);
    }
    auto file = path == "-" ? Descriptor(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)) : openFile(path);
    if (!file) {
        return fail("{} Check the file's name and who may read it.", file.error().message);
    }
    Input input(std::move(*file), path == "-" ? "standard input" : path, options);
    if (input.peek(sessionMark.size()).starts_with(sessionMark)) {
        return spooled(input).and_then(
            [&](const Descriptor& copy) { return readSession(copy, input.name(), options.stop); });
    }
    auto session = importOther(input, options);
    if (options.stop.stop_requested()) {
        return failWith(ECANCELED, "Cannot import {}", input.name());
    }
    if (!session && path.ends_with(".ctop") && input.canSeek()) {
        return loadSession(path); // For its account of what is wrong.
    }
    if (!session) {
        return fail("Cannot import {}: {}.", input.name(),
                    input.fault().empty() ? session.error().message : input.fault());
    }
    if (!input.fault().empty()) {
        session->notices.append(
            {Severity::Problem, fmt::format("The file could not be read to its end: {}.", input.fault())});
    }
    session->complete = session->complete && input.fault().empty();
    return std::make_shared<const Session>(std::move(*session));
}

} // namespace ctop
