#pragma once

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
};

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
    };

    explicit Table(std::vector<Heading> headings, QWidget* parent = nullptr);

    void setRows(std::vector<TableRow> rows);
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

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;

    Model* model_;
    QString emptyText_;
    std::optional<qint64> pressedKey_;
    bool updating_ = false;
};

} // namespace ctop::ui
