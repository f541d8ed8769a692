#pragma once

#include "ui/model/profile.h"

#include <QAbstractScrollArea>

namespace ctop::ui {

/// The selection's call tree, callers above callees, each frame as wide as its cost. Only frames that are in
/// sight and at least a pixel wide cost any time.
class FlameView : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Box {
        std::size_t node = 0;
        QRect area;
    };

    explicit FlameView(Profile& profile, QWidget* parent = nullptr);

    /// The frames in sight, in the viewport's coordinates.
    [[nodiscard]] const std::vector<Box>& boxes() const { return boxes_; }
    [[nodiscard]] QString nameAt(std::size_t node) const;
    [[nodiscard]] QString tooltipAt(std::size_t node) const;
    void zoomTo(std::size_t node);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void showResult();
    void layOut();
    [[nodiscard]] std::size_t zoomedNode() const;
    [[nodiscard]] const Box* boxAt(QPoint point) const;
    [[nodiscard]] QString labelFor(std::size_t node, int width) const;
    [[nodiscard]] QStringList counterLines(std::size_t node) const;
    [[nodiscard]] QColor colourOf(const CallTree::Node& node) const;
    [[nodiscard]] QString whyEmpty() const;
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 4; }

    Profile& profile_;
    std::shared_ptr<const SelectionResult> result_;
    std::vector<CallPathId> zoom_; ///< The way from the root to the frame that fills the width.
    std::vector<Box> boxes_;
    std::optional<QPoint> pointer_;
};

} // namespace ctop::ui
