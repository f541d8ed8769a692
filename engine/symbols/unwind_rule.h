#pragma once

#include "engine/kernel/registers.h"

#include <elfutils/libdw.h>

#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ctop {

/// A thread's stack beyond the kernel's copy.
class OuterStack {
public:
    virtual ~OuterStack() = default;
    /// Empty if it is not known. A word that is not `essential` then reads 0, which leads nowhere.
    virtual std::optional<std::uint64_t> read(std::uint64_t address, bool essential) = 0;
};

/// The part of a thread's stack that the kernel copied.
struct StackCopy {
    std::uint64_t address = 0;
    std::span<const std::uint64_t> words;

    OuterStack* beyond = nullptr;

    static constexpr std::uint64_t largestStack = std::uint64_t{64} << 20U;

    [[nodiscard]] std::optional<std::uint64_t> read(std::uint64_t at, bool essential = true) const {
        const std::uint64_t offset = at - address;
        if (offset >= words.size_bytes() || words.size_bytes() - offset < 8) {
            return beyond != nullptr && offset < largestStack ? beyond->read(at, essential) : std::nullopt;
        }
        std::uint64_t value = 0;
        std::memcpy(&value, std::as_bytes(words).data() + offset, sizeof value);
        return value;
    }
};

using Expression = std::vector<Dwarf_Op>;

/// The value of a DWARF expression of the kinds that unwind tables hold. Unless it ends in
/// DW_OP_stack_value or names a register, `isLocation` makes it the address of the value.
[[nodiscard]] std::optional<std::uint64_t> evaluate(const Expression& expression, bool isLocation,
                                                    const registers::Values& values,
                                                    std::uint64_t frameAddress, const StackCopy& stack);

/// How to get from the registers at one code address to those of its caller.
struct UnwindRule {
    enum class Kind : std::uint8_t {
        None,         ///< Nothing is known.
        Root,         ///< There is no caller.
        FramePointer, ///< Follow the chain of frame records.
        Leaf,         ///< The return address is in its register, and perhaps in a frame record too.
        Offsets,      ///< Described by the fields below.
    };

    struct SavedRegister {
        std::uint8_t number = 0;
        std::int8_t word = 0; ///< Where it is, in words from the frame address.
    };

    /// For the rare frame that offsets do not describe: PLT stubs, signal frames, realigned stacks.
    struct Expressions {
        Expression frameAddress; ///< Empty if register and offset do.
        std::vector<std::pair<std::uint8_t, Expression>> saved;
    };

    Kind kind = Kind::None;
    bool signalFrame = false;
    std::uint8_t frameRegister = registers::stackPointer;
    std::uint8_t returnRegister = registers::returnAddress;
    std::int32_t frameOffset = 0;
    /// Set if the two pointers alone lead to the caller, as they do nearly everywhere.
    std::int8_t returnWord = 0;
    std::int8_t framePointerWord = 0; ///< Beside it, unless the frame pointer is not saved.
    std::uint8_t savedCount = 0;
    std::array<SavedRegister, 15> saved{};
    std::unique_ptr<Expressions> expressions;
};

} // namespace ctop
