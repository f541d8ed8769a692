#include "ui/targets/target_dialogs.h"

#include "engine/base/text.h"
#include "engine/kernel/procfs.h"
#include "engine/setup/target_check.h"
#include "ui/common/banner.h"
#include "ui/common/format.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/targets/process_table.h"

#include <QtWidgets>

#include <wordexp.h>

namespace ctop::ui {
namespace {

tl::unexpected<Error> complain(const QString& text) {
    return fail(Error{text.toStdString()});
}

/// As a shell would split and expand them, except that no command is run.
std::optional<std::vector<std::string>> shellWords(const QString& text) {
    wordexp_t words{};
    if (::wordexp(text.toLocal8Bit().constData(), &words, WRDE_NOCMD) != 0) {
        return std::nullopt;
    }
    std::vector<std::string> split(words.we_wordv, words.we_wordv + words.we_wordc);
    ::wordfree(&words);
    return split;
}

std::string withHome(const QString& path) {
    return (path.startsWith(u"~/") || path == u"~" ? QDir::homePath() + path.mid(1) : path).toStdString();
}

} // namespace

void TargetDialog::assemble(const QString& title, const QString& acceptText, QLayout* content,
                            std::function<Result<Target>()> read) {
    setWindowTitle(title);
    read_ = std::move(read);
    banner_ = named(new Banner(false), "dialogBanner");
    QDialogButtonBox* buttons = okAndCancel(this);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    setLayout(down({{content, 1}, banner_, buttons}, 14));
}

void TargetDialog::accept() {
    jobs_.cancel();
    jobs_.run(
        [target = read_()](const std::stop_token&) {
            return target.and_then(checkTarget).map([&] { return *target; });
        },
        [this](const Result<Target>& target) {
            if (!target) {
                banner_->tell(theme::Tone::Bad, translated(target.error().message));
                return;
            }
            QDialog::accept();
            emit chosen(*target);
        });
}

LaunchDialog::LaunchDialog(QWidget* parent) : TargetDialog(parent) {
    const QSettings remembered;
    const auto field = [&](const char* name, const QString& placeholder) {
        auto* edit =
            named(new QLineEdit(remembered.value(QStringLiteral("launch/") + QLatin1String(name)).toString()),
                  name);
        edit->setPlaceholderText(placeholder);
        return edit;
    };
    QLineEdit* program = field("program", tr("A name in PATH, or a path"));
    QLineEdit* arguments = field("arguments", tr("Quoted as in a shell"));
    QLineEdit* folder = field("folder", QDir::currentPath());
    auto* environment = named(new QPlainTextEdit, "environment"); // Not remembered: it may hold secrets.
    environment->setPlaceholderText(tr("NAME=VALUE, one to a line, on top of the current environment"));
    environment->setTabChangesFocus(true);
    auto* descendants = new QCheckBox(tr("Include child processes"));
    descendants->setChecked(true);

    auto* form = new QFormLayout;
    addRow(form, tr("Program"), across({program, button(tr("Browse…"), "browseProgram", this, [=, this] {
                                            askForFile(this, tr("Choose a program"), {}, {},
                                                       [=](const QString& path) { program->setText(path); });
                                        })}));
    form->addRow(tr("Arguments"), arguments);
    addRow(form, tr("Folder"),
           across({folder, button(tr("Browse…"), "browseFolder", this, [=, this] {
                       askForFile(this, tr("Choose a folder"), {}, {}, [=](const QString& path) {
                           folder->setText(path);
                       })->setFileMode(QFileDialog::Directory);
                   })}));
    form->addRow(tr("Environment"), environment);
    form->addRow(QString(), descendants);
    form->addRow(QString(),
                 theme::caption(tr("It runs as you, and is asked to end when the recording stops.")));
    resize(580, 320);

    assemble(tr("Launch a program"), tr("Launch"), form, [=]() -> Result<Target> {
        Target target{.kind = Target::Kind::Command, .descendants = descendants->isChecked()};
        const auto words = shellWords(arguments->text());
        if (!words) {
            return complain(tr("The arguments have an open quote, or a character such as | or > that needs a "
                               "shell. Quote it, or launch sh -c."));
        }
        target.command.arguments = *words;
        target.command.arguments.insert(target.command.arguments.begin(),
                                        withHome(program->text().trimmed()));
        target.command.folder = withHome(folder->text().trimmed());
        for (const QString& line : environment->toPlainText().split(u'\n')) {
            if (line.trimmed().indexOf(u'=') > 0) {
                target.command.environment.push_back(line.trimmed().toStdString());
            } else if (!line.trimmed().isEmpty()) {
                return complain(tr("“%1” is not a setting. Write it as NAME=VALUE.").arg(line.trimmed()));
            }
        }
        for (const QLineEdit* edit : {program, arguments, folder}) {
            QSettings().setValue(QStringLiteral("launch/") + edit->objectName(), edit->text());
        }
        return target;
    });
}

SystemDialog::SystemDialog(QWidget* parent) : TargetDialog(parent) {
    auto* cpus = named(new QLineEdit, "cpus");
    cpus->setPlaceholderText(tr("All, or a list such as 0-3,8"));
    auto* cgroup = named(new QComboBox, "cgroup");
    cgroup->setEditable(true);
    cgroup->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    cgroup->lineEdit()->setPlaceholderText(tr("All, or one service or container"));
    cgroup->completer()->setFilterMode(Qt::MatchContains);
    cgroup->completer()->setCompletionMode(QCompleter::PopupCompletion);
    auto* idle = named(new QCheckBox(tr("Count and sample idle time too")), "includeIdle");

    auto* form = new QFormLayout;
    form->addRow(theme::caption(
        tr("Measures every process on the chosen CPUs, or those of one cgroup. It needs full access.")));
    form->addRow(tr("CPUs"), cpus);
    form->addRow(tr("Cgroup"), cgroup);
    form->addRow(QString(), idle);
    resize(500, 0);
    jobs_.run([](const std::stop_token&) { return listCgroups(); },
              [cgroup](const std::vector<std::string>& names) {
                  const QString typed = cgroup->currentText();
                  cgroup->addItem({});
                  std::ranges::for_each(names, [&](const std::string& name) { cgroup->addItem(toQt(name)); });
                  cgroup->setCurrentText(typed);
              });

    assemble(tr("Record the system"), tr("Record"), form, [=]() -> Result<Target> {
        const auto list = parseNumberList(cpus->text().toStdString());
        if (!list) {
            return complain(tr("“%1” is not a list of CPUs. Write it as 0-3,8, or leave it empty for all.")
                                .arg(cpus->text()));
        }
        const std::string name = cgroup->currentText().trimmed().toStdString();
        return Target{.kind = name.empty() ? Target::Kind::Cpus : Target::Kind::Cgroup,
                      .cpus = *list,
                      .cgroup = name,
                      .includeIdle = idle->isChecked()};
    });
}

ProcessDialog::ProcessDialog(QWidget* parent) : TargetDialog(parent) {
    auto* processes = new ProcessTable;
    auto picked = std::make_shared<std::vector<pid_t>>();
    connect(processes, &ProcessTable::chosen, this, [=, this](const std::vector<pid_t>& pids) {
        *picked = pids;
        accept();
    });
    resize(860, 480);
    assemble(tr("Choose processes"), tr("Choose"), down({processes}), [=]() -> Result<Target> {
        const std::vector<pid_t> pids = processes->selected().empty() ? *picked : processes->selected();
        return pids.empty() ? complain(tr("Select one or more processes."))
                            : Result<Target>(Target{.ids = pids});
    });
}

ThreadDialog::ThreadDialog(pid_t pid, QWidget* parent) : TargetDialog(parent) {
    auto* table =
        named(new Table({{tr("Thread")}, {tr("TID"), 9, true}, {tr("CPU time"), 11, true}}), "threads");
    table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table->setSortingEnabled(true);
    table->sortByColumn(2, Qt::DescendingOrder);
    table->setEmptyText(tr("The process has exited."));
    connect(table, &Table::keyActivated, this, &TargetDialog::accept);
    jobs_.run(
        [pid](const std::stop_token&) {
            std::vector<TableRow> rows;
            for (const pid_t tid : listThreadIds(pid)) {
                const TaskStat stat = readThreadStat(tid).value_or(TaskStat());
                const auto time = static_cast<double>(stat.cpuTime);
                rows.push_back(
                    {tid, {{toQt(stat.name)}, {QString::number(tid), tid}, {Format::duration(time), time}}});
            }
            return rows;
        },
        [table](std::vector<TableRow> rows) { table->setRows(std::move(rows)); });
    resize(440, 400);
    assemble(tr("Choose threads"), tr("Attach"), down({table}), [=]() -> Result<Target> {
        const std::set<qint64> tids = table->selectedKeys();
        return tids.empty()
                   ? complain(tr("Select one or more threads."))
                   : Result<Target>(Target{.kind = Target::Kind::Threads, .ids = {tids.begin(), tids.end()}});
    });
}

} // namespace ctop::ui
