#include "ui/window/preset_box.h"

#include "ui/common/format.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"

#include <QSettings>

namespace ctop::ui {

PresetBox::PresetBox(AccessControl& access, QWidget* parent) : QComboBox(parent), access_(access) {
    setAccessibleName(tr("Preset"));
    setToolTip(tr("What the next recording measures"));
    for (const std::string& name : presetNames()) {
        addItem(translated(name), toQt(name));
    }
    setCurrentIndex(std::max(0, findData(QSettings().value(QStringLiteral("preset")))));
    connect(this, &QComboBox::activated, this,
            [this] { QSettings().setValue(QStringLiteral("preset"), currentData()); });
    connect(&access, &AccessControl::hostChanged, this, &PresetBox::describePresets);
}

void PresetBox::describePresets() {
    jobs_.run(
        [host = access_.host()](const std::stop_token&) {
            std::vector<Preset> presets;
            for (const std::string& name : presetNames()) {
                presets.push_back(host->preset(name).value_or(Preset()));
            }
            return presets;
        },
        [this](const std::vector<Preset>& presets) {
            int index = 0;
            for (const Preset& preset : presets) {
                setItemData(index,
                            translated(preset.unavailable.empty() ? preset.description : preset.unavailable),
                            Qt::ToolTipRole);
                setItemData(index++, preset.unavailable.empty() ? QVariant() : QBrush(theme::mutedText()),
                            Qt::ForegroundRole);
            }
        });
}

void PresetBox::withConfig(const std::function<void(const Result<Config>&)>& then) {
    access_.whenReady(this, [=, this] {
        if (own_ && currentIndex() == count() - 1) {
            then(*own_);
        } else {
            jobs_.run(
                [host = access_.host(), name = presetNames().at(static_cast<std::size_t>(currentIndex()))](
                    const std::stop_token&) { return host->presetConfig(name); },
                then);
        }
    });
}

void PresetBox::setOwnConfig(const Config& config) {
    if (!std::exchange(own_, config)) {
        addItem({});
    }
    const bool hasOwnName = !config.name.empty() && std::ranges::count(presetNames(), config.name) == 0;
    setItemText(count() - 1, hasOwnName ? toQt(config.name) : tr("Custom"));
    setCurrentIndex(count() - 1);
}

} // namespace ctop::ui
