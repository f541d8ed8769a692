#pragma once

#include "engine/kernel/kernel.h"
#include "engine/kernel/tracefs.h"

#include <atomic>

namespace ctop {

/// Asks the system with this process's own rights. The privileged helper serves one of these.
class DirectKernel final : public Kernel {
public:
    OpenedEvents openEvents(const EventTarget& target, std::span<const EventRequest> requests) override;
    Result<Descriptor> openMaps(TaskRef process) override;
    Result<Descriptor> openMappedFile(TaskRef process, std::uint64_t address) override;
    Result<Descriptor> openJitMap(TaskRef process) override;
    Result<std::string> readThreadFact(TaskRef thread, ThreadFact fact) override;
    Result<Descriptor> openKernelSymbols() override;
    Result<Descriptor> openTracepoint(std::string_view name, TracepointFile file) override;
    Result<std::uint64_t> defineUprobe(int file, std::uint64_t offset, bool onReturn) override;
    void releaseUprobes() override;
    Result<StackCopier> loadStackCopier(std::uint16_t sampledBytes) override;
    bool hasBpfTracers() override;

private:
    Tracefs tracefs_;
    std::atomic<bool> hadBpfTracers_ = false; ///< When it was last allowed to look.
};

} // namespace ctop
