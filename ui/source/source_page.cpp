#include "ui/source/source_page.h"

#include "engine/symbols/demangle.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace ctop::ui {
namespace {

constexpr QLatin1String mappingsKey("sourceFolders");

std::string toPath(const QString& text) {
    return QFile::encodeName(text).toStdString();
}

void scrollToSelection(Table* table) {
    if (table->selectedKey()) {
        table->scrollTo(table->currentIndex(), QAbstractItemView::PositionAtCenter);
    }
}

} // namespace

struct SourcePage::SharedLister {
    std::mutex mutex;
    Lister lister;
};

SourcePage::SourcePage(Profile& profile, const Document& document, QWidget* parent)
    : QWidget(parent), profile_(profile), document_(document), title_(named(theme::caption(), "sourceTitle")),
      locate_(button(tr("Locate the file…"), "locateSource", this, [this] { askWhereTheFileIs(); })),
      lines_(named(
          new Table(
              {{tr("Self"), 6, true}, {tr("Total"), 6, true}, {tr("Line"), 4, true}, {tr("Source"), 130}}),
          "sourceLines")),
      instructions_(named(
          new Table(
              {{tr("Self"), 6, true}, {tr("Total"), 6, true}, {tr("At"), 6, true}, {tr("Instruction"), 60}}),
          "instructions")),
      lister_(std::make_shared<SharedLister>()) {
    auto* sides = new QSplitter;
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setPointSizeF(font().pointSizeF() * 0.95);
    for (Table* table : {lines_, instructions_}) {
        table->setFrameShape(QFrame::NoFrame);
        table->setSelectionMode(QAbstractItemView::ExtendedSelection);
        table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        table->setCodeFont(3, code);
        sides->addWidget(table);
    }
    lines_->setAccessibleName(tr("Source lines"));
    instructions_->setAccessibleName(tr("Instructions"));
    sides->setSizes({600, 400});
    rememberSizes(named(sides, "sourceAndAssembly"));
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    locate_->hide();
    QBoxLayout* header = across({{title_, 1}, locate_});
    header->setContentsMargins(8, 0, 6, 3);
    setLayout(down({header, {sides, 1}}));
    layout()->setSpacing(0);
    const QStringList saved = QSettings().value(mappingsKey).toStringList();
    for (qsizetype index = 0; index + 1 < saved.size(); index += 2) {
        mappings_.push_back({toPath(saved[index]), toPath(saved[index + 1])});
    }
    connect(&profile, &Profile::detailsChanged, this, &SourcePage::showResult);
    connect(lines_, &Table::selectedByUser, this, &SourcePage::markInstructions);
    connect(instructions_, &Table::selectedByUser, this, &SourcePage::markLine);
}

QWidget* SourcePage::createTools() {
    return menuButton(tr("Display"), "sourceDisplay", [this](QMenu* menu) {
        addChoice(menu, tr("The hottest function of my code"), !profile_.request().function,
                  [this] { profile_.change([](StackRequest& request) { request.function.reset(); }); });
        menu->addSeparator();
        for (const auto& [text, source, code] : {std::tuple{tr("Source and assembly"), true, true},
                                                 {tr("Source only"), true, false},
                                                 {tr("Assembly only"), false, true}}) {
            addChoice(menu, text, lines_->isVisible() == source && instructions_->isVisible() == code,
                      [this, shown = std::pair(source, code)] {
                          lines_->setVisible(shown.first);
                          instructions_->setVisible(shown.second);
                      });
        }
        menu->addSeparator();
        menu->addAction(tr("Locate this source file…"), this, &SourcePage::askWhereTheFileIs)
            ->setEnabled(listing_ && !listing_->path.empty());
        for (const FolderMapping& mapping : mappings_) {
            menu->addAction(
                withoutMnemonics(tr("Forget that %1 is at %2").arg(toQt(mapping.from), toQt(mapping.to))),
                this, [this, mapping] {
                    std::vector<FolderMapping> kept = mappings_;
                    std::erase(kept, mapping);
                    setMappings(kept);
                });
        }
    });
}

