#include "ui/timeline/counter_plots.h"

#include "ui/common/theme.h"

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
    setBackground(palette().base());
    new TimeGestures(this, profile, [this] { return scale(); });
    connect(&profile, &Profile::plotsChanged, this, &CounterPlots::showResult);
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
    setMinimumHeight(static_cast<int>(areas_.size()) * (titleHeight() + 32));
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
        const PlotLine& line = lines[index];
        const QColor colour = isTotal ? theme::totalColour() : theme::seriesColour(line.key);
        QCPGraph& graph = *graphs[static_cast<qsizetype>(index)];
        graph.setPen(QPen(colour, 0)); // Any wider pen is some seventy times slower.
        graph.setBrush(isTotal ? QBrush(theme::withAlpha(colour, 50)) : QBrush());
        graph.setData({line.seconds.begin(), line.seconds.end()}, {line.values.begin(), line.values.end()},
                      true);
        for (const double value : line.values) {
            highest = std::fmax(highest, value);
            lowest = std::fmin(lowest, value);
        }
    }
    const double top = LevelTicker::roundUp(highest > 0 ? highest : measure.isTime ? 1e9 : 1);
    area.axis(QCPAxis::atLeft)->setRange(lowest - top / 50, top * LevelTicker::headroom);
}

void CounterPlots::showResult() {
    result_ = profile_.plots();
    if (std::vector<Measure> measures = result_ ? measuresOf(*result_->session) : std::vector<Measure>();
        measures != measures_) {
        measures_ = std::move(measures);
        rebuild();
    }
    for (std::size_t index = 0; index < areas_.size(); ++index) {
        fill(*areas_[index], result_->plots[index], measures_[index]);
    }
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
        return;
    }
    paintGaps(painter);
    paintMarkers(painter);
    paintSelection(painter, profile_, scale(), height());
    if (pointerX_) {
        painter.fillRect(QRectF(*pointerX_, 0, 1, height()), theme::withAlpha(theme::mutedText(), 120));
    }
    paintTitles(painter);
}

void CounterPlots::paintGaps(QPainter& painter) const {
    const TimeScale times = scale();
    double paintedUntil = 0; // Losses can far outnumber pixels.
    for (const Gap& gap : result_->session->gaps) {
        if (gap.end < times.range.begin || gap.begin > times.range.end) {
            continue;
        }
        const QRectF band = times.band({gap.begin, gap.end}, 0, height());
        if (gap.kind == GapKind::Paused) {
            painter.fillRect(band, QBrush(theme::rule(), Qt::BDiagPattern));
        } else if (gap.kind != GapKind::Locked &&
                   std::abs(std::exchange(paintedUntil, band.right()) - band.right()) >= 0.25) {
            painter.fillRect(times.band({gap.begin, gap.end}, 0, 4),
                             theme::toneColour(gap.kind == GapKind::LostSamples ? theme::Tone::Bad
                                                                                : theme::Tone::Warning));
        }
    }
}

void CounterPlots::paintMarkers(QPainter& painter) const {
    const QColor colour = theme::seriesColour(4);
    // Names go where there is room, to the right of the first plot's title.
    double freeFrom = scaleWidth + 1.3 * fontMetrics().horizontalAdvance(measures_.front().name) + 8;
    painter.setPen(colour);
    for (const auto& [marker, time] : result_->markers) {
        const QRectF band = scale().band(time, titleHeight() - 3, 3);
        painter.fillRect(band, theme::withAlpha(colour, 150));
        painter.fillRect(QRectF(band.left(), band.top(), 1, height()),
                         theme::withAlpha(colour, result_->markers.size() > 50 ? 25 : 110));
        if (band.left() >= freeFrom) {
            const QString name = fontMetrics().elidedText(toQt(marker->name), Qt::ElideRight, 140);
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
            painter.fontMetrics().elidedText(measures_[index].name, Qt::ElideRight, title.width() * 2 / 3));
        painter.setFont(font());
        painter.setPen(theme::mutedText());
        if (std::ranges::all_of(lines, [](const PlotLine& line) {
                return std::ranges::all_of(line.values, [](double value) { return std::isnan(value); });
            })) {
            painter.drawText(areas_[index]->rect(), Qt::AlignCenter,
                             result_->session->intervals.empty() ? QString() : tr("Not measured here"));
        } else if (pointerX_ && result_->request.breakdown == Breakdown::Total) {
            painter.drawText(
                title, Qt::AlignVCenter | Qt::AlignRight,
                measures_[index].level(valueAt(lines.front(), toSeconds(scale().timeAt(*pointerX_)))));
        }
    }
}

QString CounterPlots::readout(std::size_t plot, double seconds) const {
    QString rows;
    for (const PlotLine& line : result_->plots[plot]) {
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

void CounterPlots::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    pointerX_ = x >= scaleWidth && x < width() - plotRightMargin ? std::optional(x) : std::nullopt;
    const auto area = std::ranges::find(areas_, axisRectAt(event->position()));
    const bool listsLines = pointerX_ && area != areas_.end() &&
                            result_->request.breakdown != Breakdown::Total &&
                            event->buttons() == Qt::NoButton;
    QToolTip::showText(
        event->globalPosition().toPoint(),
        listsLines ? readout(static_cast<std::size_t>(area - areas_.begin()), toSeconds(scale().timeAt(x)))
                   : QString(),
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
