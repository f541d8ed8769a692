#pragma once

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>

#include <functional>
#include <variant>

/// Shorthands for putting widgets together. Names are for tests and for assistive tools to find them by.
namespace ctop::ui {

struct Stretch {};

struct Item {
    std::variant<QWidget*, QLayout*, Stretch> what;
    int stretch = 0;

    Item(QWidget* widget, int weight = 0) : what(widget), stretch(weight) {}
    Item(QLayout* layout, int weight = 0) : what(layout), stretch(weight) {}
    Item(Stretch space) : what(space), stretch(1) {}
};

[[nodiscard]] QBoxLayout* across(std::initializer_list<Item> items, int margin = 0);
[[nodiscard]] QBoxLayout* down(std::initializer_list<Item> items, int margin = 0);
/// A row of several widgets, whose fields take their name from the label.
void addRow(QFormLayout* form, const QString& label, QBoxLayout* widgets);
[[nodiscard]] QWidget* panel(QLayout* layout);
/// Scrolls `content` up and down, with no frame or background of its own.
[[nodiscard]] QScrollArea* scrolling(QWidget* content);

template <class Object>
Object* named(Object* object, const char* name) {
    object->setObjectName(QLatin1String(name));
    return object;
}

[[nodiscard]] QPushButton* button(const QString& text, const char* name, QObject* receiver,
                                  std::function<void()> action);
[[nodiscard]] QLineEdit* searchField(const QString& placeholder, const char* name);

/// With an arrow after the text.
void labelMenuButton(QToolButton* button, const QString& text);
/// Underlines the current tab, in place of a frame around each.
void flatten(QTabBar* tabs, const QString& name, int padding);
/// Its menu is filled anew each time that it opens.
[[nodiscard]] QWidget* menuButton(const QString& text, const char* name,
                                  const std::function<void(QMenu*)>& fill);
/// One of several, marked if it is `chosen`.
QAction* addChoice(QMenu* menu, const QString& text, bool chosen, const std::function<void()>& choose);
/// An item that is ticked while it is on.
void addSwitch(QMenu* menu, const QString& text, bool on, const std::function<void()>& toggle);
/// Gives it the sizes that the user last dragged it to, if any, and keeps those to come under its name.
void rememberSizes(QSplitter* splitter);
[[nodiscard]] bool hasRememberedSizes(const QSplitter& splitter);
/// For widgets that paint everything themselves: around a part, or else around all that shows.
void paintFocus(QPainter& painter, const QWidget& widget, const QRect& part = {});
/// So that a name keeps its ampersands in a menu or on a button.
[[nodiscard]] inline QString withoutMnemonics(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}
/// Connected to the dialog. The first is named "ok".
[[nodiscard]] QDialogButtonBox* okAndCancel(QDialog* dialog);

/// Shows a dialog without blocking, and deletes it once it is closed.
template <class Dialog>
Dialog* present(Dialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Text that wraps may need more than the size that was asked for.
    if (dialog->testAttribute(Qt::WA_Resized)) {
        dialog->resize(dialog->size().expandedTo({0, dialog->heightForWidth(dialog->width())}));
    }
    dialog->open();
    return dialog;
}

/// With a suffix it asks for a file to save, otherwise for one to open.
QFileDialog* askForFile(QWidget* parent, const QString& title, const QString& filter, const QString& suffix,
                        std::function<void(const QString&)> chosen);

void askForFolder(QWidget* parent, const QString& title, std::function<void(const QString&)> chosen);

} // namespace ctop::ui
