#pragma once

#include "ui/model/profile.h"

#include <QWidget>

namespace ctop::ui {

/// The overview strip, the plots and their time axis, with the choice of how counts are split.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Profile& profile, QWidget* parent = nullptr);
};

} // namespace ctop::ui
