#pragma once

#include "ui/model/document.h"
#include "ui/stacks/cost_list.h"

class QLabel;

namespace ctop::ui {

/// Each module's share, what was found for it, and how to supply what was not.
class ModulesPage : public QWidget {
    Q_OBJECT
public:
    ModulesPage(Profile& profile, Document& document, QWidget* parent = nullptr);

    [[nodiscard]] QWidget* createTools();

private:
    void showResult();
    void showDetails();
    [[nodiscard]] std::vector<Cell> cellsOf(std::uint32_t module) const;

    Profile& profile_;
    Document& document_;
    CostList* list_;
    QLabel* details_;
    Snapshot session_;
    std::vector<std::optional<ModuleFindings>> findings_;
};

} // namespace ctop::ui
