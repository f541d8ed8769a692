#include "engine/events/config_file.h"
#include "tests/window/window_test.h"
#include "ui/common/format.h"

namespace ctop::test {

using namespace ui;
using namespace Qt::Literals::StringLiterals;

void WindowTest::buildsAConfigRecordsWithItAndReloadsIt() {
    Child target(workload("pause pin 0 events 600 pause"));
    target.readLine();
    type("processSearch", QString::number(target.pid()));
    clickRow("processes", u"^%1$"_s.arg(target.pid()));
    trigger("editCounters");
    triggerItem(find<QPushButton>("startFrom")->menu(), u"Nothing"_s);

    type("eventSearch", u"served from memory"_s);
    clickRow("catalogue", u"minor-faults"_s, true);
    click("kernel");
    type("eventSearch", {});
    choose("eventClass", u"Breakpoint"_s);
    for (const bool sampled : {false, true}) {
        click("addEvent");
        click("chooseSymbol");
        type("symbolSearch", u"watched"_s);
        clickRow("symbols", u"^watched$"_s, true);
        click("kernel");
        if (sampled) {
            choose("mode", u"Sample by period"_s);
            type("rate", u"20"_s);
        }
    }
    awaitText(
        "slots",
        u"Slot 1: mem:watched:w:u\nSlot 2: mem:watched:w:u \\(sampled\\)\nSlot 3: mem:watched:w:u \\(per thread\\)\nSlot 4: $"_s);

    find<QTabWidget>("configEditor")->setCurrentIndex(1);
    click("addMetric");
    type("metricName", u"Halves"_s);
    type("metricFormula", u"mem:watched:w:u /"_s);
    awaitText("metricVerdict", u"Not a formula yet"_s);
    type("metricFormula", u"mem:watched:w:u / 2"_s);
    click("ok");
    find<QTabWidget>("configEditor")->setCurrentIndex(2);
    type("configName", u"Writes"_s);
    type("interval", u"50"_s);

    click("copyCommand");
    QCOMPARE(QGuiApplication::clipboard()->text(),
             u"countertop-cli record -o session.ctop -e minor-faults:u -e mem:watched:w:u --sample "
             u"mem:watched:w:u/period=20/ "
             "--metric 'Halves=mem:watched:w:u / 2' --interval 50 -p %1"_s.arg(target.pid()));
    click("saveConfig");
    chooseFile(*folder_ / "writes");
    awaitText("dialogBanner", u"Saved to"_s);
    click("ok");
    QCOMPARE(find<QComboBox>("presets")->currentText(), u"Writes"_s);

    trigger("record");
    awaitText("recordingStatus", u"Recording"_s);
    target.resume();
    target.readLine();
    stopRecording();
    awaitText("counters", u"mem:watched:w:u\\|600\\|.*Halves\\|300\\|"_s);
    awaitText("recordingStatus", u"samples 30 "_s);
    QCOMPARE(flameShare(u"make_events"_s), 1);

    choose("presets", u"Overview"_s);
    trigger("editCounters");
    awaitText("configCounters", u"^task-clock"_s);
    click("loadConfig");
    chooseFile(folder_->write("bad.json", "{]"));
    awaitText("dialogBanner", u"not JSON"_s);
    click("loadConfig");
    chooseFile(*folder_ / "writes.json");
    awaitText(
        "configCounters",
        u"^minor-faults:u\\|Count\\|\\|Fits\\|mem:watched:w:u\\|Count\\|\\|Fits\\|mem:watched:w:u\\|Sample every 20\\|\\|Fits$"_s);
    QCOMPARE(must(loadConfig(*folder_ / "writes.json")).interval, 50 * millisecond);
}

void WindowTest::refusesAFifthBreakpointWhileEditing() {
    trigger("editCounters");
    awaitText("catalogue", u"task-clock"_s);
    type("eventSearch", u"mem:0x1000:w,mem:0x1008:w,mem:0x1010:w,mem:0x1018:w,mem:0x1020:w"_s);
    click("addEvent");
    awaitText("configCounters", u"mem:0x1020:w\\|Count\\|\\|Cannot be scheduled"_s);
    awaitText("planNotices", u"all 4 breakpoint slots are in use. Remove one of: mem:0x1000:w"_s);
    click("removeCounter");
    await(u"a plan that fits"_s, [&] {
        return !textOf("configCounters").contains(u"Cannot") &&
               textOf("configCounters").count(u"Fits"_s) >= 8;
    });
}

void WindowTest::editsAnotherModelsEventBothWays() {
#if !defined(__x86_64__)
    QSKIP("libpfm4 has only this architecture's tables.");
#endif
    trigger("editCounters");
    choose("cpuModel", u"Intel Skylake"_s);
    type("eventSearch", u"mem_load_retired"_s);
    clickRow("catalogue", u"skl::MEM_LOAD_RETIRED"_s, true);
    click("term-L3_MISS");
    type("term-c", u"2"_s);
    click("term-i");
    awaitText("spec", u"^skl::MEM_LOAD_RETIRED:L3_MISS:c=2:i=1$"_s);
    awaitText("rawCode", u"^0x28020d1$"_s);

    type("spec", u"skl::MEM_LOAD_RETIRED:L1_HIT:uD"_s);
    awaitText("rawCode", u"^0x1d1$"_s);
    QVERIFY(find<QCheckBox>("term-L1_HIT")->isChecked() && !find<QCheckBox>("term-L3_MISS")->isChecked());
    QVERIFY(find<QCheckBox>("pinned")->isChecked() && !find<QCheckBox>("kernel")->isChecked());
    type("rawCode", u"0x1c2"_s);
    awaitText("spec", u"^r1c2:uD$"_s);
}

void WindowTest::controlsReservationsWhileRecording() {
    Child target(workload("pause events 70 pause events 5 pause"));
    target.readLine();
    attachTo(target.pid());
    trigger("machine");
    awaitText("machineFacts", u"PMU breakpoint\\|4 general"_s);
    awaitText("engineStatistics", u"Drain passes\\|[1-9]"_s);
    triggerItem(find<QPushButton>("addReservation")->menu(), u"recording's target"_s);
    awaitText("catalogue", u"task-clock"_s);
    type("eventSearch", u"mem:watched:w:u"_s);
    click("addEvent");
    awaitText("configCounters", u"Fits"_s);
    click("ok");
    awaitText("reservations", u"2. Counters on the target\\|Reserved"_s);

    clickRow("reservations", u"mem:watched"_s);
    click("startReservation");
    awaitText("reservations", u"2. Counters on the target\\|Running"_s);
    target.resume();
    target.readLine();
    click("zeroValue");
    awaitText("reservationAnswer", u"was 70 and goes on from 0"_s);
    const auto enter = [&](const QString& number) {
        auto* dialog = find<QInputDialog>();
        dialog->setTextValue(number);
        dialog->accept();
    };
    click("setValue");
    enter(u"1000"_s);
    awaitText("reservationAnswer", u"from 1,000"_s);
    target.resume();
    target.readLine();
    click("readValue");
    awaitText("reservationAnswer", u"reads 1,005"_s);
    click("stopReservation");
    awaitText("reservations", u"2. Counters on the target\\|Stopped"_s);
    click("releaseReservation");
    await(u"the release"_s, [&] { return !textOf("reservations").contains(u"mem:"); });

    clickRow("reservations", u"sampled at"_s);
    click("changePeriod");
    enter(u"250"_s);
    awaitText("reservations", u"sampled at 250 Hz"_s);
    click("resetReservations");
    awaitText("reservations", u"^$"_s);
    awaitText("counters", u"mem:watched:w:u\\|75\\|"_s);
}

void WindowTest::addsCountersAndMetricsToARecording() {
    Child target(workload("pause events 40 pause"));
    target.readLine();
    attachTo(target.pid());
    click("moreEvents");
    awaitText("catalogue", u"task-clock"_s);
    type("eventSearch", u"mem:watched:w:u"_s);
    click("addEvent");
    awaitText("configCounters", u"Fits"_s);
    click("ok");
    awaitText("counters", u"mem:watched:w:u\\|0\\|"_s);
    target.resume();
    click("moreMetrics");
    type("metricName", u"<i>Triple"_s);
    type("metricFormula", u"3 * mem:watched:w:u"_s);
    click("ok");
    awaitText("counters", u"<i>Triple\\|120\\|"_s);
    const auto plots = static_cast<int>(find<QListWidget>("counters")->count());
    await(u"its plot"_s, [&] { return peaks(plots - 1) == std::vector{120.0}; });
}

} // namespace ctop::test
