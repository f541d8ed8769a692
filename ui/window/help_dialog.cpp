#include "ui/window/help_dialog.h"

#include "ui/common/table.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace ctop::ui {

HelpDialog::HelpDialog(QWidget* window) : QDialog(window) {
    setWindowTitle(tr("Keys"));
    std::vector<TableRow> rows;
    const auto add = [&](const QString& place, const QString& keys, const QString& effect) {
        const auto native = QKeySequence::listFromString(keys);
        QStringList names;
        std::ranges::transform(native, std::back_inserter(names), [](const QKeySequence& each) {
            return each.toString(QKeySequence::NativeText);
        });
        rows.push_back(
            {std::ssize(rows), {{place, {}, {}, theme::mutedText()}, {names.join(u"   ")}, {effect}}});
    };
    using namespace Qt::StringLiterals;
    add(tr("Plots"), u"Left; Right"_s, tr("Pan"));
    add(tr("Plots"), u"+; -"_s, tr("Zoom in or out"));
    add(tr("Plots"), u"Ctrl+Left; Ctrl+Right"_s, tr("Start a selection, or move it"));
    add(tr("Plots"), u"Shift+Left; Shift+Right"_s, tr("Shorten or lengthen the selection"));
    add(tr("Plots"), u"Esc"_s, tr("Clear the selection"));
    add(tr("Lanes"), u"Up; Down; Return"_s, tr("Choose a lane, and inspect the middle of the selection"));
    add(tr("Pages"), u"Ctrl+1; Ctrl+9"_s, tr("Go to the first page, up to the ninth"));
    add(tr("Pages"), u"Ctrl+E"_s, tr("Give the page the whole window"));
    add(tr("Flame view"), u"Up; Down; Left; Right"_s, tr("Move from frame to frame"));
    add(tr("Flame view"), u"Return; Backspace; Esc"_s, tr("Zoom to the frame, to its caller, or to all"));
    add(tr("Flame view"), u"Ctrl+Return"_s, tr("Show the frame's source"));
    add(tr("Flame view"), u"Menu"_s, tr("Filter by the frame"));
    add(tr("Tables"), u"Alt+Down; Alt+Up"_s, tr("Sort by the next column, or the other way"));
    add(tr("Tables"), u"Return; Ctrl+C"_s, tr("Open or copy the row"));
    for (const QAction* action : window->findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
        if (!action->shortcut().isEmpty()) {
            add(tr("Anywhere"), action->shortcut().toString(), action->iconText());
        }
    }
    auto* table = named(new Table({{tr("Where"), 14}, {tr("Keys"), 32}, {tr("Effect")}}), "keys");
    table->setRows(std::move(rows));
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(down({{table, 1}, close}, 12));
    resize(860, 620);
}

} // namespace ctop::ui
