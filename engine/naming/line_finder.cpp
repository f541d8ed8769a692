#include "engine/naming/line_finder.h"

#include "engine/base/files.h"

#include <xxhash.h>

#include <filesystem>

namespace ctop {

std::uint64_t hashOfSource(std::string_view text) {
    // A checkout with other line ends has the same lines.
    std::string lines(text);
    std::erase(lines, '\r');
    return XXH32(lines.data(), lines.size(), 0) + std::uint64_t{1};
}

std::optional<std::string> readSource(const std::string& path) {
    constexpr std::size_t largest = std::size_t{64} << 20U;
    auto text = openRegularFile(path).and_then(
        [](const Descriptor& file) { return readUpTo(file.get(), largest + 1); });
    return text && text->size() <= largest ? std::optional(std::move(*text)) : std::nullopt;
}

void LineFinder::adopt(const Session& session) {
    for (const SourceFile& file : session.files) {
        filesByPath_[file.path] = files_.append(file);
    }
    settledFiles_ = files_;
    recordedAt_ =
        session.origin.wallClockStart > 0 ? session.origin.wallClockStart + session.duration : recordedAt_;
}

void LineFinder::ask(ModuleId module, const std::shared_ptr<const ModuleFiles>& files, FrameId frame,
                     std::uint64_t address) {
    Found& found = asked_[module];
    if (found.files != files) {
        found = {module, files};
    }
    found.frames.emplace_back(frame, address);
}

std::vector<LineFinder::Found> LineFinder::collect(Nanos patience) {
    if (!working_.valid() && !asked_.empty()) {
        working_ = std::async(std::launch::async, [this, asked = std::exchange(asked_, {})]() mutable {
            pthread_setname_np(pthread_self(), "ctop-lines");
            std::vector<Found> all;
            for (auto& [module, found] : asked) {
                answer(all.emplace_back(std::move(found)));
            }
            return all;
        });
    }
    if (!working_.valid() ||
        working_.wait_for(std::chrono::nanoseconds(patience)) != std::future_status::ready) {
        return {};
    }
    settledFiles_ = files_;
    return working_.get();
}

void LineFinder::answer(Found& found) {
    auto entry = opened_.find(found.module);
    if (cancelled_) {
        return;
    }
    if (entry == opened_.end() || entry->second.files != found.files) {
        opened_.erase(found.module);
        entry = opened_.emplace(found.module, Opened{found.files, SourceLines(*found.files)}).first;
    }
    Opened& opened = entry->second;
    for (std::size_t index = 0; index < found.frames.size() && !cancelled_; ++index) {
        std::vector<Line>& lines = found.lines.emplace_back();
        for (const SourceFrame& frame : opened.lines.at(found.frames[index].second)) {
            lines.push_back({frame.function, fileOf(frame, opened), frame.line});
        }
    }
    found.any = !opened.lines.empty();
    found.damage = opened.lines.damage();
    found.missingPart = opened.lines.missingPart();
}

FileId LineFinder::fileOf(const SourceFrame& frame, Opened& opened) {
    if (files_.empty()) {
        files_.append({});
    }
    const auto [known, isNew] = opened.fileIds.try_emplace({frame.file, frame.folder}, FileId::Unknown);
    if (isNew && frame.file != nullptr) {
        // libdw has put the folder in front already unless the table names a relative one of its own.
        const std::string_view folder = frame.folder != nullptr ? frame.folder : "";
        const bool whole = std::string_view(frame.file).starts_with(folder);
        const std::string path = (std::filesystem::path(whole ? "" : folder) / frame.file).lexically_normal();
        const auto [file, isFirst] = filesByPath_.try_emplace(path);
        if (isFirst) {
            const auto text = path.starts_with('/') ? readSource(path) : std::nullopt;
            const Nanos edited = openFile(path, O_PATH).map(modifiedAt).value_or(0);
            const bool tooNew = edited > std::min(recordedAt_, modifiedAt(opened.files->debug->file()));
            file->second = files_.append({path, !text    ? 0
                                                : tooNew ? SourceFile::tooNew
                                                         : hashOfSource(*text)});
        }
        known->second = file->second;
    }
    return known->second;
}

} // namespace ctop
