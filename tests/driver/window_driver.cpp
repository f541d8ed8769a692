#include "tests/driver/window_driver.h"

#include "ui/common/banner.h"
#include "ui/common/notice_list.h"
#include "ui/counters/counter_list.h"
#include "ui/stacks/flame_view.h"
#include "ui/timeline/counter_plots.h"
#include "ui/timeline/lane_view.h"

namespace ctop::test {

using namespace ui;

void WindowDriver::openWindow() {
    folder_ = std::make_unique<TemporaryFolder>();
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, toQt(*folder_ / "settings"));
    qputenv("XDG_DATA_HOME", QByteArray::fromStdString(*folder_ / "data"));
    qputenv("XDG_CONFIG_HOME", QByteArray::fromStdString(*folder_ / "settings"));
    window_ = std::make_unique<MainWindow>();
    window_->show();
    await(QStringLiteral("the window"), [&] { return window_->windowHandle()->isExposed(); });
}

void WindowDriver::closeWindow() {
    window_.reset();
    workerPool().waitForDone();
    folder_.reset();
}

Nanos WindowDriver::settle() {
    Nanos stall = 0;
    for (int quiet = 0; quiet < 2;) {
        workerPool().waitForDone();
        const Nanos start = now();
        QCoreApplication::processEvents();
        stall = std::max(stall, now() - start);
        quiet = workerPool().activeThreadCount() == 0 ? quiet + 1 : 0;
    }
    return stall;
}

void WindowDriver::await(const QString& what, const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 20'000)) {
        qFatal("%s: waited in vain for %s", QTest::currentTestFunction(), qPrintable(what));
    }
}

void WindowDriver::click(const char* button) const {
    auto* found = find<QAbstractButton>(button);
    await(QLatin1String(button), [&] { return found->isEnabled(); });
    QTest::mouseClick(found, Qt::LeftButton, {}, {8, found->height() / 2});
}

void WindowDriver::trigger(const char* action) const {
    auto* found = window_->findChild<QAction*>(QLatin1String(action));
    await(QLatin1String(action), [&] { return found->isEnabled(); });
    found->trigger();
}

void WindowDriver::triggerItem(QMenu* menu, const QString& text) {
    menu->popup({});
    const QList<QAction*> items = menu->actions();
    const auto found =
        std::ranges::find_if(items, [&](const QAction* item) { return item->text().contains(text); });
    await(text, [&] { return found != items.end(); });
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
}

void WindowDriver::pick(const char* button, const QString& text) const {
    triggerItem(find<QToolButton>(button)->menu(), text);
}

