#pragma once

#include "engine/base/clock.h"
#include "engine/symbols/unwind_rule.h"

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

namespace ctop {

/// Returns how many bytes there were before the first page that is not mapped.
std::size_t readProcessMemory(pid_t tid, std::uint64_t address, void* into, std::size_t bytes);

/// Watches the pages of deep stacks that lie beyond the kernel's copy, about once a millisecond, to learn
/// which of their words stand still. It costs nothing until such a stack is met, and stops a second after the
/// last.
class StillMemory {
    struct Page;

public:
    /// The memory of a thread as it must have been at one time. The watch waits while this exists.
    class View final : public OuterStack {
    public:
        View(StillMemory& memory, pid_t tid, Nanos time);
        std::optional<std::uint64_t> read(std::uint64_t address, bool essential) override;
        /// Some of what it gave has not been watched for long enough. That served only to find the pages.
        [[nodiscard]] bool doubtful() const { return doubtful_; }

    private:
        StillMemory& memory_;
        std::scoped_lock<std::mutex> lock_;
        pid_t tid_;
        Nanos time_;
        bool doubtful_ = false;
        std::uint64_t pageAddress_ = 0;
        Page* page_ = nullptr;
    };

private:
    static constexpr std::size_t pageBytes = 4096;
    using PageWords = std::array<std::uint64_t, pageBytes / 8>;

    struct History {
        Nanos since = 0; ///< When the value was first seen.
        std::uint32_t sincePoll = 0;
        std::uint32_t trustedFrom = 0; ///< A poll.
    };
    struct Page {
        PageWords words{};
        std::array<History, pageBytes / 8> histories{};
        History first;
        Nanos lastUse = 0;
    };

    Page* watch(pid_t tid, std::uint64_t address);
    void poll();
    void run(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::map<std::pair<pid_t, std::uint64_t>, Page> pages_;
    std::uint32_t polls_ = 0;
    Nanos lastPoll_ = 0;
    std::deque<std::pair<Nanos, Nanos>>
        lapses_; ///< The latest times in which the watch was kept from running.
    std::jthread thread_;
};

} // namespace ctop
