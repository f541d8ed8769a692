#pragma once

#include "engine/session/session.h"
#include "engine/symbols/source_lines.h"

#include <atomic>
#include <future>
#include <map>

namespace ctop {

/// Looks frames up in DWARF on a thread of its own, since a large module's takes seconds to open.
class LineFinder {
public:
    struct Line {
        const char* function = nullptr; ///< Mangled, or null. It lives until the module's files change.
        FileId file{};
        std::uint32_t line = 0;
    };
    struct Found {
        ModuleId module{};
        std::shared_ptr<const ModuleFiles> files;
        std::vector<std::pair<FrameId, std::uint64_t>> frames{};
        std::vector<std::vector<Line>> lines{}; ///< By `frames`, each from the outermost function in.
        bool any = false;
        std::string damage{};
        std::string missingPart{};
    };

    LineFinder() = default;
    LineFinder(const LineFinder&) = delete;
    LineFinder& operator=(const LineFinder&) = delete;
    ~LineFinder() { cancelled_ = true; }

    /// Goes on from the files that a session has.
    void adopt(const Session& session);
    void ask(ModuleId module, const std::shared_ptr<const ModuleFiles>& files, FrameId frame,
             std::uint64_t address);
    /// Starts on what has been asked, and returns what is ready within `patience`.
    [[nodiscard]] std::vector<Found> collect(Nanos patience);
    [[nodiscard]] bool busy() const { return working_.valid() || !asked_.empty(); }
    /// All that the answers so far refer to.
    [[nodiscard]] const Column<SourceFile, FileId>& files() const { return settledFiles_; }

private:
    struct Opened {
        std::shared_ptr<const ModuleFiles> files;
        SourceLines lines;
        std::map<std::pair<const char*, const char*>, FileId> fileIds{};
    };

    void answer(Found& found);
    FileId fileOf(const SourceFrame& frame, Opened& opened);

    std::map<ModuleId, Found> asked_;
    Column<SourceFile, FileId> settledFiles_;
    Nanos recordedAt_ = std::numeric_limits<Nanos>::max(); ///< On the wall clock.
    std::atomic<bool> cancelled_ = false;

    // Only the one job that runs at a time uses these.
    std::map<ModuleId, Opened> opened_;
    Column<SourceFile, FileId> files_;
    std::unordered_map<std::string, FileId> filesByPath_;

    std::future<std::vector<Found>> working_;
};

/// Tells whether a source file is still the same. Never 0.
[[nodiscard]] std::uint64_t hashOfSource(std::string_view text);
/// Empty if it cannot be read, or is larger than 64 MiB.
[[nodiscard]] std::optional<std::string> readSource(const std::string& path);

} // namespace ctop
