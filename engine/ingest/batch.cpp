#include "engine/ingest/batch.h"

#include <utility>

namespace ctop {

Words WordArena::copy(Words words) {
    if (words.empty()) {
        return {};
    }
    if (used_ + words.size() > blockWords) {
        ++block_;
        used_ = 0;
    }
    if (block_ == blocks_.size()) {
        blocks_.push_back(std::make_unique_for_overwrite<std::array<std::uint64_t, blockWords>>());
    }
    const auto place = std::span(*blocks_[block_]).subspan(used_, words.size());
    std::ranges::copy(words, place.begin());
    used_ += words.size();
    return place;
}

void WordArena::clear() {
    block_ = 0;
    used_ = 0;
}

void BatchQueue::push(Batch& batch) {
    {
        const std::scoped_lock lock(mutex_);
        bytes_ += batch.bytes();
        waiting_.push_back(std::exchange(batch, {}));
        if (!spare_.empty()) {
            batch = std::move(spare_.back());
            spare_.pop_back();
        }
    }
    changed_.notify_one();
}

void BatchQueue::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    changed_.notify_one();
}

bool BatchQueue::pop(Batch& batch) {
    Batch recycled;
    recycled.records = std::move(batch.records);
    recycled.records.clear();
    recycled.payloads = std::move(batch.payloads);
    recycled.payloads.clear();

    std::unique_lock lock(mutex_);
    constexpr std::size_t mostSpare = 16;
    if (spare_.size() < mostSpare) {
        spare_.push_back(std::move(recycled));
    }
    changed_.wait(lock, [&] { return closed_ || !waiting_.empty(); });
    if (waiting_.empty()) {
        return false;
    }
    batch = std::move(waiting_.front());
    waiting_.pop_front();
    bytes_ -= batch.bytes();
    return true;
}

} // namespace ctop
