#pragma once

#include "engine/import/input.h"

#include <linux/perf_event.h>

#include <cstring>
#include <map>

namespace ctop {

/// Reads fields front to back. Past its end it yields zeros and nothing.
class ByteCursor {
public:
    explicit ByteCursor(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::uint64_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    template <class Number = std::uint64_t>
    Number number() {
        Number value{};
        take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        return value;
    }
    /// Up to the first zero of so many bytes.
    std::string text(std::uint64_t count) {
        const std::string_view bytes = take(count);
        return std::string(bytes.substr(0, bytes.find('\0')));
    }
    /// After its length.
    std::string text() { return text(number<std::uint32_t>()); }
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
};

struct PerfEvent {
    perf_event_attr attributes{};
    std::string name{};
};

/// What a perf.data says of its events and its machine: in its header or, if it was piped, in records.
struct PerfHeader {
    static constexpr std::size_t mostEvents = 65536;

    std::vector<PerfEvent> events;
    std::map<std::uint64_t, std::size_t> eventsById;
    std::map<std::string, std::string> buildIds; ///< By path.
    std::string host;
    std::string kernel;
    std::string architecture;
    std::string command;
    std::optional<std::uint64_t> dataBytes; ///< Empty if the records go on to the end.
    bool unfinished = false;                ///< perf did not get to complete the header.

    /// Leaves the input at the first record.
    [[nodiscard]] static Result<PerfHeader> read(Input& input);
    /// Takes in one of perf's own records, without its header, if it is of a kind that tells any of this.
    void takeRecord(std::uint32_t type, std::uint16_t misc, std::string_view body);
    [[nodiscard]] std::string nameOf(std::size_t event) const;

private:
    void addEvent(std::string_view attributes, std::string_view ids);
    void takeFeature(std::uint64_t feature, std::string_view bytes);
    void takeBuildId(std::uint16_t misc, std::string_view body);
    void takeDescriptions(ByteCursor cursor);
};

} // namespace ctop
