#pragma once

#include "ui/model/profile.h"

#include <QWidget>

class QBoxLayout;
class QMenu;

namespace ctop::ui {

/// The overview strip, the plots and their time axis, with the choice of how counts are split.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Profile& profile, QWidget* parent = nullptr);

private:
    QBoxLayout* createBreakdowns(Profile& profile);
    static void addStyles(QMenu* menu, Profile& profile);
};

} // namespace ctop::ui
