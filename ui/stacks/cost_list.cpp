#include "ui/stacks/cost_list.h"

#include "engine/symbols/demangle.h"
#include "ui/common/theme.h"
#include "ui/stacks/flame_content.h"
#include "ui/stacks/function_menu.h"

#include <QtWidgets>

namespace ctop::ui {

CostView::CostView(Profile& profile, QWidget* parent) : Table({{}}, parent), profile_(profile) {
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ExtendedSelection);
    setSortedByOwner();
    connect(this, &Table::keyActivated, this, [this](qint64 key) {
        if (const FunctionId function = functionOf(key); isRealFunction(function)) {
            profile_.showFunction(function, Page::Source);
        }
    });
}

void CostView::contextMenuEvent(QContextMenuEvent* event) {
    if (const auto key = selectedKey()) {
        QMenu* menu = FunctionMenu::create(profile_, *result_->session, functionOf(*key), this);
        menu->addAction(tr("Copy rows"), QKeySequence::Copy, this, &Table::copySelectedRows);
        menu->popup(event->globalPos());
    }
}

void CostView::showHeadings(std::vector<Heading> others, Columns columns) {
    withSelf_ = columns.withSelf;
    costCount_ = columns.allCosts ? result_->costs.size() : 1;
    std::vector<Heading> costs;
    const auto add = [&](const QString& part, const NamedCost& cost) {
        costs.push_back({costCount_ == 1 ? part : tr("%1\n%2").arg(part, toQt(cost.name)),
                         costCount_ == 1 ? 7 : 10, true});
    };
    for (const NamedCost& cost : std::span(result_->costs).first(costCount_)) {
        if (withSelf_) {
            add(tr("Self"), cost);
        }
        add(withSelf_ ? tr("Total") : tr("Cost"), cost);
    }
    others.front().leastWidth = others.front().width == 0 ? 26 : 0;
    others.insert(others.begin() + 1, costs.begin(), costs.end());
    setHeadings(std::move(others));
}

std::optional<std::pair<std::size_t, bool>> CostView::sortedCost() const {
    const auto section = static_cast<std::size_t>(header()->sortIndicatorSection() - 1);
    const std::size_t column = section / (withSelf_ ? 2 : 1);
    return column < costCount_ ? std::optional(std::pair(column, withSelf_ && section % 2 == 0))
                               : std::nullopt;
}

Cell CostView::costCell(std::uint64_t amount, std::size_t column) const {
    return shareCell(amount, result_->wholes[column], unitOf(*result_->session, result_->costs[column].cost));
}

Cell CostView::functionCell(FunctionId function, const PseudoNames& names) const {
    const Session& session = *result_->session;
    return {.text = toQt(shortName(nameOf(session, names, function))),
            .tooltip = FlameContent::describe(session, names, function).join(u'\n'),
            .swatch = theme::frameColour(isRealFunction(function)
                                             ? session.modules[session.functions[function].module].kind
                                             : CodeKind::Marker,
                                         6)};
}

CostList::CostList(Profile& profile, QWidget* parent) : CostView(profile, parent) {
    header()->setSortIndicator(1, Qt::DescendingOrder);
    connect(header(), &QHeaderView::sortIndicatorChanged, this, &CostList::fill);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (value > 0 && value == verticalScrollBar()->maximum() && wanted_ < all_.size()) {
            wanted_ *= 2;
            fill();
        }
    });
    connect(&profile, &Profile::wasReset, this, [this] { wanted_ = firstRows; });
}

FunctionId CostList::functionOf(qint64 key) const {
    return subject_.nameOf ? rootFunction : static_cast<FunctionId>(key);
}

void CostList::display(std::shared_ptr<const SelectionResult> result, const CostTable& table,
                       std::vector<Heading> headings, Columns columns, bool searched, Subject subject) {
    result_ = std::move(result);
    subject_ = std::move(subject);
    all_.clear();
    for (const CostRow& each : table) {
        if (!searched || !result_->isSearching() || result_->isMatch(FunctionId{each.key})) {
            all_.push_back(&each);
        }
    }
    showHeadings(std::move(headings), columns);
    fill();
}

void CostList::fill() {
    if (!result_) {
        return;
    }
    const Session& session = *result_->session;
    const bool ascending = header()->sortIndicatorOrder() == Qt::AscendingOrder;
    const auto cost = sortedCost();
    const auto textOf = [&](std::uint32_t key) {
        const FunctionId function{key};
        const bool byModule = header()->sortIndicatorSection() > 0 && isRealFunction(function);
        return subject_.nameOf ? subject_.nameOf(key)
               : byModule      ? session.modules[session.functions[function].module].fileName()
                               : nameOf(session, {}, function);
    };
    const std::size_t count = std::min(wanted_, all_.size());
    std::ranges::partial_sort(all_, all_.begin() + static_cast<std::ptrdiff_t>(count),
                              [&](const CostRow* left, const CostRow* right) {
                                  const CostRow& one = ascending ? *left : *right;
                                  const CostRow& other = ascending ? *right : *left;
                                  const auto amountOf = [&](const CostRow& each) {
                                      return (cost->second ? each.selfs : each.totals)[cost->first];
                                  };
                                  const auto order = cost ? amountOf(one) <=> amountOf(other)
                                                          : textOf(one.key) <=> textOf(other.key);
                                  return std::is_eq(order) ? left < right : std::is_lt(order);
                              });
    std::vector<TableRow> rows;
    for (const CostRow* each : std::span(all_).first(count)) {
        const FunctionId function{each->key};
        std::vector<Cell> cells =
            subject_.cellsOf ? subject_.cellsOf(each->key) : std::vector{functionCell(function), {}};
        if (!subject_.cellsOf && isRealFunction(function)) {
            cells[1] = {.text = toQt(session.modules[session.functions[function].module].fileName()),
                        .colour = theme::mutedText()};
        }
        for (std::size_t column = costCount_; column-- > 0;) {
            cells.insert(cells.begin() + 1, costCell(each->totals[column], column));
            if (withSelf_) {
                cells.insert(cells.begin() + 1, costCell(each->selfs[column], column));
            }
        }
        rows.push_back({each->key, std::move(cells)});
    }
    setRows(std::move(rows));
}

} // namespace ctop::ui
