#include "engine/base/files.h"
#include "tests/window/window_test.h"
#include "ui/common/theme.h"
#include "ui/stacks/flame_view.h"
#include "ui/timeline/counter_plots.h"

#include <netinet/in.h>
#include <sys/socket.h>

namespace ctop::test {

using namespace ui;
using namespace Qt::Literals::StringLiterals;

namespace {

constexpr const char* compileInlined = "cp $W/inlined.c .; cc -O2 -g -fno-builtin inlined.c -o app; ";

} // namespace

void WindowTest::recordToTheEnd(const Strings& command) const {
    window_->record(commandTarget(command));
    awaitText("recordingStatus", u"recorded.*samples"_s);
}

void WindowTest::openRecording(Strings options, const Strings& command) const {
    options.insert(options.begin(), {program("countertop-cli"), "record", "-o", *folder_ / "s.ctop"});
    options.emplace_back("--");
    std::ranges::copy(command, std::back_inserter(options));
    QCOMPARE(run(options).status, 0);
    window_->open(toQt(*folder_ / "s.ctop"));
    awaitText("recordingStatus", u"recorded.*samples"_s);
}

QPoint WindowTest::framePoint(const QString& name) const {
    await(name, [&] { return flameShare(name) > 0.02; });
    const auto* flame = find<FlameView>("flame");
    return std::ranges::max(flame->boxes(), {},
                            [&](const FlameView::Box& box) {
                                return flame->content().nameAt(box.node) == name ? box.area.width() : 0;
                            })
        .area.center();
}

void WindowTest::arrangesAndColoursTheFlameView() {
    if (!directHost()->access().kernelMode) {
        QSKIP("Page faults take their time in the kernel, which this user may not sample.");
    }
    openRecording({"--sample", "cpu-clock", "--sample", "page-faults/period=10/"},
                  workload("spin 200 faults 100000 spin 200"));
    auto* flame = find<FlameView>("flame");
    const auto colourOf = [&](const QString& name) {
        return flame->viewport()->grab().toImage().pixelColor(framePoint(name) - QPoint(0, 8));
    };
    const int topDown = framePoint(u"heavy"_s).y();
    pick("flameDisplay", u"Colour by module"_s);
    QCOMPARE(colourOf(u"heavy"_s), colourOf(u"main"_s));
    pick("flameDisplay", u"Colour by page-faults"_s);
    await(u"the colours"_s, [&] {
        return colourOf(u"touch_pages"_s).red() > colourOf(u"touch_pages"_s).blue() &&
               colourOf(u"heavy"_s).red() < colourOf(u"heavy"_s).blue();
    });

    pick("flameDisplay", u"Inverted"_s);
    await(u"the leaves on top"_s, [&] { return framePoint(u"heavy"_s).y() < framePoint(u"main"_s).y(); });
    pick("flameDisplay", u"Callers first"_s);
    pick("flameDisplay", u"Group by CPU"_s);
    await(u"a row of groups"_s, [&] { return framePoint(u"heavy"_s).y() > topDown; });
    pick("flameDisplay", u"In order of time"_s);
    await(u"one spin on either side"_s, [&] {
        return flame->content().nameAt(0).contains(u"workload"_s) &&
               std::ranges::count_if(flame->boxes(), [&](const FlameView::Box& box) {
                   return flame->content().nameAt(box.node) == u"spin_step"_s && box.area.width() > 40;
               }) >= 2;
    });
    pick("flameDisplay", u"grows upwards"_s);
    QVERIFY(framePoint(u"heavy"_s).y() < framePoint(u"main"_s).y());
    pick("flameDisplay", u"Save as image"_s);
    chooseFile(*folder_ / "flame.png");
    await(u"the image"_s, [&] { return QImage(toQt(*folder_ / "flame.png")).width() == 1800; });
}

void WindowTest::drivesTheFlameViewByKeyboard() {
    recordToTheEnd(workload("split 400"));
    auto* flame = find<FlameView>("flame");
    std::ignore = framePoint(u"light"_s);
    for (int step = 0; step < 10 && !flame->accessibleDescription().startsWith(u"heavy\n"_s); ++step) {
        QTest::keyClick(flame, Qt::Key_Down);
    }
    QTest::keyClick(flame, Qt::Key_Right);
    QTest::keyClick(flame, Qt::Key_C, Qt::ControlModifier);
    QVERIFY(QGuiApplication::clipboard()->text().startsWith(u"light\nsplit\nmain\n"_s));
    QTest::keyClick(flame, Qt::Key_Return);
    QCOMPARE(flameShare(u"light"_s), 1);
    QTest::keyClick(flame, Qt::Key_Left, Qt::AltModifier);
    QVERIFY(flameShare(u"light"_s) < 0.4);
    click("zoomForward");
    QCOMPARE(flameShare(u"light"_s), 1);

    click("regularExpression");
    type("flameSearch", u"^(light|heavy)$"_s);
    awaitText("matched", u"^(9\\d|100).* match"_s);
    type("flameSearch", u"(light"_s);
    awaitText("matched", u"Not valid"_s);
}

void WindowTest::filtersWithChipsAndUndo() {
    recordToTheEnd(workload("split 400 deep 4 200"));
    const auto onFrame = [&](const QString& name, const QString& item) {
        QWidget* viewport = find<FlameView>("flame")->viewport();
        QContextMenuEvent event(QContextMenuEvent::Mouse, framePoint(name),
                                viewport->mapToGlobal(framePoint(name)));
        QApplication::sendEvent(viewport, &event);
        triggerItem(find<QMenu>("functionMenu"), item);
    };
    pick("filter", u"Collapse recursion"_s);
    await(u"one level"_s, [&] { return std::abs(flameShare(u"recurse"_s) - 0.33) < 0.08; });
    onFrame(u"split"_s, u"Focus on split"_s);
    await(u"the focus"_s, [&] { return flameShare(u"main"_s) == 0 && flameShare(u"split"_s) == 1; });
    onFrame(u"heavy"_s, u"Drop stacks with heavy"_s);
    await(u"the rest"_s, [&] { return flameShare(u"light"_s) > 0.95; });
    onFrame(u"light"_s, u"Hide light"_s);
    await(u"no light"_s, [&] { return flameShare(u"light"_s) == 0; });
    click("filterChip");
    await(u"light again"_s, [&] { return flameShare(u"light"_s) > 0.95; });
    for (int step = 0; step < 4; ++step) {
        trigger("undo");
    }
    await(u"main again"_s, [&] { return flameShare(u"main"_s) > 0.9; });
    trigger("redo");
    await(u"the focus again"_s, [&] { return flameShare(u"main"_s) == 0; });
    pick("filter", u"Remove all"_s);
    pick("filter", u"Only my code"_s);
    pick("filter", u"user mode"_s);
    awaitText("modeChip", u"User mode"_s);
    await(u"no library"_s,
          [&] { return flameShare(u"main"_s) > 0.9 && flameShare(u"__libc_start_main"_s) == 0; });
}

void WindowTest::listsTreesFunctionsAndCallers() {
    recordToTheEnd(workload("split 400 deep 4 100"));
    showTab("stackTabs", u"Tree"_s);
    awaitText("tree",
              u"^_start.*\\|main\\|.*\\|split\\|.*\\|heavy\\|.*\\|light\\|.*\\|deep\\|[^r]*(\\||$)"_s);
    clickRow("tree", u"^deep$"_s);
    QTest::keyClick(find("tree"), Qt::Key_Right);
    awaitText("tree", u"deep\\|[^a-z]*recurse"_s);
    pick("treeDisplay", u"Bottom-up"_s);
    awaitText("tree", u"^heavy\\|[\\d.]+ %\\|light"_s);

    showTab("stackTabs", u"Functions"_s);
    awaitText("functions", u"^heavy\\|.*\\|light\\|"_s);
    clickRow("functions", u"^heavy$"_s);
    awaitText("callers", u"^split\\|[\\d.]+ %\\|recurse"_s);
    clickRow("callers", u"^split$"_s, true);
    awaitText("callees", u"^heavy\\|[\\d.]+ %\\|light"_s);
    find<Table>("functions")->header()->setSortIndicator(2, Qt::DescendingOrder);
    QVERIFY(!textOf("functions").startsWith(u"heavy"_s));
    type("flameSearch", u"light"_s);
    awaitText("functions", u"^light\\|[^a-z]*workload$"_s);
    clickRow("functions", u"light"_s);
    QTest::keyClick(find("functions"), Qt::Key_C, Qt::ControlModifier);
    QVERIFY(QGuiApplication::clipboard()->text().startsWith(u"light\t"_s));
    click("enlarge");
    QVERIFY(!window_->findChild<QWidget*>(u"plots"_s)->isVisible());
}

void WindowTest::findsTheLineBehindTheDemosSpikeInTwoClicks() {
    if (!directHost()->access().kernelMode) {
        QSKIP("Page faults take their time in the kernel, which this user may not sample.");
    }
    click("demoButton");
    awaitText("recordingStatus", u"Recording, 4 s"_s);
    dragOverPlots(2.05, 2.35);
    showTab("stackTabs", u"Source"_s);
    awaitText("sourceTitle", u"^demo::rebuildCache"_s);
    auto* lines = find<Table>("sourceLines");
    QVERIFY(lines->currentIndex().siblingAtColumn(3).data().toString().contains(u"(cache)[offset] = 1"_s));
    auto* instructions = find<Table>("instructions");
    const auto line = lines->selectedKey();
    const qint64 store = instructions->selectedKey().value_or(-1);
    instructions->setCurrentIndex(instructions->model()->index(0, 0));
    QVERIFY(lines->selectedKey() != line);
    instructions->setCurrentIndex(instructions->model()->index(static_cast<int>(store), 0));
    QCOMPARE(lines->selectedKey(), line);

    showTab("stackTabs", u"Explain"_s);
    awaitText("explanation",
              u"^Counter\\|page-faults\\|.*page-faults of maintenance.*Stack\\|demo::rebuildCache"_s);
    clickRow("explanation", u"page-faults of maintenance"_s, true);
    awaitText("threadChip", u"maintenance"_s);
}

void WindowTest::flagsAChangedSourceAndLocatesItsCopy() {
    shell(*folder_, compileInlined);
    recordToTheEnd({*folder_ / "app", "300"});
    pick("flameDisplay", u"Inverted"_s);
    shell(*folder_, "mkdir copy; sed 's/$/\\r/' inlined.c >copy/inlined.c; sed -i 1d inlined.c");
    showTab("stackTabs", u"Functions"_s);
    clickRow("functions", u"^innermost$"_s, true);
    click("locateSource");
    QCOMPARE(window_->findChild<Table*>(u"sourceLines"_s)->rows().size(), 0);
    chooseFile(*folder_ / "copy/inlined.c");
    awaitText("sourceTitle", u"^innermost, inlined into outer.*copy/inlined.c"_s);
    awaitText("sourceLines", u"%\\|15\\|sink = .*The hot line"_s);
    showTab("stackTabs", u"Functions"_s);
    pick("functionsDisplay", u"Source files"_s);
    awaitText("functions", u"^inlined.c\\|"_s);
}

void WindowTest::namesASessionFromDebugFilesSuppliedLater() {
    shell(*folder_, compileInlined +
                        std::string("mkdir kept; objcopy --only-keep-debug app kept/app.debug; strip app"));
    openRecording({}, {*folder_ / "app", "300"});
    showTab("stackTabs", u"Modules"_s);
    awaitText("modules", u"^app\\|.*\\|yes\\|no\\|For lines"_s);
    pick("supplyFiles", u"A folder"_s);
    chooseFile(*folder_ / "kept");
    awaitText("banner", u"more names or lines for app"_s);
    awaitText("modules", u"^app\\|[^a-z]*all\\|yes\\|yes"_s);
    QVERIFY(window_->isWindowModified());
    showTab("stackTabs", u"Flame"_s);
    await(u"an inlined frame"_s, [&] { return flameShare(u"innermost"_s) > 0.5; });
}

void WindowTest::cancelsADownload() {
    // A server on loopback that never answers.
    const Descriptor server(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    QVERIFY(::bind(server.get(), generic, size) == 0 && ::listen(server.get(), 8) == 0 &&
            ::getsockname(server.get(), generic, &size) == 0);
    qputenv("DEBUGINFOD_URLS", "http://127.0.0.1:" + QByteArray::number(ntohs(address.sin_port)));
    qputenv("DEBUGINFOD_CACHE_PATH", (*folder_ / "cache").c_str());
    const auto unset = qScopeGuard([] { qunsetenv("DEBUGINFOD_URLS"); });
    window_->record(commandTarget(workload("spin 1500")));
    awaitText("banner", u"Downloading debug information"_s);
    await(u"stacks meanwhile"_s, [&] { return flameShare(u"heavy"_s) > 0.5; });
    for (QPushButton* each : find("banner")->findChildren<QPushButton*>()) {
        if (each->isVisible() && each->text() == u"Cancel"_s) {
            QTest::mouseClick(each, Qt::LeftButton);
        }
    }
    awaitText("recordingStatus", u"recorded"_s);
    showTab("stackTabs", u"Modules"_s);
    awaitText("modules", u"download was cancelled"_s);
}

void WindowTest::comparesWithThePreviousRunARangeAndAFile() {
    const std::string steps = folder_->write("steps", "split 400");
    recordToTheEnd({"sh", "-c", R"sh(exec "$0" $(cat "$1"))sh", program("workload"), steps});
    trigger("saveAs");
    chooseFile(*folder_ / "first.ctop");
    await(u"the save"_s, [&] { return !window_->isWindowModified(); });
    folder_->write("steps", "split 400 spin 600");
    trigger("record");
    showTab("stackTabs", u"Compare"_s);
    awaitText("baselineTitle", u"the previous run"_s);
    awaitText("recordingStatus", u"^1\\.\\d s recorded"_s);
    awaitText(
        "changes",
        u"^All stacks\\|[^|]*\\|[^|]*\\|×2[^|]*\\|heavy\\|[^|]*\\|[^|]*\\|×[23].*task-clock.*light\\|[^|]*\\|[^|]*\\|noise"_s);
    const auto* flame = find<FlameView>("diffFlame");
    for (const FlameView::Box& box : flame->boxes()) {
        const QString name = flame->content().nameAt(box.node);
        QVERIFY(name != u"spin_step"_s || flame->content().colourAt(box.node) == theme::divergingColour(1));
        QVERIFY(name != u"split"_s || flame->content().colourAt(box.node) == theme::divergingColour(0));
    }

    dragOverPlots(0.03, 0.38);
    pick("baseline", u"The selected time"_s);
    dragOverPlots(0.5, 0.95);
    awaitText("changes", u"light\\|[^|]*\\|0 s\\|gone"_s);
    QVERIFY(find<QCheckBox>("perSecond")->isChecked());
    pick("baseline", u"A saved session"_s);
    chooseFile(*folder_ / "first.ctop");
    awaitText("baselineTitle", u"first.ctop"_s);
    // A part of one run and the whole of another are compared as rates.
    QVERIFY(find<QCheckBox>("perSecond")->isChecked());
}

void WindowTest::drawsPlotsInEveryStyle() {
    recordToTheEnd(workload("thread-spin 300 faults 3000 spin 300"));
    pick("plotDisplay", u"Cumulative"_s);
    await(u"the count"_s, [&] { return std::abs(peaks(1).at(0) - 3100) < 100; });
    click("byThread");
    await(u"each thread's time"_s,
          [&] { return peaks(0).size() >= 2 && std::ranges::max(peaks(0)) < 0.4e9; });
    pick("plotDisplay", u"Stacked"_s);
    await(u"their sum"_s, [&] { return std::abs(std::ranges::max(peaks(0)) - 0.61e9) < 0.04e9; });
    pick("plotDisplay", u"Rates"_s);
    pick("plotDisplay", u"Heat map"_s);
    auto* plots = dynamic_cast<CounterPlots*>(find("plots"));
    const auto topRowAt = [&](double seconds) {
        return plots->grab().toImage().pixelColor(static_cast<int>(plots->scale().xOf(fromSeconds(seconds))),
                                                  plots->axisRect(0)->top() + 2);
    };
    await(u"the main thread's row"_s,
          [&] { return peaks(0).empty() && topRowAt(0.55).red() + 100 < topRowAt(0.15).red(); });

    pick("plotDisplay", u"Overlaid"_s);
    await(u"lines"_s, [&] { return !peaks(0).empty(); });
    const auto isMarkedAt = [&](double seconds) {
        const QColor colour = plots->grab().toImage().pixelColor(
            static_cast<int>(plots->scale().xOf(fromSeconds(seconds))), plots->height() - 2);
        return colour.red() > colour.green() + 10;
    };
    type("flameSearch", u"spin_thread"_s);
    await(u"marks on the timeline"_s, [&] { return isMarkedAt(0.15) && !isMarkedAt(0.55); });
}

void WindowTest::remembersSelectionFiltersAndNotes() {
    openRecording({}, workload("split 400 deep 3 300"));
    dragOverPlots(0.45, 0.65);
    pick("filter", u"Collapse recursion"_s);
    const QString range = textOf("timeChip");
    QVERIFY(!window_->isWindowModified());
    showTab("stackTabs", u"Notes"_s);
    type("notes", u"<b>Too deep</b>"_s);
    QVERIFY(window_->isWindowModified());
    trigger("save");
    await(u"the save"_s, [&] { return !window_->isWindowModified(); });
    trigger("startPage");
    window_->open(toQt(*folder_ / "s.ctop"));
    awaitText("filterChip", u"Collapse recursion"_s);
    QCOMPARE(textOf("timeChip"), range);
    await(u"the same stacks"_s, [&] { return std::abs(flameShare(u"recurse"_s) - 1) < 0.05; });
    showTab("stackTabs", u"Notes"_s);
    QCOMPARE(textOf("notes"), u"<b>Too deep</b>"_s);
}

} // namespace ctop::test
