#include "ui/counters/config_dialog.h"

#include "engine/events/config_file.h"
#include "engine/setup/target_check.h"
#include "ui/common/banner.h"
#include "ui/common/format.h"
#include "ui/common/language.h"
#include "ui/common/notice_list.h"
#include "ui/common/widgets.h"
#include "ui/counters/catalogue_browser.h"
#include "ui/counters/config_editor.h"
#include "ui/counters/slot_view.h"

#include <QtWidgets>

namespace ctop::ui {

ConfigDialog::ConfigDialog(AccessControl& access, const Config& config, const Target& target, Planner planner,
                           bool mustFit, QWidget* parent, std::optional<RemoteHost> remote)
    : QDialog(parent), access_(access), target_(target), planner_(std::move(planner)), mustFit_(mustFit),
      remote_(std::move(remote)), editor_(named(new ConfigEditor(access, target), "configEditor")),
      slots_(named(new SlotView, "slots")),
      notices_(named(new NoticeList([&access] { access.unlock(); }), "planNotices")),
      banner_(named(new Banner, "dialogBanner")) {
    setWindowTitle(mustFit   ? tr("Add counters to the recording")
                   : remote_ ? tr("Counters on %1").arg(remote_->destination())
                             : tr("Counters"));
    auto* catalogue = new CatalogueBrowser(access, remote_);
    catalogue->setFixedWidth(340);
    slots_->setHidden(remote_.has_value()); // A remote plan has no slots to show.
    QScrollArea* plan = scrolling(panel(down({slots_, notices_, Stretch{}})));
    plan->setFixedHeight(8 * fontMetrics().height() + 20);
    QBoxLayout* columns = across({catalogue, {down({{editor_, 1}, theme::heading(tr("Plan")), plan}), 1}});
    columns->insertSpacing(1, 8);
    setLayout(down({{columns, 1}, banner_, footer()}, 14));
    resize(1120, 680);

    connect(catalogue, &CatalogueBrowser::chosen, editor_, &ConfigEditor::addEvents);
    connect(editor_, &ConfigEditor::changed, this, &ConfigDialog::replan);
    connect(&access, &AccessControl::hostChanged, this, &ConfigDialog::replan);
    connect(&access, &AccessControl::unlockFinished, this, [this](const QString& failure) {
        if (!failure.isEmpty()) {
            banner_->tell(theme::Tone::Bad, failure);
        }
    });
    editor_->setConfig(config);
    catalogue->setFocus();
}

QBoxLayout* ConfigDialog::footer() {
    auto* presets = named(new QPushButton(tr("Start from")), "startFrom");
    presets->setAutoDefault(false);
    presets->setMenu(new QMenu(presets));
    for (const std::string& name : presetNames()) {
        presets->menu()->addAction(translated(name), this, [this, name] {
            take([host = access_.host(), remote = remote_, name](const std::stop_token& stop) {
                return remote ? remote->presetConfig(name, stop) : host->presetConfig(name);
            });
        });
    }
    presets->menu()->addSeparator();
    presets->menu()->addAction(tr("Nothing"), this, [this] { editor_->setConfig({}); });

    const QString filter = tr("Configs (*.json)");
    QPushButton* load = button(tr("Load…"), "loadConfig", this, [=, this] {
        askForFile(this, tr("Load a config"), filter, {}, [this](const QString& path) {
            take([name = path.toStdString()](const std::stop_token&) { return loadConfig(name); });
        });
    });
    QPushButton* store = button(tr("Save…"), "saveConfig", this, [=, this] {
        askForFile(this, tr("Save the config"), filter, QStringLiteral("json"),
                   [this](const QString& path) { save(path); });
    });
    QPushButton* copy = button(tr("Copy as command"), "copyCommand", this, [this] {
        const QString command = toQt(recordCommandLine(editor_->config(), target_));
        QGuiApplication::clipboard()->setText(command);
        banner_->tell(theme::Tone::Good, tr("Copied: %1").arg(command.left(300)));
    });
    ok_ = button(mustFit_ ? tr("Add to recording") : tr("Use for next recording"), "ok", this, [this] {
        accept();
        emit chosen(editor_->config());
    });
    return across({presets, load, store, copy, Stretch{}, ok_,
                   button(tr("Cancel"), "cancel", this, [this] { reject(); })});
}

/// Enter adds an event or ends an edit; it must not also close the dialog.
void ConfigDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    }
}

void ConfigDialog::take(std::function<Result<Config>(const std::stop_token&)> source) {
    files_.run(std::move(source), [this](const Result<Config>& config) {
        if (config) {
            banner_->clear();
            editor_->setConfig(*config);
        } else {
            banner_->tell(theme::Tone::Bad, translated(config.error().message));
        }
    });
}

void ConfigDialog::save(const QString& path) {
    files_.run([config = editor_->config(),
                name = path.toStdString()](const std::stop_token&) { return saveConfig(config, name); },
               [this, path](const Result<>& saved) {
                   banner_->tell(saved ? theme::Tone::Good : theme::Tone::Bad,
                                 saved ? tr("Saved to %1.").arg(path) : translated(saved.error().message));
               });
}

/// One plan is made at a time: two would compete for the very slots that they try.
void ConfigDialog::replan() {
    planStale_ = planning_.busy();
    if (planStale_) {
        return;
    }
    planning_.run(
        [planner = planner_, host = access_.host(), remote = remote_,
         config = editor_->config()](const std::stop_token& stop) {
            return remote ? remote->plan(config, stop) : planner(*host, config);
        },
        [this](const Plan& plan) { planStale_ ? replan() : showPlan(plan); });
}

void ConfigDialog::showPlan(const Plan& plan) {
    editor_->showPlan(plan);
    slots_->display(plan.pmus);
    std::vector<NoticeList::Entry> entries;
    for (const Diagnostic& diagnostic : plan.events.empty() ? std::vector<Diagnostic>() : plan.diagnostics) {
        constexpr std::array tones{theme::Tone::Plain, theme::Tone::Warning, theme::Tone::Bad};
        entries.push_back({tones.at(row(diagnostic.level)), translated(diagnostic.text),
                           diagnostic.needsAccess && access_.canUnlock()});
    }
    std::ranges::stable_sort(entries, std::greater(), &NoticeList::Entry::tone);
    notices_->display(entries);
    ok_->setEnabled(!plan.events.empty() && !(mustFit_ && plan.refusal()));
    ok_->setToolTip(ok_->isEnabled()      ? QString()
                    : plan.events.empty() ? tr("Add an event first.")
                                          : tr("The plan above says what stands in the way."));
}

} // namespace ctop::ui
