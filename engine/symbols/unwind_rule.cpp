#include "engine/symbols/unwind_rule.h"

#include <dwarf.h>

namespace ctop {
namespace {

std::optional<std::uint64_t> combine(unsigned operation, std::uint64_t left, std::uint64_t right) {
    const auto signedLeft = static_cast<std::int64_t>(left);
    const auto signedRight = static_cast<std::int64_t>(right);
    switch (operation) {
    case DW_OP_plus:
        return left + right;
    case DW_OP_minus:
        return left - right;
    case DW_OP_mul:
        return left * right;
    case DW_OP_and:
        return left & right;
    case DW_OP_or:
        return left | right;
    case DW_OP_xor:
        return left ^ right;
    case DW_OP_shl:
        return left << (right & 63U);
    case DW_OP_shr:
        return left >> (right & 63U);
    case DW_OP_ge:
        return signedLeft >= signedRight;
    case DW_OP_gt:
        return signedLeft > signedRight;
    case DW_OP_le:
        return signedLeft <= signedRight;
    case DW_OP_lt:
        return signedLeft < signedRight;
    case DW_OP_eq:
        return left == right;
    case DW_OP_ne:
        return left != right;
    default:
        return std::nullopt;
    }
}

class Evaluator {
public:
    Evaluator(const registers::Values& values, std::uint64_t frameAddress, const StackCopy& stack)
        : values_(values), frameAddress_(frameAddress), stack_(stack) {}

    std::optional<std::uint64_t> run(const Expression& expression, bool isLocation) {
        for (const Dwarf_Op& operation : expression) {
            if (operation.atom == DW_OP_stack_value) {
                isLocation = false;
            } else if (operation.atom == DW_OP_drop) {
                pop();
            } else {
                isLocation = isLocation && operation.atom != DW_OP_regx;
                const auto value = compute(operation);
                if (!value || depth_ == operands_.size()) {
                    return std::nullopt;
                }
                operands_[depth_++] = *value;
            }
        }
        const auto result = pop();
        return result && isLocation ? stack_.read(*result) : result;
    }

private:
    std::optional<std::uint64_t> pop() {
        return depth_ == 0 ? std::nullopt : std::optional(operands_[--depth_]);
    }

    [[nodiscard]] std::optional<std::uint64_t> fromRegister(std::uint64_t number,
                                                            std::uint64_t offset) const {
        return number < values_.size() ? std::optional(values_[number] + offset) : std::nullopt;
    }

    std::optional<std::uint64_t> compute(const Dwarf_Op& operation) {
        const unsigned atom = operation.atom;
        if (atom >= DW_OP_lit0 && atom <= DW_OP_lit31) {
            return atom - DW_OP_lit0;
        }
        if (atom >= DW_OP_const1u && atom <= DW_OP_consts) {
            return operation.number;
        }
        if (atom >= DW_OP_breg0 && atom <= DW_OP_breg31) {
            return fromRegister(atom - DW_OP_breg0, operation.number);
        }
        if (atom == DW_OP_bregx || atom == DW_OP_regx) {
            return fromRegister(operation.number, atom == DW_OP_bregx ? operation.number2 : 0);
        }
        if (atom == DW_OP_call_frame_cfa) {
            return frameAddress_;
        }
        const auto right = pop();
        if (!right) {
            return std::nullopt;
        }
        if (atom == DW_OP_deref) {
            return stack_.read(*right);
        }
        if (atom == DW_OP_plus_uconst) {
            return *right + operation.number;
        }
        const auto left = pop();
        return left ? combine(atom, *left, *right) : std::nullopt;
    }

    const registers::Values& values_;
    std::uint64_t frameAddress_;
    const StackCopy& stack_;
    std::array<std::uint64_t, 16> operands_{};
    std::size_t depth_ = 0;
};

} // namespace

std::optional<std::uint64_t> evaluate(const Expression& expression, bool isLocation,
                                      const registers::Values& values, std::uint64_t frameAddress,
                                      const StackCopy& stack) {
    return Evaluator(values, frameAddress, stack).run(expression, isLocation);
}

} // namespace ctop
