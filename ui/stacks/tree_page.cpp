#include "ui/stacks/tree_page.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/stacks/flame_tools.h"

#include <QtWidgets>

namespace ctop::ui {

TreePage::TreePage(Profile& profile, QWidget* parent) : CostView(profile, parent) {
    setAccessibleName(tr("Call tree"));
    setEmptyText(tr("No stacks here."));
    header()->setSortIndicator(2, Qt::DescendingOrder);
    connect(header(), &QHeaderView::sortIndicatorChanged, this, &TreePage::fill);
    connect(&profile, &Profile::detailsChanged, this, &TreePage::showResult);
    connect(&profile, &Profile::wasReset, this, [this] { folded_.clear(); });
    connect(this, &Table::foldToggled, this, &TreePage::setUnfolded);
    connect(this, &Table::selectedByUser, this,
            [this] { profile_.chooseFunction(functionOf(selectedKey().value_or(0))); });
}

QWidget* TreePage::createTools() {
    return menuButton(tr("Display"), "treeDisplay", [this](QMenu* menu) {
        for (const bool inverted : {false, true}) {
            addChoice(menu,
                      inverted ? tr("Bottom-up: hottest functions, then their callers")
                               : tr("Top-down: callers first"),
                      profile_.request().treeInverted == inverted, [this, inverted] {
                          profile_.change([&](StackRequest& request) { request.treeInverted = inverted; });
                      });
        }
        menu->addSeparator();
        FlameTools::addGroupings(menu, profile_);
    });
}

void TreePage::showResult() {
    if (const auto& result = profile_.details(); !result) {
        result_.reset();
        setRows({});
    } else if (result->request.page == Page::Tree) {
        const bool withSelf = !result->request.treeInverted;
        const bool turned = withSelf != withSelf_;
        result_ = result;
        showHeadings({{withSelf ? tr("Function") : tr("Function, then its callers")}}, {withSelf});
        if (turned) {
            header()->setSortIndicator(withSelf ? 2 : 1, Qt::DescendingOrder);
        }
        fill();
    }
}

FunctionId TreePage::functionOf(qint64 key) const {
    return nodes_.contains(key) ? result_->tree().nodes[nodes_.at(key)].function : rootFunction;
}

std::vector<std::size_t> TreePage::sortedChildren(std::size_t node) const {
    const CallTree& tree = result_->tree();
    std::vector<std::size_t> children(tree.nodes[node].childCount);
    std::iota(children.begin(), children.end(), tree.nodes[node].firstChild);
    if (const auto cost = sortedCost()) {
        const Amounts& amounts = (cost->second ? tree.selfs : tree.totals)[cost->first];
        std::ranges::stable_sort(children, {}, [&](std::size_t child) { return amounts[child]; });
    }
    if (header()->sortIndicatorOrder() == Qt::DescendingOrder) {
        std::ranges::reverse(children);
    }
    return children;
}

/// By node: whether a match of some weight lies below it.
std::vector<bool> TreePage::leadsToMatch() const {
    const std::vector<CallTree::Node>& nodes = result_->tree().nodes;
    std::vector<bool> leads(nodes.size());
    for (std::size_t node = nodes.size() - 1; node > 0 && result_->isSearching(); --node) {
        if (leads[node] ||
            (result_->isMatch(nodes[node].function) && nodes[node].total > result_->matchedCost / 50)) {
            leads[nodes[node].parent] = true;
        }
    }
    return leads;
}

/// The ways to matches, and otherwise those to where the cost spreads out, unfold by themselves.
bool TreePage::isUnfolded(std::size_t node, const std::vector<bool>& leads) const {
    constexpr std::uint32_t deepestUnasked = 60;
    const CallTree::Node& frame = result_->tree().nodes[node];
    const bool heavy =
        !result_->request.treeInverted && frame.total - frame.self > result_->tree().total() / 4;
    return profile_.request().expanded.contains(frame.key) ||
           (!folded_.contains(frame.key) && frame.depth < deepestUnasked &&
            (result_->isSearching() ? leads[node] : heavy));
}

TableRow TreePage::rowOf(std::size_t node, bool unfolded) const {
    const CallTree& tree = result_->tree();
    const CallTree::Node& frame = tree.nodes[node];
    Cell name = functionCell(frame.function, tree.names);
    name.depth = static_cast<int>(frame.depth) - 1;
    name.fold = frame.childCount == 0 && !frame.more ? Cell::Fold::Leaf
                : unfolded                           ? Cell::Fold::Unfolded
                                                     : Cell::Fold::Folded;
    name.slanted = frame.inlined;
    name.background =
        result_->isMatch(frame.function) ? theme::withAlpha(theme::matchColour(), 110) : QColor();
    TableRow line{static_cast<qint64>(frame.key), {std::move(name)}};
    for (std::size_t column = 0; column < result_->costs.size(); ++column) {
        if (withSelf_) {
            line.cells.push_back(costCell(tree.selfs[column][node], column));
        }
        line.cells.push_back(costCell(tree.totals[column][node], column));
    }
    return line;
}

void TreePage::fill() {
    constexpr std::size_t mostChildren = 500;
    if (!result_) {
        return;
    }
    const std::vector<bool> leads = leadsToMatch();
    std::vector<TableRow> rows;
    const std::size_t nodeCount = result_->tree().nodes.size();
    nodes_.clear();
    for (std::vector<std::size_t> waiting{0}; !waiting.empty();) {
        const std::size_t node = waiting.back();
        waiting.pop_back();
        if (node >= nodeCount) { // Stands for the children that are left out.
            const CallTree::Node& parent = result_->tree().nodes[node - nodeCount];
            rows.push_back({static_cast<qint64>(~parent.key),
                            {{.text = tr("and more, of %1: search, or sort otherwise").arg(parent.childCount),
                              .colour = theme::mutedText(),
                              .fold = Cell::Fold::Leaf,
                              .depth = static_cast<int>(parent.depth)}}});
            continue;
        }
        const bool unfolded = node == 0 || isUnfolded(node, leads);
        if (node != 0) {
            nodes_[rows.emplace_back(rowOf(node, unfolded)).key] = node;
        }
        std::vector<std::size_t> children = unfolded ? sortedChildren(node) : std::vector<std::size_t>();
        if (children.size() > mostChildren) {
            waiting.push_back(nodeCount + node);
            children.erase(std::remove_if(children.begin() + mostChildren, children.end(),
                                          [&](std::size_t child) {
                                              return !leads[child] &&
                                                     !result_->isMatch(result_->tree().nodes[child].function);
                                          }),
                           children.end());
        }
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
    setRows(std::move(rows));
}

void TreePage::setUnfolded(qint64 key, bool unfolded) {
    const auto id = static_cast<NodeKey>(key);
    profile_.change([&](StackRequest& request) {
        (unfolded ? request.expanded : folded_).insert(id);
        (unfolded ? folded_ : request.expanded).erase(id);
    });
    fill();
}

void TreePage::keyPressEvent(QKeyEvent* event) {
    const auto key = selectedKey();
    if (!key || !nodes_.contains(*key) || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        CostView::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Right ||
               std::ranges::find(rows(), *key, &TableRow::key)->cells[0].fold == Cell::Fold::Unfolded) {
        setUnfolded(*key, event->key() == Qt::Key_Right);
    } else if (const std::size_t parent = result_->tree().nodes[nodes_.at(*key)].parent; parent != 0) {
        selectKeys({static_cast<qint64>(result_->tree().nodes[parent].key)});
        scrollTo(currentIndex());
    }
}

} // namespace ctop::ui
