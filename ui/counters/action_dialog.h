#pragma once

#include "engine/events/config.h"

#include <QDialog>

namespace ctop::ui {

/// Edits what is done each time a sampled event overflows.
class ActionDialog : public QDialog {
    Q_OBJECT

public:
    ActionDialog(const CounterConfig& trigger, QWidget* parent);

signals:
    void chosen(const ctop::ActionConfig& action);
};

/// Edits "when this passes that, do so".
class RuleDialog : public QDialog {
    Q_OBJECT

public:
    RuleDialog(const RuleConfig& rule, const Config& config, QWidget* parent);

    [[nodiscard]] static QStringList effectNames();

signals:
    void chosen(const ctop::RuleConfig& rule);
};

} // namespace ctop::ui
