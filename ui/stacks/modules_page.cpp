#include "ui/stacks/modules_page.h"

#include "ui/common/language.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace ctop::ui {

ModulesPage::ModulesPage(Profile& profile, Document& document, QWidget* parent)
    : QWidget(parent), profile_(profile), document_(document), list_(named(new CostList(profile), "modules")),
      details_(named(theme::caption(), "moduleDetails")) {
    list_->setAccessibleName(tr("Modules"));
    list_->setEmptyText(tr("No stacks here."));
    details_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    details_->setContentsMargins(8, 4, 8, 6);
    setLayout(down({{list_, 1}, details_}));
    layout()->setSpacing(0);
    connect(&profile, &Profile::detailsChanged, this, &ModulesPage::showResult);
    connect(list_, &Table::selectedByUser, this, &ModulesPage::showDetails);
}

QWidget* ModulesPage::createTools() {
    return menuButton(tr("Supply files"), "supplyFiles", [this](QMenu* menu) {
        const auto add = [this](std::vector<std::string> SearchPlaces::*list) {
            return [this, list](const QString& path) {
                SearchPlaces places;
                (places.*list).push_back(QFile::encodeName(path).toStdString());
                document_.improveNames(places);
            };
        };
        menu->addAction(tr("A program or debug file…"), this, [=, this] {
            askForFile(this, tr("Choose a program or debug file"), {}, {}, add(&SearchPlaces::folders));
        });
        menu->addAction(tr("A folder to search…"), this, [=, this] {
            askForFolder(this, tr("Choose a folder to search"), add(&SearchPlaces::folders));
        });
        menu->addAction(tr("A sysroot…"), this, [=, this] {
            askForFolder(this, tr("Choose a copy of the target's file system"), add(&SearchPlaces::roots));
        });
        menu->addSeparator();
        menu->addAction(tr("Look again, with debuginfod if it is set up"), this,
                        [this] { document_.improveNames({}); });
        if (document_.state() != Document::State::Done) {
            menu->addSeparator();
            menu->addAction(tr("They are read once the recording has stopped"))->setEnabled(false);
        }
    });
}

std::vector<Cell> ModulesPage::cellsOf(std::uint32_t module) const {
    const Module& shown = session_->modules.at(module);
    const Cell name{
        .text = toQt(shown.fileName()), .tooltip = toQt(shown.path), .swatch = theme::moduleColour(module)};
    const auto& found = findings_[module];
    if (!found) {
        return {name,
                {},
                {},
                {},
                {.text = shown.kind == CodeKind::Marker ? QString()
                                                        : tr("Not recorded. Choose Supply files to look."),
                 .colour = theme::mutedText()}};
    }
    const bool hasFile = shown.kind <= CodeKind::Library;
    const auto state = [](bool good, const QString& text) {
        return Cell{.text = text, .colour = good ? QColor() : theme::toneColour(theme::Tone::Warning)};
    };
    return {name,
            state(found->symbols == SymbolsFound::All,
                  std::array{tr("none"), tr("exports"), tr("all")}.at(row(found->symbols))),
            hasFile ? state(found->unwindTables, found->unwindTables ? tr("yes") : tr("no")) : Cell(),
            hasFile ? state(found->lines, found->lines ? tr("yes") : tr("no")) : Cell(),
            {translated(found->advice.empty() ? found->remedy : found->advice)}};
}

void ModulesPage::showResult() {
    const auto& result = profile_.details();
    if (!result) {
        list_->setRows({});
    } else if (result->request.page == Page::Modules) {
        session_ = result->session;
        findings_ = findingsOf(*session_);
        list_->display(
            result, result->table,
            {{tr("Module"), 21}, {tr("Names"), 7}, {tr("Unwind"), 7}, {tr("Lines"), 5}, {tr("Remedy")}},
            {true, false}, false,
            {[this](std::uint32_t module) { return session_->modules.at(module).fileName(); },
             [this](std::uint32_t module) { return cellsOf(module); }});
    }
    showDetails();
}

void ModulesPage::showDetails() {
    const auto key = list_->selectedKey();
    details_->setVisible(key.has_value());
    if (!key) {
        return;
    }
    const Module& module = session_->modules.at(static_cast<std::size_t>(*key));
    const ModuleFindings found = findings_[static_cast<std::size_t>(*key)].value_or(ModuleFindings());
    QStringList lines{module.buildId.empty()
                          ? toQt(module.path)
                          : tr("%1, build %2").arg(toQt(module.path), toQt(module.buildId)),
                      found.debugFile.empty() ? QString() : tr("Debug file: %1").arg(toQt(found.debugFile)),
                      translated(found.advice), translated(found.remedy)};
    lines.removeAll(QString());
    details_->setText(lines.join(u'\n'));
}

} // namespace ctop::ui
