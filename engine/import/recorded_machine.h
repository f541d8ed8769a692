#pragma once

#include "engine/import/perf_header.h"
#include "engine/kernel/kernel.h"

namespace ctop {

/// Stands in for the kernel when a perf.data is read. It gives only files that can be shown to be those of
/// the recording.
class RecordedMachine final : public Kernel {
public:
    RecordedMachine(const PerfHeader& header, const ImportOptions& options, Nanos recordedAt);

    /// With perf's cache of builds.
    [[nodiscard]] const SearchPlaces& places() const { return places_; }
    /// Takes note of where the kernel had one of its symbols.
    void placeKernel(const CodeMapping& mapping);
    /// What a kernel address is in the symbols that there are.
    [[nodiscard]] std::uint64_t relocated(std::uint64_t address) const { return address + shift_; }

    [[nodiscard]] bool isLive() const override { return false; }
    Result<Descriptor> openRecordedFile(const CodeMapping& mapping) override;
    Result<Descriptor> openJitMap(TaskRef process) override;
    Result<Descriptor> openKernelSymbols() override;

    OpenedEvents openEvents(const EventTarget&, std::span<const EventRequest>) override {
        return tl::unexpected(OpenFailure{ENOSYS});
    }
    Result<Descriptor> openMaps(TaskRef) override { return past(); }
    Result<Descriptor> openMappedFile(TaskRef, std::uint64_t) override { return past(); }
    Result<std::string> readThreadFact(TaskRef, ThreadFact) override { return past(); }
    Result<Descriptor> openTracepoint(std::string_view, TracepointFile) override { return past(); }
    Result<std::uint64_t> defineUprobe(int, std::uint64_t, bool) override { return past(); }
    void releaseUprobes() override {}
    Result<StackCopier> loadStackCopier(std::uint16_t) override { return past(); }
    bool hasBpfTracers() override { return false; }

private:
    [[nodiscard]] static tl::unexpected<Error> past() { return fail("The recording is over."); }
    [[nodiscard]] bool isThisMachine() const;

    const PerfHeader& header_;
    std::string givenSymbols_;
    SearchPlaces places_;
    Nanos recordedAt_;
    std::string symbolsPath_;
    std::uint64_t shift_ = 0;
};

} // namespace ctop
