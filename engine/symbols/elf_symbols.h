#pragma once

#include "engine/symbols/binary.h"

#include <functional>

namespace ctop {

/// Visits the symbols that a binary defines, and returns the strings into which their `st_name` points. They
/// come from its full table, else from an installed debug file of the same build, else from its exports.
[[nodiscard]] std::string readElfSymbols(const Binary& binary,
                                         const std::function<void(const GElf_Sym&)>& visit);

} // namespace ctop
