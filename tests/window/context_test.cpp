#include "tests/window/window_test.h"
#include "ui/common/theme.h"
#include "ui/timeline/lane_view.h"

namespace ctop::test {

using namespace ui;
using namespace Qt::Literals::StringLiterals;

void WindowTest::findsTheDemosLockStallInThreeClicks() {
    click("demoButton");
    showTab("contextTabs", u"Waits"_s);
    awaitText("recordingStatus", u"Recording, 9 s"_s);
    clickRow("waits", u"^worker"_s);
    await(u"the cost of waits"_s, [&] { return find<QComboBox>("cost")->currentText() == u"off-cpu"_s; });
    await(u"the waiting stack"_s, [&] { return flameShare(u"demo::serveRequests"_s) > 0.95; });
    awaitText("moment", u"On a lock.*maintenance"_s);
}

void WindowTest::editActionFor(pid_t pid) const {
    type("processSearch", QString::number(pid));
    clickRow("processes", u"^%1$"_s.arg(pid));
    trigger("editCounters");
    clickRow("configCounters", u"^(cpu-clock|cycles)"_s);
    click("editAction");
}

void WindowTest::editsAnActionAndARuleAndInspectsASample() {
    Child target(workload("traits pause faults 20000 spin 900 lock 700 pause"));
    target.readLine();
    editActionFor(target.pid());
    type("actionTag", u"hot"_s);
    click("sampleScheduling");
    click("sampleMemory");
    click("ok");
    showTab("configEditor", u"Rules"_s);
    click("addRule");
    choose("ruleSubject", u"page-faults per second"_s);
    type("ruleThreshold", u"20000"_s);
    click("ok");
    click("ok");

    trigger("record");
    awaitText("recordingStatus", u"Recording"_s);
    trigger("mark");
    target.resume();
    showTab("contextTabs", u"Waits"_s);
    awaitText("waits", u"^waiter.*\\|(69\\d|7\\d\\d) ms"_s);
    stopRecording();
    QVERIFY(find<QComboBox>("cost")->currentText().contains(u"hot"_s));
    awaitText("counters", u"esident"_s);
    showTab("contextTabs", u"Markers"_s);
    awaitText("markers", u"Marker 1.*page-faults"_s);

    QCOMPARE(find<LaneView>("lanes")->scale().widgetWidth, find("plots")->width());
    clickLane(0, 0.8);
    awaitText("moment", u"In\\|heavy.*Nice\\|7"_s);
    clickLane(1, 1.5);
    await(u"the waiting stack"_s, [&] { return flameShare(u"wait_for_lock"_s) > 0.95; });
    click("cause-lock");
    await(u"the wait to be hidden"_s, [&] { return flameShare(u"wait_for_lock"_s) == 0; });
}

void WindowTest::showsTheCallersAboveALargeFrame() {
    if (!copiesDeepStacks()) {
        QSKIP("Deep stacks are copied only with full access.");
    }
    recordToTheEnd(workload("large-frames 640 16000"));
    await(u"the callers"_s, [&] { return qAbs(flameShare(u"second_caller"_s) - 0.25) < 0.08; });
}

void WindowTest::leavesDeepStacksIfTheActionSaysSo() {
    Child target(workload("pause large-frames 400 4000 pause"));
    target.readLine();
    editActionFor(target.pid());
    click("deepStacks");
    click("ok");
    click("ok");
    trigger("record");
    awaitText("recordingStatus", u"Recording"_s);
    target.resume();
    target.readLine();
    stopRecording();
    await(u"cut stacks"_s, [&] { return flameShare(u"[truncated]"_s) > 0.8; });
    awaitText("notices", u"Most end in large_frame"_s);
}

void WindowTest::drawsWhoRanOnEachCpu() {
    const std::vector<int> cpus = readOnlineCpus();
    window_->record(commandTarget(workload(fmt::format("pin {} sleep 400 spin 400", cpus.back()))));
    awaitText("recordingStatus", u"recorded"_s);
    click("byCpu");
    auto* lanes = find<LaneView>("lanes");
    const auto ranAt = [&](double seconds) {
        const QImage image = lanes->grab().toImage();
        const int x = static_cast<int>(lanes->scale().xOf(fromSeconds(seconds)));
        for (int y = 0; y < image.height(); ++y) {
            // A column is paler by the share of its time that others had the CPU.
            if (const QColor colour = image.pixelColor(x, y);
                colour.saturation() > 80 && std::abs(colour.hue() - theme::seriesColour(0).hue()) < 8) {
                return true;
            }
        }
        return false;
    };
    await(u"the thread's colour in a lane"_s, [&] {
        return std::ranges::any_of(std::array{0.5, 0.55, 0.6, 0.65, 0.7}, ranAt);
    });
    QVERIFY(!ranAt(0.2));
}

void WindowTest::filtersAndGroupsByWorkLabel() {
    window_->record(commandTarget(workload("jobs 600")));
    awaitText("recordingStatus", u"recorded"_s);
    await(u"the stacks"_s, [&] { return flameShare(u"heavy"_s) > 0; });
    pick("flameDisplay", u"Group by work label"_s);
    await(u"a frame for the label"_s, [&] { return std::abs(flameShare(u"import"_s) - 0.75) < 0.05; });
    showTab("contextTabs", u"Labels"_s);
    clickRow("labels", u"export"_s);
    await(u"one label's stacks"_s, [&] { return flameShare(u"light"_s) > 0.95; });
    click("labelChip");
    await(u"all stacks"_s, [&] { return flameShare(u"heavy"_s) > 0.7; });
}

} // namespace ctop::test
