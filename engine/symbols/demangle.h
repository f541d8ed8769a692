#pragma once

#include <string>
#include <string_view>

namespace ctop {

struct DemangledName {
    std::string name;       ///< "ns::parse"
    std::string parameters; ///< "(char const*) const"
};

/// C++ and Rust symbols in readable form; any other symbol as it is, less its version. So is one that is
/// too long or too deeply nested for the demangler.
[[nodiscard]] DemangledName demangle(std::string_view symbol);

/// A demangled name without its template arguments, for where space is short: "std::vector<…>::push_back".
[[nodiscard]] std::string shortName(std::string_view name);

} // namespace ctop
