#include "engine/base/files.h"

#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <limits>

namespace ctop {

Result<Descriptor> openFile(const std::string& path, int flags, int folder) {
    Descriptor file(::openat(folder, path.c_str(), flags | O_CLOEXEC));
    if (!file) {
        return failWith(errno, "Cannot open {}", path);
    }
    return file;
}

Result<Descriptor> reopenRegularFile(const Descriptor& path) {
    struct stat status {};
    if (::fstat(path.get(), &status) != 0 || !S_ISREG(status.st_mode)) {
        return failWith(EINVAL, "Not a regular file");
    }
    return openFile(fmt::format("/proc/self/fd/{}", path.get()));
}

Result<Descriptor> openRegularFile(const std::string& path) {
    return openFile(path, O_PATH).and_then(reopenRegularFile);
}

Nanos modifiedAt(const Descriptor& file) {
    struct stat status {};
    ::fstat(file.get(), &status);
    return status.st_mtim.tv_sec * second + status.st_mtim.tv_nsec;
}

Result<std::string> readUpTo(int fd, std::size_t size) {
    constexpr std::size_t page = 4096; // A sysctl claims no size, and must be read in one go.
    std::string bytes;
    std::size_t filled = 0;
    if (struct stat status{}; size > page && ::fstat(fd, &status) == 0 && S_ISREG(status.st_mode)) {
        bytes.resize(std::min(size, static_cast<std::size_t>(status.st_size) + page));
    }
    while (filled < size) {
        if (filled == bytes.size()) {
            bytes.resize(std::min(size, std::max(page, filled * 2)));
        }
        const ssize_t got = TEMP_FAILURE_RETRY(::read(fd, &bytes[filled], bytes.size() - filled));
        if (got < 0) {
            return failWith(errno, "Cannot read");
        }
        if (got == 0) {
            break;
        }
        filled += static_cast<std::size_t>(got);
    }
    bytes.resize(filled);
    return bytes;
}

Result<std::string> readAll(const Descriptor& file) {
    return readUpTo(file.get(), std::numeric_limits<std::size_t>::max());
}

Result<std::string> readFile(const std::string& path, int folder) {
    return openFile(path, O_RDONLY, folder).and_then(readAll);
}

std::vector<std::string> listFolder(const std::string& path) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error)) {
        names.push_back(entry->path().filename());
    }
    std::ranges::sort(names);
    return names;
}

Result<> writeAll(int fd, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = TEMP_FAILURE_RETRY(::write(fd, bytes.data(), bytes.size()));
        if (written < 0) {
            return failWith(errno, "Cannot write");
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return {};
}

} // namespace ctop
