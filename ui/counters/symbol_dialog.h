#pragma once

#include "engine/setup/target_symbols.h"
#include "ui/common/table.h"
#include "ui/model/access_control.h"

#include <QDialog>

class QLineEdit;

namespace ctop::ui {

/// Picks one of the target's functions or variables.
class SymbolDialog : public QDialog {
    Q_OBJECT

public:
    SymbolDialog(const HostPointer& host, const Target& target, bool functions, QWidget* parent);
    void accept() override;

signals:
    /// `name` tells it from its overloads.
    void chosen(const QString& name, const QString& file);

private:
    void showRows();

    QLineEdit* search_;
    Table* table_;
    std::shared_ptr<const std::vector<TargetSymbol>> symbols_;
    Jobs loading_;
    Jobs searching_;
};

} // namespace ctop::ui
