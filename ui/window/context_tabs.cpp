#include "ui/window/context_tabs.h"

#include "engine/symbols/demangle.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/window/moment_rows.h"

namespace ctop::ui {

ContextTabs::ContextTabs(Profile& profile, QWidget* parent)
    : QTabWidget(parent), profile_(profile),
      heaviest_(named(new Table({{tr("Hot path, leaf first")}, {tr("Share"), 7, true}}), "heaviestStack")),
      waits_(named(new Table({{tr("Thread and place")}, {tr("Waited"), 8, true}}), "waits")),
      labels_(named(new Table({{tr("Work label")}, {tr("Cost"), 8, true}}), "labels")),
      markers_(named(new Table({{tr("Marker")}, {tr("At"), 8, true}}), "markers")),
      moment_(named(new Table({{{}, 13}, {}}), "moment")) {
    setDocumentMode(true);
    flatten(tabBar(), tr("Details of the selection"), 5);
    setAccessibleName(tabBar()->accessibleName());
    addTab(heaviest_, tr("Stack"));
    addTab(waits_, tr("Waits"));
    addTab(labels_, tr("Labels"));
    addTab(markers_, tr("Markers"));
    addTab(moment_, tr("Moment"));
    heaviest_->setEmptyText(tr("No samples here."));
    waits_->setEmptyText(tr("No waits here."));
    markers_->setEmptyText(tr("No markers here."));
    moment_->setEmptyText(
        tr("Click a thread's lane to see its sample, wait, scheduling and memory at that moment."));
    moment_->setHeaderHidden(true);
    moment_->setAccessibleName(tr("Moment"));
    labels_->setSelectionMode(QAbstractItemView::ExtendedSelection);

    onClick(heaviest_,
            [this](std::size_t node) { emit frameChosen(profile_.detailsOrNothing().topDown.wayTo(node)); });
    onClick(waits_, [this](std::size_t index) {
        const WaitGroup& wait = profile_.details()->waits.at(index);
        profile_.inspect(wait.thread, wait.span.begin, 0);
    });
    onClick(markers_, [this](std::size_t index) {
        if (const TimeRange time = profile_.details()->markers.at(index).time; time.length() > 0) {
            profile_.selectTime(time);
        }
    });
    connect(labels_, &Table::selectedByUser, this, [this] {
        Selection selection = profile_.selection();
        selection.labels.reset();
        for (const qint64 key : labels_->selectedKeys()) {
            (selection.labels ? *selection.labels : selection.labels.emplace())
                .insert(static_cast<LabelId>(key));
        }
        profile_.setSelection(selection);
    });
    connect(&profile, &Profile::detailsChanged, this, &ContextTabs::showResult);
    connect(&profile, &Profile::momentChanged, this, &ContextTabs::showMoment);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        profile_.change([&](StackRequest& request) { request.waitsWanted = currentWidget() == waits_; });
    });
    showResult();
}

void ContextTabs::onClick(Table* table, const std::function<void(std::size_t)>& action) {
    table->setSelectionMode(QAbstractItemView::NoSelection);
    connect(table, &QAbstractItemView::clicked, this, [table, action](const QModelIndex& index) {
        action(static_cast<std::size_t>(table->rows().at(static_cast<std::size_t>(index.row())).key));
    });
    connect(table, &Table::keyActivated, this, [action](qint64 key) {
        if (QGuiApplication::mouseButtons() == Qt::NoButton) { // The first of two clicks has acted.
            action(static_cast<std::size_t>(key));
        }
    });
}

void ContextTabs::showResult() {
    const SelectionResult& result = profile_.detailsOrNothing();
    const Session& session = *result.session;
    for (const auto& [table, shown] : {std::pair{waits_, !session.stateChanges.empty()},
                                       {moment_, !session.stateChanges.empty()},
                                       {labels_, !session.labels.empty()},
                                       {markers_, !session.markers.empty()}}) {
        if (isTabVisible(indexOf(table)) != shown) {
            setTabVisible(indexOf(table), shown);
        }
    }
    showHeaviestStack(result);
    showWaits(result);
    showLabels(result);
    showMarkers(result);
}

