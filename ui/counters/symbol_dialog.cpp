#include "ui/counters/symbol_dialog.h"

#include "ui/common/format.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QDialogButtonBox>

namespace ctop::ui {

SymbolDialog::SymbolDialog(const HostPointer& host, const Target& target, bool functions, QWidget* parent)
    : QDialog(parent), search_(searchField(tr("Search"), "symbolSearch")),
      table_(named(new Table({{tr("Name")}, {tr("Bytes"), 7, true}, {tr("File"), 22}}), "symbols")) {
    setWindowTitle(functions ? tr("Choose a function") : tr("Choose a variable"));
    setLayout(down({search_, {table_, 1}, okAndCancel(this)}, 14));
    resize(640, 460);
    connect(table_, &Table::keyActivated, this, &SymbolDialog::accept);
    connect(search_, &QLineEdit::textChanged, this, &SymbolDialog::showRows);

    table_->setEmptyText(tr("Reading the target's symbols…"));
    loading_.run(
        [=](const std::stop_token& stop) {
            auto all = std::make_shared<std::vector<TargetSymbol>>();
            return visitTargetSymbols(*host->kernel(), target, "",
                                      [&](const std::vector<TargetSymbol>& symbols) {
                                          const auto first = std::ssize(*all);
                                          std::ranges::copy_if(symbols, std::back_inserter(*all),
                                                               [&](const TargetSymbol& each) {
                                                                   return each.isFunction == functions;
                                                               });
                                          std::ranges::sort(all->begin() + first, all->end(), {},
                                                            [](const TargetSymbol& each) {
                                                                return std::pair(each.name.starts_with('_'),
                                                                                 std::string_view(each.name));
                                                            });
                                          return !stop.stop_requested();
                                      })
                .map([&] { return all; });
        },
        [this](const Result<std::shared_ptr<std::vector<TargetSymbol>>>& symbols) {
            table_->setEmptyText(
                symbols ? tr("No symbol matches. The program may be stripped.")
                        : tr("There are no symbols: %1").arg(translated(symbols.error().message)));
            symbols_ = symbols.value_or(nullptr);
            showRows();
        });
}

void SymbolDialog::showRows() {
    if (!symbols_) {
        return;
    }
    searching_.cancel();
    searching_.run(
        [symbols = symbols_, wanted = search_->text().trimmed().toStdString(),
         muted = theme::mutedText()](const std::stop_token&) {
            constexpr std::size_t mostRows = 5000;
            std::vector<TableRow> rows;
            for (std::size_t index = 0; index < symbols->size() && rows.size() < mostRows; ++index) {
                if (const TargetSymbol& symbol = (*symbols)[index];
                    ::strcasestr(symbol.name.c_str(), wanted.c_str()) != nullptr) {
                    rows.push_back({static_cast<qint64>(index),
                                    {{toQt(symbol.name), {}, toQt(symbol.mangled)},
                                     {Format::exact(symbol.size)},
                                     {toQt(symbol.file).section(u'/', -1), {}, toQt(symbol.file), muted}}});
                }
            }
            return rows;
        },
        [this](std::vector<TableRow> rows) {
            const std::set<qint64> first = rows.empty() ? std::set<qint64>() : std::set{rows.front().key};
            table_->setRows(std::move(rows));
            table_->selectKeys(first);
        });
}

void SymbolDialog::accept() {
    if (const auto key = table_->selectedKey()) {
        const TargetSymbol& symbol = symbols_->at(static_cast<std::size_t>(*key));
        const bool overloaded = std::ranges::any_of(*symbols_, [&](const TargetSymbol& other) {
            return other.name == symbol.name && other.file == symbol.file && other.address != symbol.address;
        });
        const bool plain = !overloaded && symbol.name.find_first_of("/,{} ") == std::string::npos;
        emit chosen(toQt(plain ? symbol.name : symbol.mangled),
                    symbol.file == symbols_->front().file ? QString() : toQt(symbol.file));
        QDialog::accept();
    }
}

} // namespace ctop::ui
