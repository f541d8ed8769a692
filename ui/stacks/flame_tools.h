#pragma once

#include "ui/stacks/flame_view.h"

class QMenu;

namespace ctop::ui {

/// Back and forward through a flame view's zooms, and the menu of how it is drawn.
class FlameTools : public QWidget {
    Q_OBJECT
public:
    FlameTools(Profile& profile, FlameView& flame, QWidget* parent = nullptr);

    /// The choices of what stacks are grouped by.
    static void addGroupings(QMenu* menu, Profile& profile);

private:
    void fillMenu(QMenu* menu);

    Profile& profile_;
    FlameView& flame_;
    bool rootAtBottom_ = false;
};

} // namespace ctop::ui
