#include "ui/timeline/counter_plots.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace ctop::ui {
namespace {

/// Labels the bottom, and one round value near the top.
class LevelTicker : public QCPAxisTicker {
public:
    explicit LevelTicker(Measure measure) : measure_(std::move(measure)) {}

    static double roundUp(double value) {
        const double magnitude = std::pow(10, std::floor(std::log10(value)));
        for (const double step : {1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0}) {
            if (value <= step * magnitude * 1.03) {
                return step * magnitude;
            }
        }
        return 10 * magnitude;
    }

    static constexpr double headroom = 1.06;

protected:
    QVector<double> createTickVector(double /*step*/, const QCPRange& range) override {
        return {0, range.upper / headroom};
    }
    int getSubTickCount(double /*step*/) override { return 0; }
    QString getTickLabel(double tick, const QLocale& locale, QChar /*format*/, int /*precision*/) override {
        return tick == 0 ? locale.toString(0) : measure_.level(tick);
    }

private:
    Measure measure_;
};

/// Over the names of any markers there.
void drawAtRight(QPainter& painter, const QRect& area, const QString& text, const QBrush& background) {
    if (!text.isEmpty()) {
        painter.fillRect(
            painter.boundingRect(area, Qt::AlignVCenter | Qt::AlignRight, text).adjusted(-8, 0, 4, 0),
            background);
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, text);
    }
}

double valueAt(const PlotLine& line, double seconds) {
    const auto after = std::ranges::upper_bound(line.seconds, seconds);
    const bool inside = after != line.seconds.begin() && after != line.seconds.end();
    return inside ? line.values[static_cast<std::size_t>(after - line.seconds.begin()) - 1] : std::nan("");
}

} // namespace

CounterPlots::CounterPlots(Profile& profile, QWidget* parent) : QCustomPlot(parent), profile_(profile) {
    setAccessibleName(tr("Plots of the counters"));
    setNotAntialiasedElements(QCP::aeAll);
    plotLayout()->clear();
    plotLayout()->setRowSpacing(0);
    setAccessibleDescription(tr("Display has them as a table."));
    rebuild();
    new TimeGestures(this, profile, [this] { return scale(); });
    connect(&profile, &Profile::plotsChanged, this, &CounterPlots::showResult);
    connect(&profile, &Profile::detailsChanged, this, qOverload<>(&QWidget::update));
    connect(&profile, &Profile::viewChanged, this, [this] {
        if (!profile_.isLive() || !profile_.isFollowing()) { // Otherwise new data is about to follow.
            showView();
        }
    });
}

QVector<double> CounterPlots::timeTicks() const {
    return areas_.empty() ? QVector<double>() : areas_.front()->axis(QCPAxis::atBottom)->tickVector();
}

void CounterPlots::rebuild() {
    colours_ = palette();
    setBackground(palette().base());
    clearGraphs();
    plotLayout()->clear();
    areas_.clear();
    for (const Measure& measure : measures_) {
        auto* area = areas_.emplace_back(new QCPAxisRect(this));
        plotLayout()->addElement(plotLayout()->rowCount(), 0, area);
        area->setAutoMargins(QCP::msNone);
        area->setMargins({scaleWidth, titleHeight(), plotRightMargin, 7});
        area->setMinimumSize(0, 10);
        for (QCPAxis* axis : {area->axis(QCPAxis::atLeft), area->axis(QCPAxis::atBottom)}) {
            axis->setBasePen(Qt::NoPen);
            axis->setTickPen(Qt::NoPen);
            axis->setSubTicks(false);
            axis->setTickLabelColor(theme::mutedText());
            axis->grid()->setLayer(QStringLiteral("grid"));
            axis->grid()->setPen(QPen(theme::rule(), 0));
            axis->grid()->setZeroLinePen(QPen(theme::rule(), 0));
        }
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.9);
        area->axis(QCPAxis::atLeft)->setTickLabelFont(small);
        area->axis(QCPAxis::atLeft)->setTicker(QSharedPointer<LevelTicker>::create(measure));
        area->axis(QCPAxis::atBottom)->setTickLabels(false);
        area->axis(QCPAxis::atBottom)->ticker()->setTickCount(8);
        area->axis(QCPAxis::atBottom)->ticker()->setTickStepStrategy(QCPAxisTicker::tssReadability);
    }
}

