#include "engine/source/disassembly.h"

#include "engine/base/text.h"
#include "engine/symbols/demangle.h"

#include <capstone/capstone.h>
#include <fmt/format.h>

namespace ctop {

std::vector<Instruction> disassemble(const Binary& binary, std::uint64_t start, std::uint64_t size,
                                     SymbolTable& symbols) {
    const bool arm = binary.machine() == EM_AARCH64;
    csh handle = 0;
    if ((!arm && binary.machine() != EM_X86_64) ||
        cs_open(arm ? CS_ARCH_ARM64 : CS_ARCH_X86, arm ? CS_MODE_ARM : CS_MODE_64, &handle) != CS_ERR_OK) {
        return {};
    }
    cs_option(handle, CS_OPT_SKIPDATA, CS_OPT_ON);
    const std::string code = binary.read(start, size);
    cs_insn* decoded = nullptr;
    const std::size_t count = cs_disasm(handle, reinterpret_cast<const std::uint8_t*>(code.data()),
                                        code.size(), start, 0, &decoded);
    std::vector<Instruction> instructions;
    for (const cs_insn& each : std::span(decoded, count)) {
        const std::string_view verb = each.mnemonic;
        std::string_view operands = each.op_str;
        std::string text = fmt::format("{:<7} {}", verb, operands);
        operands.remove_prefix(operands.starts_with('#') ? 1 : 0);
        const bool jumps = verb == "call" || verb == "jmp" || verb == "bl" || verb == "b";
        if (const auto target = jumps ? parseDecimalOrHex(operands) : std::nullopt;
            target && *target - start >= size) {
            const Symbol symbol = symbols.find(*target);
            text = symbol.name.empty() ? text
                                       : fmt::format("{:<7} {}", verb, shortName(demangle(symbol.name).name));
        }
        instructions.push_back({each.address, each.size, std::string(trim(text))});
    }
    cs_free(decoded, count);
    cs_close(&handle);
    return instructions;
}

} // namespace ctop
