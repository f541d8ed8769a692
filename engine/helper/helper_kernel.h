#pragma once

#include "engine/helper/protocol.h"
#include "engine/kernel/direct_kernel.h"

#include <atomic>
#include <mutex>

namespace ctop {

/// Asks the privileged helper. If that dies or hangs, what it has opened stays open, and all further requests
/// are made with our own rights.
class HelperKernel final : public Kernel {
public:
    /// The helper has already sent its greeting over `socket`.
    HelperKernel(Descriptor socket, pid_t child, Nanos patience = 3 * second);
    ~HelperKernel() override;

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
    [[nodiscard]] std::string fault() const override;

    /// The helper, or the program that started it.
    [[nodiscard]] pid_t child() const { return child_; }

private:
    struct Reply {
        helper::ReplyHeader header;
        std::string text;
        std::vector<Descriptor> descriptors;

        [[nodiscard]] tl::unexpected<Error> error() const { return fail(Error{text, header.error}); }
        [[nodiscard]] Result<Descriptor> file() {
            return header.error != 0 ? Result<Descriptor>(error()) : std::move(descriptors.at(0));
        }
    };

    /// Empty if the helper is gone.
    std::optional<Reply> ask(const helper::Request& request, int descriptor = -1);

    Descriptor socket_;
    pid_t child_;
    Nanos patience_;
    std::mutex mutex_;
    std::atomic<bool> hung_ = false;
    std::atomic<bool> hasUprobes_ = false;
    DirectKernel own_;
};

} // namespace ctop
