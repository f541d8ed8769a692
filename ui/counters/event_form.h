#pragma once

#include "ui/model/access_control.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace ctop::ui {

class TermsEditor;

/// Edits one counter. Its controls, its spec and its raw code are three views of the same thing.
class EventForm : public QWidget {
    Q_OBJECT

public:
    EventForm(const AccessControl& access, Target target, QWidget* parent = nullptr);

    void display(const CounterConfig& counter);
    /// What the planner made of the counter on display.
    void displayEvent(const Event& event);

signals:
    void edited(const ctop::CounterConfig& counter);

private:
    void connectControls();
    void refresh();
    void showTerms(const EventSpec& spec);
    void changeSpec(const std::function<void(EventSpec&)>& change);
    void changeRawCode();
    void editAction();
    void commit();

    const AccessControl& access_;
    Target target_;
    CounterConfig counter_;
    Event event_;
    QLineEdit* spec_;
    QLineEdit* rawCode_;
    QLabel* encoding_;
    QComboBox* mode_;
    QLineEdit* rate_;
    QComboBox* precision_;
    QCheckBox* user_;
    QCheckBox* kernel_;
    QSpinBox* group_;
    QCheckBox* pinned_;
    QCheckBox* exclusive_;
    QPushButton* action_;
    QBoxLayout* termsPlace_;
    TermsEditor* terms_ = nullptr;
};

} // namespace ctop::ui
