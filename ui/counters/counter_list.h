#pragma once

#include "ui/model/profile.h"

#include <QListWidget>

namespace ctop::ui {

/// Each counter and metric with its value in the selection and a sparkline. The current one is the one that
/// the inspector breaks down.
class CounterList : public QListWidget {
    Q_OBJECT

public:
    enum Role { ValueRole = Qt::UserRole, NoteRole };

    explicit CounterList(Profile& profile, QWidget* parent = nullptr);

private:
    void showResult();

    Profile& profile_;
};

} // namespace ctop::ui
