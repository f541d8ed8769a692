#include "ui/stacks/flame_view.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/stacks/function_menu.h"

#include <QtWidgets>

namespace ctop::ui {
namespace {

/// Where space is short, the scope goes before the function's own name does.
QString labelWithin(const QString& name, const QFontMetrics& metrics, int width) {
    if (name.size() < width / 3 && metrics.horizontalAdvance(name) <= width) {
        return name;
    }
    return metrics.elidedText(name.section(QStringLiteral("::"), -1).left(width / 3), Qt::ElideRight, width);
}

} // namespace

FlameView::FlameView(Profile& profile, Page page, QWidget* parent)
    : QAbstractScrollArea(parent), profile_(profile), page_(page) {
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Flame view"));
    setAccessibleDescription(
        tr("Arrow keys move from frame to frame. The Tree page has the same as a table."));
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // One that came and went would make live frames jump.
    viewport()->setMouseTracking(true);
    connect(&profile, &Profile::detailsChanged, this, &FlameView::showResult);
    connect(&profile, &Profile::wasReset, this, [this] {
        zooms_ = {{}};
        zoom_ = 0;
        current_.clear();
        verticalScrollBar()->setValue(0);
    });
}

void FlameView::showResult() {
    const auto& result = profile_.details();
    if (!result || result->request.page == page_) {
        content_.result = page_ == Page::Compare && result && !result->comparison ? nullptr : result;
        layOut();
        emit changed();
    }
}

void FlameView::zoomTo(const std::vector<NodeKey>& way) {
    if (way != zooms_[zoom_]) {
        zooms_.resize(++zoom_);
        zooms_.push_back(way);
        applyZoom();
    }
}

bool FlameView::canGo(int steps) const {
    return zoom_ + static_cast<std::size_t>(steps) < zooms_.size();
}

void FlameView::go(int steps) {
    if (canGo(steps)) {
        zoom_ += static_cast<std::size_t>(steps);
        applyZoom();
    }
}

void FlameView::applyZoom() {
    current_ = zooms_[zoom_];
    profile_.change([&](StackRequest& request) { request.zoomed = {current_.begin(), current_.end()}; });
    layOut();
    emit changed();
}

void FlameView::setRootAtBottom(bool atBottom) {
    rootAtBottom_ = atBottom;
    verticalScrollBar()->setInvertedAppearance(atBottom);
    verticalScrollBar()->setInvertedControls(!atBottom);
    layOut();
}

void FlameView::setColourByModule(bool byModule) {
    content_.byModule = byModule;
    viewport()->update();
    emit changed();
}

std::vector<FlameView::Box> FlameView::boxesAcross(int width) const {
    const CallTree& tree = content_.tree();
    const CallTree::Node& zoomed = tree.nodes[zoomedNode()];
    const double scale = width / static_cast<double>(zoomed.total);
    const auto xOf = [&](std::uint64_t cost) {
        return static_cast<int>(std::clamp(
            (static_cast<double>(cost) - static_cast<double>(zoomed.start)) * scale + 0.5, 0.0, 1.0 * width));
    };
    std::vector<Box> boxes{{0, {0, 0, width, rowHeight()}}};
    for (std::size_t next = 0; next < boxes.size(); ++next) {
        for (const CallTree::Node& node : tree.childrenOf(tree.nodes[boxes[next].node])) {
            if (const int left = xOf(node.start), right = xOf(node.start + node.total); right > left) {
                boxes.push_back(
                    {tree.indexOf(node),
                     {left, static_cast<int>(node.depth) * rowHeight(), right - left, rowHeight()}});
            }
        }
    }
    return boxes;
}

QRect FlameView::placed(QRect area, int height, int scrolled) const {
    area.moveTop(rootAtBottom_ ? height - area.top() - area.height() + scrolled : area.top() - scrolled);
    return area;
}

void FlameView::layOut() {
    allBoxes_ = hasFrames() ? boxesAcross(viewport()->width()) : std::vector<Box>();
    const int depth = allBoxes_.empty() ? 0 : allBoxes_.back().area.bottom() + rowHeight();
    verticalScrollBar()->setSingleStep(rowHeight());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, std::max(0, depth - viewport()->height()));
    scrollContentsBy(0, 0);
}

