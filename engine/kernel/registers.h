#pragma once

#include <cstddef>
#include <cstdint>

#include <array>

/// The user registers that samples carry on this architecture, and their DWARF numbers.
namespace ctop::registers {

#if defined(__x86_64__)
inline constexpr bool onX86 = true;
inline constexpr std::uint64_t sampleMask = 0xff01ff; // ax to ip, r8 to r15
inline constexpr std::size_t count = 17;
inline constexpr std::array<std::uint8_t, count> dwarfNumber{0, 3, 2,  1,  4,  5,  6,  7, 16,
                                                             8, 9, 10, 11, 12, 13, 14, 15};
inline constexpr std::uint8_t framePointer = 6;
inline constexpr std::uint8_t stackPointer = 7;
inline constexpr std::uint8_t returnAddress = 16;
inline constexpr std::uint8_t programCounter = 16;
inline constexpr std::uint64_t codeAddressMask = ~0ULL;
inline constexpr std::size_t sampledStackPointer = 7;   // Its place in a sample.
inline constexpr std::int64_t stackPointerOffset = 152; // In the kernel's pt_regs.
#elif defined(__aarch64__)
inline constexpr bool onX86 = false;
inline constexpr std::uint64_t sampleMask = 0x1ffffffff; // x0 to x30, sp, pc
inline constexpr std::size_t count = 33;
inline constexpr auto dwarfNumber = [] {
    std::array<std::uint8_t, count> numbers{};
    for (std::uint8_t index = 0; index < count; ++index) {
        numbers[index] = index;
    }
    return numbers;
}();
inline constexpr std::uint8_t framePointer = 29;
inline constexpr std::uint8_t stackPointer = 31;
inline constexpr std::uint8_t returnAddress = 30;
inline constexpr std::uint8_t programCounter = 32;
inline constexpr std::uint64_t codeAddressMask = (1ULL << 48) - 1; // Strips pointer authentication.
inline constexpr std::size_t sampledStackPointer = 31;
inline constexpr std::int64_t stackPointerOffset = 248;
#else
#error "Countertop supports x86-64 and aarch64"
#endif

/// Values by DWARF number.
using Values = std::array<std::uint64_t, count>;

} // namespace ctop::registers
