#pragma once

#include "ui/timeline/time_gestures.h"

namespace ctop::ui {

/// The whole recording at a glance, with the part that the plots show and the selected time.
class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    explicit OverviewStrip(Profile& profile, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] TimeScale scale() const { return {profile_.extent(), width()}; }

    Profile& profile_;
};

} // namespace ctop::ui
