#pragma once

#include "ui/model/profile.h"

class QBoxLayout;
class QMenu;

namespace ctop::ui {

/// The filters in force, each a chip that removes it, and the menu of those that need no subject.
class FilterBar : public QWidget {
    Q_OBJECT
public:
    explicit FilterBar(Profile& profile, QWidget* parent = nullptr);

private:
    struct Chip {
        const char* name = nullptr;
        QString text;
        std::function<void(Selection&)> remove;
    };

    [[nodiscard]] std::vector<Chip> chipsInForce() const;
    void showChips();
    void fillMenu(QMenu* menu);
    void removeChip(std::size_t index);

    Profile& profile_;
    QBoxLayout* row_;
    std::vector<class QToolButton*> buttons_;
};

} // namespace ctop::ui