void SourcePage::askWhereTheFileIs() {
    if (!result_ || !result_->lines || result_->lines->file == FileId::Unknown) {
        return;
    }
    const std::string recorded = result_->session->files[result_->lines->file].path;
    askForFile(this, tr("Where is %1?").arg(QFileInfo(toQt(recorded)).fileName()), {}, {},
               [this, recorded](const QString& path) {
                   std::vector<FolderMapping> mappings{mappingBetween(recorded, toPath(path))};
                   std::ranges::copy_if(mappings_, std::back_inserter(mappings),
                                        [from = mappings.front().from](const FolderMapping& each) {
                                            return each.from != from;
                                        });
                   setMappings(mappings);
               });
}

void SourcePage::setMappings(std::vector<FolderMapping> mappings) {
    mappings_ = std::move(mappings);
    QStringList saved;
    for (const auto& [from, to] : mappings_) {
        saved << QFile::decodeName(from.c_str()) << QFile::decodeName(to.c_str());
    }
    QSettings().setValue(mappingsKey, saved);
    listedFor_.reset();
    showResult();
}

void SourcePage::showResult() {
    const auto& result = profile_.details();
    if (!result || result->request.page != Page::Source || !result->lines) {
        // Files may change while the page is out of sight, so it is listed anew each time.
        listingJobs_.cancel();
        listedFor_.reset();
        listing_.reset();
        result_ = nullptr;
        showListing(false);
        return;
    }
    result_ = result;
    const LineCosts& costs = *result->lines;
    const bool same = listedFor_ && listedFor_->function == costs.function &&
                      listedFor_->host == costs.host && listedFor_->file == costs.file &&
                      findingsListed_ == result->session->findings.size();
    const bool outgrown = listing_ && !listing_->lines.empty() && !costs.lines.empty() && listedFor_ &&
                          costs.lines.size() != listedFor_->lines.size() &&
                          (costs.lines.begin()->first < listing_->firstLine ||
                           costs.lines.rbegin()->first >= listing_->firstLine + listing_->lines.size());
    if (!same || outgrown) {
        requestListing();
    }
    showListing(false);
}

void SourcePage::requestListing() {
    listedFor_ = result_->lines;
    findingsListed_ = result_->session->findings.size();
    listing_.reset();
    listingJobs_.cancel();
    listingJobs_.run(
        [result = result_, shared = lister_, places = document_.places(),
         mappings = mappings_](const std::stop_token& stop) {
            const std::scoped_lock lock(shared->mutex);
            return stop.stop_requested()
                       ? Listing()
                       : shared->lister.list(*result->session, *result->lines, places, mappings);
        },
        [this](Listing listing) {
            listing_ = std::move(listing);
            showListing(true);
        });
}

void SourcePage::showListing(bool isNew) {
    locate_->setVisible(listing_ && listing_->lines.empty() && !listing_->path.empty());
    if (!listing_) {
        title_->clear();
        for (Table* table : {lines_, instructions_}) {
            table->setRows({});
            table->setEmptyText(result_           ? tr("Reading…")
                                : table == lines_ ? tr("No function has a cost here.")
                                                  : QString());
        }
        return;
    }
    const Session& session = *result_->session;
    const LineCosts& costs = *result_->lines;
    const auto nameOf = [&](FunctionId function) {
        return toQt(shortName(session.functions[function].name));
    };
    QStringList parts{costs.host == costs.function
                          ? nameOf(costs.function)
                          : tr("%1, inlined into %2").arg(nameOf(costs.function), nameOf(costs.host)),
                      listing_->lines.empty() ? QString() : translated(listing_->sourceNote),
                      toQt(listing_->path)};
    parts.removeAll(QString());
    title_->setText(parts.join(tr(" · ")));
    lines_->setEmptyText(translated(listing_->sourceNote));
    instructions_->setEmptyText(translated(listing_->codeNote));
    showLines(costs);
    showInstructions(costs);
    if (std::exchange(hadLines_, !listing_->lines.empty()) != !listing_->lines.empty()) {
        findChild<QSplitter*>()->setSizes(hadLines_ ? QList{600, 400} : QList{250, 750});
    }
    if (isNew) {
        const auto heaviest = [](const auto& spots) {
            return std::ranges::max_element(spots, {}, [](const auto& entry) { return entry.second.total; })
                ->first;
        };
        lines_->selectKeys({costs.lines.empty() ? 0 : qint64{heaviest(costs.lines)}});
        scrollToSelection(lines_);
        markInstructions();
    }
}

