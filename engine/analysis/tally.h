#pragma once

#include "engine/session/session.h"

#include <optional>

namespace ctop {

/// Why there is no number.
enum class Missing {
    No,
    Unavailable, ///< The counter says why.
    NotCounting,
    NeverScheduled,
    RecordsLost,
    NoOwnCounter,
    NotSplit,
    DividedByZero,
};

[[nodiscard]] std::string_view explain(Missing missing);

struct Value {
    double amount = 0; ///< Meaningless if `missing`.
    Missing missing = Missing::No;
    double share = 1;     ///< Of the time for which it was scheduled; below 1, the amount is an estimate.
    bool partial = false; ///< The true amount may be higher.
    bool interpolated = false; ///< Much of it is a proportional part of intervals that the selection cuts.

    [[nodiscard]] bool known() const { return missing == Missing::No; }
};

/// Adds up counts, scaling each by the time for which it ran.
class Tally {
public:
    /// `part` is how much of the count's time is wanted.
    void add(const Count& count, double part = 1) {
        const auto enabled = static_cast<double>(count.enabled) * part;
        const auto running = static_cast<double>(count.running) * part;
        if (count.running == 0 && count.enabled > 0) {
            unmeasured_ += enabled;
            return;
        }
        const double amount =
            static_cast<double>(count.value) * (count.running < count.enabled ? enabled / running : 1);
        amount_ += amount * part;
        doubt_ += part > 0 && part < 1 ? amount * std::max(part, 1 - part) : 0;
        enabled_ += enabled;
        running_ += running;
    }

    Tally& operator+=(const Tally& other);
    [[nodiscard]] Value value(const Counter& counter) const;

private:
    double amount_ = 0;
    double doubt_ =
        0; ///< How far off `amount_` may be, if events were bunched within the intervals that are cut.
    double enabled_ = 0;
    double running_ = 0;
    double unmeasured_ = 0;
};

/// The runs of intervals in which each counter was counting, by CounterId. Each is [first, last).
using CountingRuns = std::vector<std::vector<std::pair<std::size_t, std::size_t>>>;
[[nodiscard]] CountingRuns countingRuns(const Session& session);

} // namespace ctop
