#pragma once

#include "ui/common/table.h"
#include "ui/model/access_control.h"
#include "ui/model/document.h"

class QLabel;
class QPushButton;

namespace ctop::ui {

/// Every reservation of the recording on every CPU, live, and what can be done with each.
class ReservationsPanel : public QWidget {
    Q_OBJECT

public:
    ReservationsPanel(Document& document, AccessControl& access, QWidget* parent = nullptr);

    /// Has the user build a config and reserves it, in the recording's scope unless one is given.
    static void addReservation(Document& document, AccessControl& access, const Config& config,
                               const std::optional<Target>& scope, bool start, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Choice {
        ReservationStatus reservation;
        std::optional<std::size_t> event;
    };

    QPushButton* addButton();
    void refresh();
    static void addRows(const ReservationStatus& reservation, std::vector<TableRow>& rows);
    void enableButtons();
    [[nodiscard]] std::optional<Choice> chosen() const;
    void exchange(std::optional<std::uint64_t> value);
    void askNumber(const QString& title, const QString& label, std::uint64_t current,
                   const std::function<void(std::uint64_t)>& then);
    void changeRate();

    Document& document_;
    AccessControl& access_;
    Table* table_;
    QLabel* answer_;
    std::vector<std::pair<QPushButton*, std::function<QString(const std::optional<Choice>&)>>>
        buttons_; ///< With why each is disabled.
};

} // namespace ctop::ui
