#include "ui/common/table.h"

#include "ui/common/format.h"
#include "ui/common/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace ctop::ui {

namespace {

QString padding() {
    return QStringLiteral("\u2009\u00a0");
}

constexpr int foldWidth = 14;

/// Deep rows are indented less and less, so that their names stay in sight.
int indentOf(const Cell& cell, int width) {
    const double room = 0.55 * width;
    return cell.fold == Cell::Fold::None
               ? 0
               : foldWidth + static_cast<int>(room * std::tanh(cell.depth * 11 / room));
}

} // namespace

class Table::Model : public QAbstractTableModel {
public:
    Model(std::vector<Heading> columns, QObject* parent)
        : QAbstractTableModel(parent), headings(std::move(columns)) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(headings.size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        const Heading& heading = headings.at(static_cast<std::size_t>(section));
        return role == Qt::DisplayRole
                   ? QVariant(heading.numeric ? heading.title + padding() : padding() + heading.title)
               : role == Qt::TextAlignmentRole
                   ? QVariant(Qt::AlignVCenter | (heading.numeric ? Qt::AlignRight : Qt::AlignLeft))
                   : QVariant();
    }

    [[nodiscard]] const Cell& cellAt(const QModelIndex& index) const {
        std::vector<Cell>& cells = rows.at(static_cast<std::size_t>(index.row())).cells;
        if (cells.empty() && cellsOf) {
            cells = cellsOf(static_cast<std::size_t>(index.row()));
        }
        cells.resize(std::max(cells.size(), headings.size()));
        return cells[static_cast<std::size_t>(index.column())];
    }

    void setHeadings(std::vector<Heading> next) {
        beginResetModel();
        headings = std::move(next);
        rows.clear();
        endResetModel();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Cell& cell = cellAt(index);
        constexpr int mayBeCut = 16;
        switch (role) {
        case Qt::DisplayRole:
            return cell.text;
        case Qt::ToolTipRole:
            return Format::tooltip(cell.tooltip.isEmpty() && cell.text.size() > mayBeCut ? cell.text
                                                                                         : cell.tooltip);
        case Qt::ForegroundRole:
            return cell.colour.isValid() ? cell.colour : QVariant();
        case Qt::DecorationRole:
            return cell.swatch.isValid() ? cell.swatch : QVariant();
        case Qt::TextAlignmentRole:
            return headerData(index.column(), Qt::Horizontal, role);
        default:
            return {};
        }
    }

    /// Changes the rows in place: a reset would make the view lose its position.
    void replace(std::vector<TableRow> next) {
        const auto before = static_cast<int>(rows.size());
        const auto after = static_cast<int>(next.size());
        if (after > before) {
            beginInsertRows({}, before, after - 1);
            rows = std::move(next);
            endInsertRows();
        } else if (after < before) {
            beginRemoveRows({}, after, before - 1);
            rows = std::move(next);
            endRemoveRows();
        } else {
            rows = std::move(next);
        }
        if (after > 0) {
            emit dataChanged(index(0, 0), index(after - 1, columnCount({}) - 1));
        }
    }

    std::vector<Heading> headings;
    mutable std::vector<TableRow> rows;
    std::function<std::vector<Cell>(std::size_t)> cellsOf;
    std::optional<std::pair<int, QFont>> codeColumn;
};

