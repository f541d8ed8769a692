#include "ui/common/widgets.h"

#include "engine/base/visit.h"
#include "ui/common/theme.h"

#include <QActionGroup>
#include <QPainter>
#include <QSettings>
#include <QToolButton>

namespace ctop::ui {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Item> items, int margin) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins(margin, margin, margin, margin);
    for (const Item& item : items) {
        std::visit(Overloaded{[&](QWidget* widget) { layout->addWidget(widget, item.stretch); },
                              [&](QLayout* inner) { layout->addLayout(inner, item.stretch); },
                              [&](Stretch) { layout->addStretch(item.stretch); }},
                   item.what);
    }
    return layout;
}

QString settingOf(const QSplitter& splitter) {
    return QStringLiteral("layout/") + splitter.objectName();
}

} // namespace

QBoxLayout* across(std::initializer_list<Item> items, int margin) {
    return box(QBoxLayout::LeftToRight, items, margin);
}

QBoxLayout* down(std::initializer_list<Item> items, int margin) {
    return box(QBoxLayout::TopToBottom, items, margin);
}

void addRow(QFormLayout* form, const QString& label, QBoxLayout* widgets) {
    form->addRow(label, widgets);
    for (int index = 0; index < widgets->count(); ++index) {
        QWidget* field = widgets->itemAt(index)->widget();
        if (field != nullptr && !field->inherits("QAbstractButton") && !field->inherits("QLabel")) {
            field->setAccessibleName(label);
        }
    }
}

QWidget* panel(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

QPushButton* button(const QString& text, const char* name, QObject* receiver, std::function<void()> action) {
    auto* created = named(new QPushButton(text), name);
    created->setAutoDefault(false);
    QObject::connect(created, &QPushButton::clicked, receiver, std::move(action));
    return created;
}

QLineEdit* searchField(const QString& placeholder, const char* name) {
    auto* field = named(new QLineEdit, name);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    return field;
}

QDialogButtonBox* okAndCancel(QDialog* dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    named(buttons->button(QDialogButtonBox::Ok), "ok");
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QFileDialog* askForFile(QWidget* parent, const QString& title, const QString& filter, const QString& suffix,
                        std::function<void(const QString&)> chosen) {
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAcceptMode(suffix.isEmpty() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    dialog->setFileMode(suffix.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    dialog->setDefaultSuffix(suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    return present(dialog);
}

void askForFolder(QWidget* parent, const QString& title, std::function<void(const QString&)> chosen) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(present(dialog), &QFileDialog::fileSelected, parent, std::move(chosen));
}

void labelMenuButton(QToolButton* button, const QString& text) {
    button->setText(withoutMnemonics(text) + QStringLiteral(" ▾"));
    button->setAccessibleName(text);
    if (button->styleSheet().isEmpty()) { // Styles tuck their own arrow into a corner.
        button->setStyleSheet(QStringLiteral("QToolButton::menu-indicator { image: none; width: 0 }"));
    }
}

void flatten(QTabBar* tabs, const QString& name, int padding) {
    tabs->setAccessibleName(name);
    tabs->setDocumentMode(true);
    tabs->setExpanding(false);
    tabs->setDrawBase(false);
    tabs->setStyleSheet(
        QStringLiteral(
            "QTabBar::tab { padding: 5px %1px 3px; border: none; border-bottom: 2px solid transparent } "
            "QTabBar::tab:hover { border-color: palette(mid) } "
            "QTabBar::tab:selected { border-color: palette(highlight) }")
            .arg(padding));
}

QWidget* menuButton(const QString& text, const char* name, const std::function<void(QMenu*)>& fill) {
    auto* created = named(new QToolButton, name);
    auto* menu = new QMenu(created);
    labelMenuButton(created, text);
    created->setAutoRaise(true);
    created->setPopupMode(QToolButton::InstantPopup);
    created->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(menu);
    });
    return created;
}

void addSwitch(QMenu* menu, const QString& text, bool on, const std::function<void()>& toggle) {
    QAction* item = menu->addAction(text, menu, toggle);
    item->setCheckable(true);
    item->setChecked(on);
}

QAction* addChoice(QMenu* menu, const QString& text, bool chosen, const std::function<void()>& choose) {
    addSwitch(menu, text, chosen, choose);
    QAction* item = menu->actions().constLast();
    return (new QActionGroup(item))->addAction(item); // That gives it a radio button's look.
}

void rememberSizes(QSplitter* splitter) {
    const QString key = settingOf(*splitter);
    splitter->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [=] { QSettings().setValue(key, splitter->saveState()); });
}

bool hasRememberedSizes(const QSplitter& splitter) {
    return QSettings().contains(settingOf(splitter));
}

void paintFocus(QPainter& painter, const QWidget& widget, const QRect& part) {
    if (widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(theme::totalColour(), 0));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(
            (part.isNull() ? widget.visibleRegion().boundingRect() : part).adjusted(0, 0, -1, -1));
    }
}

} // namespace ctop::ui
