#pragma once

#include "engine/events/event_spec.h"
#include "ui/model/access_control.h"

#include <QWidget>

class QFormLayout;

namespace ctop::ui {

/// Makes forms that stand one above the other line up.
void widenLabels(QFormLayout& form);

/// The controls that differ from event to event: unit masks and attributes, a breakpoint's place, a uprobe's
/// function.
class TermsEditor : public QWidget {
    Q_OBJECT

public:
    TermsEditor(const EventSpec& spec, const AccessControl& access, Target target, QWidget* parent = nullptr);

    /// Whether these controls suit another spec too.
    [[nodiscard]] bool suits(const EventSpec& spec) const;
    void display(const EventSpec& spec);

signals:
    void edited(const ctop::EventSpec& spec);

private:
    void addAttributes(const std::vector<EventAttribute>& attributes);
    void addPlace(const QString& label);
    QWidget* flag(const std::string& key, const QString& text);
    QWidget* text(const std::string& key, const QString& placeholder);
    QWidget* choice(const std::string& key, const QList<std::pair<QString, QString>>& options);
    void setTerm(const std::string& key, const std::optional<std::string>& value);

    EventSpec spec_;
    const AccessControl& access_;
    Target target_;
    QFormLayout* form_;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace ctop::ui
