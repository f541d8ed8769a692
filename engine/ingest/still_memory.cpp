#include "engine/ingest/still_memory.h"

#include <sys/uio.h>

#include <algorithm>

namespace ctop {
namespace {

/// A word is trusted once it has stood for this many polls.
constexpr std::uint32_t steadyPolls = 16;
/// One that has just held a value for less than that may do so again between two polls, so it needs more.
constexpr std::uint32_t pollsAfterFlicker = 5000;
constexpr Nanos longestLapse = 25 * millisecond;
constexpr std::size_t mostPages = 512;

} // namespace

std::size_t readProcessMemory(pid_t tid, std::uint64_t address, void* into, std::size_t bytes) {
    const iovec local{into, bytes};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is another process's.
    const iovec remote{reinterpret_cast<void*>(address), bytes};
    return static_cast<std::size_t>(std::max<ssize_t>(0, ::process_vm_readv(tid, &local, 1, &remote, 1, 0)));
}

StillMemory::View::View(StillMemory& memory, pid_t tid, Nanos time)
    : memory_(memory), lock_(memory.mutex_), tid_(tid), time_(time) {
    if (memory.lastPoll_ < time) {
        memory.poll();
    }
    doubtful_ = std::ranges::any_of(
        memory.lapses_, [&](const auto& lapse) { return lapse.first < time && time < lapse.second; });
}

std::optional<std::uint64_t> StillMemory::View::read(std::uint64_t address, bool essential) {
    if (page_ == nullptr || address - pageAddress_ >= pageBytes) {
        pageAddress_ = address - address % pageBytes;
        page_ = memory_.watch(tid_, pageAddress_);
    }
    if (page_ == nullptr || address % 8 != 0) {
        return std::nullopt;
    }
    const auto stoodStill = [&](const History& history) {
        return history.since <= time_ && memory_.polls_ >= history.trustedFrom;
    };
    const std::size_t word = address % pageBytes / 8;
    doubtful_ = doubtful_ || !stoodStill(page_->first);
    if (doubtful_ || stoodStill(page_->histories[word])) {
        return page_->words[word];
    }
    return essential ? std::nullopt : std::optional<std::uint64_t>(0);
}

StillMemory::Page* StillMemory::watch(pid_t tid, std::uint64_t address) {
    auto found = pages_.find({tid, address});
    if (found == pages_.end()) {
        PageWords words{};
        if (pages_.size() >= mostPages ||
            readProcessMemory(tid, address, words.data(), pageBytes) != pageBytes) {
            return nullptr;
        }
        found = pages_.try_emplace({tid, address}).first;
        found->second.words = words;
        found->second.first = {now(), polls_, polls_ + steadyPolls};
        found->second.histories.fill(found->second.first);
        if (!thread_.joinable()) {
            thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
        }
        wake_.notify_one();
    }
    found->second.lastUse = lastPoll_;
    return &found->second;
}

void StillMemory::poll() {
    constexpr std::size_t lapsesKept = 256;
    const Nanos start = now();
    if (start - lastPoll_ > longestLapse) {
        lapses_.emplace_back(lastPoll_, start);
        lapses_.erase(lapses_.begin(),
                      lapses_.end() - std::min<std::ptrdiff_t>(std::ssize(lapses_), lapsesKept));
    }
    ++polls_;
    for (auto next = pages_.begin(); next != pages_.end();) {
        auto& [place, page] = *next;
        PageWords words{};
        if (lastPoll_ - page.lastUse > second ||
            readProcessMemory(place.first, place.second, words.data(), pageBytes) != pageBytes) {
            next = pages_.erase(next);
            continue;
        }
        const Nanos seen = now();
        for (std::size_t word = words == page.words ? words.size() : 0; word < words.size(); ++word) {
            if (History& history = page.histories[word]; words[word] != page.words[word]) {
                const bool flickered =
                    polls_ - history.sincePoll < steadyPolls && history.since != page.first.since;
                history = {
                    seen, polls_,
                    std::max(history.trustedFrom, polls_ + (flickered ? pollsAfterFlicker : steadyPolls))};
            }
        }
        page.words = words;
        ++next;
    }
    lastPoll_ = start;
}

void StillMemory::run(const std::stop_token& stop) {
    pthread_setname_np(pthread_self(), "ctop-stacks");
    for (std::unique_lock lock(mutex_);
         wake_.wait(lock, stop, [&] { return !pages_.empty(); }) && !stop.stop_requested();) {
        const Nanos before = now(CLOCK_THREAD_CPUTIME_ID);
        poll();
        // At uneven times, so as not to beat against the target's rhythm, and for at most a twentieth of a
        // CPU.
        const Nanos pause = std::max(millisecond / 2, 20 * (now(CLOCK_THREAD_CPUTIME_ID) - before)) +
                            polls_ * Nanos{618'034} % millisecond;
        lock.unlock();
        std::this_thread::sleep_for(std::chrono::nanoseconds(std::min(pause, longestLapse * 3 / 4)));
        lock.lock();
    }
}

} // namespace ctop
