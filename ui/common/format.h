#pragma once

#include "engine/analysis/tally.h"

#include <QCoreApplication>
#include <QString>

namespace ctop::ui {

[[nodiscard]] inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Numbers with units, in the user's locale.
class Format {
    Q_DECLARE_TR_FUNCTIONS(Format)

public:
    /// 912, 48.2 k, 1.25 M
    [[nodiscard]] static QString count(double value);
    /// 48,210
    [[nodiscard]] static QString exact(std::uint64_t value);
    /// 407 ms
    [[nodiscard]] static QString duration(double nanoseconds);
    /// A moment of the recording, with enough digits to tell steps of `resolution` seconds apart.
    [[nodiscard]] static QString moment(double seconds, double resolution);
    [[nodiscard]] static QString range(TimeRange range);
    [[nodiscard]] static QString percent(double share);
    [[nodiscard]] static QString amount(double value, Unit unit);
    /// 407 ms (12 %)
    [[nodiscard]] static QString amountAndShare(std::uint64_t value, std::uint64_t whole, Unit unit);
    /// +12 %, or ×3 for more than a doubling
    [[nodiscard]] static QString change(double before, double after);
    [[nodiscard]] static QString state(ThreadState state);
    /// Makes a tooltip of text that must not be taken for markup.
    [[nodiscard]] static QString tooltip(const QString& plain);
};

/// A counter or metric, as the views present it.
struct Measure {
    Q_DECLARE_TR_FUNCTIONS(Measure)

public:
    QString name;
    QString unitName;
    QString detail; ///< A metric's formula, or why a counter is unavailable.
    bool isTime = false;
    bool isMetric = false;
    bool isBytes = false;
    bool isCumulative = false; ///< Its plot shows counts, not rates.

    /// A value over a stretch of time, marked if it is an estimate or a lower bound.
    [[nodiscard]] QString total(const Value& value) const;
    /// The exact value and what is to be said about it.
    [[nodiscard]] QString explanation(const Value& value) const;
    /// A point of its plot.
    [[nodiscard]] QString level(double value) const;
    bool operator==(const Measure&) const = default;
};

/// Counters, metrics and gauges, as the queries order them.
[[nodiscard]] std::vector<Measure> measuresOf(const Session& session, bool cumulative = false);

} // namespace ctop::ui