void WindowDriver::type(const char* field, const QString& text) const {
    QWidget* found = find(field);
    found->setFocus();
    QTest::keyClick(found, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(found, Qt::Key_Delete);
    QTest::keyClicks(found, text);
}

void WindowDriver::choose(const char* box, const QString& text) const {
    auto* found = find<QComboBox>(box);
    await(text, [&] { return found->findText(text) >= 0; });
    const int wanted = found->findText(text);
    while (found->currentIndex() != wanted) {
        QTest::keyClick(found, found->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
}

void WindowDriver::clickRow(const char* table, const QString& text, bool twice) const {
    auto* found = find<Table>(table);
    const auto place = [&] {
        return std::ranges::find_if(found->rows(),
                                    [&](const TableRow& line) {
                                        return std::ranges::any_of(line.cells, [&](const Cell& cell) {
                                            return cell.text.contains(QRegularExpression(text));
                                        });
                                    }) -
               found->rows().begin();
    };
    await(text, [&] { return place() < std::ssize(found->rows()); });
    const QModelIndex index = found->model()->index(static_cast<int>(place()), 0);
    found->scrollTo(index);
    QTest::mouseClick(found->viewport(), Qt::LeftButton, {}, found->visualRect(index).center());
    if (twice) {
        QTest::mouseDClick(found->viewport(), Qt::LeftButton, {}, found->visualRect(index).center());
    }
}

void WindowDriver::chooseFile(const std::string& path) const {
    auto* dialog = find<QFileDialog>();
    dialog->findChild<QLineEdit*>(QStringLiteral("fileNameEdit"))->setText(toQt(path));
    static_cast<QDialog*>(dialog)->accept();
}

void WindowDriver::answer(QMessageBox::StandardButton button) const {
    QTest::mouseClick(find<QMessageBox>()->button(button), Qt::LeftButton);
}

void WindowDriver::clickLane(int lane, double seconds) const {
    auto* lanes = find<LaneView>("lanes");
    QTest::qWait(300); // The lanes are worked out in the background.
    QTest::mouseClick(
        lanes, Qt::LeftButton, {},
        QPointF(lanes->scale().xOf(fromSeconds(seconds)), (lane + 0.5) * lanes->laneHeight()).toPoint());
}

void WindowDriver::showTab(const char* tabs, const QString& title) const {
    QWidget* found = find(tabs);
    auto* bar = qobject_cast<QTabWidget*>(found) != nullptr ? qobject_cast<QTabWidget*>(found)->tabBar()
                                                            : qobject_cast<QTabBar*>(found);
    await(title, [&] {
        for (int index = 0; index < bar->count(); ++index) {
            if (bar->isTabVisible(index) && bar->tabText(index).startsWith(title)) {
                bar->setCurrentIndex(index);
                return true;
            }
        }
        return false;
    });
}

void WindowDriver::dragOverPlots(double fromSeconds, double toSeconds) const {
    auto* plots = dynamic_cast<CounterPlots*>(find("plots"));
    const auto at = [&](double seconds) {
        return QPointF(plots->scale().xOf(ctop::fromSeconds(seconds)), 40);
    };
    QTest::mousePress(plots, Qt::LeftButton, {}, at(fromSeconds).toPoint());
    QMouseEvent move(QEvent::MouseMove, at(toSeconds), plots->mapToGlobal(at(toSeconds)), Qt::NoButton,
                     Qt::LeftButton, {});
    QApplication::sendEvent(plots, &move);
    QTest::mouseRelease(plots, Qt::LeftButton, {}, at(toSeconds).toPoint());
}

QString WindowDriver::textOf(const char* name) const {
    QWidget* widget = find(name);
    QStringList parts;
    if (const auto* table = qobject_cast<Table*>(widget)) {
        const QAbstractItemModel& model = *table->model();
        for (int cell = 0; cell < model.rowCount() * model.columnCount(); ++cell) {
            parts << model.index(cell / model.columnCount(), cell % model.columnCount())
                         .data()
                         .toString()
                         .trimmed();
        }
    } else if (const auto* list = qobject_cast<CounterList*>(widget)) {
        for (int index = 0; index < list->count(); ++index) {
            parts << list->item(index)->text() << list->item(index)->data(CounterList::ValueRole).toString()
                  << list->item(index)->data(CounterList::NoteRole).toString();
        }
    } else if (const auto* notices = qobject_cast<NoticeList*>(widget)) {
        parts << notices->text();
    } else if (const auto* banner = qobject_cast<Banner*>(widget)) {
        parts << banner->text();
    } else {
        parts << widget->property("text").toString() + widget->property("plainText").toString() +
                     widget->accessibleDescription();
    }
    return parts.join(u'|').replace(QChar::Nbsp, u' ');
}

void WindowDriver::awaitText(const char* name, const QString& pattern) const {
    const QRegularExpression wanted(pattern, QRegularExpression::DotMatchesEverythingOption);
    if (!QTest::qWaitFor([&] { return textOf(name).contains(wanted); }, 20'000)) {
        qFatal("%s: %s shows \"%s\", not /%s/", QTest::currentTestFunction(), name, qPrintable(textOf(name)),
               qPrintable(pattern));
    }
}

double WindowDriver::flameShare(const QString& name) const {
    const auto* flame = find<FlameView>("flame");
    const auto widthOf = [&](const QString& wanted) {
        double pixels = 0;
        for (const FlameView::Box& box : flame->boxes()) {
            pixels += flame->content().nameAt(box.node) == wanted ? box.area.width() : 0;
        }
        return pixels;
    };
    const QString unsampled = QStringLiteral("[not sampled]");
    return widthOf(name) /
           std::max(1.0, flame->viewport()->width() - (name == unsampled ? 0 : widthOf(unsampled)));
}

std::vector<double> WindowDriver::peaks(int plot) const {
    const QList<QCPAxisRect*> areas = find<QCustomPlot>("plots")->axisRects();
    std::vector<double> highest;
    for (const QCPGraph* graph : plot < areas.size() ? areas[plot]->graphs() : QList<QCPGraph*>()) {
        bool any = false;
        highest.push_back(graph->getValueRange(any).upper);
    }
    return highest;
}

void WindowDriver::attachTo(pid_t pid) const {
    type("processSearch", QString::number(pid));
    clickRow("processes", QStringLiteral("^%1$").arg(pid), true);
    awaitText("recordingStatus", QStringLiteral("Recording"));
}

void WindowDriver::stopRecording() const {
    trigger("stop");
    awaitText("recordingStatus", QStringLiteral("recorded"));
    while (workerPool().activeThreadCount() > 0) {
        QTest::qWait(20);
    }
    QTest::qWait(50);
}

} // namespace ctop::test
