#include "engine/kernel/records.h"

#include "engine/kernel/registers.h"
#include "engine/kernel/word_cursor.h"

#include <fmt/format.h>
#include <linux/perf_event.h>

#include <algorithm>
#include <bit>

namespace ctop {
namespace {

void decodeSample(WordCursor& cursor, std::uint64_t fields, std::uint16_t misc, Record& record) {
    const auto has = [&](std::uint64_t field) { return (fields & field) != 0; };
    SampleRecord sample;
    sample.inKernel = (misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_KERNEL;
    record.event = cursor.word();
    cursor.task(record);
    record.time = static_cast<Nanos>(cursor.word());
    sample.period = has(PERF_SAMPLE_PERIOD) ? cursor.word() : 0;
    if (has(PERF_SAMPLE_READ)) {
        sample.group = cursor.take(3 + (cursor.rest().empty() ? 0 : cursor.rest().front()));
    }
    if (has(PERF_SAMPLE_CALLCHAIN)) {
        sample.chain = cursor.take(cursor.word());
    }
    if (has(PERF_SAMPLE_RAW)) {
        sample.raw = cursor.raw();
    }
    if (has(PERF_SAMPLE_REGS_USER)) {
        const std::uint64_t abi = cursor.word();
        sample.is32Bit = abi == PERF_SAMPLE_REGS_ABI_32;
        sample.userRegisters = cursor.take(abi == PERF_SAMPLE_REGS_ABI_NONE ? 0 : registers::count);
    }
    if (has(PERF_SAMPLE_STACK_USER)) {
        sample.userStack = cursor.stack();
    }
    record.body = std::move(sample);
}

CodeMapping decodeMapping(WordCursor& cursor, const perf_event_header& header) {
    CodeMapping mapping;
    mapping.start = cursor.word();
    mapping.end = mapping.start + cursor.word();
    mapping.fileOffset = cursor.word();
    if (header.type == PERF_RECORD_MMAP) { // Of old kernels, and of perf's own making.
        mapping.path = cursor.text();
        return mapping;
    }
    const Words identity = cursor.take(3);
    cursor.word(); // Protection and flags: only code is reported.
    if (cursor.overrun()) {
        return mapping;
    }
    if ((header.misc & PERF_RECORD_MISC_MMAP_BUILD_ID) != 0) {
        const std::span bytes(reinterpret_cast<const std::uint8_t*>(identity.data()), identity.size_bytes());
        const auto id = bytes.subspan(4, std::min<std::size_t>(bytes[0], 20));
        mapping.buildId = fmt::format("{:02x}", fmt::join(id, ""));
    } else {
        mapping.inode = identity[1];
    }
    mapping.path = cursor.text();
    return mapping;
}

} // namespace

void decodeSideband(WordCursor& cursor, const perf_event_header& header, Record& record) {
    switch (header.type) {
    case PERF_RECORD_MMAP:
    case PERF_RECORD_MMAP2:
        cursor.task(record);
        record.body = decodeMapping(cursor, header);
        break;
    case PERF_RECORD_COMM:
        cursor.task(record);
        record.body = NameRecord{cursor.text(), (header.misc & PERF_RECORD_MISC_COMM_EXEC) != 0};
        break;
    case PERF_RECORD_FORK:
    case PERF_RECORD_EXIT: {
        const auto [pid, parentPid] = cursor.pair();
        const auto [tid, parentTid] = cursor.pair();
        record.pid = pid;
        record.tid = tid;
        if (header.type == PERF_RECORD_FORK) {
            record.body = ForkRecord{parentPid, parentTid};
        } else {
            record.body = ExitRecord{};
        }
        break;
    }
    case PERF_RECORD_SWITCH:
    case PERF_RECORD_SWITCH_CPU_WIDE:
        record.body = SwitchRecord{(header.misc & PERF_RECORD_MISC_SWITCH_OUT) != 0,
                                   (header.misc & PERF_RECORD_MISC_SWITCH_OUT_PREEMPT) != 0};
        break;
    case PERF_RECORD_LOST:
        cursor.word();
        record.body = LostRecord{cursor.word()};
        break;
    case PERF_RECORD_LOST_SAMPLES:
        record.body = LostRecord{cursor.word()};
        break;
    case PERF_RECORD_THROTTLE:
    case PERF_RECORD_UNTHROTTLE:
        record.body = ThrottleRecord{header.type == PERF_RECORD_THROTTLE};
        break;
    case PERF_RECORD_READ:
        cursor.task(record);
        record.body = FinalReadingRecord{{cursor.word(), cursor.word(), cursor.word()}};
        break;
    default:
        break;
    }
}

std::optional<std::uint64_t> sampledEvent(Words record) {
    const bool isSample =
        record.size() > 1 && std::bit_cast<perf_event_header>(record[0]).type == PERF_RECORD_SAMPLE;
    return isSample ? std::optional(record[1]) : std::nullopt;
}

Record decodeRecord(Words record, std::uint64_t sampleFields) {
    constexpr std::size_t identityWords = 3;
    Record decoded;
    if (record.size() <= identityWords) {
        return decoded;
    }
    const auto header = std::bit_cast<perf_event_header>(record[0]);
    WordCursor cursor(record.subspan(1));
    if (header.type == PERF_RECORD_SAMPLE) {
        decodeSample(cursor, sampleFields, header.misc, decoded);
    } else {
        WordCursor identity(record.last(identityWords));
        identity.task(decoded);
        decoded.time = static_cast<Nanos>(identity.word());
        decoded.event = identity.word();
        cursor = WordCursor(record.subspan(1, record.size() - 1 - identityWords));
        decodeSideband(cursor, header, decoded);
    }
    if (cursor.overrun()) {
        decoded.body = std::monostate{};
    }
    return decoded;
}

} // namespace ctop
