#pragma once

#include "ui/common/table.h"
#include "ui/model/access_control.h"
#include "ui/model/remote_host.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace ctop::ui {

/// The events of this machine or of another CPU model, by class or by search.
class CatalogueBrowser : public QWidget {
    Q_OBJECT

public:
    CatalogueBrowser(AccessControl& access, std::optional<RemoteHost> remote);

signals:
    void chosen(const QString& spec);

private:
    void load();
    void showRows();
    void describeSelected();
    void chooseSelected();

    AccessControl& access_;
    std::optional<RemoteHost> remote_;
    QLineEdit* search_;
    QComboBox* model_;
    QComboBox* category_;
    Table* table_;
    QLabel* description_;
    std::vector<CatalogueEntry> entries_;
    Jobs jobs_;
};

} // namespace ctop::ui
