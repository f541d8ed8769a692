// Keyboards, screen readers, languages, colours, small screens and what is remembered.
#include "engine/base/files.h"
#include "engine/session/session_reader.h"
#include "tests/driver/tour.h"
#include "tests/window/window_test.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"
#include "ui/stacks/flame_view.h"

namespace ctop::test {
namespace {

using namespace ui;
using namespace Qt::StringLiterals;

/// As from a real keyboard: to whatever has the focus.
void press(const QString& keys) {
    for (const QKeySequence& sequence : QKeySequence::listFromString(keys)) {
        QTest::keySequence(QApplication::focusWindow(), sequence);
        WindowDriver::settle();
    }
}

void write(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void tabTo(const char* name) {
    for (int left = 60; QApplication::focusWidget()->objectName() != QLatin1String(name); --left) {
        QVERIFY2(left > 0, name);
        press(u"Tab"_s);
    }
}

/// What a user of a screen reader, a keyboard or a small screen would stumble over.
QStringList flawsOf(const QWidget& front) {
    QStringList flaws;
    if (const QSize size = front.size().expandedTo(front.minimumSizeHint());
        size.width() > 1280 || size.height() > 680) {
        flaws << u"it takes %1 by %2"_s.arg(size.width()).arg(size.height());
    }
    for (QWidget* widget : front.findChildren<QWidget*>()) {
        const bool isPart = qobject_cast<QAbstractSpinBox*>(widget->parent()) != nullptr ||
                            qobject_cast<QComboBox*>(widget->parent()) != nullptr;
        if (const auto* label = qobject_cast<QLabel*>(widget);
            label != nullptr && label->isVisible() &&
            label->height() < label->heightForWidth(label->width())) {
            flaws << u"\"%1\" is cut off"_s.arg(label->text());
        }
        if (!widget->isVisible() || isPart || (widget->focusPolicy() & Qt::TabFocus) == 0) {
            continue;
        }
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).trimmed().isEmpty()) {
            flaws << u"%1 %2 has no name"_s.arg(QLatin1String(widget->metaObject()->className()),
                                                widget->objectName());
        }
        if (qobject_cast<QPushButton*>(widget) != nullptr &&
            widget->width() < widget->minimumSizeHint().width()) {
            flaws << u"%1 is cut off"_s.arg(widget->objectName());
        }
    }
    return flaws;
}

QStringList captionsOf(const QWidget& front) {
    QStringList captions{front.windowTitle()};
    for (const QWidget* widget : front.findChildren<QWidget*>()) {
        const bool isInput = qobject_cast<const QLineEdit*>(widget) != nullptr ||
                             qobject_cast<const QAbstractSpinBox*>(widget) != nullptr;
        captions << widget->property(isInput ? "placeholderText" : "text").toString()
                 << widget->accessibleName();
    }
    return captions;
}

/// In CIELAB, for whoever sees it worst, by the model of Machado, Oliveira and Fernandes (2009).
double differenceOf(const QColor& one, const QColor& other) {
    using Matrix = std::array<QVector3D, 3>;
    const auto times = [](const Matrix& matrix, QVector3D vector) {
        return QVector3D(QVector3D::dotProduct(matrix[0], vector), QVector3D::dotProduct(matrix[1], vector),
                         QVector3D::dotProduct(matrix[2], vector));
    };
    const auto seen = [&](const QColor& colour, const Matrix& eye) {
        const QColor linear =
            QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear).map(colour);
        const QVector3D xyz = times({{{.434F, .376F, .19F}, {.213F, .715F, .072F}, {.018F, .11F, .873F}}},
                                    times(eye, {linear.redF(), linear.greenF(), linear.blueF()}));
        const QVector3D roots(std::cbrt(xyz.x()), std::cbrt(xyz.y()), std::cbrt(xyz.z()));
        return times({{{0, 116, 0}, {500, -500, 0}, {0, 200, -200}}}, roots);
    };
    double least = 100;
    for (const Matrix& eye :
         {Matrix{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
          Matrix{{{.152F, 1.053F, -.205F}, {.115F, .786F, .099F}, {-.004F, -.048F, 1.052F}}},
          Matrix{{{.367F, .861F, -.228F}, {.28F, .673F, .047F}, {-.012F, .043F, .969F}}}}) {
        least = std::min<double>(least, seen(one, eye).distanceToPoint(seen(other, eye)));
    }
    return least;
}

} // namespace

