#pragma once

#include "ui/common/table.h"
#include "ui/model/profile.h"

namespace ctop::ui {

/// The plots in figures, for screen readers and keyboards: a row for each stretch of the time in view, with
/// the highest value of each line. Selecting rows selects their time.
class ReadingsTable : public Table {
    Q_OBJECT

public:
    explicit ReadingsTable(Profile& profile, QWidget* parent = nullptr);

private:
    void showResult();
    void selectTime();

    Profile& profile_;
};

} // namespace ctop::ui
