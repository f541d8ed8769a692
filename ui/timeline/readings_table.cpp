#include "ui/timeline/readings_table.h"

namespace ctop::ui {

ReadingsTable::ReadingsTable(Profile& profile, QWidget* parent) : Table({{}}, parent), profile_(profile) {
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Highest readings over time; select rows to select their time"));
    setSelectionMode(ExtendedSelection);
    setSortingEnabled(true);
    sortByColumn(0, Qt::AscendingOrder);
    setEmptyText(tr("Nothing was counted here."));
    connect(&profile, &Profile::plotsChanged, this, &ReadingsTable::showResult);
    connect(&profile, &Profile::detailsChanged, this, &ReadingsTable::showResult);
    connect(this, &Table::selectedByUser, this, &ReadingsTable::selectTime);
}

void ReadingsTable::showResult() {
    const auto& result = profile_.plots();
    if (!result || result->readings.plots.empty()) {
        setRows({});
        return;
    }
    const auto& [stretches, plots] = result->readings;
    std::vector<Heading> headings{{tr("Time"), 20, true}};
    std::vector<TableRow> rows;
    rows.reserve(stretches.size());
    for (const TimeRange& time : stretches) {
        rows.push_back({time.begin, {{Format::range(time), toSeconds(time.begin)}}});
    }
    const std::vector<Measure> measures = measuresOf(*result->session, result->request.cumulative);
    const Breakdown breakdown = result->request.breakdown;
    for (std::size_t plot = 0; plot < measures.size(); ++plot) {
        // A split is of the counter that is chosen on the left.
        if (breakdown != Breakdown::Total && plot != profile_.measure()) {
            continue;
        }
        for (const PlotLine& line : plots[plot]) {
            const QString title = breakdown == Breakdown::Total
                                      ? measures[plot].name
                                      : result->cast.nameOf(*result->session, breakdown, line.key);
            headings.push_back({title, 10, true});
            for (std::size_t at = 0; at < rows.size(); ++at) {
                const double value = line.values[at];
                rows[at].cells.push_back(
                    {measures[plot].level(value), std::isnan(value) ? std::nullopt : std::optional(value)});
            }
        }
    }
    setHeadings(std::move(headings));
    setRows(std::move(rows));
}

void ReadingsTable::selectTime() {
    const std::set<qint64> keys = selectedKeys();
    if (keys.empty()) {
        profile_.selectTime(std::nullopt);
        return;
    }
    // A row's key is the beginning of its stretch.
    const std::vector<TimeRange>& stretches = profile_.plots()->readings.stretches;
    profile_.selectTime(
        TimeRange{*keys.begin(), std::ranges::find(stretches, *keys.rbegin(), &TimeRange::begin)->end});
}

} // namespace ctop::ui
