#pragma once

#include "ui/common/table.h"
#include "ui/model/profile.h"

namespace ctop::ui {

/// A table whose rows end in the self and total share of each cost. Rows of functions have their menu, and
/// open their source.
class CostView : public Table {
    Q_OBJECT
public:
    struct Columns {
        bool withSelf = true;
        bool allCosts = true; ///< Otherwise only the one that is chosen.
    };

    CostView(Profile& profile, QWidget* parent);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

    /// Sets the headings, with those of the costs after the first of `others`.
    void showHeadings(std::vector<Heading> others, Columns columns);
    [[nodiscard]] Cell costCell(std::uint64_t amount, std::size_t column) const;
    [[nodiscard]] Cell functionCell(FunctionId function, const PseudoNames& names = {}) const;
    /// The cost that the rows are sorted by: its column, and whether it is the self cost. Empty for the name.
    [[nodiscard]] std::optional<std::pair<std::size_t, bool>> sortedCost() const;
    [[nodiscard]] virtual FunctionId functionOf(qint64 key) const = 0;

    Profile& profile_;
    std::shared_ptr<const SelectionResult> result_;
    bool withSelf_ = true;
    std::size_t costCount_ = 0;
};

/// A flat table of costs. Rows are made only as far as the user scrolls.
class CostList : public CostView {
    Q_OBJECT
public:
    /// What the rows are, if they are not functions.
    struct Subject {
        std::function<std::string_view(std::uint32_t)> nameOf;
        std::function<std::vector<Cell>(std::uint32_t)> cellsOf; ///< One for each heading.
    };

    explicit CostList(Profile& profile, QWidget* parent = nullptr);

    /// `table` must be part of `result`. With `searched`, only the functions that match the search are
    /// listed.
    void display(std::shared_ptr<const SelectionResult> result, const CostTable& table,
                 std::vector<Heading> headings, Columns columns, bool searched = false, Subject subject = {});

private:
    void fill();
    [[nodiscard]] FunctionId functionOf(qint64 key) const override;

    static constexpr std::size_t firstRows = 200;
    std::vector<const CostRow*> all_;
    Subject subject_;
    std::size_t wanted_ = firstRows;
};

} // namespace ctop::ui
