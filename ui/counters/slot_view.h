#pragma once

#include "engine/plan/slots.h"

#include <QWidget>

namespace ctop::ui {

/// A picture of each PMU's slots, and of which counter takes which.
class SlotView : public QWidget {
    Q_OBJECT

public:
    explicit SlotView(QWidget* parent = nullptr);

    void display(const std::vector<PmuPlan>& pmus);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Slot {
        QString title;
        QStringList users;
        bool withheld = false;
        bool shared = false;
    };

    struct Unit {
        QString name;
        std::vector<Slot> places;
    };

    [[nodiscard]] QRect areaOf(std::size_t unit, std::size_t slot) const;
    [[nodiscard]] int unitHeight() const { return 4 * fontMetrics().height() + 14; }
    void paintSlot(QPainter& painter, const Slot& slot, const QRect& area) const;

    std::vector<Unit> units_;
};

} // namespace ctop::ui
