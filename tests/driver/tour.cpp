#include "tests/driver/tour.h"

#include "ui/counters/machine_page.h"

namespace ctop::test {

using namespace Qt::StringLiterals;

void recordDemo(const std::string& session, int seconds) {
    // By its bare name, so that no picture shows where it was built.
    run({"sh", "-c",
         R"(PATH="$0:$PATH" exec countertop-cli record -o "$1" --duration "$2" -- countertop-demo)",
         programFolder(), session, std::to_string(seconds)});
}

void Tour::take(const std::string& session, QSize size, const Look& look) {
    Tour tour(look);
    tour.openWindow();
    tour.window_->resize(size);
    tour.visitTargets();
    tour.visitCounters();
    tour.visitSession(session);
    tour.visitRecording();
    tour.closeWindow();
}

void Tour::stop(const char* name) const {
    QTest::qWait(20);
    settle();
    QWidget* dialog = QApplication::activeModalWidget();
    look_(QLatin1String(name), dialog != nullptr ? *dialog : *window_);
}

void Tour::stopAndClose(const char* name) const {
    auto* dialog = find<QDialog>();
    stop(name);
    dialog->reject();
}

void Tour::visitTargets() const {
    const Child target(workload("sleepers 3 100 pause"));
    type("processSearch", QString::number(target.pid()));
    clickRow("processes", u"^%1$"_s.arg(target.pid()));
    stop("start");
    click("chooseThreads");
    stopAndClose("threads");
    for (const char* dialog : {"launch", "system", "remote", "help", "about"}) {
        trigger(dialog);
        stopAndClose(dialog);
    }
    window_->open(ui::toQt(folder_->write("notes.txt", "Not a profile\n")));
    stop("bad-file");
    window_->record({.kind = Target::Kind::Command, .command = {{"no-such-program"}}});
    awaitText("banner", u"no-such-program"_s);
    stop("bad-program");
    click("bannerClose");
}

void Tour::visitCounters() const {
    trigger("editCounters");
    clickRow("configCounters", u"^(cpu-clock|cycles)"_s);
    stop("counters");
    click("editAction");
    stopAndClose("action");
    type("eventSearch", u"mem:0x1000:w"_s);
    click("addEvent");
    stop("breakpoint");
    type("eventSearch", u"no-such-event"_s);
    click("addEvent");
    stop("counters-refused");
    find<QTabWidget>("configEditor")->setCurrentIndex(1);
    stop("metrics");
    click("addMetric");
    type("metricFormula", u"page-faults /"_s);
    stopAndClose("metric");
    find<QTabWidget>("configEditor")->setCurrentIndex(2);
    stop("settings");
    find<QTabWidget>("configEditor")->setCurrentIndex(3);
    click("addRule");
    stopAndClose("rule");
    stopAndClose("rules");
}

void Tour::visitSession(const std::string& session) const {
    window_->open(ui::toQt(session));
    auto* pages = find<QTabBar>("stackTabs");
    stop("session");
    pages->setCurrentIndex(5);
    stop("explain-empty");
    find<QListWidget>("counters")->setCurrentRow(1);
    trigger("selectPeak");
    click("byThread");
    int index = 0;
    for (const char* page :
         {"flame", "tree", "functions", "source", "modules", "explain", "compare-empty", "notes"}) {
        pages->setCurrentIndex(index++);
        stop(page);
    }
    pages->setCurrentIndex(6);
    pick("baseline", QCoreApplication::translate("ctop::ui::ComparePage", "The selected time").left(6));
    dragOverPlots(0.5, 1.5);
    stop("compare");
    pages->setCurrentIndex(0);
    pick("plotDisplay", QCoreApplication::translate("ctop::ui::Timeline", "Heat map"));
    find<QTabWidget>("contextTabs")->setCurrentIndex(1);
    stop("heat-map");
    pick("plotDisplay", QCoreApplication::translate("ctop::ui::Timeline", "As a table"));
    clickLane(1, 1);
    stop("readings");
    pick("plotDisplay", QCoreApplication::translate("ctop::ui::Timeline", "As a table"));
    click("byTotal");
}

void Tour::visitRecording() const {
    const Child target(workload("split 60000"));
    window_->record({.ids = {target.pid()}});
    await(u"a flame"_s, [&] { return flameShare(u"heavy"_s) > 0; });
    stop("live");
    trigger("machine");
    await(u"the Machine page"_s, [&] { return window_->findChild<ui::MachinePage*>() != nullptr; });
    settle();
    look_(u"machine"_s, *window_->findChild<ui::MachinePage*>());
    window_->findChild<ui::MachinePage*>()->close();
    trigger("closeSession");
    stopAndClose("unsaved");
}

} // namespace ctop::test
