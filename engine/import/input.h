#pragma once

#include "engine/base/descriptor.h"
#include "engine/import/import.h"

struct gzFile_s;

namespace ctop {

/// The bytes of a file or pipe, unpacked if they are gzipped. It reports progress, and ends early when the
/// import is stopped.
class Input {
public:
    static constexpr std::size_t longestLine = std::size_t{64} << 20U;

    Input(Descriptor file, std::string name, const ImportOptions& options);

    /// The next bytes, without taking them: `size` or more, unless it ends sooner.
    [[nodiscard]] std::string_view peek(std::size_t size);
    /// Returns how many there were.
    std::size_t read(void* into, std::size_t size);
    [[nodiscard]] std::string read(std::size_t size);
    /// Without its line end or a byte order mark; empty at the end. It lives until the next call.
    [[nodiscard]] std::optional<std::string_view> line();
    [[nodiscard]] std::size_t lineNumber() const { return lineNumber_; }

    [[nodiscard]] bool canSeek() const;
    /// From anywhere in a file that can seek, without moving in it.
    [[nodiscard]] std::string readAt(std::uint64_t offset, std::size_t size) const;
    [[nodiscard]] Nanos modified() const;
    [[nodiscard]] const std::string& name() const { return name_; }
    /// Why it ended before its end; empty if it has not.
    [[nodiscard]] const std::string& fault() const { return fault_; }

private:
    std::size_t fetch(char* into, std::size_t size);

    Descriptor file_;
    std::string name_;
    const ImportOptions& options_;
    std::uint64_t size_ = 0; ///< 0 for a pipe.
    std::shared_ptr<gzFile_s> stream_;
    std::string buffer_;
    std::size_t taken_ = 0;
    std::size_t lineNumber_ = 0;
    std::string fault_;
};

} // namespace ctop
