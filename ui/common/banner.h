#pragma once

#include "ui/common/theme.h"

#include <QWidget>

#include <functional>

class QProgressBar;
class QPushButton;

namespace ctop::ui {

/// A message in the flow of a window, with at most one thing to do about it. Unlike a box, it blocks nothing.
class Banner : public QWidget {
    Q_OBJECT

public:
    /// A banner that is not `closable` is a card that stays.
    explicit Banner(bool closable = true, QWidget* parent = nullptr);

    void tell(theme::Tone tone, const QString& text, const QString& actionText = {},
              std::function<void()> action = {});
    /// For work that is under way. It appears only if the work takes a moment.
    void showWork(const QString& text, std::function<void()> cancel);
    void setProgress(double share);
    void clear();
    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* label_;
    QProgressBar* progress_;
    QPushButton* actionButton_;
    QPushButton* closeButton_;
    QTimer* delay_;
    bool closable_;
    theme::Tone tone_ = theme::Tone::Plain;
    std::function<void()> action_;
};

} // namespace ctop::ui
