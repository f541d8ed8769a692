#pragma once

#include "ui/model/profile.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace ctop::ui {

/// What holds for every view of stacks: the filters, the search and the cost.
class StackBar : public QWidget {
    Q_OBJECT
public:
    explicit StackBar(Profile& profile, QWidget* parent = nullptr);

    /// Rich text, shown where there is room.
    void setLegend(const QString& legend);
    void focusSearch();

private:
    void createCauses();
    void chooseCost();
    void showCosts(const Session& session);
    void showResult();

    Profile& profile_;
    QLabel* legend_;
    QLineEdit* search_;
    QToolButton* isExpression_;
    QLabel* matched_;
    QComboBox* cost_;
    QWidget* causesRow_ = nullptr;
    std::vector<std::pair<QCheckBox*, ThreadState>> causes_;
    std::vector<Cost> costs_; ///< As the box lists them.
};

} // namespace ctop::ui
