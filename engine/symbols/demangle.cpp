#include "engine/symbols/demangle.h"

#include <cstdlib>
#include <cstring>
#include <memory>

#define HAVE_DECL_BASENAME 1 // Or libiberty declares it again, differently.
#include <libiberty/demangle.h>

namespace ctop {
namespace {

std::string demangled(const std::string& symbol, int options) {
    const std::unique_ptr<char, decltype(&std::free)> text(
        cplus_demangle(symbol.c_str(), DMGL_AUTO | options), std::free);
    return text ? text.get() : symbol;
}

} // namespace

DemangledName demangle(std::string_view symbol) {
    const std::string mangled(symbol.substr(0, symbol.find('@')));
    DemangledName result{demangled(mangled, DMGL_NO_OPTS), {}};
    if (result.name != mangled) {
        const std::string signature = demangled(mangled, DMGL_PARAMS | DMGL_ANSI | DMGL_RET_DROP);
        if (signature.starts_with(result.name)) {
            result.parameters = signature.substr(result.name.size());
        }
    }
    result.name += symbol.ends_with("@plt") ? "@plt" : "";
    return result;
}

std::string shortName(std::string_view name) {
    std::string shortened;
    int depth = 0;
    for (std::size_t at = 0; at < name.size(); ++at) {
        // A bracket that starts a name is Rust's, and one after "operator" is the name itself.
        const bool isOperator = shortened.ends_with("operator") || shortened.ends_with("operator<");
        if (name[at] == '<' && (depth > 0 || (!shortened.empty() && !isOperator))) {
            shortened.resize(shortened.size() - (shortened.ends_with("::") ? 2 : 0));
            shortened += depth++ == 0 ? "<…>" : "";
        } else if (name.substr(at).starts_with("[abi:") && name.find(']', at) != std::string_view::npos) {
            at = name.find(']', at);
        } else if (depth == 0) {
            shortened += name[at];
        } else if (name[at] == '>' && name[at - 1] != '-') {
            --depth;
        }
    }
    return depth == 0 ? shortened : std::string(name);
}

} // namespace ctop
