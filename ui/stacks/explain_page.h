#pragma once

#include "ui/common/table.h"
#include "ui/model/profile.h"

namespace ctop::ui {

/// What sets the selected time apart from the rest of the recording. Activating a row leads to it.
class ExplainPage : public Table {
    Q_OBJECT
public:
    explicit ExplainPage(Profile& profile, QWidget* parent = nullptr);

private:
    void showResult();
    [[nodiscard]] Cell subjectOf(const Difference& difference) const;
    void open(qint64 key);

    Profile& profile_;
    std::shared_ptr<const SelectionResult> result_;
};

} // namespace ctop::ui
