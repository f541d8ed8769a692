#pragma once

#include "ui/stacks/cost_list.h"

namespace ctop::ui {

/// The call tree as a table, top-down or bottom-up. Only the rows that are unfolded exist.
class TreePage : public CostView {
    Q_OBJECT
public:
    explicit TreePage(Profile& profile, QWidget* parent = nullptr);

    /// The menu of how it is arranged.
    [[nodiscard]] QWidget* createTools();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showResult();
    void fill();
    [[nodiscard]] std::vector<std::size_t> sortedChildren(std::size_t node) const;
    [[nodiscard]] std::vector<bool> leadsToMatch() const;
    [[nodiscard]] bool isUnfolded(std::size_t node, const std::vector<bool>& leads) const;
    [[nodiscard]] TableRow rowOf(std::size_t node, bool unfolded) const;
    void setUnfolded(qint64 key, bool unfolded);
    [[nodiscard]] FunctionId functionOf(qint64 key) const override;

    std::set<NodeKey> folded_;            ///< By the user, where it would unfold by itself.
    std::map<qint64, std::size_t> nodes_; ///< Of the rows.
};

} // namespace ctop::ui
