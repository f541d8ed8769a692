#pragma once

#include "ui/common/notice_list.h"
#include "ui/common/table.h"
#include "ui/model/access_control.h"
#include "ui/model/profile.h"

class QScrollArea;

namespace ctop::ui {

/// Says what the selection holds: who caused the current counter's events, the heaviest stack, and what is
/// wrong with the data.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Profile& profile, AccessControl& access, QWidget* parent = nullptr);

signals:
    /// The way to it in the top-down tree.
    void frameChosen(const std::vector<ctop::NodeKey>& way);

private:
    void showResult();
    void showBreakdown(const SelectionResult& result);
    void showNotices(const SelectionResult& result);
    void filterBySelectedRows();
    [[nodiscard]] std::set<qint64> filteredKeys(const SelectionResult& result) const;
    [[nodiscard]] Breakdown breakdown() const;

    Profile& profile_;
    AccessControl& access_;
    QLabel* title_;
    QLabel* subtitle_;
    Table* breakdown_;
    NoticeList* notices_;
    QScrollArea* noticeArea_;
};

} // namespace ctop::ui
