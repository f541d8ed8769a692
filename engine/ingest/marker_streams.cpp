#include "engine/ingest/marker_streams.h"

#include "engine/base/files.h"
#include "include/countertop.h"

#include <atomic>

namespace ctop {

void MarkerStreams::tellOnce(const std::string& text) {
    if (told_.insert(text).second) {
        session_.notices.append({Severity::Problem, text, session_.duration});
    }
}

void MarkerStreams::onMapped(pid_t pid, const CodeMapping& mapping) {
    if (!mapping.path.starts_with("/memfd:" COUNTERTOP_RING_NAME " ")) {
        return;
    }
    // The mapping outlasts the descriptor, but opening it takes privilege.
    auto path =
        openFile(fmt::format("/proc/{}/map_files/{:x}-{:x}", pid, mapping.start, mapping.end), O_PATH);
    if (!path) {
        path = openFile(
            fmt::format("/proc/{}/fd/{}", pid, mapping.fileOffset / static_cast<unsigned>(::getpagesize())),
            O_PATH);
    }
    struct stat status {};
    const bool found = path && ::fstat(path->get(), &status) == 0 && S_ISREG(status.st_mode) &&
                       status.st_ino == mapping.inode && status.st_size == sizeof(countertop_ring);
    const auto file = found ? openFile(fmt::format("/proc/self/fd/{}", path->get()), O_RDWR) : fail(Error{});
    const int seals = file ? ::fcntl(file->get(), F_GET_SEALS) : -1;
    if (std::ranges::count(streams_, mapping.inode, &Stream::inode) > 0) {
        return; // A child shares its parent's.
    }
    void* memory =
        seals > 0 && (seals & F_SEAL_SHRINK) != 0
            ? ::mmap(nullptr, sizeof(countertop_ring), PROT_READ | PROT_WRITE, MAP_SHARED, file->get(), 0)
            : MAP_FAILED;
    if (memory == MAP_FAILED) {
        missed_[pid] = mapping;
        tellOnce("Some markers may be missing: their process exited within 20 ms of its first, closed the "
                 "descriptor of their ring, or belongs to another user. Call countertop_label(NULL, 0) early "
                 "on, and record it as its own user.");
        return;
    }
    const std::shared_ptr<countertop_ring> ring(static_cast<countertop_ring*>(memory),
                                                [](countertop_ring* mapped) {
                                                    std::atomic_ref(mapped->recorded) = 0;
                                                    ::munmap(mapped, sizeof *mapped);
                                                });
    const pid_t ownPid = innermostId(readFile(fmt::format("/proc/{}/status", pid)).value_or(""), "NStgid");
    streams_.push_back({pid, status.st_ino, ring, std::atomic_ref(ring->taken),
                        std::atomic_ref(ring->dropped), ownPid != 0 && ownPid != pid});
    deliverUntil(session_.origin.monotonicStart); // Makes room: these are from before the recording.
    std::atomic_ref(ring->recorded) = 1;
}

void MarkerStreams::onFork(pid_t parent, pid_t child) {
    if (const auto missed = missed_.find(parent); missed != missed_.end() && child != parent) {
        onMapped(child, missed->second);
    }
}

void MarkerStreams::onExec(pid_t tid, Nanos time) {
    if (const auto thread = tasks_.knownThread(tid); thread && labelOf(*thread) != LabelId::None) {
        labels_[row(*thread)] = LabelId::None;
        session_.labelChanges.append({time - session_.origin.monotonicStart, *thread});
    }
}

void MarkerStreams::deliverUntil(Nanos time) {
    for (Stream& stream : streams_) {
        const std::uint64_t first = stream.next;
        for (countertop_ring& ring = *stream.ring; stream.next - first < COUNTERTOP_RING_SLOTS;
             ++stream.next) {
            countertop_slot& shared = ring.slots[stream.next % COUNTERTOP_RING_SLOTS];
            if (std::atomic_ref(shared.number).load(std::memory_order_acquire) != stream.next + 1) {
                // Unless the ring has filled up behind it, its writer is still at work.
                if (std::atomic_ref(ring.written) - stream.next < COUNTERTOP_RING_SLOTS) {
                    break;
                }
                continue;
            }
            const countertop_slot slot = shared;
            if (slot.time >= time) {
                break;
            }
            deliver(stream, slot);
        }
        if (stream.next != first) {
            std::atomic_ref(stream.ring->taken).store(stream.next, std::memory_order_release);
        }
    }
}

std::optional<ThreadId> MarkerStreams::threadOf(Stream& stream, pid_t ownTid) {
    if (stream.inOtherNamespace && !stream.ourTids.contains(ownTid)) {
        stream.ourTids[ownTid] = 0;
        for (const pid_t tid : listThreadIds(stream.pid)) {
            stream.ourTids[innermostId(readFile(fmt::format("/proc/{}/status", tid)).value_or(""), "NSpid")] =
                tid;
        }
    }
    return tasks_.threadIfSeen(stream.inOtherNamespace ? stream.ourTids[ownTid] : ownTid);
}

LabelId MarkerStreams::labelNamed(const std::string& name) {
    if (session_.labels.empty()) {
        labelsByName_[""] = session_.labels.append({});
    }
    if (const auto known = labelsByName_.find(name); known != labelsByName_.end()) {
        return known->second;
    }
    if (session_.labels.size() > UINT16_MAX) {
        tellOnce("There are more than 65,535 work labels, and further ones are left out. Put what differs in "
                 "the serial number.");
        return LabelId::None;
    }
    return labelsByName_[name] = session_.labels.append({name});
}

void MarkerStreams::deliver(Stream& stream, const countertop_slot& slot) {
    const Nanos start = session_.origin.monotonicStart;
    const auto thread = slot.time >= start ? threadOf(stream, slot.tid) : std::nullopt;
    if (!thread) {
        return;
    }
    const std::string name(slot.name, ::strnlen(slot.name, sizeof slot.name));
    if (slot.kind == COUNTERTOP_LABEL) {
        labels_.resize(std::max(labels_.size(), row(*thread) + 1));
        labels_[row(*thread)] = labelNamed(name);
        session_.labelChanges.append(
            {slot.time - start, *thread, labels_[row(*thread)], static_cast<std::uint64_t>(slot.value)});
    } else if (slot.kind >= COUNTERTOP_INSTANT && slot.kind <= COUNTERTOP_END) {
        session_.markers.append({slot.time - start, name, slot.value, static_cast<Marker::Kind>(slot.kind),
                                 static_cast<std::int32_t>(*thread)});
    }
}

void MarkerStreams::tidy() {
    constexpr std::size_t fewStreams = 16; // These are kept, as children may go on using them.
    std::erase_if(streams_, [&](const Stream& stream) {
        if (std::atomic_ref(stream.ring->dropped) != stream.droppedBefore) {
            tellOnce("The target wrote markers faster than they could be read, so some are missing and work "
                     "labels may be out of date. Write fewer than 100,000 a second.");
        }
        return streams_.size() > fewStreams && std::atomic_ref(stream.ring->written) == stream.next &&
               !readThreadStat(stream.pid);
    });
}

} // namespace ctop
