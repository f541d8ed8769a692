#pragma once

#include "ui/model/access_control.h"
#include "ui/model/profile.h"

#include <QSplitter>

class QTabWidget;

namespace ctop::ui {

class OutputPane;
class StackPanel;

/// All the views of a session, side by side.
class SessionPage : public QSplitter {
    Q_OBJECT

public:
    SessionPage(Profile& profile, AccessControl& access, QWidget* parent = nullptr);

    [[nodiscard]] OutputPane& output() const { return *output_; }
    void setOutputShown(bool shown);
    void focusSearch();

signals:
    void eventWanted();
    void metricWanted();

private:
    StackPanel* stacks_;
    OutputPane* output_;
    QTabWidget* tabs_;
};

} // namespace ctop::ui