/// Draws bars and folds, and gives cells some air, which most styles leave out.
class Table::Delegate : public QStyledItemDelegate {
public:
    Delegate(const Model& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width(),
                option.fontMetrics.height() + (model_.codeColumn ? 2 : 6)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Cell& cell = model_.cellAt(index);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (cell.background.isValid() && !selected) {
            painter->fillRect(option.rect, cell.background);
        }
        if (cell.bar > 0 && !selected) {
            QRectF bar = option.rect.adjusted(1, 2, -1, -2);
            bar.setLeft(bar.right() - std::max(1.0, bar.width() * std::min(1.0, cell.bar)));
            painter->fillRect(bar, theme::withAlpha(theme::frameColour(CodeKind::Program, 6), 170));
        }
        QStyleOptionViewItem indented = option;
        indented.rect.adjust(indentOf(cell, option.rect.width()), 0, 0, 0);
        if (cell.fold >= Cell::Fold::Folded) {
            QStyleOption branch;
            branch.palette = option.palette;
            branch.rect = {indented.rect.left() - foldWidth, option.rect.top(), foldWidth,
                           option.rect.height()};
            branch.state = QStyle::State_Enabled | QStyle::State_Children |
                           (cell.fold == Cell::Fold::Unfolded ? QStyle::State_Open : QStyle::State_None);
            option.widget->style()->drawPrimitive(QStyle::PE_IndicatorBranch, &branch, painter,
                                                  option.widget);
        }
        QStyledItemDelegate::paint(painter, indented, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = option->displayAlignment.testFlag(Qt::AlignRight) ? option->text + padding()
                       : option->icon.isNull()                           ? padding() + option->text
                                                                         : option->text;
        option->font = model_.codeColumn && model_.codeColumn->first == index.column()
                           ? model_.codeColumn->second
                           : option->font;
        option->font.setItalic(model_.cellAt(index).slanted);
    }

private:
    const Model& model_;
};

Cell shareCell(std::uint64_t amount, std::uint64_t whole, Unit unit) {
    const double share = static_cast<double>(amount) / static_cast<double>(std::max<std::uint64_t>(1, whole));
    return amount == 0 ? Cell{.number = 0}
                       : Cell{.text = Format::percent(share),
                              .number = share,
                              .tooltip = Format::amountAndShare(amount, whole, unit),
                              .bar = share};
}

Table::Table(std::vector<Heading> headings, QWidget* parent)
    : QTreeView(parent), model_(new Model(std::move(headings), this)) {
    setModel(model_);
    setItemDelegate(new Delegate(*model_, this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({10, 10});
    setAccessibleName(model_->headings.front().title);
    header()->setStretchLastSection(false);
    header()->setTextElideMode(Qt::ElideRight);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    sizeColumns();
    connect(header(), &QHeaderView::sortIndicatorChanged, this, [this] { setRows(model_->rows); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!updating_) {
            emit selectedByUser();
        }
    });
}

void Table::sizeColumns() {
    int column = 0;
    for (const Heading& heading : model_->headings) {
        header()->setSectionResizeMode(column,
                                       heading.width == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
        // A title may be longer in another language.
        const int title = fontMetrics().size(0, heading.title).width() + 26;
        header()->resizeSection(column++, std::max(heading.width * fontMetrics().horizontalAdvance(u'0') + 12,
                                                   std::min(title, 160)));
    }
    keepLeastWidths();
}

void Table::keepLeastWidths() {
    for (int column = 0; column < model_->columnCount({}); ++column) {
        if (const int letters = model_->headings[static_cast<std::size_t>(column)].leastWidth; letters > 0) {
            const int least = letters * fontMetrics().horizontalAdvance(u'0');
            const bool fits =
                header()->length() - header()->sectionSize(column) + least <= viewport()->width();
            header()->setSectionResizeMode(column, fits ? QHeaderView::Stretch : QHeaderView::Interactive);
            if (!fits) {
                header()->resizeSection(column, least);
            }
        }
    }
}

void Table::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    keepLeastWidths();
}

void Table::setHeadings(std::vector<Heading> headings) {
    if (headings.size() != model_->headings.size() ||
        !std::ranges::equal(headings, model_->headings, {}, &Heading::width, &Heading::width)) {
        const QScopedValueRollback updating(updating_, true);
        model_->setHeadings(std::move(headings));
        sizeColumns();
    } else if (headings != model_->headings) {
        model_->headings = std::move(headings);
        header()->viewport()->update();
    }
}

void Table::setSortedByOwner() {
    sortedByOwner_ = true;
    header()->setSectionsClickable(true);
    header()->setSortIndicatorShown(true);
}

void Table::setCodeFont(int column, const QFont& font) {
    model_->codeColumn = {column, font};
}

void Table::copySelectedRows() const {
    QModelIndexList chosen = selectionModel()->selectedRows();
    std::ranges::sort(chosen, {}, &QModelIndex::row);
    QString text;
    for (const QModelIndex& index : chosen) {
        QStringList cells;
        for (int column = 0; column < model_->columnCount({}); ++column) {
            const Cell& cell = model_->cellAt(index.siblingAtColumn(column));
            cells << QString(2 * qsizetype{cell.depth}, u' ') +
                         QString(cell.text).replace(u'\t', u' ').replace(u'\n', u' ');
        }
        text += cells.join(u'\t') + u'\n';
    }
    QGuiApplication::clipboard()->setText(text);
}

void Table::setLazyRows(std::size_t count, const std::function<qint64(std::size_t)>& keyOf,
                        std::function<std::vector<Cell>(std::size_t)> cellsOf) {
    std::vector<TableRow> rows(count);
    for (std::size_t index = 0; index < count; ++index) {
        rows[index].key = keyOf(index);
    }
    model_->cellsOf = std::move(cellsOf);
    replaceRows(std::move(rows));
}

void Table::setRows(std::vector<TableRow> rows) {
    if (const auto column = static_cast<std::size_t>(header()->sortIndicatorSection());
        column < model_->headings.size() && !sortedByOwner_) {
        const bool ascending = header()->sortIndicatorOrder() == Qt::AscendingOrder;
        std::ranges::stable_sort(rows, [&](const TableRow& left, const TableRow& right) {
            const Cell& one = (ascending ? left : right).cells[column];
            const Cell& other = (ascending ? right : left).cells[column];
            return model_->headings[column].numeric ? one.number < other.number
                                                    : one.text.compare(other.text, Qt::CaseInsensitive) < 0;
        });
    }
    model_->cellsOf = nullptr;
    replaceRows(std::move(rows));
}

void Table::replaceRows(std::vector<TableRow> rows) {
    const std::set<qint64> selected = selectedKeys();
    const QScopedValueRollback updating(updating_, true);
    model_->replace(std::move(rows));
    selectKeys(selected);
    viewport()->update();
}

void Table::setHeading(int column, const QString& title) {
    model_->headings.at(static_cast<std::size_t>(column)).title = title;
    header()->viewport()->update();
}

void Table::setEmptyText(const QString& text) {
    emptyText_ = text;
    viewport()->update();
}

const std::vector<TableRow>& Table::rows() const {
    return model_->rows;
}

std::set<qint64> Table::selectedKeys() const {
    std::set<qint64> keys;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        keys.insert(rows().at(static_cast<std::size_t>(index.row())).key);
    }
    return keys;
}

std::optional<qint64> Table::selectedKey() const {
    const std::set<qint64> keys = selectedKeys();
    return keys.empty() ? std::nullopt : std::optional(*keys.begin());
}

void Table::selectKeys(const std::set<qint64>& keys) {
    if (keys == selectedKeys()) {
        return;
    }
    QItemSelection selection;
    for (int at = 0; at < model_->rowCount({}); ++at) {
        if (keys.contains(rows()[static_cast<std::size_t>(at)].key)) {
            selection.select(model_->index(at, 0), model_->index(at, 0));
        }
    }
    const QScopedValueRollback updating(updating_, true);
    const bool scrolls = hasAutoScroll();
    setAutoScroll(false);
    if (!selection.isEmpty()) {
        selectionModel()->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    setAutoScroll(scrolls);
}

void Table::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current.siblingAtColumn(0), previous);
}

