#include "ui/counters/machine_page.h"

#include "engine/base/text.h"
#include "ui/common/format.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/counters/reservations_panel.h"

#include <QLabel>

namespace ctop::ui {
namespace {

std::vector<TableRow> numbered(const std::vector<std::pair<QString, QString>>& pairs) {
    std::vector<TableRow> rows;
    std::ranges::transform(pairs, std::back_inserter(rows), [&](const auto& pair) {
        return TableRow{std::ssize(rows), {{pair.first}, {pair.second}}};
    });
    return rows;
}

} // namespace

MachinePage::MachinePage(Document& document, AccessControl& access, QWidget* parent)
    : QDialog(parent), document_(document), access_(access),
      facts_(named(new Table({{{}, 20}, {}}), "machineFacts")),
      statistics_(named(new Table({{}, {{}, 13, true}}), "engineStatistics")) {
    setWindowTitle(tr("Machine"));
    for (Table* table : {facts_, statistics_}) {
        table->setHeaderHidden(true);
        table->setSelectionMode(QAbstractItemView::NoSelection);
    }
    facts_->setAccessibleName(tr("This machine"));
    statistics_->setAccessibleName(tr("Engine"));
    facts_->setEmptyText(tr("Asking the kernel…"));
    statistics_->setEmptyText(tr("Statistics appear once you record."));
    setLayout(down({{across({{down({theme::heading(tr("This machine")), facts_}), 2},
                             {down({theme::heading(tr("Engine")), statistics_}), 1}}),
                     2},
                    {new ReservationsPanel(document, access), 3}},
                   14));
    resize(1000, 660);
    connect(&access, &AccessControl::hostChanged, this, &MachinePage::loadFacts);
    connect(&document, &Document::updated, this, &MachinePage::showStatistics);
    loadFacts();
    showStatistics();
}

std::vector<TableRow> MachinePage::factsOf(const Host& host) {
    const Machine& machine = host.machine();
    const Topology topology = readTopology(machine);
    std::vector<std::pair<QString, QString>> facts{
        {tr("CPU"), toQt(machine.cpuModel)},
        {tr("Topology"), tr("CPUs %1; cores: %2; packages: %3")
                             .arg(toQt(formatNumberList(machine.onlineCpus)))
                             .arg(topology.cores)
                             .arg(topology.packages)},
        {tr("User-space reads"), machine.userSpaceReads ? tr("Allowed") : tr("Not allowed")},
        {tr("NMI watchdog"), machine.watchdog ? tr("On, and holds a counter") : tr("Off")},
        {tr("Kernel settings"), tr("Paranoid level %1; up to %2 samples a second")
                                    .arg(machine.paranoid)
                                    .arg(Format::exact(machine.highestSampleRate))}};
    if (machine.corePmus().empty()) {
        facts.emplace_back(tr("Core PMU"), tr("None, as is usual in virtual machines"));
    }
    const Capacities capacities = host.capacities();
    for (const Pmu& pmu : machine.pmus) {
        QStringList details;
        if (const auto found = capacities.find(pmu.name); found != capacities.end()) {
            const int fixed = (found->second.fixedCycles ? 1 : 0) + (found->second.fixedInstructions ? 1 : 0);
            details << tr("%1 general and %2 fixed counters free on each CPU")
                           .arg(found->second.general)
                           .arg(fixed);
        }
        if (pmu.kind == Pmu::Kind::Core) {
            details << (counterWidth() > 0 ? tr("%1 bits wide").arg(counterWidth())
                                           : tr("width not told by the CPU"));
        }
        details << tr("type %1").arg(pmu.type) << tr("CPUs %1").arg(toQt(formatNumberList(pmu.cpus)));
        for (const auto& [capability, value] : pmu.capabilities) {
            details << tr("%1 %2").arg(toQt(capability), toQt(value));
        }
        facts.emplace_back(tr("PMU %1").arg(toQt(pmu.name)), details.join(tr("; ")));
    }
    return numbered(facts);
}

void MachinePage::loadFacts() {
    jobs_.run([host = access_.host()](const std::stop_token&) { return factsOf(*host); },
              [this](std::vector<TableRow> rows) { facts_->setRows(std::move(rows)); });
}

void MachinePage::showStatistics() {
    const auto& status = document_.status();
    if (!status) {
        statistics_->setRows({});
        return;
    }
    const auto& [rings, calls, ownTime, elapsed] = status->statistics;
    statistics_->setRows(numbered({{tr("Samples processed"), Format::exact(rings.samples)},
                                   {tr("Samples ignored"), Format::exact(rings.ignored)},
                                   {tr("Samples lost to full buffers"), Format::exact(rings.lostSamples)},
                                   {tr("Other records lost"), Format::exact(rings.lostRecords)},
                                   {tr("Stacks dropped to keep pace"), Format::exact(rings.droppedStacks)},
                                   {tr("Throttles"), Format::exact(rings.throttles)},
                                   {tr("Drain passes"), Format::exact(rings.drains)},
                                   {tr("System calls on events"), Format::exact(calls.calls)},
                                   {tr("Of those, failed"), Format::exact(calls.errors)},
                                   {tr("Own CPU time"), Format::duration(static_cast<double>(ownTime))}}));
}

} // namespace ctop::ui