void CounterPlots::fill(QCPAxisRect& area, const std::vector<PlotLine>& lines, const Measure& measure) {
    while (area.graphs().size() > std::ssize(lines)) {
        removeGraph(area.graphs().constLast());
    }
    while (area.graphs().size() < std::ssize(lines)) {
        addGraph(area.axis(QCPAxis::atBottom), area.axis(QCPAxis::atLeft))
            ->setLineStyle(QCPGraph::lsStepLeft);
    }
    const bool isTotal = result_->request.breakdown == Breakdown::Total;
    const QList<QCPGraph*> graphs = area.graphs();
    double highest = 0;
    double lowest = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        // Each band of a stack is drawn over those above it.
        const bool stacked = !lines[index].tops.empty();
        const PlotLine& line = lines[stacked ? lines.size() - 1 - index : index];
        const std::vector<double>& levels = stacked ? line.tops : line.values;
        const QColor colour = isTotal ? theme::totalColour() : theme::seriesColour(line.key);
        QCPGraph& graph = *graphs[static_cast<qsizetype>(index)];
        graph.setPen(QPen(colour, 0,
                          line.estimated ? Qt::DashLine
                                         : Qt::SolidLine)); // Any wider pen is some seventy times slower.
        graph.setBrush(isTotal   ? QBrush(theme::withAlpha(colour, 50))
                       : stacked ? QBrush(theme::blend(colour, palette().color(QPalette::Base), 0.55F))
                                 : QBrush());
        graph.setData({line.seconds.begin(), line.seconds.end()}, {levels.begin(), levels.end()}, true);
        for (const double value : levels) {
            highest = std::fmax(highest, value);
            lowest = std::fmin(lowest, value);
        }
    }
    const double top = LevelTicker::roundUp(highest > 0 ? highest : measure.isTime ? 1e9 : 1);
    area.axis(QCPAxis::atLeft)->setRange(lowest - top / 50, top * LevelTicker::headroom);
}

void CounterPlots::showResult() {
    result_ = profile_.plots();
    std::vector<Measure> measures =
        result_ ? measuresOf(*result_->session, result_->request.cumulative) : std::vector<Measure>();
    if (measures != measures_ || colours_ != palette()) {
        measures_ = std::move(measures);
        rebuild();
    }
    for (std::size_t index = 0; index < areas_.size(); ++index) {
        const bool asLines = result_->style != PlotStyle::HeatMap;
        fill(*areas_[index], asLines ? result_->plots[index] : std::vector<PlotLine>(), measures_[index]);
        areas_[index]->axis(QCPAxis::atLeft)->setTickLabels(asLines);
    }
    // A heat map is given room to name some rows.
    const std::size_t rows =
        areas_.empty() || result_->style != PlotStyle::HeatMap ? 0 : result_->plots.front().size();
    const int least = std::max(25, static_cast<int>(std::min<std::size_t>(rows, 8)) * fontMetrics().height());
    setMinimumHeight(static_cast<int>(areas_.size()) * (titleHeight() + 7 + least));
    showView();
}

void CounterPlots::showView() {
    for (QCPAxisRect* area : areas_) {
        area->axis(QCPAxis::atBottom)
            ->setRange(toSeconds(profile_.view().begin), toSeconds(profile_.view().end));
    }
    replot(rpQueuedReplot);
}

