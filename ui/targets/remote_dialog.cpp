#include "ui/targets/remote_dialog.h"

#include "engine/events/presets.h"
#include "engine/setup/target_check.h"
#include "ui/common/banner.h"
#include "ui/common/format.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/targets/process_table.h"

#include <QtWidgets>

namespace ctop::ui {

RemoteDialog::RemoteDialog(QWidget* parent)
    : QDialog(parent),
      destination_(named(new QLineEdit(QSettings().value(QStringLiteral("remote/host")).toString()), "host")),
      program_(named(new QLineEdit(QSettings().value(QStringLiteral("remote/program")).toString()),
                     "remoteProgram")),
      command_(named(new QLineEdit, "remoteCommand")), presets_(named(new QComboBox, "remotePreset")),
      processes_(new ProcessTable), banner_(named(new Banner, "dialogBanner")) {
    setWindowTitle(tr("Connect to host"));
    destination_->setPlaceholderText(tr("user@host, or a name from your ssh config"));
    program_->setPlaceholderText(tr("The path of countertop-cli there, unless it is in PATH"));
    command_->setPlaceholderText(tr("A shell command to run there, in place of the processes above"));
    std::ranges::for_each(
        presetNames(), [this](const std::string& name) { presets_->addItem(translated(name), toQt(name)); });
    processes_->showList({}, tr("Connect to see the host's processes."));

    QPushButton* connectButton = button(tr("Connect"), "connect", this, [this] { listProcesses(); });
    auto* form = new QFormLayout;
    addRow(form, tr("Host"), across({{destination_, 1}, connectButton}));
    form->addRow(tr("Recorder"), program_);
    form->addRow(processes_);
    form->addRow(tr("Launch"), command_);
    addRow(form, tr("Measure"),
           across({presets_, button(tr("Counters…"), "remoteCounters", this, [this] { editCounters(); }),
                   Stretch{}}));
    QDialogButtonBox* buttons = okAndCancel(this);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Record"));
    setLayout(down({{form, 1}, banner_, buttons}, 14));
    resize(860, 560);
    connect(processes_, &ProcessTable::chosen, this, &RemoteDialog::record);
    connect(destination_, &QLineEdit::textChanged, this, [this] {
        jobs_.cancel();
        banner_->clear();
        processes_->showList({}, tr("Connect to see the host's processes."));
    });
}

/// Enter in the first two fields connects.
void RemoteDialog::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    enter && (destination_->hasFocus() || program_->hasFocus()) ? listProcesses()
                                                                : QDialog::keyPressEvent(event);
}

std::optional<RemoteHost> RemoteDialog::host() {
    jobs_.cancel();
    const QString destination = destination_->text().trimmed();
    const QString program = program_->text().trimmed();
    if (destination.isEmpty()) {
        banner_->tell(theme::Tone::Bad, tr("Name the host first."));
        return std::nullopt;
    }
    QSettings().setValue(QStringLiteral("remote/host"), destination);
    QSettings().setValue(QStringLiteral("remote/program"), program);
    banner_->showWork(tr("Asking %1…").arg(destination), [this] { jobs_.cancel(); });
    return RemoteHost(destination, program.isEmpty() ? QStringLiteral("countertop-cli") : program);
}

void RemoteDialog::listProcesses() {
    if (const auto remote = host()) {
        jobs_.run([asked = *remote](const std::stop_token& stop) { return asked.processes(stop); },
                  [this](const Result<std::vector<ProcessInfo>>& processes) {
                      processes ? banner_->clear()
                                : banner_->tell(theme::Tone::Bad, translated(processes.error().message));
                      processes_->showList(processes.value_or(std::vector<ProcessInfo>()),
                                           tr("Not connected."));
                      processes_->setFocus();
                  });
    }
}

bool RemoteDialog::usesOwnConfig() const {
    return presets_->currentIndex() >= std::ssize(presetNames());
}

void RemoteDialog::editCounters() {
    if (const auto remote = host()) {
        jobs_.run([asked = *remote, own = usesOwnConfig() ? std::optional(own_) : std::nullopt,
                   name = presets_->currentData().toString().toStdString()](
                      const std::stop_token& stop) { return own ? *own : asked.presetConfig(name, stop); },
                  [this, asked = *remote](const Result<Config>& config) {
                      if (!config) {
                          banner_->tell(theme::Tone::Bad, translated(config.error().message));
                          return;
                      }
                      banner_->clear();
                      emit configWanted(asked, *config);
                  });
    }
}

void RemoteDialog::setConfig(const Config& config) {
    own_ = config;
    if (presets_->count() == std::ssize(presetNames())) {
        presets_->addItem(tr("Custom"));
    }
    presets_->setCurrentIndex(presets_->count() - 1);
}

void RemoteDialog::accept() {
    record(command_->text().trimmed().isEmpty() ? processes_->selected() : std::vector<pid_t>());
}

void RemoteDialog::record(const std::vector<pid_t>& pids) {
    const auto remote = host();
    const std::string command = command_->text().trimmed().toStdString();
    if (!remote || !isVisible()) {
        return;
    }
    if (pids.empty() && command.empty()) {
        banner_->tell(theme::Tone::Bad, tr("Select a process, or give a command to launch."));
        return;
    }
    RemoteHost::Words arguments =
        usesOwnConfig() ? toArguments(own_)
                        : RemoteHost::Words{"--preset", presets_->currentData().toString().toStdString()};
    std::ranges::copy(targetArguments(pids.empty() ? Target{.kind = Target::Kind::Command,
                                                            .command = {{"sh", "-c", command}}}
                                                   : Target{.ids = pids}),
                      std::back_inserter(arguments));
    QDialog::accept();
    emit chosen(*remote, arguments);
}

} // namespace ctop::ui
