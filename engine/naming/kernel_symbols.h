#pragma once

#include "engine/symbols/symbol_table.h"

namespace ctop {

/// From a file in the form of /proc/kallsyms.
[[nodiscard]] SymbolTable readKernelTable(const Descriptor& kallsyms);

/// The running kernel takes some 50 ms to print its symbols, so those of its own image are kept in the user's
/// cache, without the address at which it was loaded. This gives just those if it can, or else all.
[[nodiscard]] SymbolTable quickKernelTable(const Descriptor& kallsyms);

/// Quick if it is among the first lines. 0 if it is not there.
[[nodiscard]] std::uint64_t addressOfSymbol(const Descriptor& kallsyms, std::string_view name);

} // namespace ctop