void CounterPlots::paintEvent(QPaintEvent* event) {
    QCustomPlot::paintEvent(event);
    QPainter painter(this);
    if (areas_.empty()) {
        painter.setPen(theme::mutedText());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         result_
                             ? tr("This session counts nothing. Drag over the strip above to select a time.")
                             : tr("Waiting for the first reading…"));
        if (result_) {
            paintGaps(painter);
        }
        return;
    }
    paintHeatMaps(painter);
    paintGaps(painter);
    paintMatches(painter);
    paintMarkers(painter);
    paintSelection(painter, profile_, scale(), height());
    if (pointerX_) {
        painter.fillRect(QRectF(*pointerX_, 0, 1, height()), theme::withAlpha(theme::mutedText(), 120));
    }
    paintTitles(painter);
    paintFocus(painter, *this);
}

/// A row for each line. A column has the highest value of its time, so that no spike falls between two.
void CounterPlots::paintHeatMaps(QPainter& painter) const {
    for (std::size_t plot = 0; plot < areas_.size() && result_->style == PlotStyle::HeatMap; ++plot) {
        const std::vector<PlotLine>& lines = result_->plots[plot];
        const QRect area = areas_[plot]->rect();
        const int rows = std::clamp(static_cast<int>(lines.size()), 1, std::max(1, area.height()));
        const auto width = static_cast<std::size_t>(std::max(1, area.width()));
        std::vector<double> cells(width * static_cast<std::size_t>(rows), std::nan(""));
        double highest = std::numeric_limits<double>::min();
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const PlotLine& line = lines[index];
            const auto row = std::span(cells).subspan(
                index * static_cast<std::size_t>(rows) / lines.size() * width, width);
            const auto xOf = [&](std::size_t point) {
                return static_cast<std::size_t>(scale().xOf(fromSeconds(line.seconds[point])) - scaleWidth);
            };
            for (std::size_t point = 0; point + 1 < line.values.size(); ++point) {
                highest = std::fmax(highest, line.values[point]);
                for (std::size_t x = xOf(point), end = std::max(x + 1, xOf(point + 1));
                     x < std::min(end, width); ++x) {
                    row[x] = std::fmax(row[x], line.values[point]);
                }
            }
        }
        std::array<QRgb, 65> shades{};
        for (std::size_t shade = 0; shade < shades.size(); ++shade) {
            shades[shade] = theme::blend(theme::totalColour(), palette().color(QPalette::Base),
                                         0.07F + 0.93F * static_cast<float>(shade) / 64)
                                .rgb();
        }
        std::vector<QRgb> pixels(cells.size());
        std::ranges::transform(cells, pixels.begin(), [&](double value) {
            return std::isnan(value) ? 0
                                     : shades[static_cast<std::size_t>(std::max(0.0, value) / highest * 64)];
        });
        painter.drawImage(area, QImage(reinterpret_cast<const uchar*>(pixels.data()), static_cast<int>(width),
                                       rows, QImage::Format_ARGB32_Premultiplied));
        painter.setPen(theme::mutedText());
        const QString top = tr("up to %1").arg(measures_[plot].level(highest > 1e-300 ? highest : 0));
        painter.drawText(QRect(0, area.top() - titleHeight() - 2, scaleWidth - 4, titleHeight()),
                         Qt::AlignRight | Qt::AlignVCenter,
                         fontMetrics().elidedText(top, Qt::ElideLeft, scaleWidth - 4));
        labelHeatRows(painter, lines, area);
    }
}

/// As many as there is room for.
void CounterPlots::labelHeatRows(QPainter& painter, const std::vector<PlotLine>& lines,
                                 const QRect& area) const {
    const int height = fontMetrics().height();
    const double step = area.height() / static_cast<double>(std::max<std::size_t>(1, lines.size()));
    for (std::size_t index = 0; index < lines.size();
         index += static_cast<std::size_t>(std::ceil(height / step))) {
        const int middle = area.top() + static_cast<int>((static_cast<double>(index) + 0.5) * step);
        const QString name =
            result_->cast.nameOf(*result_->session, result_->request.breakdown, lines[index].key);
        painter.drawText(QRect(0, middle - height / 2, scaleWidth - 6, height), Qt::AlignRight,
                         fontMetrics().elidedText(name, Qt::ElideRight, scaleWidth - 8));
    }
}

