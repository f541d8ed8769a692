#include "engine/base/output_file.h"

#include "engine/base/files.h"

#include <filesystem>

namespace ctop {

Result<OutputFile> OutputFile::create(const std::string& path) {
    OutputFile output;
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    const bool exists = std::filesystem::exists(status);
    if (exists && !std::filesystem::is_regular_file(status)) {
        output.path_ = path;
        output.file_ = Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    } else {
        // Renaming onto a link would replace the link, not the file it stands for.
        const bool linked = exists && std::filesystem::is_symlink(path, error);
        output.path_ = linked ? std::filesystem::canonical(path, error).string() : path;
        output.regular_ = true;
        output.temporary_ = output.path_ + ".XXXXXX";
        output.file_ = Descriptor(::mkostemp(output.temporary_.data(), O_CLOEXEC));
    }
    if (!output.file_) {
        return fail("Cannot write {}: {}. Choose another name or folder.", path, errorText(errno));
    }
    return output;
}

OutputFile OutputFile::around(Descriptor file, std::string name) {
    OutputFile output;
    output.file_ = std::move(file);
    output.path_ = std::move(name);
    return output;
}

OutputFile::~OutputFile() {
    if (file_ && !temporary_.empty()) {
        ::unlink(temporary_.c_str());
    }
}

Result<> OutputFile::commit(Earlier earlier) {
    if (temporary_.empty()) {
        return {};
    }
    const bool cleared = earlier == Earlier::KeepAsOld
                             ? ::rename(path_.c_str(), (path_ + ".old").c_str()) == 0 || errno == ENOENT
                             : ::fsync(fd()) == 0;
    if (!cleared || ::rename(temporary_.c_str(), path_.c_str()) != 0) {
        return fail("Cannot write {}: {}. Choose another name or folder.", path_, errorText(errno));
    }
    temporary_.clear();
    return {};
}

Result<> writeWholeFile(const std::string& path, std::string_view bytes) {
    return OutputFile::create(path).and_then([&](OutputFile file) -> Result<> {
        if (const auto written = writeAll(file.fd(), bytes); !written) {
            return failWith(written.error().code, "Cannot write {}", path);
        }
        return file.commit(OutputFile::Earlier::Replace);
    });
}

} // namespace ctop
