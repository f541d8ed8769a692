#include "ui/targets/process_table.h"

#include "ui/common/format.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <fmt/format.h>

#include <unistd.h>

namespace ctop::ui {

ProcessTable::ProcessTable(QWidget* parent)
    : QWidget(parent), search_(searchField(tr("Search by name, command, user or PID"), "processSearch")),
      table_(named(new Table({{tr("Name"), 20},
                              {tr("CPU"), 9, true},
                              {tr("PID"), 9, true},
                              {tr("Threads"), 9, true},
                              {tr("Memory"), 11, true},
                              {tr("User"), 11},
                              {tr("Command")}}),
                   "processes")) {
    setLayout(down({search_, {table_, 1}}));
    setFocusProxy(search_);
    table_->setAccessibleName(tr("Processes"));
    table_->setAlternatingRowColors(true);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->setSortingEnabled(true);
    table_->sortByColumn(1, Qt::DescendingOrder);
    timer_.setSingleShot(true);

    connect(&timer_, &QTimer::timeout, this, &ProcessTable::refresh);
    connect(search_, &QLineEdit::textChanged, this, &ProcessTable::showRows);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (!table_->rows().empty()) {
            emit chosen(selected().empty() ? std::vector{static_cast<pid_t>(table_->rows().front().key)}
                                           : selected());
        }
    });
    connect(table_, &Table::selectedByUser, this, &ProcessTable::selectionChanged);
    connect(table_, &Table::keyActivated, this, [this](qint64 pid) {
        emit chosen(table_->selectedKeys().contains(pid) ? selected() : std::vector{static_cast<pid_t>(pid)});
    });
}

std::vector<pid_t> ProcessTable::selected() const {
    const std::set<qint64> keys = table_->selectedKeys();
    return {keys.begin(), keys.end()};
}

void ProcessTable::showList(std::vector<ProcessInfo> processes, const QString& whyEmpty) {
    list_.reset();
    processes_ = std::move(processes);
    whyEmpty_ = whyEmpty;
    showRows();
}

void ProcessTable::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ProcessTable::refresh() {
    if (!list_ || !isVisible() || window()->isMinimized() || jobs_.busy()) {
        return;
    }
    jobs_.run([list = list_](const std::stop_token&) { return list->refresh(); },
              [this](std::vector<ProcessInfo> processes) {
                  // Use of the CPU takes two looks, so the second comes soon.
                  timer_.start(processes_.empty() ? 150 : 1000);
                  processes_ = std::move(processes);
                  showRows();
              });
}

void ProcessTable::showRows() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    std::vector<TableRow> rows;
    for (const ProcessInfo& process : processes_) {
        const QString all =
            toQt(fmt::format("{} {} {} {}", process.name, process.pid, process.user, process.commandLine));
        if ((list_ && process.pid == ::getpid()) || !std::ranges::all_of(words, [&](const QString& word) {
                return all.contains(word, Qt::CaseInsensitive);
            })) {
            continue;
        }
        const double share = std::round(process.cpuShare.value_or(0) * 1000) / 1000;
        const auto memory = static_cast<qint64>(process.residentBytes);
        const bool foreign = !process.ours && ::geteuid() != 0;
        rows.push_back({process.pid,
                        {{toQt(process.name)},
                         {process.cpuShare ? Format::percent(share) : QString(),
                          share,
                          {},
                          share == 0 ? theme::mutedText() : QColor()},
                         {QString::number(process.pid), process.pid},
                         {QString::number(process.threads), process.threads},
                         {locale().formattedDataSize(memory, 1), static_cast<double>(memory)},
                         {toQt(process.user),
                          {},
                          foreign ? tr("Another user's process needs full access.") : QString(),
                          foreign ? theme::mutedText() : QColor()},
                         {toQt(process.commandLine), {}, {}, theme::mutedText()}}});
    }
    table_->setEmptyText(processes_.empty()
                             ? whyEmpty_
                             : tr("No process matches. Shorten the search, or launch the program."));
    table_->setRows(std::move(rows));
    emit selectionChanged();
}

} // namespace ctop::ui
