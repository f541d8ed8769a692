#pragma once

#include "tests/support/support.h"
#include "ui/common/table.h"
#include "ui/window/main_window.h"

#include <QtTest>
#include <QtWidgets>

namespace ctop::test {

/// Drives the real window as a user would, for tests, benchmarks and screenshots. It waits for what it needs,
/// and aborts if that never comes.
class WindowDriver {
public:
    /// With settings and data of its own.
    void openWindow();
    void closeWindow();
    /// Until all queries are answered and painted. Returns the longest for which the window was busy.
    static Nanos settle();

    static void await(const QString& what, const std::function<bool()>& condition);

    /// A visible widget of that type, and of that name if one is given, in the dialog or window in front.
    template <class Widget = QWidget>
    Widget* find(const char* name = nullptr) const {
        Widget* found = nullptr;
        await(QLatin1String(name != nullptr ? name : Widget::staticMetaObject.className()), [&] {
            QWidget* front = QApplication::activeModalWidget();
            found = qobject_cast<Widget*>(name == nullptr ? front : nullptr);
            for (Widget* widget :
                 (front != nullptr ? front : window_.get())
                     ->findChildren<Widget*>(name != nullptr ? QString::fromLatin1(name) : QString())) {
                found = widget->isVisible() ? widget : found;
            }
            return found != nullptr;
        });
        return found;
    }

    void click(const char* button) const;
    void trigger(const char* action) const;
    static void triggerItem(QMenu* menu, const QString& text);
    /// From the menu of a button.
    void pick(const char* button, const QString& text) const;
    void type(const char* field, const QString& text) const;
    void choose(const char* box, const QString& text) const;
    void clickRow(const char* table, const QString& text, bool twice = false) const;
    void chooseFile(const std::string& path) const;
    void answer(QMessageBox::StandardButton button) const;
    void clickLane(int lane, double seconds) const;
    void showTab(const char* tabs, const QString& title) const;
    void dragOverPlots(double fromSeconds, double toSeconds) const;

    /// What a label, banner, list or table shows.
    [[nodiscard]] QString textOf(const char* name) const;
    void awaitText(const char* name, const QString& pattern) const;
    /// The share of the flame view's width that frames of this name take. What is not sampled, as kernel mode
    /// is for an ordinary user, does not count for the others.
    [[nodiscard]] double flameShare(const QString& name) const;
    /// The highest value of each line of a plot.
    [[nodiscard]] std::vector<double> peaks(int plot) const;

    void attachTo(pid_t pid) const;
    void stopRecording() const;

protected:
    std::unique_ptr<TemporaryFolder> folder_;
    std::unique_ptr<ui::MainWindow> window_;
};

} // namespace ctop::test
