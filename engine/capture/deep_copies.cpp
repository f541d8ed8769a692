#include "engine/capture/deep_copies.h"

#include "engine/kernel/registers.h"

#include <linux/bpf.h>

namespace ctop {

tl::unexpected<Error> DeepCopies::failForTracers() {
    return fail("A BPF program traces the kernel, and its time could then not be sampled.");
}

Result<DeepCopies> DeepCopies::open(Kernel& kernel, std::uint32_t sampledBytes) {
    if (kernel.hasBpfTracers()) {
        return failForTracers();
    }
    const auto page = static_cast<std::size_t>(::getpagesize());
    auto copier = kernel.loadStackCopier(static_cast<std::uint16_t>(sampledBytes));
    auto released = copier ? mapBuffer<std::uint64_t>(copier->ring.get(), page, PROT_READ | PROT_WRITE)
                           : fail(copier.error());
    auto written =
        released ? mapBuffer<std::uint64_t>(copier->ring.get(), page + 2 * std::size_t{copier->ringBytes},
                                            PROT_READ, ::getpagesize())
                 : fail(released.error());
    if (!written) {
        return fail(written.error());
    }
    DeepCopies copies;
    copies.copier_ = std::move(*copier);
    copies.releasedUntil_ = std::move(*released);
    copies.written_ = std::move(*written);
    return copies;
}

std::uint64_t* DeepCopies::headerAt(std::uint64_t position) const {
    return written_.get() + (static_cast<std::size_t>(::getpagesize()) + position % copier_.ringBytes) / 8;
}

const StackCopier::Page& DeepCopies::pageAt(std::uint64_t position) const {
    return *reinterpret_cast<const StackCopier::Page*>(headerAt(position) + 1);
}

void DeepCopies::readOn() {
    const auto load = [](std::uint64_t& word) {
        return std::atomic_ref(word).load(std::memory_order_acquire);
    };
    for (const std::uint64_t end = load(*written_);
         readUntil_ < end && (load(*headerAt(readUntil_)) & BPF_RINGBUF_BUSY_BIT) == 0;
         readUntil_ += BPF_RINGBUF_HDR_SZ + sizeof(StackCopier::Page)) {
        waiting_[pageAt(readUntil_).cpu].push_back(readUntil_);
    }
}

void DeepCopies::addPages(const Record& record, SampleRecord& sample, Nanos previous, WordArena& payloads) {
    readOn();
    const bool wanted = !sample.is32Bit && !sample.stackDropped;
    for (auto& waiting = waiting_[record.cpu];
         !waiting.empty() && pageAt(waiting.front()).time <= record.time; waiting.pop_front()) {
        // Those of a sample that was lost are older than the record that tells of the loss.
        if (const StackCopier::Page& page = pageAt(waiting.front());
            wanted && page.time > previous &&
            page.stackPointer == sample.userRegisters[registers::sampledStackPointer]) {
            sample.outerPages.push_back({page.address, payloads.copy(page.words)});
        }
    }
}

void DeepCopies::release(Nanos horizon) {
    readOn();
    std::uint64_t firstKept = readUntil_;
    for (auto& [cpu, waiting] : waiting_) {
        // A sample is written a little after its time.
        while (!waiting.empty() && pageAt(waiting.front()).time < horizon - millisecond) {
            waiting.pop_front();
        }
        firstKept = waiting.empty() ? firstKept : std::min(firstKept, waiting.front());
    }
    std::atomic_ref(*releasedUntil_).store(firstKept, std::memory_order_release);
}

} // namespace ctop
