#include "ui/stacks/function_menu.h"

#include "engine/symbols/demangle.h"
#include "ui/common/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace ctop::ui {

QString FunctionMenu::describe(const StackFilter& filter) {
    constexpr int longest = 32;
    QString name =
        toQt(filter.kind == StackFilter::Kind::CollapseModule ? filter.name.substr(filter.name.rfind('/') + 1)
                                                              : shortName(filter.name));
    name = name.size() > longest ? u'…' + name.right(longest - 1) : name;
    return std::array{tr("Focus on %1").arg(name),         tr("Hide %1").arg(name),
                      tr("Drop stacks with %1").arg(name), tr("Collapse recursion"),
                      tr("Collapse %1").arg(name),         tr("Only my code")}
        .at(row(filter.kind));
}

QMenu* FunctionMenu::create(Profile& profile, const Session& session, FunctionId function, QWidget* parent) {
    auto* menu = named(new QMenu(parent), "functionMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (!isRealFunction(function)) {
        return menu;
    }
    for (const auto& [text, page] : {std::pair{tr("Show source and assembly"), Page::Source},
                                     {tr("Show callers and callees"), Page::Functions}}) {
        menu->addAction(text, &profile,
                        [&profile, function, wanted = page] { profile.showFunction(function, wanted); });
    }
    menu->addSeparator();
    const Function& chosen = session.functions[function];
    using Kind = StackFilter::Kind;
    for (const StackFilter& filter : {StackFilter{Kind::Focus, chosen.name},
                                      {Kind::Hide, chosen.name},
                                      {Kind::Drop, chosen.name},
                                      {Kind::CollapseModule, session.modules[chosen.module].path}}) {
        menu->addAction(withoutMnemonics(describe(filter)), &profile,
                        [&profile, filter] { profile.setFilter(filter, true); });
    }
    menu->addSeparator();
    menu->addAction(tr("Copy name"), menu, [name = toQt(chosen.name + chosen.parameters)] {
        QGuiApplication::clipboard()->setText(name);
    });
    return menu;
}

} // namespace ctop::ui
