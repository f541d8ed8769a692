#include "ui/stacks/functions_page.h"

#include "engine/symbols/demangle.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace ctop::ui {

FunctionsPage::FunctionsPage(Profile& profile, QWidget* parent)
    : QSplitter(parent), profile_(profile), functions_(named(new CostList(profile), "functions")),
      callers_(named(new CostList(profile), "callers")), callees_(named(new CostList(profile), "callees")),
      calls_(new QSplitter(Qt::Vertical)) {
    functions_->setAccessibleName(tr("Functions"));
    functions_->setEmptyText(tr("No functions here."));
    callers_->setAccessibleName(tr("Callers"));
    callees_->setAccessibleName(tr("Callees"));
    callers_->setEmptyText(tr("No callers."));
    callees_->setEmptyText(tr("It calls nothing that has a cost."));
    calls_->addWidget(callers_);
    calls_->addWidget(callees_);
    addWidget(functions_);
    addWidget(calls_);
    setChildrenCollapsible(false);
    setSizes({640, 360});
    rememberSizes(named(this, "functionsAndCalls"));
    connect(&profile, &Profile::detailsChanged, this, &FunctionsPage::showResult);
    const auto follow = [this](const CostList* list) {
        if (const auto key = list->selectedKey();
            key && list->selectedKeys().size() == 1 && !profile_.request().byFile) {
            profile_.showFunction(static_cast<FunctionId>(*key), Page::Functions);
        }
    };
    connect(functions_, &Table::selectedByUser, this, [=, this] { follow(functions_); });
    for (CostList* list : {callers_, callees_}) {
        list->setToolTip(tr("Double-click a function for its own callers and callees."));
        disconnect(list, &Table::keyActivated, nullptr, nullptr);
        connect(list, &Table::keyActivated, this, [=] { follow(list); });
    }
}

QWidget* FunctionsPage::createTools() {
    return menuButton(tr("Display"), "functionsDisplay", [this](QMenu* menu) {
        for (const bool byFile : {false, true}) {
            addChoice(
                menu, byFile ? tr("Source files") : tr("Functions"), profile_.request().byFile == byFile,
                [this, byFile] { profile_.change([&](StackRequest& request) { request.byFile = byFile; }); });
        }
    });
}

void FunctionsPage::showResult() {
    const auto& result = profile_.details();
    if (!result) {
        std::ranges::for_each(std::array{functions_, callers_, callees_},
                              [](CostList* list) { list->setRows({}); });
    }
    if (!result || result->request.page != Page::Functions) {
        return;
    }
    const Session& session = *result->session;
    calls_->setVisible(!result->request.byFile);
    if (result->request.byFile) {
        const auto pathOf = [&session](std::uint32_t file) {
            return file == 0 ? std::string_view() : session.files.at(file).path;
        };
        functions_->display(
            result, result->table, {{tr("File"), 26}, {tr("Folder")}}, {}, false,
            {[=](std::uint32_t file) { return pathOf(file).substr(pathOf(file).rfind('/') + 1); },
             [=](std::uint32_t file) {
                 const QFileInfo info(toQt(pathOf(file)));
                 return file == 0
                            ? std::vector<Cell>{{.text = tr("No lines known"), .colour = theme::mutedText()},
                                                {}}
                            : std::vector<Cell>{{info.fileName()},
                                                {.text = info.path(), .colour = theme::mutedText()}};
             }});
        return;
    }
    functions_->display(result, result->table, {{tr("Function")}, {tr("Module"), 11}}, {}, true);
    const QString name =
        result->function
            ? toQt(shortName(session.functions[*result->function].name)).section(QStringLiteral("::"), -1)
            : QString();
    callers_->display(result, result->callers, {{tr("Callers of %1").arg(name)}}, {false, false});
    callees_->display(result, result->callees, {{tr("Called by %1").arg(name)}}, {false, false});
    if (result->function && functions_->selectedKeys().size() <= 1 &&
        result->request.function == profile_.request().function) {
        const auto key = static_cast<qint64>(*result->function);
        const bool moved = functions_->selectedKey() != key;
        functions_->selectKeys({key});
        if (moved && result->request.function && functions_->selectedKey()) {
            functions_->scrollTo(functions_->currentIndex());
        }
    }
}

} // namespace ctop::ui
