#pragma once

#include "ui/model/profile.h"
#include "ui/stacks/flame_content.h"

#include <QAbstractScrollArea>

namespace ctop::ui {

/// A call tree with each frame as wide as its cost. Only frames that are in sight and at least a pixel wide
/// cost any time.
class FlameView : public QAbstractScrollArea {
    Q_OBJECT
public:
    struct Box {
        std::size_t node = 0;
        QRect area;
    };

    /// It shows the results that are for `page`.
    FlameView(Profile& profile, Page page, QWidget* parent = nullptr);

    /// The frames in sight, in the viewport's coordinates.
    [[nodiscard]] const std::vector<Box>& boxes() const { return boxes_; }
    [[nodiscard]] const FlameContent& content() const { return content_; }

    void zoomTo(const std::vector<NodeKey>& way);
    /// Through the zooms so far: -1 is back.
    void go(int steps);
    [[nodiscard]] bool canGo(int steps) const;
    void setRootAtBottom(bool atBottom);
    void setColourByModule(bool byModule);
    void askToSaveImage();

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void showResult();
    void applyZoom();
    void layOut();
    /// All that are a pixel wide, with the root in the top row.
    [[nodiscard]] std::vector<Box> boxesAcross(int width) const;
    [[nodiscard]] QRect placed(QRect area, int height, int scrolled) const;
    void paintBoxes(QPainter& painter, const std::vector<Box>& boxes) const;
    void choose(std::size_t node);
    void moveCurrent(int key);
    void showSource() const;
    void copyStack() const;
    [[nodiscard]] bool hasFrames() const { return content_.result && content_.tree().total() > 0; }
    [[nodiscard]] std::size_t zoomedNode() const { return content_.tree().follow(zooms_[zoom_]); }
    [[nodiscard]] std::size_t currentNode() const { return content_.tree().follow(current_); }
    [[nodiscard]] const Box* boxAt(QPoint point) const;
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 4; }

    Profile& profile_;
    Page page_;
    FlameContent content_;
    std::vector<std::vector<NodeKey>> zooms_{{}}; ///< Each is the way to the frame that fills the width.
    std::size_t zoom_ = 0;
    std::vector<NodeKey> current_; ///< The way to the frame that keys act on.
    bool rootAtBottom_ = false;
    std::vector<Box> allBoxes_;
    std::vector<Box> boxes_;
    std::optional<QPoint> pointer_;
    Jobs saving_;
};

} // namespace ctop::ui
