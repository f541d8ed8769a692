#include "ui/common/banner.h"

#include "ui/common/widgets.h"

#include <QAccessible>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QTimer>

namespace ctop::ui {

Banner::Banner(bool closable, QWidget* parent)
    : QWidget(parent), label_(new QLabel), progress_(new QProgressBar),
      actionButton_(button({}, "bannerAction", this,
                           [this] {
                               const auto action = action_; // It may replace itself.
                               action();
                           })),
      closeButton_(button(tr("Dismiss"), "bannerClose", this, [this] { clear(); })), delay_(new QTimer(this)),
      closable_(closable) {
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setFixedWidth(160);
    progress_->setTextVisible(false);
    setLayout(closable ? across({{label_, 1}, progress_, actionButton_, closeButton_})
                       : down({label_, across({progress_, actionButton_, closeButton_, Stretch{}})}));
    layout()->setContentsMargins(12, 6, 8, 6);
    delay_->setSingleShot(true);
    connect(delay_, &QTimer::timeout, this, &QWidget::show);
    hide();
}

void Banner::tell(theme::Tone tone, const QString& text, const QString& actionText,
                  std::function<void()> action) {
    tone_ = tone;
    action_ = std::move(action);
    if (label_->text() != text) {
        label_->setText(text);
        QAccessibleEvent alert(label_, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
    actionButton_->setText(actionText);
    actionButton_->setVisible(action_ != nullptr);
    closeButton_->setVisible(closable_);
    progress_->hide();
    show();
    update();
}

void Banner::showWork(const QString& text, std::function<void()> cancel) {
    tell(theme::Tone::Plain, text, tr("Cancel"), [this, stop = std::move(cancel)] {
        clear();
        stop();
    });
    closeButton_->hide();
    progress_->setRange(0, 0);
    progress_->show();
    hide();
    delay_->start(250);
}

void Banner::setProgress(double share) {
    progress_->setRange(0, 100);
    progress_->setValue(static_cast<int>(100 * share));
}

void Banner::clear() {
    delay_->stop();
    label_->clear();
    hide();
}

QString Banner::text() const {
    return label_->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(rect(), theme::withAlpha(theme::toneColour(tone_), 28));
    painter.fillRect(0, 0, 3, height(), theme::toneColour(tone_));
}

} // namespace ctop::ui