void FlameView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    boxes_.clear();
    for (const auto& [node, area] : allBoxes_) {
        if (const QRect shown = placed(area, viewport()->height(), verticalScrollBar()->value());
            shown.intersects(viewport()->rect())) {
            boxes_.push_back({node, shown});
        }
    }
    viewport()->update();
}

void FlameView::paintBoxes(QPainter& painter, const std::vector<Box>& boxes) const {
    const CallTree& tree = content_.tree();
    const std::uint32_t zoomedDepth = tree.nodes[zoomedNode()].depth;
    const int leastLabelled = 5 * fontMetrics().averageCharWidth();
    QFont slanted = font();
    slanted.setItalic(true);
    for (const auto& [index, area] : boxes) {
        const CallTree::Node& node = tree.nodes[index];
        const bool isContext = node.depth < zoomedDepth;
        const QColor colour = content_.colourAt(index);
        painter.fillRect(area.adjusted(0, 0, area.width() > 2 ? -1 : 0, -1),
                         theme::withAlpha(colour, colour.alpha() *
                                                      (isContext      ? 5
                                                       : node.inlined ? 7
                                                                      : 10) /
                                                      10));
        if (area.width() > leastLabelled) {
            painter.setFont(node.inlined ? slanted : font());
            painter.setPen(isContext ? theme::mutedText() : palette().color(QPalette::Text));
            painter.drawText(area.left() + 4, area.top() + 1 + fontMetrics().ascent(),
                             labelWithin(content_.nameAt(index), fontMetrics(), area.width() - 7));
        }
    }
}

void FlameView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (boxes_.empty()) {
        painter.setPen(theme::mutedText());
        painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         content_.whyEmpty(profile_.isLive()));
        return;
    }
    paintBoxes(painter, boxes_);
    const auto current = std::ranges::find(boxes_, currentNode(), &Box::node);
    for (const auto& [box, colour] :
         {std::pair{pointer_ ? boxAt(*pointer_) : nullptr, palette().color(QPalette::Text)},
          {hasFocus() && current != boxes_.end() ? &*current : nullptr, theme::totalColour()}}) {
        if (box != nullptr) {
            painter.setPen(QPen(colour, 0));
            painter.drawRect(box->area.adjusted(0, 0, -2, -2));
        }
    }
}

void FlameView::askToSaveImage() {
    askForFile(this, tr("Save the flame view"), tr("Images (*.png)"), QStringLiteral("png"),
               [this](const QString& path) {
                   constexpr int width = 1800;
                   constexpr int tallest = 16000;
                   std::vector<Box> boxes = hasFrames() ? boxesAcross(width) : std::vector<Box>();
                   QImage image(width, boxes.empty() ? 1 : std::min(boxes.back().area.bottom() + 1, tallest),
                                QImage::Format_RGB32);
                   image.fill(palette().color(QPalette::Base));
                   std::erase_if(boxes, [](const Box& box) { return box.area.top() > tallest; });
                   std::ranges::for_each(boxes,
                                         [&](Box& box) { box.area = placed(box.area, image.height(), 0); });
                   if (QPainter painter(&image); !boxes.empty()) {
                       paintBoxes(painter, boxes);
                   }
                   saving_.run(
                       [image, path](const std::stop_token&) {
                           QImageWriter writer(path, "png");
                           return writer.write(image) ? QString() : writer.errorString();
                       },
                       [this, path](const QString& failure) {
                           if (!failure.isEmpty()) {
                               emit profile_.failed(tr("Cannot write %1: %2").arg(path, failure));
                           }
                       });
               });
}

const FlameView::Box* FlameView::boxAt(QPoint point) const {
    const auto found = std::ranges::find_if(boxes_, [&](const Box& box) { return box.area.contains(point); });
    return found == boxes_.end() ? nullptr : &*found;
}

void FlameView::choose(std::size_t node) {
    const CallTree::Node frame = content_.tree().nodes[node];
    current_ = content_.tree().wayTo(node);
    setAccessibleDescription((QStringList{content_.nameAt(node)} + content_.costLines(node)).join(u'\n'));
    profile_.chooseFunction(frame.isCall() ? std::optional(frame.function) : std::nullopt);
    viewport()->update();
}