/// Where the samples lie that pass through what is searched for.
void CounterPlots::paintMatches(QPainter& painter) const {
    const std::vector<float>& shares = result_->matches;
    const TimeRange view = result_->request.view;
    for (std::size_t column = 0; column < shares.size(); ++column) {
        const Nanos width = view.length() / std::ssize(shares) + 1;
        const Nanos begin = view.begin + static_cast<Nanos>(column) * width;
        if (shares[column] > 0) {
            const QRect band = scale().band({begin, begin + width}, 0, height()).toRect();
            painter.fillRect(
                band, theme::withAlpha(theme::matchColour(), 16 + static_cast<int>(shares[column] * 70)));
        }
    }
}

QString CounterPlots::statisticsOf(std::size_t plot) const {
    const SelectionResult& details = profile_.detailsOrNothing();
    if (details.extremes.size() != measures_.size() || !details.totals[plot].total.known() ||
        std::isnan(details.extremes[plot].lowest)) {
        return {};
    }
    Measure measure = measures_[plot];
    measure.isCumulative = false;
    const Totals& totals = details.totals[plot];
    const QString range =
        tr("min %1 · max %2")
            .arg(measure.level(details.extremes[plot].lowest), measure.level(details.extremes[plot].highest));
    return measure.isBytes ? range
                           : tr("mean %1 · %2")
                                 .arg(measure.level(totals.total.amount /
                                                    (measure.isMetric ? 1 : toSeconds(totals.time))),
                                      range);
}

void CounterPlots::paintGaps(QPainter& painter) const {
    const TimeScale times = scale();
    double paintedUntil = 0; // Losses can far outnumber pixels.
    for (const Gap& gap : result_->session->gaps) {
        if (gap.end < times.range.begin || gap.begin > times.range.end) {
            continue;
        }
        const QRectF band = times.band({gap.begin, gap.end}, 0, height());
        if (gap.kind == GapKind::Paused || gap.kind == GapKind::Discarded) {
            painter.fillRect(band, QBrush(theme::rule(), Qt::BDiagPattern));
        } else if (gap.kind != GapKind::Locked &&
                   std::abs(std::exchange(paintedUntil, band.right()) - band.right()) >= 0.25) {
            const bool timeUnknown = gap.kind == GapKind::LostSamples && gap.begin == 0;
            painter.fillRect(times.band({gap.begin, gap.end}, 0, timeUnknown ? 1 : 4),
                             theme::toneColour(gap.kind == GapKind::LostSamples ? theme::Tone::Bad
                                                                                : theme::Tone::Warning));
        }
    }
}

void CounterPlots::paintMarkers(QPainter& painter) const {
    const QColor colour = theme::markerColour();
    // Names go where there is room, to the right of the first plot's title.
    double freeFrom = scaleWidth + 1.3 * fontMetrics().horizontalAdvance(measures_.front().name) + 8;
    painter.setPen(colour);
    const auto& markers = result_->markers;
    for (auto next = markers.begin(); next != markers.end();) {
        const auto& [marker, time] = *next++;
        const QRectF band = scale().band(time, titleHeight() - 3, 3);
        painter.fillRect(band, theme::withAlpha(colour, 150));
        painter.fillRect(QRectF(band.left(), band.top(), 1, height()),
                         theme::withAlpha(colour, result_->markers.size() > 50 ? 25 : 110));
        if (band.left() >= freeFrom) {
            // A name makes way for the next one, while enough of it is left to read.
            const auto room =
                static_cast<int>(next == markers.end() ? 0 : scale().xOf(next->time.begin) - band.left() - 8);
            const QString name = fontMetrics().elidedText(toQt(marker->name), Qt::ElideRight,
                                                          room >= 40 ? std::min(room, 140) : 140);
            painter.drawText(QPointF(band.left(), band.top() - fontMetrics().descent()), name);
            freeFrom = band.left() + fontMetrics().horizontalAdvance(name) + 8;
        }
    }
}

