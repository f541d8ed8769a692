#pragma once

#include "engine/kernel/records.h"

#include <linux/perf_event.h>

#include <array>
#include <bit>

namespace ctop {

/// Reads a record front to back. Past its end it yields nothing and remembers that.
class WordCursor {
public:
    explicit WordCursor(Words words) : rest_(words) {}

    Words take(std::uint64_t count) {
        overrun_ = overrun_ || count > rest_.size();
        const Words taken = rest_.first(overrun_ ? 0 : count);
        rest_ = rest_.subspan(taken.size());
        return taken;
    }
    std::uint64_t word() {
        const Words taken = take(1);
        return taken.empty() ? 0 : taken[0];
    }
    std::array<pid_t, 2> pair() { return std::bit_cast<std::array<pid_t, 2>>(word()); }
    std::string text() {
        const std::string_view bytes(reinterpret_cast<const char*>(rest_.data()), rest_.size_bytes());
        return std::string(bytes.substr(0, bytes.find('\0')));
    }
    void task(Record& record) {
        const auto [pid, tid] = pair();
        record.pid = pid;
        record.tid = tid;
    }
    /// A 32-bit size, then a tracepoint's fields.
    Words raw() {
        const std::uint32_t size =
            rest_.empty() ? 4 : std::bit_cast<std::array<std::uint32_t, 2>>(rest_.front())[0];
        return take((std::uint64_t{size} + 4) / 8);
    }
    /// The part of a copy of the stack that was filled.
    Words stack() {
        const Words reserved = take(word() / 8);
        return reserved.first(std::min<std::uint64_t>(reserved.empty() ? 0 : word() / 8, reserved.size()));
    }
    [[nodiscard]] Words rest() const { return rest_; }
    [[nodiscard]] bool overrun() const { return overrun_; }

private:
    Words rest_;
    bool overrun_ = false;
};

/// Decodes what follows the header of any record but a sample, up to the fields that identify it.
void decodeSideband(WordCursor& cursor, const perf_event_header& header, Record& record);

} // namespace ctop