void WindowTest::findsAndSavesABottleneckByKeyboardAlone() {
    Child target(workload("pause spin 500 faults 40000 spin 500"));
    target.readLine();
    window_->activateWindow();
    await(u"the focus"_s, [] { return QApplication::focusWidget() != nullptr; });
    write(QString::number(target.pid()));
    awaitText("processes", u"^workload"_s);
    press(u"Return"_s);
    awaitText("recordingStatus", u"Recording"_s);
    target.resume();
    awaitText("recordingStatus", u"recorded"_s);
    settle();

    tabTo("plots");
    press(u"Ctrl+Right; Ctrl+Right; Shift+Right"_s);
    awaitText("selectionTitle", u" to "_s);
    tabTo("counters");
    press(u"Down; Ctrl+K; Ctrl+1"_s);
    awaitText("counters",
              u"^task-clock\\|[≈ ]*\\d{2,3}(\\.\\d)? ms.*page-faults\\|[≈ ]*[1-4]\\d(\\.\\d)? k"_s);
    QVERIFY(flameShare(u"touch_pages"_s) > 0.15 || !directHost()->access().kernelMode);
    press(u"Ctrl+F"_s);
    write(u"main"_s);
    awaitText("matched", u"\\d.* match"_s);
    press(u"Ctrl+1; Down; Right; Right; Down; Down; Down"_s);
    QVERIFY(textOf("flame").contains(QRegularExpression(u"^main\nTotal: \\d"_s)));
    press(u"Ctrl+Return"_s);
    awaitText("sourceTitle", u"^main"_s);

    tabTo("lanes");
    press(u"Return"_s);
    awaitText("moment", u"workload"_s);
    tabTo("plotDisplay");
    QTimer::singleShot(50, [] {
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    });
    press(u"Space"_s);
    await(u"the table"_s, [] {
        return QApplication::focusWidget() != nullptr &&
               QApplication::focusWidget()->objectName() == u"readings";
    });
    awaitText("readings", u" to "_s);
    press(u"Alt+Down; Alt+Down; End; Home"_s);
    const TableRow busiest = find<Table>("readings")->rows().front();
    QVERIFY(busiest.cells[2].number > 50'000);
    QCOMPARE(find<QLabel>("selectionTitle")->text(), busiest.cells[0].text);

    press(u"Ctrl+S"_s);
    auto* dialog = find<QFileDialog>();
    await(u"the dialog's focus"_s, [&] { return dialog->isActiveWindow(); });
    write(toQt(*folder_ / "keys.ctop"));
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    await(u"the save"_s, [&] { return !window_->isWindowModified(); });
    QVERIFY(must(loadSession(*folder_ / "keys.ctop"))->samples.size() > 900);
}

void WindowTest::isAccessibleAndFitsASmallScreenInEveryLanguage() {
    const TemporaryFolder folder;
    recordDemo(folder / "demo.ctop", 4);
    closeWindow();
    QStringList flaws;
    QSet<QString> inEnglish;
    for (const QString& language : {u"en_US"_s, u"de_DE"_s, u"zh_CN"_s}) {
        useLocale(QLocale(language));
        Tour::take(folder / "demo.ctop", {1280, 680}, [&](const QString& stop, const QWidget& front) {
            QStringList found = flawsOf(front);
            for (const QString& caption : captionsOf(front)) {
                if (language == u"en_US") {
                    inEnglish << caption;
                } else if (inEnglish.contains(caption) &&
                           caption.contains(QRegularExpression(u"[a-z]{2} [a-z]{2}"_s)) &&
                           !caption.contains(u" / "_s)) {
                    found << u"\"%1\" is in English"_s.arg(caption);
                }
            }
            flaws << found.replaceInStrings(QRegularExpression(u"^"_s), u"%1, %2: "_s.arg(language, stop));
        });
    }
    useLocale(QLocale(u"en_US"_s));
    openWindow();
    for (const QString& flaw : flaws) {
        qWarning("%s", qPrintable(flaw));
    }
    QCOMPARE(flaws.size(), 0);
}

void WindowTest::followsTheLocaleButKeepsFilesTheSame() {
    const auto restore = qScopeGuard([] { useLocale(QLocale(u"en_US"_s)); });
    for (const auto& [language, status, notice, error] : std::initializer_list<std::array<QString, 4>>{
             {u"de_DE"_s, u"^1,\\d s aufgezeichnet.*Samples 1\\.\\d{3}"_s,
              u"Programm wurde mit Status 0 beendet"_s,
              u"nichts.ctop kann nicht geöffnet werden: Datei oder Ordner nicht gefunden\\."_s},
             {u"zh_CN"_s, u"^已记录 1\\.\\d 秒"_s, u"程序已退出，状态为 0。"_s,
              u"无法打开 .*nichts.ctop：没有那个文件或目录。"_s}}) {
        closeWindow();
        useLocale(QLocale(language));
        openWindow();
        window_->record(commandTarget(workload("spin 1300")));
        awaitText("recordingStatus", status);
        awaitText("notices", notice);
        QCOMPARE(translated("grep -r x . y: z. Or not."), u"grep -r x . y: z. Or not."_s);
        auto* exports = window_->findChild<QMenu*>(u"exportMenu"_s);
        triggerItem(exports, u"CSV"_s);
        chooseFile(*folder_ / "window.csv");
        awaitText("banner", u"window.csv"_s);
        trigger("saveAs");
        chooseFile(*folder_ / "s.ctop");
        await(u"the save"_s, [&] { return !window_->isWindowModified(); });
        QVERIFY(hasNotice(*must(loadSession(*folder_ / "s.ctop")), "The program exited with status 0."));
        QCOMPARE(must(readFile(*folder_ / "window.csv")),
                 run({"env", "LC_ALL=C", program("countertop-cli"), "export", *folder_ / "s.ctop", "--format",
                      "csv"})
                     .output);
        window_->open(toQt(*folder_ / "nichts.ctop"));
        awaitText("banner", error);
    }
}

void WindowTest::changesColoursAndKeepsThemApartForTheColourBlind() {
    const auto restore = qScopeGuard([] { theme::chooseScheme(theme::Scheme::Desktop); });
    recordToTheEnd(workload("spin 200"));
    for (const QString& scheme : {u"Dark"_s, u"Light"_s}) {
        triggerItem(window_->findChild<QMenu*>(u"schemeMenu"_s), scheme);
        for (const char* part : {"plots", "flame", "counters", "toolBar", "heaviestStack"}) {
            await(QLatin1String(part), [&] {
                const QImage image = find(part)->grab().toImage();
                return (image.pixelColor(image.width() - 40, image.height() - 3).lightness() < 100) ==
                       (scheme == u"Dark");
            });
        }
        std::array<std::vector<QColor>, 3> sets;
        for (std::size_t index = 0; index < 12; ++index) {
            sets[0].push_back(theme::seriesColour(static_cast<std::int64_t>(index)));
        }
        for (std::size_t state = 1; state <= row(ThreadState::Last); ++state) {
            sets[1].push_back(theme::stateColour(static_cast<ThreadState>(state)));
        }
        for (std::size_t kind = 0; kind <= row(CodeKind::Last); ++kind) {
            sets[2].push_back(theme::frameColour(static_cast<CodeKind>(kind), 6));
        }
        for (const std::vector<QColor>& colours : sets) {
            for (std::size_t pair = 0; pair < colours.size() * colours.size(); ++pair) {
                const std::size_t one = pair / colours.size();
                const std::size_t other = pair % colours.size();
                QVERIFY2(one == other || differenceOf(colours[one], colours[other]) > 10,
                         qPrintable(colours[one].name()));
            }
        }
    }
}

void WindowTest::remembersLayoutAndPreferences() {
    recordToTheEnd(workload("spin 200"));
    const int before = find("counters")->width();
    QSplitterHandle* handle = find<QSplitter>("columns")->handle(1);
    QTest::mousePress(handle, Qt::LeftButton, {}, {1, 50});
    QMouseEvent move(QEvent::MouseMove, QPointF(61, 50), handle->mapToGlobal(QPointF(61, 50)), Qt::NoButton,
                     Qt::LeftButton, {});
    QApplication::sendEvent(handle, &move);
    QTest::mouseRelease(handle, Qt::LeftButton);
    choose("presets", u"Memory"_s);
    pick("flameDisplay", u"grows upwards"_s);

    window_ = std::make_unique<MainWindow>();
    window_->show();
    QCOMPARE(find<QComboBox>("presets")->currentText(), u"Memory"_s);
    recordToTheEnd(workload("faults 30000"));
    QVERIFY(std::abs(find("counters")->width() - before - 60) <= 2);
    QVERIFY(framePoint(u"touch_pages"_s).y() < framePoint(u"main"_s).y());
}

} // namespace ctop::test
