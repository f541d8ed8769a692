#pragma once

#include "engine/symbols/debug_files.h"

#include <atomic>
#include <mutex>
#include <optional>

namespace ctop {

/// Lets any thread watch and cancel the downloads from debuginfod.
class DownloadProgress {
public:
    struct State {
        std::string module;
        std::uint64_t bytes = 0;
        std::uint64_t total = 0; ///< 0 if it is not known.
    };

    /// Empty while nothing is being downloaded.
    [[nodiscard]] std::optional<State> state() const {
        const std::scoped_lock lock(mutex_);
        return state_;
    }
    void report(std::optional<State> state) {
        const std::scoped_lock lock(mutex_);
        state_ = std::move(state);
    }
    /// Ends this download and all later ones.
    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool cancelled() const { return cancelled_; }

private:
    mutable std::mutex mutex_;
    std::optional<State> state_;
    std::atomic<bool> cancelled_ = false;
};

struct SymbolSearch {
    SearchPlaces places{};
    std::shared_ptr<DownloadProgress> downloads = std::make_shared<DownloadProgress>();
};

} // namespace ctop
