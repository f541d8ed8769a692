#include "engine/symbols/dwarf_names.h"

#include "engine/symbols/demangle.h"

#include <dwarf.h>
#include <fmt/format.h>

#include <algorithm>

namespace ctop {
namespace {

constexpr int mostHops = 16; // Damaged entries may refer to each other.

const char* symbolOf(Dwarf_Die& die) {
    return textOf(die, {DW_AT_linkage_name, DW_AT_MIPS_linkage_name});
}

Dwarf_Die declarationOf(Dwarf_Die die) {
    Dwarf_Attribute link{};
    for (int hop = 0; hop < mostHops && (dwarf_attr(&die, DW_AT_abstract_origin, &link) != nullptr ||
                                         dwarf_attr(&die, DW_AT_specification, &link) != nullptr);
         ++hop) {
        Dwarf_Die target{};
        die = dwarf_formref_die(&link, &target) != nullptr ? target : die;
    }
    return die;
}

std::string nameOfScope(Dwarf_Die& scope) {
    if (const char* name = textOf(scope, {DW_AT_name})) {
        return name;
    }
    int line = 0;
    return dwarf_tag(&scope) == DW_TAG_namespace ? "(anonymous namespace)"
           : dwarf_decl_line(&scope, &line) == 0 ? fmt::format("{{lambda:{}}}", line)
                                                 : "{lambda}";
}

} // namespace

const char* textOf(Dwarf_Die& die, std::initializer_list<unsigned> names) {
    for (const unsigned name : names) {
        Dwarf_Attribute attribute{};
        if (const char* text = dwarf_formstring(dwarf_attr_integrate(&die, name, &attribute))) {
            return text;
        }
    }
    return nullptr;
}

/// Entries do not know their parents, but each lies between its parent and that parent's next sibling.
std::vector<Dwarf_Die> DwarfNames::scopesOf(Dwarf_Die& die) {
    constexpr std::size_t deepest = 100;
    std::vector<Dwarf_Die> scopes;
    Dwarf_Die scope{};
    for (bool found = dwarf_diecu(&die, &scope, nullptr, nullptr) != nullptr;
         found && scopes.size() < deepest;) {
        const auto [entry, isNew] = children_.try_emplace(scope.addr);
        std::vector<Dwarf_Die>& children = entry->second;
        Dwarf_Die child{};
        for (int outcome = isNew ? dwarf_child(&scope, &child) : 1; outcome == 0;
             outcome = dwarf_siblingof(&child, &child)) {
            children.push_back(child);
        }
        const auto after = std::ranges::upper_bound(children, die.addr, {}, &Dwarf_Die::addr);
        found = after != children.begin() && std::prev(after)->addr != die.addr;
        if (found) {
            scope = *scopes.insert(scopes.begin(), *std::prev(after));
        }
    }
    return scopes;
}

std::string DwarfNames::qualified(Dwarf_Die declaration, std::string name) {
    std::vector<Dwarf_Die> scopes = scopesOf(declaration);
    for (int hop = 0; !scopes.empty() && hop < 4 * mostHops; ++hop) {
        Dwarf_Die scope = scopes.front();
        scopes.erase(scopes.begin());
        const int tag = dwarf_tag(&scope);
        if (const char* symbol = tag == DW_TAG_subprogram ? symbolOf(scope) : nullptr) {
            return demangle(symbol).name + "::" + name;
        }
        if (tag == DW_TAG_subprogram) {
            scope = declarationOf(scope);
            scopes = scopesOf(scope);
        }
        if (tag != DW_TAG_lexical_block) {
            name.insert(0, nameOfScope(scope) + "::");
        }
    }
    return name;
}

const char* DwarfNames::nameOf(Dwarf_Die& function) {
    const char* symbol = symbolOf(function);
    const char* name = symbol == nullptr ? textOf(function, {DW_AT_name}) : nullptr;
    if (name == nullptr) {
        return symbol;
    }
    const Dwarf_Die declaration = declarationOf(function);
    const auto [entry, isNew] = names_.try_emplace(declaration.addr);
    if (isNew) {
        entry->second = qualified(declaration, name);
    }
    return entry->second.c_str();
}

} // namespace ctop
