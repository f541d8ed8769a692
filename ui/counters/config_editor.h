#pragma once

#include "ui/common/table.h"
#include "ui/model/access_control.h"

#include <QTabWidget>

class QCheckBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace ctop::ui {

class EventForm;

/// A config's counters, metrics and settings.
class ConfigEditor : public QTabWidget {
    Q_OBJECT

public:
    ConfigEditor(const AccessControl& access, const Target& target, QWidget* parent = nullptr);

    [[nodiscard]] const Config& config() const { return config_; }
    void setConfig(const Config& config);
    void addEvents(const QString& specs);
    /// Of the config as it is now.
    void showPlan(const Plan& plan);

signals:
    void changed();

private:
    QWidget* countersTab();
    template <class Entry>
    QWidget* listTab(Table* table, std::vector<Entry>& entries, const std::string& what,
                     void (ConfigEditor::*edit)(std::optional<std::size_t>));
    QWidget* settingsTab();
    [[nodiscard]] static Cell verdictOf(const PlannedEvent& planned);
    void showCounters();
    void showSelected();
    void editMetric(std::optional<std::size_t> index);
    void editRule(std::optional<std::size_t> index);
    void commit();

    Config config_;
    std::vector<PlannedEvent> planned_; ///< Of the last plan, which may be one edit behind.
    Table* counters_;
    EventForm* form_;
    Table* metrics_;
    Table* rules_;
    QCheckBox* offCpu_;
    QLineEdit* name_;
    QDoubleSpinBox* interval_;
    QSpinBox* withheld_;
    QCheckBox* perThread_;
};

} // namespace ctop::ui
