#include "ui/common/table.h"

#include "ui/common/format.h"
#include "ui/common/theme.h"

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

/// Gives cells some air, which most styles leave out.
class RoomyCell : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 6};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text += option->displayAlignment.testFlag(Qt::AlignRight) ? padding() : QString();
    }
};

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
        return role == Qt::DisplayRole ? QVariant(heading.title + (heading.numeric ? padding() : QString()))
               : role == Qt::TextAlignmentRole
                   ? QVariant(Qt::AlignVCenter | (heading.numeric ? Qt::AlignRight : Qt::AlignLeft))
                   : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Cell& cell =
            rows.at(static_cast<std::size_t>(index.row())).cells.at(static_cast<std::size_t>(index.column()));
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
    std::vector<TableRow> rows;
};

Table::Table(std::vector<Heading> headings, QWidget* parent)
    : QTreeView(parent), model_(new Model(std::move(headings), this)) {
    setModel(model_);
    setItemDelegate(new RoomyCell(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({10, 10});
    header()->setStretchLastSection(false);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    int column = 0;
    for (const Heading& heading : model_->headings) {
        header()->setSectionResizeMode(column,
                                       heading.width == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
        header()->resizeSection(column++, heading.width * fontMetrics().horizontalAdvance(u'0') + 12);
    }
    connect(header(), &QHeaderView::sortIndicatorChanged, this, [this] { setRows(model_->rows); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!updating_) {
            emit selectedByUser();
        }
    });
}

void Table::setRows(std::vector<TableRow> rows) {
    if (const auto column = static_cast<std::size_t>(header()->sortIndicatorSection());
        column < model_->headings.size()) {
        const bool ascending = header()->sortIndicatorOrder() == Qt::AscendingOrder;
        std::ranges::stable_sort(rows, [&](const TableRow& left, const TableRow& right) {
            const Cell& one = (ascending ? left : right).cells[column];
            const Cell& other = (ascending ? right : left).cells[column];
            return model_->headings[column].numeric ? one.number < other.number
                                                    : one.text.compare(other.text, Qt::CaseInsensitive) < 0;
        });
    }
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

void Table::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    pressedKey_ =
        index.isValid() ? std::optional(rows().at(static_cast<std::size_t>(index.row())).key) : std::nullopt;
    QTreeView::mousePressEvent(event);
}

/// Live rows may have changed places between the two clicks; the first one says which was meant.
void Table::mouseDoubleClickEvent(QMouseEvent* event) {
    if (pressedKey_ && event->button() == Qt::LeftButton) {
        emit keyActivated(*pressedKey_);
    }
}

void Table::keyPressEvent(QKeyEvent* event) {
    if (const auto key = selectedKey();
        key && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit keyActivated(*key);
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
