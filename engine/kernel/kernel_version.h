#pragma once

#include <array>
#include <string_view>

namespace ctop {

using KernelVersion = std::array<int, 3>;

/// From those two fields of `uname`. Debian's release keeps 0 as its third number, and its version has the
/// true one.
[[nodiscard]] KernelVersion parseKernelVersion(std::string_view release, std::string_view version);
[[nodiscard]] KernelVersion readKernelVersion();

} // namespace ctop
