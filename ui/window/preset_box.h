#pragma once

#include "ui/model/access_control.h"

#include <QComboBox>

namespace ctop::ui {

/// What the next recording will measure: a preset as this machine has it, or the user's own config.
class PresetBox : public QComboBox {
    Q_OBJECT

public:
    explicit PresetBox(AccessControl& access, QWidget* parent = nullptr);

    /// Calls `then` with the config, once it has been worked out for the access that there is.
    void withConfig(const std::function<void(const Result<Config>&)>& then);
    /// Makes it the choice.
    void setOwnConfig(const Config& config);

private:
    void describePresets();

    AccessControl& access_;
    std::optional<Config> own_;
    Jobs jobs_;
};

} // namespace ctop::ui
