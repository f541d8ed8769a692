#include "engine/base/files.h"
#include "engine/session/session_reader.h"
#include "tests/window/window_test.h"
#include "ui/stacks/flame_view.h"
#include "ui/targets/target_dialogs.h"
#include "ui/timeline/counter_plots.h"

namespace ctop::test {

using namespace ui;
using namespace Qt::Literals::StringLiterals;

void WindowTest::attachesPlotsSelectsSavesAndReopens() {
    Child target(workload("pause split 800 sleep 300 deep 1 800 pause"));
    target.readLine();
    attachTo(target.pid());
    target.resume();
    await(u"a live flame"_s, [&] { return flameShare(u"split"_s) > 0.9; });
    await(u"a live plot"_s, [&] { return !peaks(0).empty() && peaks(0).front() > 0.3e9; });
    await(u"the second phase"_s, [&] { return flameShare(u"deep"_s) > 0.45; });
    stopRecording();
    awaitText("counters", u"^task-clock\\|1\\.[456]\\d* s"_s);
    const QString whole = textOf("counters") + textOf("heaviestStack") + textOf("breakdown");
    const double wholeShare = flameShare(u"light"_s);
    QVERIFY(std::abs(wholeShare - 0.13) < 0.04);

    dragOverPlots(0.1, 0.7);
    await(u"the range's stacks"_s,
          [&] { return flameShare(u"split"_s) > 0.98 && flameShare(u"deep"_s) == 0; });
    awaitText("selectionTitle", u"0.10 s to 0.70 s"_s);
    click("timeChip");
    awaitText("selectionTitle", u"Whole recording"_s);

    QVERIFY(window_->isWindowModified());
    trigger("save");
    chooseFile(*folder_ / "saved");
    await(u"the save"_s, [&] { return !window_->isWindowModified(); });
    trigger("startPage");
    clickRow("recent", u"saved.ctop"_s, true);
    awaitText("counters", u"task-clock"_s);
    QCOMPARE(textOf("counters") + textOf("heaviestStack") + textOf("breakdown"), whole);
    QCOMPARE(flameShare(u"light"_s), wholeShare);
}

void WindowTest::splitsPlotsAndFiltersByThreadAndCpu() {
    window_->record(commandTarget(workload("pin 0 split 400 pin 1 thread-spin 400")));
    awaitText("recordingStatus", u"recorded"_s);
    click("byThread");
    await(u"a line for each thread"_s, [&] { return peaks(0).size() >= 2 && peaks(0)[1] > 0.3e9; });
    const auto* plots = find<QCustomPlot>("plots");
    const auto* threads = find<Table>("breakdown");
    QCOMPARE(plots->axisRect(0)->graphs()[1]->pen().color(),
             std::ranges::find(threads->rows(), 1, &TableRow::key)->cells[0].swatch);

    clickRow("breakdown",
             std::ranges::find(threads->rows(), 1, &TableRow::key)->cells[0].text.section(u' ', -1));
    await(u"one thread's stacks"_s, [&] { return flameShare(u"spin_thread"_s) > 0.95; });
    click("threadChip");
    click("byCpu");
    if (readOnlineCpus().size() > 1) {
        clickRow("breakdown", u"CPU 0"_s);
        await(u"one CPU's stacks"_s, [&] { return flameShare(u"split"_s) > 0.95; });
        awaitText("counters", u"^task-clock\\|4\\d\\d ms"_s);
    }
    click("byProcess");
    awaitText("breakdown", u"^workload \\(\\d+\\)\\|8\\d\\d ms$"_s);
}

void WindowTest::zoomsAndSearchesTheFlameView() {
    window_->record(commandTarget(workload("split 600")));
    awaitText("recordingStatus", u"recorded"_s);
    awaitText("selectionTitle", u"Whole"_s);
    type("flameSearch", u"LIGHT"_s);
    awaitText("matched", u"^2[2-7]\\S* % match"_s);

    auto* flame = find<FlameView>("flame");
    const auto light = *std::ranges::find_if(flame->boxes(), [&](const FlameView::Box& box) {
        return flame->content().nameAt(box.node) == u"light";
    });
    QMouseEvent hover(QEvent::MouseMove, light.area.center(),
                      flame->viewport()->mapToGlobal(light.area.center()), Qt::NoButton, Qt::NoButton, {});
    QApplication::sendEvent(flame->viewport(), &hover);
    QVERIFY(QToolTip::text().contains(QRegularExpression(u"light\n.*workload\nTotal: 1\\d\\d.ms"_s)));
    QTest::mouseClick(flame->viewport(), Qt::LeftButton, {}, light.area.center());
    QCOMPARE(flameShare(u"light"_s), 1);

    choose("cost",
           u"cpu-clock, samples"_s.replace(u"cpu-clock"_s, toQt(directHost()->defaultSampledEvent())));
    await(u"sample counts"_s,
          [&] { return flame->content().nameAt(0).contains(QRegularExpression(u"^All: \\d+$"_s)); });
    QCOMPARE(flameShare(u"light"_s), 1);
    QTest::keyClick(flame, Qt::Key_Escape);
    QVERIFY(flameShare(u"light"_s) < 0.3);

    auto* plots = dynamic_cast<CounterPlots*>(find("plots"));
    const TimeRange whole = plots->scale().range;
    QTest::keyClick(plots, Qt::Key_Plus);
    QVERIFY(plots->scale().range.length() < whole.length());
    click("showAll");
    QVERIFY(plots->scale().range == whole);
}

void WindowTest::pausesAndFreezes() {
    const Child target(workload("spin 60000"));
    attachTo(target.pid());
    await(u"samples"_s, [&] { return flameShare(u"heavy"_s) > 0.9; });
    trigger("follow");
    awaitText("recordingStatus", u"view frozen"_s);
    QTest::qWait(300);
    const QString frozen = textOf("counters");
    QTest::qWait(400);
    QCOMPARE(textOf("counters"), frozen);
    trigger("follow");
    await(u"the view to catch up"_s, [&] { return textOf("counters") != frozen; });

    trigger("pause");
    awaitText("recordingStatus", u"Paused"_s);
    QTest::qWait(500);
    const QString paused = textOf("counters");
    QTest::qWait(400);
    QCOMPARE(textOf("counters"), paused);
    trigger("pause");
    await(u"counting again"_s, [&] { return textOf("counters") != paused; });
}

void WindowTest::launchesAProgramAndShowsItsOutput() {
    click("launchButton");
    type("program", u"no-such-program"_s);
    click("ok");
    awaitText("dialogBanner", u"no such program in PATH"_s);
    type("program", u"sh"_s);
    type("arguments", u"-c 'echo \"<b>$GREETING\" in $PWD; exit 4'"_s);
    type("folder", u"/usr"_s);
    type("environment", u"GREETING=hello there"_s);
    click("ok");
    awaitText("notices", u"exited with status 4"_s);
    showTab("stackTabs", u"Output"_s);
    awaitText("output", u"^<b>hello there in /usr"_s);
}

void WindowTest::findsTheDemosPageFaultSpike() {
    choose("presets", u"Memory"_s);
    click("demoButton");
    awaitText("recordingStatus", u"Recording, 3 s"_s);
    choose("cost", u"page-faults"_s);
    dragOverPlots(1.9, 2.6);
    await(u"the culprit"_s, [&] { return flameShare(u"demo::rebuildCache"_s) > 0.5; });
    find<QListWidget>("counters")->setCurrentRow(1);
    awaitText("breakdown", u"^maintenance"_s);
}

void WindowTest::asksBeforeLosingARecording() {
    const Child target(workload("spin 60000"));
    attachTo(target.pid());
    await(u"samples"_s, [&] { return flameShare(u"heavy"_s) > 0.9; });
    window_->close();
    answer(QMessageBox::Cancel);
    QTest::qWait(200);
    awaitText("recordingStatus", u"Recording"_s);

    window_->close();
    answer(QMessageBox::Save);
    chooseFile(*folder_ / "kept.ctop");
    await(u"the window to close"_s, [&] { return !window_->isVisible(); });
    const Snapshot kept = must(loadSession(*folder_ / "kept.ctop"));
    QVERIFY(kept->complete && shareOf(foldedOf(*kept), "heavy") > 0.9);
}

void WindowTest::explainsBadInputAndKeepsTheSession() {
    window_->record(commandTarget(workload("split 100")));
    awaitText("recordingStatus", u"recorded"_s);
    trigger("open");
    chooseFile(folder_->write("notes.ctop", "not a session at all"));
    answer(QMessageBox::Discard);
    awaitText("banner", u"is not a Countertop session"_s);
    window_->record({.ids = {4'194'000}});
    awaitText("banner", u"There is no process 4194000"_s);
    QVERIFY(flameShare(u"split"_s) > 0.8);

    trigger("saveAs");
    chooseFile("/proc/nowhere.ctop");
    awaitText("banner", u"Cannot write /proc/nowhere.ctop"_s);
    trigger("record");
    awaitText("recordingStatus", u"Recording|Starting"_s);
    awaitText("recordingStatus", u"recorded"_s);
    await(u"the same target again"_s, [&] { return flameShare(u"split"_s) > 0.8; });
}

void WindowTest::recordsChosenThreadsAndAttachesMore() {
    const Child first(workload("sleepers 2 1 split 60000"));
    const Child second(workload("deep 1 60000"));
    type("processSearch", QString::number(first.pid()));
    clickRow("processes", u"^%1$"_s.arg(first.pid()));
    click("chooseThreads");
    clickRow("threads", u"^%1$"_s.arg(first.pid()), true);
    awaitText("breakdown", u"^workload \\(%1\\)\\|[^|]*$"_s.arg(first.pid()));

    trigger("startPage");
    answer(QMessageBox::Discard);
    attachTo(first.pid());
    trigger("attachMore");
    find<ProcessDialog>();
    attachTo(second.pid());
    await(u"both processes"_s, [&] { return flameShare(u"deep"_s) > 0.2 && flameShare(u"split"_s) > 0.1; });
    triggerItem(window_->findChild<QMenu*>(u"detachMenu"_s), QString::number(first.pid()));
    awaitText("notices", u"Detached from workload \\(%1\\)"_s.arg(first.pid()));
}

/// The guest's tests record such targets; on this machine that would watch other people's processes.
void WindowTest::choosesCpusAndCgroups() {
    click("systemButton");
    auto* dialog = find<SystemDialog>();
    dialog->disconnect(window_.get());
    std::optional<Target> chosen;
    connect(dialog, &TargetDialog::chosen, this, [&](const Target& target) { chosen = target; });
    type("cpus", u"1-x"_s);
    click("ok");
    awaitText("dialogBanner", u"not a list of CPUs"_s);
    type("cpus", u"2, 0-1"_s);
    type("cgroup", u"no/such.slice"_s);
    click("ok");
    awaitText("dialogBanner", u"There is no cgroup no/such.slice"_s);
    type("cgroup", {});
    click("includeIdle");
    click("ok");
    await(u"the target"_s, [&] { return chosen.has_value(); });
    QVERIFY(chosen->kind == Target::Kind::Cpus && chosen->includeIdle &&
            chosen->cpus == std::vector({0, 1, 2}));
}

void WindowTest::unlocksWithoutLosingTheRecording() {
    if (qgetenv("POLKIT") != "grants") {
        QSKIP("The polkit test runs this, as an ordinary user.");
    }
    const Child target(workload("kernel 60000"));
    attachTo(target.pid());
    awaitText("accessLevel", u"access: user"_s);
    await(u"the kernel's time"_s, [&] { return flameShare(u"[not sampled]"_s) > 0.8; });
    awaitText("notices", u"user mode only"_s);
    click("bannerAction");
    awaitText("accessLevel", u"access: full"_s);
    await(u"both halves"_s, [&] {
        const double before = flameShare(u"[not sampled]"_s);
        return flameShare(u"read_zeros"_s) * (1 - before) > 0.4 && before > 0.05;
    });

    // A new window starts locked, and unlocks on the way to another user's process.
    cleanup();
    init();
    window_->record({.ids = {qEnvironmentVariableIntValue("FOREIGN_PROCESS")}});
    awaitText("banner", u"needs full access"_s);
    click("bannerAction");
    awaitText("heaviestStack", u"sys_read"_s);
}

void WindowTest::explainsARefusedUnlock() {
    if (qgetenv("POLKIT") != "refuses") {
        QSKIP("The polkit test runs this, as an ordinary user.");
    }
    const Child target(workload("spin 60000"));
    attachTo(target.pid());
    click("unlock");
    awaitText("banner", u"polkit refused"_s);
    const QString before = textOf("counters");
    await(u"the recording to go on"_s,
          [&] { return textOf("counters") != before && flameShare(u"heavy"_s) > 0.9; });
}

} // namespace ctop::test
