#pragma once

#include "ui/model/profile.h"

#include <QWidget>

class QCheckBox;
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
    void createOptions();
    void chooseCost();
    void showCosts(const Session& session);
    void showFilters();
    void showResult();

    Profile& profile_;
    QToolButton* timeChip_;
    QToolButton* threadChip_;
    QToolButton* cpuChip_;
    QToolButton* labelChip_;
    QLabel* legend_;
    QLineEdit* search_;
    QLabel* matched_;
    QComboBox* cost_;
    FlameView* flame_;
    QWidget* options_ = nullptr;
    std::vector<std::pair<QCheckBox*, ThreadState>> causes_;
    QCheckBox* byLabel_ = nullptr;
    std::vector<Cost> costs_; ///< As the box lists them.
};

} // namespace ctop::ui