void CounterPlots::paintTitles(QPainter& painter) const {
    QFont bold = font();
    bold.setBold(true);
    for (std::size_t index = 0; index < areas_.size(); ++index) {
        const QRect title(scaleWidth + 4, areas_[index]->top() - titleHeight(), areas_[index]->width() - 8,
                          titleHeight());
        const std::vector<PlotLine>& lines = result_->plots[index];
        painter.setFont(bold);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(
            title, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(std::ranges::any_of(lines, &PlotLine::estimated)
                                                 ? tr("%1 (estimated)").arg(measures_[index].name)
                                                 : measures_[index].name,
                                             Qt::ElideRight, title.width() * 2 / 3));
        painter.setFont(font());
        painter.setPen(theme::mutedText());
        if (std::ranges::all_of(lines, [](const PlotLine& line) {
                return std::ranges::all_of(line.values, [](double value) { return std::isnan(value); });
            })) {
            painter.drawText(areas_[index]->rect(), Qt::AlignCenter,
                             result_->session->intervals.empty() ? QString() : tr("Not measured here"));
        } else if (pointerX_ && result_->request.breakdown == Breakdown::Total) {
            drawAtRight(painter, title,
                        measures_[index].level(valueAt(lines.front(), toSeconds(scale().timeAt(*pointerX_)))),
                        palette().base());
        } else {
            drawAtRight(painter, title, statisticsOf(index), palette().base());
        }
    }
}

QString CounterPlots::readout(std::size_t plot, QPointF point) const {
    const double seconds = toSeconds(scale().timeAt(point.x()));
    std::span lines = result_->plots[plot];
    if (result_->style == PlotStyle::HeatMap && !lines.empty()) {
        const double share =
            std::clamp((point.y() - areas_[plot]->top()) / areas_[plot]->height(), 0.0, 0.999);
        lines = lines.subspan(static_cast<std::size_t>(share * static_cast<double>(lines.size())), 1);
    }
    QString rows;
    for (const PlotLine& line : lines) {
        if (const double value = valueAt(line, seconds); !std::isnan(value)) {
            rows += QStringLiteral(
                        "<tr><td><font color='%1'>■</font> %2</td><td align='right'>&nbsp;%3</td></tr>")
                        .arg(theme::seriesColour(line.key).name(),
                             result_->cast.nameOf(*result_->session, result_->request.breakdown, line.key)
                                 .toHtmlEscaped(),
                             measures_[plot].level(value).toHtmlEscaped());
        }
    }
    return rows.isEmpty() ? rows : QStringLiteral("<table style='white-space:pre'>%1</table>").arg(rows);
}

void CounterPlots::resizeEvent(QResizeEvent* event) {
    QCustomPlot::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        profile_.setPlotWidth(static_cast<std::size_t>(scale().pixels()));
    }
}

void CounterPlots::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    pointerX_ = x >= scaleWidth && x < width() - plotRightMargin ? std::optional(x) : std::nullopt;
    const auto area = std::ranges::find(areas_, axisRectAt(event->position()));
    const bool listsLines = pointerX_ && area != areas_.end() &&
                            result_->request.breakdown != Breakdown::Total &&
                            event->buttons() == Qt::NoButton;
    QToolTip::showText(
        event->globalPosition().toPoint(),
        listsLines ? readout(static_cast<std::size_t>(area - areas_.begin()), event->position()) : QString(),
        this);
    update();
}

void CounterPlots::leaveEvent(QEvent* /*event*/) {
    pointerX_.reset();
    update();
}

void CounterPlots::wheelEvent(QWheelEvent* event) {
    event->ignore(); // It scrolls the plots.
}

} // namespace ctop::ui
