#include "engine/kernel/event_control.h"

#include <linux/perf_event.h>
#include <poll.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <array>

namespace ctop {
namespace {

ssize_t counted(ssize_t result) {
    ++eventCalls().calls;
    eventCalls().errors += result < 0 ? 1 : 0;
    return result;
}

} // namespace

CallCounts& eventCalls() {
    thread_local CallCounts counts;
    return counts;
}

std::optional<Reading> readEvent(const Descriptor& event) {
    Reading reading;
    const bool whole = counted(::read(event.get(), &reading, sizeof reading)) == sizeof reading;
    return whole ? std::optional(reading) : std::nullopt;
}

std::uint64_t readLostRecords(const Descriptor& event) {
    std::array<std::uint64_t, 4> words{};
    return counted(::read(event.get(), words.data(), sizeof words)) == sizeof words ? words.back() : 0;
}

std::size_t readEventGroup(const Descriptor& leader, std::span<std::uint64_t> words) {
    return static_cast<std::size_t>(
               std::max<ssize_t>(0, counted(::read(leader.get(), words.data(), words.size_bytes())))) /
           8;
}

std::uint64_t eventId(const Descriptor& event) {
    std::uint64_t id = 0;
    counted(::ioctl(event.get(), PERF_EVENT_IOC_ID, &id));
    return id;
}

void setEventEnabled(const Descriptor& event, bool enabled) {
    counted(::ioctl(event.get(), enabled ? PERF_EVENT_IOC_ENABLE : PERF_EVENT_IOC_DISABLE, 0));
}

bool hasEnded(const Descriptor& event) {
    pollfd entry{event.get(), 0, 0};
    return counted(::poll(&entry, 1, 0)) > 0 && (entry.revents & POLLHUP) != 0;
}

bool redirectEvent(const Descriptor& event, int ringOwner) {
    return counted(::ioctl(event.get(), PERF_EVENT_IOC_SET_OUTPUT, ringOwner)) == 0;
}

bool attachProgram(const Descriptor& event, const Descriptor& program) {
    return counted(::ioctl(event.get(), PERF_EVENT_IOC_SET_BPF, program.get())) == 0;
}

} // namespace ctop
