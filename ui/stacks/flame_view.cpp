#include "ui/stacks/flame_view.h"

#include "engine/analysis/metrics.h"
#include "engine/symbols/demangle.h"
#include "ui/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace ctop::ui {

FlameView::FlameView(Profile& profile, QWidget* parent) : QAbstractScrollArea(parent), profile_(profile) {
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Flame view"));
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // One that came and went would make live frames jump.
    viewport()->setMouseTracking(true);
    connect(&profile, &Profile::detailsChanged, this, &FlameView::showResult);
    connect(&profile, &Profile::wasReset, this, [this] {
        zoom_.clear();
        verticalScrollBar()->setValue(0);
    });
}

void FlameView::showResult() {
    result_ = profile_.details();
    layOut();
}

std::size_t FlameView::zoomedNode() const {
    const CallTree& tree = result_->tree;
    std::size_t node = 0;
    for (const CallPathId step : zoom_) {
        const auto children = tree.childrenOf(tree.nodes[node]);
        const auto child = std::ranges::find(children, step, &CallTree::Node::path);
        if (child == children.end()) {
            break; // This selection does not go that far.
        }
        node = tree.indexOf(*child);
    }
    return node;
}

void FlameView::zoomTo(std::size_t node) {
    zoom_.clear();
    for (const auto& nodes = result_->tree.nodes; node != 0; node = nodes[node].parent) {
        zoom_.push_back(nodes[node].path);
    }
    std::ranges::reverse(zoom_);
    layOut();
}

void FlameView::layOut() {
    boxes_.clear();
    viewport()->update();
    if (!result_ || result_->tree.total() == 0) {
        verticalScrollBar()->setRange(0, 0);
        return;
    }
    const CallTree& tree = result_->tree;
    const CallTree::Node& zoomed = tree.nodes[zoomedNode()];
    const int width = viewport()->width();
    const int top = -verticalScrollBar()->value();
    const double scale = width / static_cast<double>(zoomed.total);
    const auto xOf = [&](std::uint64_t cost) {
        return static_cast<int>(std::clamp(
            (static_cast<double>(cost) - static_cast<double>(zoomed.start)) * scale + 0.5, 0.0, 1.0 * width));
    };
    std::uint32_t deepest = 0;
    for (std::vector<std::size_t> waiting{0}; !waiting.empty();) {
        const CallTree::Node& node = tree.nodes[waiting.back()];
        waiting.pop_back();
        const int left = xOf(node.start);
        const QRect area(left, top + static_cast<int>(node.depth) * rowHeight(),
                         xOf(node.start + node.total) - left, rowHeight());
        if (area.width() == 0) {
            continue;
        }
        deepest = std::max(deepest, node.depth);
        if (area.intersects(viewport()->rect())) {
            boxes_.push_back({tree.indexOf(node), area});
        }
        for (std::size_t child = 0; child < node.childCount; ++child) {
            waiting.push_back(node.firstChild + child);
        }
    }
    verticalScrollBar()->setSingleStep(rowHeight());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(
        0, std::max(0, static_cast<int>(deepest + 2) * rowHeight() - viewport()->height()));
}

QString FlameView::nameAt(std::size_t node) const {
    if (node == 0) {
        return tr("All: %1").arg(Format::amount(static_cast<double>(result_->tree.total()), result_->unit));
    }
    return toQt(shortName(nameOf(*result_->session, result_->tree.nodes[node])));
}

/// Where space is short, the scope goes before the function's own name does.
QString FlameView::labelFor(std::size_t node, int width) const {
    QString name = nameAt(node);
    if (name.size() < width / 3 && fontMetrics().horizontalAdvance(name) <= width) {
        return name;
    }
    return fontMetrics().elidedText(name.section(QStringLiteral("::"), -1).left(width / 3), Qt::ElideRight,
                                    width);
}

QString FlameView::tooltipAt(std::size_t node) const {
    const Session& session = *result_->session;
    const CallTree::Node& frame = result_->tree.nodes[node];
    const auto cost = [&](std::uint64_t amount) {
        return tr("%1 (%2)").arg(
            Format::amount(static_cast<double>(amount), result_->unit),
            Format::percent(static_cast<double>(amount) / static_cast<double>(result_->tree.total())));
    };
    QStringList lines{nameAt(node)};
    if (frame.path == CallPathId::Unsampled) {
        lines << tr("What was counted, but that no sample covers: kernel mode without full access, threads "
                    "shorter than the sampling period, or lost samples.");
    } else if (frame.isCall()) {
        const Function& function = session.functions[frame.function];
        const Module& module = session.modules[function.module];
        constexpr int longest = 600;
        lines = {toQt(function.name + function.parameters).left(longest),
                 module.kind == CodeKind::Marker
                     ? (function.name == "[truncated]"
                            ? tr("These stacks did not reach their root. The inspector says why.")
                            : tr("No stack was taken here. For a stack at every wait, choose the Scheduling "
                                 "preset."))
                     : toQt(module.path)};
    }
    lines << tr("Total: %1").arg(cost(frame.total)) << tr("Self: %1").arg(cost(frame.self));
    lines += counterLines(node);
    return Format::tooltip(lines.join(u'\n'));
}