void FlameView::copyStack() const {
    QGuiApplication::clipboard()->setText(content_.stackAt(currentNode()));
}

void FlameView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void FlameView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->pos();
    const Box* box = boxAt(event->pos());
    QToolTip::showText(event->globalPosition().toPoint(),
                       box != nullptr ? content_.tooltipAt(box->node) : QString(), viewport());
    viewport()->setCursor(box != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void FlameView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton) {
        go(event->button() == Qt::BackButton ? -1 : 1);
    } else if (const Box* box = boxAt(event->pos())) {
        choose(box->node);
        if (event->button() == Qt::LeftButton) {
            zoomTo(current_);
        }
    }
}

/// The first click has chosen the frame, and its zoom may have put another under the pointer.
void FlameView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        mousePressEvent(event);
    } else if (boxAt(event->pos()) != nullptr) {
        showSource();
    }
}

void FlameView::showSource() const {
    if (const CallTree::Node& node = content_.tree().nodes[currentNode()]; node.isCall()) {
        profile_.showFunction(node.function, Page::Source);
    }
}

void FlameView::contextMenuEvent(QContextMenuEvent* event) {
    if (!hasFrames()) {
        return;
    }
    if (event->reason() == QContextMenuEvent::Mouse) {
        const Box* box = boxAt(event->pos());
        choose(box != nullptr ? box->node : 0);
    }
    QMenu* menu = FunctionMenu::create(profile_, *content_.result->session,
                                       content_.tree().nodes[currentNode()].function, this);
    if (currentNode() != 0) {
        menu->addAction(tr("Copy stack"), QKeySequence::Copy, this, &FlameView::copyStack);
    }
    menu->addAction(tr("Save as image…"), this, &FlameView::askToSaveImage);
    menu->popup(event->globalPos());
}

void FlameView::moveCurrent(int key) {
    const CallTree& tree = content_.tree();
    const std::size_t node = currentNode();
    // Boxes are in order of depth, and then from left to right.
    auto target = std::ranges::find(allBoxes_, node, &Box::node);
    if (target == allBoxes_.end()) {
        target = allBoxes_.begin();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const auto beside = key == Qt::Key_Right ? target + 1 : target - (node == 0 ? 0 : 1);
        target = beside != allBoxes_.end() && beside->area.top() == target->area.top() ? beside : target;
    } else if ((key == Qt::Key_Up) != rootAtBottom_) {
        target = std::ranges::find(allBoxes_, tree.nodes[node].parent, &Box::node);
    } else {
        const auto widthAsChild = [&](const Box& box) {
            return box.node != 0 && tree.nodes[box.node].parent == node ? box.area.width() : 0;
        };
        const auto widest = std::ranges::max_element(allBoxes_, {}, widthAsChild);
        target = widthAsChild(*widest) > 0 ? widest : target;
    }
    const Box box = *target;
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(
        std::min(box.area.top(), std::max(bar->value(), box.area.bottom() + 1 - viewport()->height())));
    choose(box.node);
    QToolTip::showText(
        viewport()->mapToGlobal(placed(box.area, viewport()->height(), bar->value()).bottomLeft()),
        content_.tooltipAt(box.node), viewport());
}

void FlameView::keyPressEvent(QKeyEvent* event) {
    const int key = hasFrames() ? event->key() : 0;
    if (event->matches(QKeySequence::Back) || event->matches(QKeySequence::Forward)) {
        go(event->matches(QKeySequence::Back) ? -1 : 1);
    } else if (key == Qt::Key_Escape || key == Qt::Key_Backspace) {
        zoomTo(content_.tree().wayTo(key == Qt::Key_Escape ? 0 : content_.tree().nodes[zoomedNode()].parent));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        event->modifiers().testFlag(Qt::ControlModifier) ? showSource()
                                                         : zoomTo(content_.tree().wayTo(currentNode()));
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        moveCurrent(key);
    } else if (hasFrames() && event->matches(QKeySequence::Copy)) {
        copyStack();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool FlameView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        pointer_.reset();
        viewport()->update();
    }
    return event->type() == QEvent::ToolTip || QAbstractScrollArea::viewportEvent(event);
}

} // namespace ctop::ui