void ContextTabs::showHeaviestStack(const SelectionResult& result) {
    const Session& session = *result.session;
    constexpr std::size_t mostFrames = 200;
    const std::vector<std::size_t> stack = heaviestStack(result.topDown);
    std::vector<TableRow> rows;
    for (auto index = stack.rbegin(); index != stack.rend() && rows.size() < mostFrames; ++index) {
        const CallTree::Node& node = result.topDown.nodes[*index];
        // Of a recursion, the outermost call stands for all.
        if (const CallTree::Node& caller = result.topDown.nodes[node.parent];
            caller.isCall() && caller.function == node.function) {
            continue;
        }
        const CodeKind kind =
            node.isCall() ? session.modules[session.functions[node.function].module].kind : CodeKind::Marker;
        rows.push_back({static_cast<qint64>(*index),
                        {{toQt(shortName(nameOf(session, result.topDown, node))),
                          {},
                          {},
                          {},
                          theme::frameColour(kind, 6)},
                         {Format::percent(static_cast<double>(node.total) /
                                          static_cast<double>(result.topDown.total()))}}});
    }
    heaviest_->setRows(std::move(rows));
}

void ContextTabs::showWaits(const SelectionResult& result) {
    std::vector<TableRow> rows;
    for (const WaitGroup& wait : result.waits) {
        const QString thread = toQt(result.cast.threads[row(wait.thread)].name());
        const QString place = MomentRows::placeOf(*result.session, wait.span.stack);
        const QString tooltip =
            tr("%1: %2 in %3, %4 times\nClick to see the longest.")
                .arg(thread, Format::state(wait.span.state), place, Format::exact(wait.count));
        rows.push_back({std::ssize(rows),
                        {{tr("%1 in %2").arg(thread, place.section(QStringLiteral("::"), -1)),
                          {},
                          tooltip,
                          {},
                          theme::stateColour(wait.span.state)},
                         {Format::duration(static_cast<double>(wait.total))}}});
    }
    waits_->setRows(std::move(rows));
}

void ContextTabs::showLabels(const SelectionResult& result) {
    constexpr std::size_t mostRows = 1000;
    std::vector<TableRow> rows;
    for (std::size_t label = 0; label < result.labelCosts.size(); ++label) {
        const auto cost = static_cast<double>(result.labelCosts[label]);
        rows.push_back({static_cast<qint64>(label),
                        {{label == 0 ? tr("No label") : toQt(result.session->labels.at(label).name)},
                         {Format::amount(cost, result.unit), cost}}});
    }
    std::ranges::stable_sort(rows, std::greater(), [](const TableRow& each) { return each.cells[1].number; });
    rows.resize(std::min(rows.size(), mostRows));
    labels_->setRows(std::move(rows));
    std::set<qint64> keys;
    std::ranges::for_each(profile_.selection().labels.value_or(std::set<LabelId>()),
                          [&](LabelId label) { keys.insert(static_cast<qint64>(label)); });
    labels_->selectKeys(keys);
}

void ContextTabs::showMarkers(const SelectionResult& result) {
    std::vector<TableRow> rows;
    for (const auto& [marker, time] : result.markers) {
        const QString name = toQt(marker->name);
        const QString text =
            time.length() > 0
                ? tr("%1, for %2").arg(name, Format::duration(static_cast<double>(time.length())))
            : marker->value != 0
                ? tr("%1 (%2)").arg(name, locale().toString(static_cast<qlonglong>(marker->value)))
                : name;
        rows.push_back({std::ssize(rows), {{text}, {Format::moment(toSeconds(time.begin), 0.001)}}});
    }
    markers_->setRows(std::move(rows));
}

void ContextTabs::showMoment() {
    const auto& moment = profile_.moment();
    moment_->setRows(moment ? MomentRows(*moment).take() : std::vector<TableRow>());
    setCurrentWidget(moment ? moment_ : heaviest_);
}

} // namespace ctop::ui
