#pragma once

#include <elfutils/libdw.h>

#include <initializer_list>
#include <string>
#include <unordered_map>
#include <vector>

namespace ctop {

/// The first of these attributes that an entry, or the one that it stands for, has; null if none.
[[nodiscard]] const char* textOf(Dwarf_Die& die, std::initializer_list<unsigned> names);

/// The names of functions in DWARF. C++ compilers give no symbol to those that are local to a file, among
/// them lambdas, which would all be "operator()". These are named by the scopes that they are declared in.
class DwarfNames {
public:
    /// A symbol, or a name with its scopes. It lives as long as this and the DWARF. Null if there is none.
    [[nodiscard]] const char* nameOf(Dwarf_Die& function);

private:
    /// Innermost first, without the unit.
    [[nodiscard]] std::vector<Dwarf_Die> scopesOf(Dwarf_Die& die);
    [[nodiscard]] std::string qualified(Dwarf_Die declaration, std::string name);

    std::unordered_map<const void*, std::string> names_;
    std::unordered_map<const void*, std::vector<Dwarf_Die>> children_;
};

} // namespace ctop
