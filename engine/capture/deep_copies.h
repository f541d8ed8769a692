#pragma once

#include "engine/base/mapping.h"
#include "engine/ingest/batch.h"
#include "engine/kernel/kernel.h"

#include <map>

namespace ctop {

/// Reads what a StackCopier writes, and gives each sample the pages that were copied with it.
class DeepCopies {
public:
    [[nodiscard]] static Result<DeepCopies> open(Kernel& kernel, std::uint32_t sampledBytes);
    [[nodiscard]] static tl::unexpected<Error> failForTracers();

    [[nodiscard]] const Descriptor& program() const { return copier_.program; }
    /// For those of a CPU's samples that have registers, in turn. `previous` is the time of the record before
    /// it in its ring.
    void addPages(const Record& record, SampleRecord& sample, Nanos previous, WordArena& payloads);
    /// Frees the room of what was taken, and of what is older than `horizon` and has found no sample.
    void release(Nanos horizon);

private:
    [[nodiscard]] std::uint64_t* headerAt(std::uint64_t position) const;
    [[nodiscard]] const StackCopier::Page& pageAt(std::uint64_t position) const;
    void readOn();

    StackCopier copier_;
    Mapping<std::uint64_t> releasedUntil_;
    Mapping<std::uint64_t> written_; ///< A page with the writers' position, then the ring twice over.
    std::uint64_t readUntil_ = 0;
    std::map<std::int64_t, std::deque<std::uint64_t>> waiting_; ///< Positions of pages, by CPU.
};

} // namespace ctop
