#pragma once

#include "ui/common/table.h"
#include "ui/model/profile.h"

#include <QTabWidget>

namespace ctop::ui {

/// The lower half of the inspector: the heaviest stack, waits, work labels, markers, and one moment in
/// detail. A tab with nothing to show is left out.
class ContextTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit ContextTabs(Profile& profile, QWidget* parent = nullptr);

signals:
    /// The way to it in the top-down tree.
    void frameChosen(const std::vector<ctop::NodeKey>& way);

private:
    void showResult();
    void showHeaviestStack(const SelectionResult& result);
    void showWaits(const SelectionResult& result);
    void showLabels(const SelectionResult& result);
    void showMarkers(const SelectionResult& result);
    void showMoment();
    void onClick(Table* table, const std::function<void(std::size_t)>& action);

    Profile& profile_;
    Table* heaviest_;
    Table* waits_;
    Table* labels_;
    Table* markers_;
    Table* moment_;
};

} // namespace ctop::ui
