#pragma once

#include "engine/events/config.h"

#include <QDialog>

namespace ctop::ui {

/// Edits a formula over some counters. It can be accepted only while the formula is sound.
class MetricDialog : public QDialog {
    Q_OBJECT

public:
    MetricDialog(const MetricConfig& metric, const std::vector<std::string>& counters, QWidget* parent);

signals:
    void chosen(const ctop::MetricConfig& metric);
};

} // namespace ctop::ui