/// Where samples hold counters, a frame has counts and metrics of its own.
QStringList FlameView::counterLines(std::size_t node) const {
    const Session& session = *result_->session;
    const auto& counters = result_->tree.counters;
    const auto valueOf = [&](CounterId counter) {
        return counters.contains(counter) ? Value{static_cast<double>(counters.at(counter)[node])}
                                          : Value{.missing = Missing::NotSplit};
    };
    QStringList lines;
    const std::vector<Measure> measures = counters.empty() ? std::vector<Measure>() : measuresOf(session);
    for (std::size_t index = 0;
         index < std::min(measures.size(), session.counters.size() + session.metrics.size()); ++index) {
        // A frame has no length of time, so a rate per second comes out as missing.
        const Value value = index < session.counters.size()
                                ? valueOf(static_cast<CounterId>(index))
                                : MetricEvaluator(session, session.metrics[index - session.counters.size()])
                                      .evaluate(valueOf, 0);
        if (value.known()) {
            lines << tr("%1: %2").arg(measures[index].name, measures[index].total(value));
        }
    }
    return lines;
}

QColor FlameView::colourOf(const CallTree::Node& node) const {
    const Session& session = *result_->session;
    if (!node.isCall()) {
        return theme::frameColour(CodeKind::Marker, 170);
    }
    const Function& function = session.functions[node.function];
    const std::vector<bool>& matches = result_->found.functions;
    if (!matches.empty() && matches[row(node.function)]) {
        return theme::isDark() ? QColor(0xa8, 0x2c, 0x78) : QColor(0xff, 0x8f, 0xcf);
    }
    const QColor colour =
        theme::frameColour(session.modules[function.module].kind, std::hash<std::string>()(function.name));
    return matches.empty() ? colour : theme::withAlpha(colour, 90);
}

QString FlameView::whyEmpty() const {
    if (!result_) {
        return tr("Waiting for the first samples…");
    }
    if (result_->cost.hasWaits()) {
        return tr("No waits here. Widen the selection, or show more causes.");
    }
    if (result_->session->sources.empty()) {
        return tr("This session only counts. For call stacks, choose an event to sample under Counters.");
    }
    if (result_->selection != Selection()) {
        return tr("No samples in this selection: nothing ran there. Widen it, or remove a filter above.");
    }
    return profile_.isLive() ? tr("No samples yet. They come when the target runs.")
                             : tr("No samples: the target was idle, or ended too soon. Record for longer, or "
                                  "at a higher frequency.");
}

void FlameView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (boxes_.empty()) {
        painter.setPen(theme::mutedText());
        painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         whyEmpty());
        return;
    }
    const std::uint32_t zoomedDepth = result_->tree.nodes[zoomedNode()].depth;
    const int leastLabelled = 5 * fontMetrics().averageCharWidth();
    for (const auto& [index, area] : boxes_) {
        const CallTree::Node& node = result_->tree.nodes[index];
        const bool isContext = node.depth < zoomedDepth;
        const QColor colour = colourOf(node);
        painter.fillRect(area.adjusted(0, 0, area.width() > 2 ? -1 : 0, -1),
                         isContext ? theme::withAlpha(colour, colour.alpha() / 2) : colour);
        if (area.width() > leastLabelled) {
            painter.setPen(isContext ? theme::mutedText() : palette().color(QPalette::Text));
            painter.drawText(area.left() + 4, area.top() + 1 + fontMetrics().ascent(),
                             labelFor(index, area.width() - 7));
        }
    }
    if (const Box* hovered = pointer_ ? boxAt(*pointer_) : nullptr) {
        painter.setPen(QPen(palette().text(), 0));
        painter.drawRect(hovered->area.adjusted(0, 0, -2, -2));
    }
}

const FlameView::Box* FlameView::boxAt(QPoint point) const {
    const auto found = std::ranges::find_if(boxes_, [&](const Box& box) { return box.area.contains(point); });
    return found == boxes_.end() ? nullptr : &*found;
}

void FlameView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void FlameView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    layOut();
}

void FlameView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->pos();
    const Box* box = boxAt(event->pos());
    QToolTip::showText(event->globalPosition().toPoint(), box != nullptr ? tooltipAt(box->node) : QString(),
                       viewport());
    viewport()->setCursor(box != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void FlameView::mousePressEvent(QMouseEvent* event) {
    if (const Box* box = boxAt(event->pos()); box != nullptr && event->button() == Qt::LeftButton) {
        zoomTo(box->node);
    }
}

void FlameView::keyPressEvent(QKeyEvent* event) {
    if (result_ && (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Backspace)) {
        zoomTo(event->key() == Qt::Key_Escape ? 0 : result_->tree.nodes[zoomedNode()].parent);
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
