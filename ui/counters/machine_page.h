#pragma once

#include "ui/common/table.h"
#include "ui/model/access_control.h"
#include "ui/model/document.h"

#include <QDialog>

namespace ctop::ui {

/// The machine's CPUs and PMUs, the recording's reservations, and how the engine is doing. It can stay open
/// beside the window.
class MachinePage : public QDialog {
    Q_OBJECT

public:
    MachinePage(Document& document, AccessControl& access, QWidget* parent);

private:
    void loadFacts();
    void showStatistics();
    static std::vector<TableRow> factsOf(const Host& host);

    Document& document_;
    AccessControl& access_;
    Table* facts_;
    Table* statistics_;
    Jobs jobs_;
};

} // namespace ctop::ui
