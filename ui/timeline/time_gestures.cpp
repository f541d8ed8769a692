#include "ui/timeline/time_gestures.h"

#include "ui/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace ctop::ui {

TimeGestures::TimeGestures(QWidget* widget, Profile& profile, std::function<TimeScale()> scale)
    : QObject(widget), profile_(profile), scale_(std::move(scale)) {
    widget->installEventFilter(this);
    widget->setFocusPolicy(Qt::StrongFocus);
    connect(&profile, &Profile::selectionChanged, widget, qOverload<>(&QWidget::update));
}

bool TimeGestures::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        return onMouse(*mouse);
    }
    if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        return onWheel(*wheel);
    }
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    return key != nullptr && event->type() == QEvent::KeyPress && onKey(*key);
}

bool TimeGestures::onMouse(const QMouseEvent& event) {
    constexpr double leastDrag = 3;
    const double x = event.position().x();
    const auto selected = profile_.selectedTime();
    if (event.type() == QEvent::MouseMove) {
        dragged_ = pressedAt_ && (dragged_ || std::abs(x - *pressedAt_) >= leastDrag);
        if (pressedAt_ && dragged_) {
            const TimeRange range{scale_().timeAt(std::min(x, *pressedAt_)),
                                  scale_().timeAt(std::max(x, *pressedAt_))};
            profile_.selectTime(range.length() > 0 ? std::optional(range) : std::nullopt);
        }
        return false;
    }
    if (event.button() != Qt::LeftButton) {
        return false;
    }
    const bool inSelection = selected && selected->overlap({scale_().timeAt(x), scale_().timeAt(x) + 1}) > 0;
    if (event.type() == QEvent::MouseButtonDblClick) {
        profile_.setView(inSelection && profile_.view() != *selected ? *selected : profile_.extent());
    } else if (event.type() == QEvent::MouseButtonRelease && pressedAt_ && !dragged_) {
        profile_.selectTime(inSelection ? selected : std::nullopt);
        emit clicked(event.position());
    }
    pressedAt_ = event.type() == QEvent::MouseButtonPress ? std::optional(x) : std::nullopt;
    dragged_ = false;
    profile_.setHeld(pressedAt_.has_value());
    return true;
}

bool TimeGestures::onWheel(const QWheelEvent& event) {
    const QPointF notches = QPointF(event.angleDelta()) / 120;
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        zoom(std::pow(0.8, notches.y()), scale_().timeAt(event.position().x()));
    } else if (event.modifiers().testFlag(Qt::ShiftModifier) ||
               std::abs(notches.x()) > std::abs(notches.y())) {
        pan(-(notches.x() + notches.y()) / 10);
    } else {
        return false;
    }
    return true;
}

bool TimeGestures::onKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1.5 : 1 / 1.5, profile_.view().begin + profile_.view().length() / 2);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const int way = key == Qt::Key_Left ? -1 : 1;
        const bool moves = event.modifiers().testFlag(Qt::ControlModifier);
        moves || event.modifiers().testFlag(Qt::ShiftModifier) ? nudgeSelection(moves ? way : 0, way)
                                                               : pan(0.2 * way);
    } else if (key == Qt::Key_Escape) {
        profile_.selectTime(std::nullopt);
    } else {
        return false;
    }
    return true;
}

void TimeGestures::nudgeSelection(int beginSteps, int endSteps) {
    constexpr Nanos stepsInView = 40;
    const TimeRange view = profile_.view();
    const Nanos step = view.length() / stepsInView;
    const auto selected = profile_.selectedTime();
    const Nanos start = endSteps > 0 ? view.begin : view.end - step;
    const TimeRange time =
        selected ? TimeRange{selected->begin + beginSteps * step, selected->end + endSteps * step}
                 : TimeRange{start, start + step};
    if (time.overlap(view) > 0) {
        profile_.selectTime(TimeRange{std::max<Nanos>(time.begin, 0), time.end});
    }
}

void TimeGestures::zoom(double factor, Nanos around) {
    const TimeRange view = profile_.view();
    const auto moved = [&](Nanos time) { return around + fromSeconds(toSeconds(time - around) * factor); };
    profile_.setView({moved(view.begin), moved(view.end)});
}

void TimeGestures::pan(double share) {
    const TimeRange view = profile_.view();
    const Nanos shift = fromSeconds(toSeconds(view.length()) * share);
    profile_.setView({view.begin + shift, view.end + shift});
}

void paintSelection(QPainter& painter, const Profile& profile, const TimeScale& scale, int height) {
    const auto selected = profile.selectedTime();
    if (!selected || selected->overlap(scale.range) == 0) {
        return;
    }
    const QRectF band = scale.band(*selected, 0, height);
    painter.fillRect(band, theme::withAlpha(theme::totalColour(), 36));
    painter.setPen(QPen(theme::totalColour(), 0));
    painter.drawLine(band.topLeft(), band.bottomLeft());
    painter.drawLine(band.topRight(), band.bottomRight());
}

} // namespace ctop::ui
