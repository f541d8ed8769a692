#pragma once

#include "engine/base/descriptor.h"
#include "engine/base/result.h"

#include <string>

namespace ctop {

/// A private file (mode 0600) that takes its name only on `commit`, so that work which fails early
/// leaves an earlier file of that name alone.
class OutputFile {
public:
    enum class Earlier { Replace, KeepAsOld };

    [[nodiscard]] static Result<OutputFile> create(const std::string& path);
    /// For a pipe or file that is open already.
    [[nodiscard]] static OutputFile around(Descriptor file, std::string name);
    OutputFile(OutputFile&&) noexcept = default;
    OutputFile& operator=(OutputFile&&) = delete;
    ~OutputFile();

    /// Writing may go on afterwards.
    [[nodiscard]] Result<> commit(Earlier earlier);
    /// Whether it is a file of that name, which can be replaced.
    [[nodiscard]] bool isRegular() const { return regular_; }
    [[nodiscard]] int fd() const { return file_.get(); }
    [[nodiscard]] const std::string& path() const { return path_; }

private:
    OutputFile() = default;

    Descriptor file_;
    bool regular_ = false;
    std::string path_;
    std::string temporary_; ///< Empty once committed, and for devices and pipes.
};

/// An earlier file of that name is replaced only once the new one is whole.
[[nodiscard]] Result<> writeWholeFile(const std::string& path, std::string_view bytes);

} // namespace ctop
