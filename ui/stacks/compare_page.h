#pragma once

#include "ui/common/banner.h"
#include "ui/common/table.h"
#include "ui/stacks/flame_view.h"

class QCheckBox;
class QLabel;

namespace ctop::ui {

/// The selection against a baseline: a table of what has changed, beside a flame view coloured by the change.
class ComparePage : public QWidget {
    Q_OBJECT
public:
    explicit ComparePage(Profile& profile, QWidget* parent = nullptr);

    [[nodiscard]] QWidget* createTools();
    [[nodiscard]] FlameView& flameView() const { return *flame_; }

private:
    void showResult();
    static void judge(Cell& change, bool significant, bool isTotal);
    void showChanges(const SelectionResult& result, const Comparison& comparison);
    void askForBaseline();
    void useSelectionAsBaseline();

    Profile& profile_;
    QLabel* title_;
    Banner* warning_;
    QCheckBox* perSecond_;
    Table* changes_;
    FlameView* flame_;
    Jobs loading_;
};

} // namespace ctop::ui
