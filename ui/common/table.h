#pragma once

#include "engine/session/session.h"

#include <QTreeView>

#include <optional>
#include <set>

namespace ctop::ui {

struct Cell {
    QString text{};
    std::optional<double> number{}; ///< Makes it sort as one.
    QString tooltip{};
    QColor colour{};
    QColor swatch{};
    QColor background{};
    double bar = 0; ///< The share of the cell to shade.
    bool slanted = false;
    /// For the rows of a tree.
    enum class Fold { None, Leaf, Folded, Unfolded } fold = Fold::None;
    int depth = 0;
};

/// An amount as its share of a whole; blank if it is 0.
[[nodiscard]] Cell shareCell(std::uint64_t amount, std::uint64_t whole, Unit unit);

struct TableRow {
    qint64 key = 0; ///< Identifies the row from one refresh to the next.
    std::vector<Cell> cells;
};

/// A flat table of text whose selection, order and scroll position survive new rows.
class Table : public QTreeView {
    Q_OBJECT

public:
    struct Heading {
        QString title;
        int width = 0; ///< In letters; 0 takes the space that is left.
        bool numeric = false;
        int leastWidth = 0; ///< Of one that takes what is left.
        bool operator==(const Heading&) const = default;
    };

    explicit Table(std::vector<Heading> headings, QWidget* parent = nullptr);

    void setRows(std::vector<TableRow> rows);
    /// Rows in a fixed order, whose cells are made only when they come into sight.
    void setLazyRows(std::size_t count, const std::function<qint64(std::size_t)>& keyOf,
                     std::function<std::vector<Cell>(std::size_t)> cellsOf);
    void setHeadings(std::vector<Heading> headings);
    /// Headings can be clicked, but it is for the owner to order the rows by them.
    void setSortedByOwner();
    void setCodeFont(int column, const QFont& font);
    /// As text, with tabs between the cells.
    void copySelectedRows() const;
    void setHeading(int column, const QString& title);
    /// Shown instead of rows when there are none.
    void setEmptyText(const QString& text);
    [[nodiscard]] const std::vector<TableRow>& rows() const;

    [[nodiscard]] std::set<qint64> selectedKeys() const;
    [[nodiscard]] std::optional<qint64> selectedKey() const;
    /// Does not emit selectedByUser.
    void selectKeys(const std::set<qint64>& keys);

signals:
    void selectedByUser();
    void keyActivated(qint64 key);
    void foldToggled(qint64 key, bool unfolded);

protected:
    /// A wide column that is clicked must not push those before it out of sight.
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    class Delegate;

    void sizeColumns();
    void keepLeastWidths();
    void replaceRows(std::vector<TableRow> rows);

    Model* model_;
    QString emptyText_;
    std::optional<qint64> pressedKey_;
    bool updating_ = false;
    bool sortedByOwner_ = false;
};

} // namespace ctop::ui
