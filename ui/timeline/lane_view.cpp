#include "ui/timeline/lane_view.h"

#include "ui/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace ctop::ui {

LaneView::LaneView(Profile& profile, const QWidget& plots, QWidget* parent)
    : QWidget(parent), profile_(profile), plots_(plots), scrollBar_(new QScrollBar(this)) {
    setAccessibleName(tr("States of the threads"));
    setMinimumHeight(2 * laneHeight());
    auto* gestures = new TimeGestures(this, profile, [this] { return scale(); });
    setAccessibleDescription(tr("The inspector's Waits tab has them as a table."));
    connect(gestures, &TimeGestures::clicked, this, &LaneView::inspectAt);
    connect(&profile, &Profile::plotsChanged, this, &LaneView::showResult);
    connect(scrollBar_, &QScrollBar::valueChanged, this, &LaneView::requestLanes);
    hide();
}

QSize LaneView::sizeHint() const {
    return {400, static_cast<int>(std::clamp<std::size_t>(result_ ? result_->lanes.total : 0, 2, 5)) *
                     laneHeight()};
}

void LaneView::inspectAt(QPointF point) {
    if (const auto spot = spotAt(point)) {
        profile_.inspect(
            spot->thread, scale().timeAt(point.x()),
            static_cast<Nanos>(3 * static_cast<double>(profile_.view().length()) / scale().pixels()));
    }
}

void LaneView::keyPressEvent(QKeyEvent* event) {
    const int shown =
        result_ ? std::min(height() / laneHeight(), static_cast<int>(result_->lanes.shown.size())) : 0;
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const int wanted = current_ + (event->key() == Qt::Key_Up ? -1 : 1);
        current_ = std::clamp(wanted, 0, std::max(0, shown - 1));
        scrollBar_->setValue(scrollBar_->value() + wanted - current_);
        update();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        const TimeRange time = profile_.selectedTime().value_or(profile_.view());
        inspectAt({scale().xOf(time.begin + time.length() / 2), (current_ + 0.5) * laneHeight()});
    } else {
        QWidget::keyPressEvent(event);
    }
}

void LaneView::requestLanes() {
    profile_.setLanes(static_cast<std::size_t>(scrollBar_->value()),
                      static_cast<std::size_t>(height() / laneHeight()) + 1,
                      static_cast<std::size_t>(scale().pixels()));
}

void LaneView::showResult() {
    result_ = profile_.plots();
    setVisible(result_ && !result_->session->stateChanges.empty());
    const int fitting = height() / laneHeight();
    scrollBar_->setPageStep(fitting);
    scrollBar_->setMaximum(std::max(0, (result_ ? static_cast<int>(result_->lanes.total) : 0) - fitting));
    scrollBar_->setVisible(scrollBar_->maximum() > 0);
    update();
}

void LaneView::resizeEvent(QResizeEvent* /*event*/) {
    scrollBar_->setGeometry(width() - plotRightMargin + 1, 0, plotRightMargin - 1, height());
    requestLanes();
}

void LaneView::wheelEvent(QWheelEvent* event) {
    QCoreApplication::sendEvent(scrollBar_, event);
    event->accept();
}

void LaneView::paintLane(QPainter& painter, const Lane& lane, int top) const {
    const bool ofCpus = result_->laneRequest.ofCpus;
    const QColor base = palette().color(QPalette::Base);
    QImage strip(static_cast<int>(result_->laneRequest.columns), 1, QImage::Format_RGB32);
    strip.fill(base);
    for (int x = 0; x < std::ssize(lane.columns); ++x) {
        const LaneColumn& column = lane.columns[static_cast<std::size_t>(x)];
        const QColor running = ofCpus ? theme::seriesColour(static_cast<std::int64_t>(column.thread))
                                      : theme::stateColour(ThreadState::Running);
        strip.setPixelColor(x, 0,
                            theme::blend(running,
                                         theme::stateColour(ofCpus ? ThreadState::Sleeping : column.state),
                                         column.running));
    }
    painter.drawImage(QRectF(scaleWidth, top + 1, scale().pixels(), laneHeight() - 2), strip);

    const auto thread = static_cast<ThreadId>(lane.key);
    const bool selected =
        ofCpus ? profile_.selection().hasCpu(static_cast<int>(lane.key)) : profile_.selection().has(thread);
    const QString name = ofCpus ? result_->cast.nameOf(*result_->session, Breakdown::Cpu, lane.key)
                                : toQt(result_->cast.threads[row(thread)].name());
    painter.setPen(selected ? palette().color(QPalette::Text) : theme::withAlpha(theme::mutedText(), 140));
    painter.drawText(QRect(0, top, scaleWidth - 12, laneHeight()), Qt::AlignRight | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(name, Qt::ElideRight, scaleWidth - 14));
    painter.fillRect(scaleWidth - 8, top + 1, 4, laneHeight() - 2, theme::seriesColour(lane.key));
}

void LaneView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!result_) {
        return;
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter.setFont(small);
    int top = 0;
    for (const Lane& lane : result_->lanes.shown) {
        paintLane(painter, lane, top);
        top += laneHeight();
    }
    paintSelection(painter, profile_, scale(), height());
    paintFocus(painter, *this, {0, current_ * laneHeight(), width() - plotRightMargin + 1, laneHeight()});
}

std::optional<LaneView::Spot> LaneView::spotAt(QPointF point) const {
    const auto lane = static_cast<std::size_t>(point.y()) / static_cast<std::size_t>(laneHeight());
    if (!result_ || point.x() < scaleWidth || point.y() < 0 || lane >= result_->lanes.shown.size()) {
        return std::nullopt;
    }
    const Lane& found = result_->lanes.shown[lane];
    const auto column = static_cast<std::size_t>((point.x() - scaleWidth) / scale().pixels() *
                                                 static_cast<double>(result_->laneRequest.columns));
    if (column >= found.columns.size() ||
        (result_->laneRequest.ofCpus && found.columns[column].running == 0)) {
        return std::nullopt;
    }
    return Spot{result_->laneRequest.ofCpus ? found.columns[column].thread : static_cast<ThreadId>(found.key),
                found.columns[column]};
}

bool LaneView::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (const auto spot = help != nullptr ? spotAt(help->pos()) : std::nullopt) {
        const QString name = result_->cast.nameOf(*result_->session, Breakdown::Thread,
                                                  static_cast<std::int64_t>(spot->thread));
        const QString state = spot->column.running > 0
                                  ? tr("Running %1 of the time").arg(Format::percent(spot->column.running))
                                  : Format::state(spot->column.state);
        QToolTip::showText(help->globalPos(),
                           Format::tooltip(tr("%1\n%2\nClick for details.").arg(name, state)), this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace ctop::ui
