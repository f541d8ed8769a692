#pragma once

#include "ui/stacks/cost_list.h"

#include <QSplitter>

namespace ctop::ui {

/// The cost of each function, with the callers and callees of one of them; or that of each source file.
class FunctionsPage : public QSplitter {
    Q_OBJECT
public:
    explicit FunctionsPage(Profile& profile, QWidget* parent = nullptr);

    [[nodiscard]] QWidget* createTools();

private:
    void showResult();

    Profile& profile_;
    CostList* functions_;
    CostList* callers_;
    CostList* callees_;
    QSplitter* calls_;
};

} // namespace ctop::ui
