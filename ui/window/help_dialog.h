#pragma once

#include <QDialog>

namespace ctop::ui {

/// Lists the keys.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    /// Those of the window's menus are listed first.
    explicit HelpDialog(QWidget* window);
};

} // namespace ctop::ui
