#include "ui/common/format.h"

#include "engine/analysis/gauges.h"
#include "ui/common/language.h"

#include <QLocale>

#include <array>

namespace ctop::ui {
namespace {

/// Three significant digits, without trailing zeros.
QString rounded(double value) {
    const double size = std::abs(value);
    return size >= 999.5 || size == 0 ? QLocale().toString(value, 'f', 0)
           : size >= 0.001            ? QLocale().toString(value, 'g', 3)
                                      : QLocale().toString(value, 'f', 6);
}

QString withUnit(const QString& number, const QString& unit) {
    return unit.isEmpty() ? number : number + QChar::Nbsp + unit;
}

template <std::size_t Count>
QString scaled(double value, const std::array<QString, Count>& units) {
    std::size_t step = 0;
    for (; std::abs(value) >= 999.5 && step + 1 < Count; ++step) {
        value /= 1000;
    }
    return withUnit(rounded(value), units[step]);
}

} // namespace

QString Format::count(double value) {
    return scaled(value, std::array{QString(), tr("k"), tr("M"), tr("G"), tr("T"), tr("P")});
}

QString Format::exact(std::uint64_t value) {
    return QLocale().toString(static_cast<qulonglong>(value));
}

QString Format::duration(double nanoseconds) {
    return nanoseconds == 0 ? withUnit(rounded(0), tr("s"))
                            : scaled(nanoseconds, std::array{tr("ns"), tr("µs"), tr("ms"), tr("s")});
}

QString Format::moment(double seconds, double resolution) {
    const int digits = std::clamp(static_cast<int>(std::ceil(-std::log10(resolution) - 1e-6)), 0, 9);
    return withUnit(QLocale().toString(seconds, 'f', digits), tr("s"));
}

QString Format::range(TimeRange range) {
    const double resolution = toSeconds(std::max<Nanos>(range.length(), 100)) / 50;
    return tr("%1 to %2")
        .arg(moment(toSeconds(range.begin), resolution), moment(toSeconds(range.end), resolution));
}

QString Format::percent(double share) {
    // Only all is 100 %, and only nothing is 0 %.
    const double shown = share < 1 ? std::min(share * 100, 99.9) : share * 100;
    const QString number =
        share > 0 && shown < 0.1 ? tr("< %1").arg(rounded(0.1)) : rounded(std::round(shown * 10) / 10);
    return withUnit(number, tr("%"));
}

QString Format::amount(double value, Unit unit) {
    return unit == Unit::Nanoseconds ? duration(value) : count(value);
}

QString Format::amountAndShare(std::uint64_t value, std::uint64_t whole, Unit unit) {
    return tr("%1 (%2)").arg(
        amount(static_cast<double>(value), unit),
        percent(static_cast<double>(value) / static_cast<double>(std::max<std::uint64_t>(1, whole))));
}

QString Format::change(double before, double after) {
    if (before == 0 || after == 0 || before == after) {
        return before == after ? tr("same") : before == 0 ? tr("new") : tr("gone");
    }
    const double ratio = after / before;
    return std::abs(ratio - 1) < 0.001 ? percent(std::abs(ratio - 1))
           : ratio > 2                 ? tr("×%1").arg(count(ratio))
                       : (ratio > 1 ? tr("+%1") : tr("−%1")).arg(percent(std::abs(ratio - 1)));
}

QString Format::state(ThreadState state) {
    return std::array{tr("Not known"), tr("Running"), tr("Runnable"), tr("Sleeping"),
                      tr("On a lock"), tr("On I/O"),  tr("Stopped")}
        .at(row(state));
}

QString Format::tooltip(const QString& plain) {
    return plain.isEmpty()
               ? plain
               : QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(plain.toHtmlEscaped());
}

QString Measure::total(const Value& value) const {
    if (!value.known()) {
        return tr("missing");
    }
    const double amount = isMetric || !unitName.isEmpty() ? value.amount : std::round(value.amount);
    const QString number = isBytes  ? level(amount)
                           : isTime ? Format::duration(amount)
                                    : withUnit(Format::count(amount), unitName);
    return value.partial                           ? tr("≥ %1").arg(number)
           : value.share < 1 || value.interpolated ? tr("≈ %1").arg(number)
                                                   : number;
}

QString Measure::explanation(const Value& value) const {
    if (!value.known()) {
        return value.missing == Missing::Unavailable ? detail : translated(explain(value.missing));
    }
    QStringList lines{isMetric ? detail
                               : withUnit(QLocale().toString(value.amount, 'f', unitName.isEmpty() ? 0 : 3),
                                          isTime ? tr("ns") : unitName)};
    if (value.share < 1) {
        lines << tr("An estimate: it took turns with other counters and ran for %1 of the time.")
                     .arg(Format::percent(value.share));
    }
    if (value.interpolated) {
        lines << tr("An estimate: the selection begins or ends between two readings of the counter.");
    }
    if (value.partial) {
        lines << tr("At least this much: some threads were not followed from their start.");
    }
    return lines.join(u'\n');
}

QString Measure::level(double value) const {
    if (std::isnan(value)) {
        return tr("not measured");
    }
    if (isBytes) {
        return scaled(value, std::array{tr("B"), tr("kB"), tr("MB"), tr("GB"), tr("TB")});
    }
    if (isTime) {
        return isCumulative ? Format::duration(value) : Format::percent(value / 1e9);
    }
    const QString number = withUnit(Format::count(value), unitName);
    return isMetric || isCumulative ? number : tr("%1/s").arg(number);
}

std::vector<Measure> measuresOf(const Session& session, bool cumulative) {
    std::vector<Measure> measures;
    for (const Counter& counter : session.counters) {
        measures.push_back({toQt(counter.event), toQt(counter.unitName), translated(counter.unavailable),
                            counter.unit == Unit::Nanoseconds, false, false, cumulative});
    }
    for (const Metric& metric : session.metrics) {
        measures.push_back(
            {translated(metric.name), toQt(metric.unitName), toQt(metric.formula), false, true});
    }
    for (const Fact gauge : gaugesOf(session)) {
        measures.push_back(gauge == Fact::Resident ? Measure{Measure::tr("Resident memory"),
                                                             {},
                                                             Measure::tr("at the selection's end"),
                                                             false,
                                                             true,
                                                             true}
                                                   : Measure{Measure::tr("Run-queue wait"), {}, {}, true});
    }
    return measures;
}

} // namespace ctop::ui
