#pragma once

#include "engine/base/clock.h"
#include "engine/base/descriptor.h"
#include "engine/base/result.h"

#include <fcntl.h>

#include <string>
#include <string_view>
#include <vector>

namespace ctop {

[[nodiscard]] Result<Descriptor> openFile(const std::string& path, int flags = O_RDONLY,
                                          int folder = AT_FDCWD);

/// Opens for reading what an O_PATH descriptor names, unless it is a device or pipe: opening those has
/// effects, or blocks.
[[nodiscard]] Result<Descriptor> reopenRegularFile(const Descriptor& path);

[[nodiscard]] Result<Descriptor> openRegularFile(const std::string& path);

/// On the wall clock.
[[nodiscard]] Nanos modifiedAt(const Descriptor& file);

/// Reads until `size` bytes have come or the input ends.
[[nodiscard]] Result<std::string> readUpTo(int fd, std::size_t size);
[[nodiscard]] Result<std::string> readAll(const Descriptor& file);
[[nodiscard]] Result<std::string> readFile(const std::string& path, int folder = AT_FDCWD);
/// The names in a folder, sorted; none if it cannot be read.
[[nodiscard]] std::vector<std::string> listFolder(const std::string& path);
[[nodiscard]] Result<> writeAll(int fd, std::string_view bytes);

} // namespace ctop
