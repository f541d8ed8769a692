#include "ui/timeline/overview_strip.h"

#include "ui/common/theme.h"
#include "ui/timeline/sparkline.h"

namespace ctop::ui {

OverviewStrip::OverviewStrip(Profile& profile, QWidget* parent) : QWidget(parent), profile_(profile) {
    setFixedHeight(30);
    setAccessibleName(tr("Overview of the recording"));
    new TimeGestures(this, profile, [this] { return scale(); });
    setFocusPolicy(Qt::ClickFocus); // The plots take the same keys.
    for (const auto signal : {&Profile::plotsChanged, &Profile::viewChanged}) {
        connect(&profile, signal, this, qOverload<>(&QWidget::update));
    }
}

void OverviewStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(theme::mutedText());
    painter.drawText(QRect(0, 0, scaleWidth - 8, height()), Qt::AlignRight | Qt::AlignVCenter, tr("All"));
    const TimeScale times = scale();
    const QRectF area = times.band(times.range, 3, height() - 6);
    painter.fillRect(area, theme::withAlpha(theme::rule(), 90));

    if (const auto& result = profile_.plots()) {
        PlotLine line;
        if (result->overviews.empty()) {
            line.values = result->sampleDensity;
            for (std::size_t column = 0; column < line.values.size(); ++column) {
                line.seconds.push_back(toSeconds(result->session->duration) * static_cast<double>(column) /
                                       static_cast<double>(line.values.size()));
            }
        }
        paintSparkline(painter, area.adjusted(0, 2, 0, 0),
                       result->overviews.empty() ? line : result->overviews.front().front(),
                       toSeconds(times.range.end), theme::withAlpha(theme::mutedText(), 110));
    }
    if (profile_.view() != times.range) {
        painter.setPen(QPen(palette().text(), 0));
        painter.drawRect(times.band(profile_.view(), 2, height() - 5));
    }
    paintSelection(painter, profile_, times, height());
    painter.fillRect(0, height() - 1, width(), 1, theme::rule());
}

} // namespace ctop::ui
