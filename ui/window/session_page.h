#pragma once

#include "ui/model/access_control.h"
#include "ui/model/document.h"
#include "ui/model/profile.h"

#include <QSplitter>

namespace ctop::ui {

class AnalysisTabs;

/// All the views of a session, side by side.
class SessionPage : public QSplitter {
    Q_OBJECT

public:
    SessionPage(Profile& profile, Document& document, AccessControl& access, QWidget* parent = nullptr);

    [[nodiscard]] AnalysisTabs& tabs() const { return *tabs_; }

signals:
    void eventWanted();
    void metricWanted();

private:
    AnalysisTabs* tabs_;
    bool hasCounters_ = true;
};

} // namespace ctop::ui
