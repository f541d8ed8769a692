#pragma once

#include "ui/model/profile.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace ctop::ui {

class FlameView;

/// The flame view, with the filters in force, the search and the choice of cost.
class StackPanel : public QWidget {
    Q_OBJECT

public:
    explicit StackPanel(Profile& profile, QWidget* parent = nullptr);

    [[nodiscard]] FlameView& flameView() const { return *flame_; }
    void focusSearch();

private:
    QToolButton* addChip(const char* name, const std::function<void(Selection&)>& clear);
    void showFilters();
    void showResult();

    Profile& profile_;
    QToolButton* timeChip_;
    QToolButton* threadChip_;
    QToolButton* cpuChip_;
    QLabel* legend_;
    QLineEdit* search_;
    QLabel* matched_;
    QComboBox* cost_;
    FlameView* flame_;
};

} // namespace ctop::ui
