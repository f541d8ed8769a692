#pragma once

#include "engine/base/clock.h"
#include "engine/base/descriptor.h"
#include "engine/base/result.h"
#include "engine/kernel/kernel_version.h"

#include <array>

namespace ctop {

/// A sample holds at most 64 KiB of stack, and nothing past a page that was never touched. This BPF program
/// runs with a sampler's overflow, and copies the other pages of the stack into a ring.
struct StackCopier {
    static constexpr std::int64_t pageBytes = 4096;
    static constexpr std::int64_t deepestStack = 1 << 20;

    /// A record of the ring.
    struct Page {
        Nanos time; ///< After that of the CPU's previous sample, and not after that of its own.
        std::int64_t cpu;
        std::uint64_t stackPointer;
        std::uint64_t address;
        std::array<std::uint64_t, pageBytes / 8> words;
    };

    Descriptor program;
    Descriptor ring;
    std::uint32_t ringBytes = 0;

    /// For samplers that ask for `sampledBytes` of stack. It needs CAP_BPF, CAP_PERFMON and a kernel with
    /// BTF.
    [[nodiscard]] static Result<StackCopier> load(std::uint16_t sampledBytes);
    /// In older kernels, a program that reads user memory in an interrupt can lock up the machine.
    [[nodiscard]] static bool isSafeOn(const KernelVersion& version);
};

} // namespace ctop
