// The real window, in this process: from each action until its result is painted.
#include "engine/base/files.h"
#include "engine/session/session_writer.h"
#include "tests/bench/bench.h"
#include "tests/driver/window_driver.h"
#include "ui/stacks/flame_view.h"

#include <qcustomplot.h>

namespace ctop::test {
namespace {

using namespace Qt::StringLiterals;

class TimedWindow : public WindowDriver {
public:
    static void drive(const std::function<void(TimedWindow&)>& steps) {
        inOwnProcess([&] {
            int count = 1;
            std::string name = "bench";
            char* arguments = name.data();
            const QApplication application(count, &arguments);
            QApplication::setOrganizationName(u"Countertop"_s);
            TimedWindow timed;
            timed.openWindow();
            steps(timed);
            timed.closeWindow();
        });
    }

    /// Prints its time, the longest for which the window did not answer, and the peak of memory.
    static void time(std::string_view what, const std::function<void()>& action) {
        settle();
        must(openFile("/proc/self/clear_refs", O_WRONLY).and_then([](const Descriptor& peak) {
            return writeAll(peak.get(), "5");
        }));
        const Nanos start = now();
        action();
        const double stall = 1e3 * toSeconds(settle());
        fmt::print("  {:<46} {:>8.0f} ms, {:>4.0f} on its own thread {:>6.0f} MB\n", what,
                   1e3 * toSeconds(now() - start), stall, megabytesOf(::getpid(), "VmHWM"));
    }

    void open(const std::string& path) const { window_->open(ui::toQt(path)); }

    void useEveryView(const std::string& path, double seconds) const {
        time("Open", [&] { open(path); });
        time("Select half", [&] { dragOverPlots(seconds / 4, seconds * 3 / 4); });
        time("Plots by thread", [&] { click("byThread"); });
        time("Search", [&] { find<QLineEdit>("flameSearch")->setText(u"f7"_s); });
        find<QLineEdit>("flameSearch")->clear();
        for (const char* choice : {"Inverted", "Callers first", "Group by thread", "No groups"}) {
            time(choice, [&] { pick("flameDisplay", QLatin1String(choice)); });
        }
        time("Filter by thread", [&] { clickRow("breakdown", u"thread 3"_s); });
        time("Undo", [&] { trigger("undo"); });
        for (const char* page : {"Tree", "Functions", "Source", "Modules", "Explain", "Compare"}) {
            time(page, [&] { showTab("stackTabs", QLatin1String(page)); });
        }
        time("Compare with the selection", [&] { pick("baseline", u"The selected time"_s); });
        showTab("stackTabs", u"Flame"_s);
        triggerItem(window_->findChild<QMenu*>(u"exportMenu"_s), u"Folded"_s);
        time("Export folded stacks", [&] { chooseFile(*folder_ / "out.folded"); });
        trigger("saveAs");
        time("Save", [&] { chooseFile(*folder_ / "out.ctop"); });
    }

