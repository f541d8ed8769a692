#pragma once

#include "ui/common/theme.h"

#include <QWidget>

#include <functional>

namespace ctop::ui {

/// Problems and notes, one card each. Those that more access would solve offer to unlock it.
class NoticeList : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        theme::Tone tone = theme::Tone::Plain;
        QString text;
        bool offersUnlock = false;
    };

    explicit NoticeList(std::function<void()> unlock, QWidget* parent = nullptr);

    void display(const std::vector<Entry>& entries);
    [[nodiscard]] QString text() const;

private:
    std::function<void()> unlock_;
    std::vector<class Banner*> cards_;
};

} // namespace ctop::ui
