#include "engine/import/input.h"

#include "engine/base/files.h"

#include <sys/stat.h>
#include <zlib.h>

namespace ctop {

Input::Input(Descriptor file, std::string name, const ImportOptions& options)
    : file_(std::move(file)), name_(std::move(name)), options_(options),
      stream_(gzdopen(::fcntl(file_.get(), F_DUPFD_CLOEXEC, 0), "rb"), gzclose) {
    struct stat status {};
    size_ = ::fstat(file_.get(), &status) == 0 && S_ISREG(status.st_mode)
                ? static_cast<std::uint64_t>(status.st_size)
                : 0;
    fault_ = S_ISDIR(status.st_mode) ? "it is a folder" : "";
}

std::size_t Input::fetch(char* into, std::size_t size) {
    if (!fault_.empty() || options_.stop.stop_requested()) {
        return 0;
    }
    const std::size_t got = gzfread(into, 1, size, stream_.get());
    int code = Z_OK;
    if (const std::string_view words = gzerror(stream_.get(), &code); code != Z_OK) {
        fault_ = words.substr(words.find(": ") + 2); // After zlib's name for the file.
    }
    if (options_.progress && size_ > 0) {
        options_.progress(static_cast<double>(gzoffset(stream_.get())) / static_cast<double>(size_));
    }
    return got;
}

std::string_view Input::peek(std::size_t size) {
    if (const std::size_t held = buffer_.size() - taken_; held < size) {
        buffer_.erase(0, std::exchange(taken_, 0)).resize(size);
        buffer_.resize(held + fetch(&buffer_[held], size - held));
    }
    return std::string_view(buffer_).substr(taken_);
}

std::size_t Input::read(void* into, std::size_t size) {
    const std::size_t held = buffer_.copy(static_cast<char*>(into), size, taken_);
    taken_ += held;
    return held + (held < size ? fetch(static_cast<char*>(into) + held, size - held) : 0);
}

std::string Input::read(std::size_t size) {
    std::string bytes;
    for (std::size_t filled = 0; filled == bytes.size() && filled < size;) {
        bytes.resize(std::min(size, std::max<std::size_t>(65536, 2 * filled)));
        if (filled += read(&bytes[filled], bytes.size() - filled); filled < bytes.size()) {
            return bytes.substr(0, filled);
        }
    }
    return bytes;
}

std::optional<std::string_view> Input::line() {
    std::string_view rest = peek(0);
    std::size_t end = rest.find('\n');
    for (std::size_t before = SIZE_MAX; end == std::string_view::npos && rest.size() != before;
         end = rest.find('\n')) {
        before = rest.size();
        if (before > longestLine) {
            fault_ = fmt::format("line {} is longer than the limit of {} MiB", lineNumber_ + 1,
                                 longestLine >> 20U);
            return std::nullopt;
        }
        rest = peek(2 * before + 65536);
    }
    if (rest.empty()) {
        return std::nullopt;
    }
    std::string_view found = rest.substr(0, end);
    taken_ += std::min(found.size() + 1, rest.size());
    found.remove_prefix(++lineNumber_ == 1 && found.starts_with("\xef\xbb\xbf") ? 3 : 0);
    found.remove_suffix(found.ends_with('\r') ? 1 : 0);
    return found;
}

bool Input::canSeek() const {
    return size_ > 0 && gzdirect(stream_.get()) != 0;
}

std::string Input::readAt(std::uint64_t offset, std::size_t size) const {
    std::string bytes(std::min<std::uint64_t>(size, excess(size_, offset)), '\0');
    bytes.resize(static_cast<std::size_t>(
        std::max<ssize_t>(0, ::pread(file_.get(), bytes.data(), bytes.size(), static_cast<off_t>(offset)))));
    return bytes;
}

Nanos Input::modified() const {
    return size_ > 0 ? modifiedAt(file_) : now(CLOCK_REALTIME);
}

} // namespace ctop