void SourcePage::showLines(const LineCosts& costs) {
    constexpr int longestLine = 500;
    lines_->setLazyRows(
        listing_->lines.size(),
        [first = listing_->firstLine](std::size_t index) {
            return qint64{first} + static_cast<qint64>(index);
        },
        [this, &costs](std::size_t index) -> std::vector<Cell> {
            const auto number = static_cast<std::uint32_t>(listing_->firstLine + index);
            const SelfAndTotal cost = costs.lines.contains(number) ? costs.lines.at(number) : SelfAndTotal();
            return {shareCell(cost.self, result_->wholes[0], result_->unit),
                    shareCell(cost.total, result_->wholes[0], result_->unit),
                    {.text = QString::number(number), .colour = theme::mutedText()},
                    {toQt(listing_->lines[index]).left(longestLine).replace(u'\t', QStringLiteral("    "))}};
        });
}

void SourcePage::showInstructions(const LineCosts& costs) {
    instructions_->setLazyRows(
        listing_->instructions.size(), [](std::size_t index) { return static_cast<qint64>(index); },
        [this, &costs](std::size_t index) -> std::vector<Cell> {
            const Instruction& each = listing_->instructions[index];
            const SelfAndTotal cost = Listing::costOf(each, costs);
            const QString text = toQt(each.text);
            const bool foreign = costs.host != costs.function && each.line == 0;
            return {shareCell(cost.self, result_->wholes[0], result_->unit),
                    shareCell(cost.total, result_->wholes[0], result_->unit),
                    {.text = QString::number(each.address, 16), .colour = theme::mutedText()},
                    {.text = text,
                     .tooltip = each.inlined.empty()
                                    ? text
                                    : tr("%1\nInlined from %2").arg(text, toQt(shortName(each.inlined))),
                     .colour = foreign ? theme::mutedText() : QColor(),
                     .slanted = !each.inlined.empty()}};
        });
}

/// Of the chosen lines' instructions, the one with most cost comes into sight.
void SourcePage::markInstructions() {
    if (!listing_) {
        return;
    }
    const std::set<qint64> chosen = lines_->selectedKeys();
    std::set<qint64> keys;
    std::optional<std::pair<std::uint64_t, qint64>> best;
    for (qint64 index = 0; index < std::ssize(listing_->instructions); ++index) {
        const Instruction& each = listing_->instructions[static_cast<std::size_t>(index)];
        const bool marked = chosen.contains(each.line);
        if (marked) {
            keys.insert(index);
        }
        if (marked || listing_->lines.empty()) {
            best = std::max(best,
                            std::optional(std::pair(Listing::costOf(each, *result_->lines).total, -index)));
        }
    }
    instructions_->selectKeys(keys);
    if (best) {
        instructions_->scrollTo(instructions_->model()->index(static_cast<int>(-best->second), 0),
                                QAbstractItemView::PositionAtCenter);
    }
}

void SourcePage::markLine() {
    std::set<qint64> numbers;
    for (const qint64 index : listing_ ? instructions_->selectedKeys() : std::set<qint64>()) {
        numbers.insert(listing_->instructions.at(static_cast<std::size_t>(index)).line);
    }
    lines_->selectKeys(numbers);
    scrollToSelection(lines_);
}

} // namespace ctop::ui