void Table::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    pressedKey_ =
        index.isValid() ? std::optional(rows().at(static_cast<std::size_t>(index.row())).key) : std::nullopt;
    if (const Cell* cell = index.isValid() ? &model_->cellAt(index) : nullptr;
        cell != nullptr && cell->fold >= Cell::Fold::Folded &&
        event->pos().x() < visualRect(index).left() + indentOf(*cell, visualRect(index).width())) {
        emit foldToggled(*std::exchange(pressedKey_, std::nullopt), cell->fold == Cell::Fold::Folded);
        return;
    }
    QTreeView::mousePressEvent(event);
}

/// Live rows may have changed places between the two clicks; the first one says which was meant.
void Table::mouseDoubleClickEvent(QMouseEvent* event) {
    if (pressedKey_ && event->button() == Qt::LeftButton) {
        emit keyActivated(*pressedKey_);
    } else {
        mousePressEvent(event);
    }
}

void Table::keyPressEvent(QKeyEvent* event) {
    const auto key = selectionMode() == NoSelection && currentIndex().isValid()
                         ? rows().at(static_cast<std::size_t>(currentIndex().row())).key
                         : selectedKey();
    if (key && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit keyActivated(*key);
    } else if (event->modifiers() == Qt::AltModifier && header()->sectionsClickable() &&
               (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)) {
        const bool next = event->key() == Qt::Key_Down;
        const int column = std::max(0, header()->sortIndicatorSection() + (next ? 1 : 0)) % header()->count();
        const bool descending = next ? model_->headings[static_cast<std::size_t>(column)].numeric
                                     : header()->sortIndicatorOrder() == Qt::AscendingOrder;
        header()->setSortIndicator(column, descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    } else if (event->matches(QKeySequence::Copy)) {
        copySelectedRows();
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void Table::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (rows().empty()) {
        QPainter painter(viewport());
        painter.setPen(theme::mutedText());
        painter.drawText(viewport()->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap,
                         emptyText_);
    }
}

} // namespace ctop::ui