    void record() const {
        const auto until = [](const std::function<bool()>& condition) {
            while (!condition()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        };
        const Child target(workload("spin 60000"));
        time("Search the processes", [&] { type("processSearch", u"workload"_s); });
        trigger("editCounters");
        QTest::qWait(500);
        time("Search the catalogue", [&] { find<QLineEdit>("eventSearch")->setText(u"cache"_s); });
        find<QDialog>()->reject();
        const Nanos start = now();
        window_->record({.ids = {target.pid()}});
        const auto* plots = window_->findChild<QCustomPlot*>(u"plots"_s);
        const auto* flame = window_->findChild<ui::FlameView*>(u"flame"_s);
        until([&] { return plots->graphCount() > 0 && !plots->graph(0)->data()->isEmpty(); });
        fmt::print("  {:<46} {:>8.0f} ms\n", "Attach, to the first plot", 1e3 * toSeconds(now() - start));
        until([&] { return flame->boxes().size() > 1; });
        fmt::print("  {:<46} {:>8.0f} ms\n", "Attach, to the first flame", 1e3 * toSeconds(now() - start));
        QTest::qWait(1000);
        time("Stop", [&] {
            trigger("stop");
            until([&] { return window_->findChild<QAction*>(u"record"_s)->isEnabled(); });
        });
    }

    [[nodiscard]] double paint(const std::string& path) const {
        open(path);
        settle();
        click("byCpu");
        settle();
        auto* plots = find<QCustomPlot>("plots");
        return bestMilliseconds([&] {
            plots->replot(QCustomPlot::rpQueuedRefresh);
            window_->repaint();
        });
    }

    void resize(int width, int height) const { window_->resize(width, height); }
};

std::string saved(const TemporaryFolder& folder, const std::string& name,
                  const std::function<Session()>& make) {
    inOwnProcess([&] { must(saveSession(make(), folder / name)); });
    return folder / name;
}

} // namespace

void benchWindow() {
    heading("The window, recording");
    TimedWindow::drive([](TimedWindow& window) { window.record(); });
    for (const std::size_t scale : {1U, 10U}) {
        heading(fmt::format("The window, on {} M samples", scale));
        const TemporaryFolder folder;
        const std::string path = saved(folder, "s.ctop", [&] { return sessionOfScale(scale); });
        TimedWindow::drive(
            [&](TimedWindow& window) { window.useEveryView(path, 360 * static_cast<double>(scale)); });
    }
}

void benchPainting() {
    heading("Painting the window with 64 series and a flame view of 1 M nodes");
    const TemporaryFolder folder;
    const auto lasting = [&](std::size_t minutes) {
        return saved(folder, std::to_string(minutes), [&] {
            Session session = generatedSession(
                1,
                {.samples = 2'000'000, .stacks = 1'000'000, .functions = 20'000, .intervals = 600 * minutes});
            countOnEveryCpu(session, {.counters = 8, .cpus = 8});
            return session;
        });
    };
    const std::string minute = lasting(1);
    const std::string hour = lasting(60);
    for (const char* factor : {"1", "2"}) {
        ::setenv("QT_SCALE_FACTOR", factor, 1);
        TimedWindow::drive([&](TimedWindow& window) {
            window.resize(1600, 1000);
            const double ofMinute = window.paint(minute);
            report(fmt::format("An hour beside a minute, at scale factor {}", factor), window.paint(hour),
                   ofMinute, "ms", "0.67x");
        });
    }
}

void benchLargeSessions() {
    const TemporaryFolder folder;
    heading("The window, on 4 counters of 256 CPUs, read each second for 8 hours");
    const std::string wide = saved(folder, "wide.ctop", [] {
        Session session = generatedSession(1, {.samples = 100'000, .intervals = 288'000});
        countOnEveryCpu(session, {.cpus = 256, .interval = second});
        return session;
    });
    TimedWindow::drive([&](TimedWindow& window) {
        TimedWindow::time("Open", [&] { window.open(wide); });
        TimedWindow::time("Select an hour", [&] { window.dragOverPlots(3600, 7200); });
        TimedWindow::time("Heat map by CPU", [&] { window.click("byCpu"); });
    });
    heading("The window, on 50 M samples");
    const std::string deep = saved(folder, "deep.ctop", [] {
        return generatedSession(1, {.samples = 50'000'000,
                                    .stacks = 1'000'000,
                                    .functions = 20'000,
                                    .threads = 14,
                                    .intervals = 36'000});
    });
    TimedWindow::drive([&](TimedWindow& window) {
        TimedWindow::time("Open", [&] { window.open(deep); });
        TimedWindow::time("Select half", [&] { window.dragOverPlots(900, 2700); });
        TimedWindow::time("Functions", [&] { window.showTab("stackTabs", u"Functions"_s); });
    });
}

} // namespace ctop::test
