#include "ui/counters/catalogue_browser.h"

#include "engine/events/pfm.h"
#include "ui/common/format.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>

namespace ctop::ui {

CatalogueBrowser::CatalogueBrowser(AccessControl& access, std::optional<RemoteHost> remote)
    : access_(access), remote_(std::move(remote)),
      search_(searchField(tr("Search events, or type a spec"), "eventSearch")),
      model_(named(new QComboBox, "cpuModel")), category_(named(new QComboBox, "eventClass")),
      table_(named(new Table({{tr("Event")}, {tr("Class"), 11}}), "catalogue")),
      description_(named(theme::caption(), "eventDescription")) {
    model_->addItem(remote_ ? remote_->destination() : tr("This machine"));
    for (const pfm::Table& table : pfm::tables()) {
        if (table.ofCores) {
            model_->addItem(toQt(table.description), toQt(table.name));
        }
    }
    for (QComboBox* box : {model_, category_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    model_->setToolTip(tr("Browse another CPU model's events, to prepare a config for another machine"));
    description_->setAlignment(Qt::AlignTop);
    description_->setFixedHeight(4 * fontMetrics().lineSpacing() + 4);
    QPushButton* add = button(tr("Add"), "addEvent", this, [this] { chooseSelected(); });
    QBoxLayout* footer = across({{description_, 1}, add});
    footer->setAlignment(add, Qt::AlignTop);
    setLayout(down(
        {theme::heading(tr("Events")), search_, across({{model_, 1}, {category_, 1}}), {table_, 1}, footer}));
    setFocusProxy(search_);

    connect(search_, &QLineEdit::textChanged, this, &CatalogueBrowser::showRows);
    connect(search_, &QLineEdit::returnPressed, this, &CatalogueBrowser::chooseSelected);
    connect(category_, &QComboBox::activated, this, &CatalogueBrowser::showRows);
    connect(model_, &QComboBox::activated, this, &CatalogueBrowser::load);
    connect(table_, &Table::selectedByUser, this, &CatalogueBrowser::describeSelected);
    connect(table_, &Table::keyActivated, this, &CatalogueBrowser::chooseSelected);
    connect(&access, &AccessControl::hostChanged, this, &CatalogueBrowser::load);
    load();
}

void CatalogueBrowser::load() {
    table_->setEmptyText(tr("Asking the kernel what it can count…"));
    jobs_.cancel();
    jobs_.run(
        [host = access_.host(), remote = remote_, table = model_->currentData().toString().toStdString()](
            const std::stop_token& stop) -> Result<std::vector<CatalogueEntry>> {
            return !table.empty() ? modelEvents(table) : remote ? remote->catalogue(stop) : host->catalogue();
        },
        [this](const Result<std::vector<CatalogueEntry>>& entries) {
            if (!entries) {
                table_->setRows({});
                table_->setEmptyText(translated(entries.error().message));
                return;
            }
            entries_ = *entries;
            std::stable_partition(entries_.begin(), entries_.end(),
                                  [](const CatalogueEntry& entry) { return entry.unavailable.empty(); });
            category_->clear();
            category_->addItem(tr("All classes"));
            for (const CatalogueEntry& entry : entries_) {
                if (category_->findData(toQt(entry.category)) < 0) {
                    category_->addItem(translated(entry.category), toQt(entry.category));
                }
            }
            table_->setEmptyText(tr("No event matches. Add takes what you typed as a spec."));
            showRows();
        });
}

void CatalogueBrowser::showRows() {
    const std::string pattern = search_->text().toStdString();
    const std::string category = category_->currentData().toString().toStdString();
    std::vector<TableRow> rows;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const CatalogueEntry& entry = entries_[index];
        if ((category.empty() || entry.category == category) && matches(entry, pattern)) {
            const QColor colour =
                entry.unavailable.empty() ? QColor() : theme::withAlpha(theme::mutedText(), 170);
            const QString tooltip =
                translated(entry.unavailable.empty() ? entry.description : entry.unavailable);
            rows.push_back({static_cast<qint64>(index),
                            {{toQt(entry.spec), {}, tooltip, colour},
                             {translated(entry.category), {}, tooltip, theme::mutedText()}}});
        }
    }
    // The very name first, then names that start so, then names that hold it, then the rest.
    const QString typed = search_->text().trimmed();
    std::ranges::stable_sort(rows, {}, [&](const TableRow& each) {
        const QString& name = each.cells.front().text;
        const qsizetype place = name.indexOf(typed, 0, Qt::CaseInsensitive);
        return place < 0 ? 3 : place > 0 ? 2 : name.size() > typed.size() ? 1 : 0;
    });
    table_->setRows(std::move(rows));
    if (!table_->rows().empty()) {
        table_->selectKeys({table_->rows().front().key});
        table_->scrollTo(table_->currentIndex());
    }
    describeSelected();
}

void CatalogueBrowser::describeSelected() {
    const auto key = table_->selectedKey();
    const CatalogueEntry entry = key ? entries_.at(static_cast<std::size_t>(*key)) : CatalogueEntry();
    description_->setText(entry.unavailable.empty()
                              ? translated(entry.description)
                              : tr("Not available here. %1\n%2")
                                    .arg(translated(entry.unavailable), translated(entry.description)));
    description_->setToolTip(Format::tooltip(description_->text()));
}

void CatalogueBrowser::chooseSelected() {
    const auto key = table_->selectedKey();
    if (const QString spec =
            key ? toQt(entries_.at(static_cast<std::size_t>(*key)).spec) : search_->text().trimmed();
        !spec.isEmpty()) {
        emit chosen(spec);
    }
}

} // namespace ctop::ui
