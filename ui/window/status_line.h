#pragma once

#include "ui/model/access_control.h"
#include "ui/model/document.h"
#include "ui/model/profile.h"

#include <QStatusBar>

class QLabel;
class QPushButton;

namespace ctop::ui {

/// What is being sampled, how good the data is, what it costs, and the level of access.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(const Document& document, const Profile& profile, AccessControl& access,
               QWidget* parent = nullptr);

private:
    void showRecording();
    void showAccess();

    const Document& document_;
    const Profile& profile_;
    AccessControl& access_;
    QLabel* recording_;
    QLabel* level_;
    QPushButton* unlock_;
};

} // namespace ctop::ui
