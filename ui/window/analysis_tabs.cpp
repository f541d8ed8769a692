#include "ui/window/analysis_tabs.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/source/source_page.h"
#include "ui/stacks/compare_page.h"
#include "ui/stacks/explain_page.h"
#include "ui/stacks/flame_tools.h"
#include "ui/stacks/functions_page.h"
#include "ui/stacks/modules_page.h"
#include "ui/stacks/stack_bar.h"
#include "ui/stacks/tree_page.h"
#include "ui/targets/output_pane.h"

#include <QtWidgets>

namespace ctop::ui {

AnalysisTabs::AnalysisTabs(Profile& profile, Document& document, QWidget* parent)
    : QWidget(parent), profile_(profile), tabs_(named(new QTabBar, "stackTabs")), tools_(new QStackedWidget),
      bar_(new StackBar(profile)), pages_(new QStackedWidget),
      flame_(named(new FlameView(profile, Page::Flame), "flame")), output_(named(new OutputPane, "output")) {
    flatten(tabs_, tr("Pages"), 10);
    auto* tree = named(new TreePage(profile), "tree");
    auto* functions = new FunctionsPage(profile);
    auto* source = new SourcePage(profile, document);
    auto* modules = new ModulesPage(profile, document);
    auto* comparison = new ComparePage(profile);
    differential_ = &comparison->flameView();
    // In the order of Page.
    addPage(tr("Flame"), flame_, new FlameTools(profile, *flame_));
    addPage(tr("Tree"), tree, tree->createTools());
    addPage(tr("Functions"), functions, functions->createTools());
    addPage(tr("Source"), source, source->createTools());
    addPage(tr("Modules"), modules, modules->createTools());
    addPage(tr("Explain"), named(new ExplainPage(profile), "explanation"));
    addPage(tr("Compare"), comparison, comparison->createTools());
    addPage(tr("Notes"), createNotes());
    addPage(tr("Output"), output_);
    tools_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* enlarge = named(new QToolButton, "enlarge");
    enlarge->setIcon(theme::icon(theme::Glyph::Enlarge));
    enlarge->setIconSize({14, 14});
    enlarge->setCheckable(true);
    enlarge->setAutoRaise(true);
    enlarge->setText(tr("Give this page the whole window (Ctrl+E)"));
    enlarge->setToolTip(enlarge->text());
    enlarge->setShortcut(tr("Ctrl+E"));
    connect(enlarge, &QToolButton::toggled, this, &AnalysisTabs::enlarged);
    QBoxLayout* header = across({{tabs_, 1}, tools_, enlarge});
    header->setContentsMargins(0, 0, 6, 0);
    setLayout(down({header, bar_, {pages_, 1}}));
    layout()->setSpacing(0);

    connect(tabs_, &QTabBar::currentChanged, this, &AnalysisTabs::showPage);
    connect(&profile, &Profile::pageWanted, this,
            [this](Page page) { tabs_->setCurrentIndex(static_cast<int>(page)); });
    for (FlameView* view : {flame_, differential_}) {
        connect(view, &FlameView::changed, this, &AnalysisTabs::showLegend);
    }
    bar_->findChild<QWidget*>(QStringLiteral("legend"))->installEventFilter(this);
}

void AnalysisTabs::addPage(const QString& title, QWidget* page, QWidget* tools) {
    const int index = tabs_->addTab(title);
    pages_->addWidget(page);
    tools_->addWidget(panel(across({Stretch{}, tools != nullptr ? tools : new QWidget})));
    const QKeySequence keys(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
    tabs_->setTabToolTip(index, keys.toString(QKeySequence::NativeText));
    connect(new QShortcut(keys, this), &QShortcut::activated, this, [this, index, page] {
        if (tabs_->isTabVisible(index)) {
            tabs_->setCurrentIndex(index);
            page->setFocus();
        }
    });
}

QWidget* AnalysisTabs::createNotes() {
    auto* notes = named(new QPlainTextEdit, "notes");
    notes->setFrameShape(QFrame::NoFrame);
    notes->setTabChangesFocus(true);
    notes->setAccessibleName(tr("Notes"));
    notes->setPlaceholderText(
        tr("What you write here is saved with the session, as are the selection and the filters."));
    connect(notes, &QPlainTextEdit::textChanged, this,
            [this, notes] { profile_.setNotes(notes->toPlainText()); });
    connect(&profile_, &Profile::wasReset, notes, [this, notes] {
        const QSignalBlocker quiet(notes);
        notes->setPlainText(profile_.notes());
    });
    return notes;
}

void AnalysisTabs::showPage(int index) {
    const Page page = static_cast<Page>(std::min(index, static_cast<int>(Page::Other)));
    pages_->setCurrentIndex(index);
    tools_->setCurrentIndex(index);
    bar_->setVisible(page != Page::Other);
    profile_.change([&](StackRequest& request) { request.page = page; });
    showLegend();
}

void AnalysisTabs::showLegend() {
    const Page page = profile_.request().page;
    const FlameView* view = page == Page::Flame ? flame_ : page == Page::Compare ? differential_ : nullptr;
    bar_->setLegend(view != nullptr && view->content().result ? view->content().legend() : QString());
}

bool AnalysisTabs::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        showLegend();
    }
    return false;
}

void AnalysisTabs::setOutputShown(bool shown) {
    tabs_->setTabVisible(pages_->indexOf(output_), shown);
    if (profile_.request().page != Page::Compare || !profile_.request().baseline) {
        tabs_->setCurrentIndex(0);
    }
}

void AnalysisTabs::focusSearch() {
    if (profile_.request().page == Page::Other) {
        tabs_->setCurrentIndex(0);
    }
    bar_->focusSearch();
}

void AnalysisTabs::showFrame(const std::vector<NodeKey>& way) {
    const CallTree& tree = profile_.detailsOrNothing().topDown;
    const FunctionId function = tree.nodes[tree.follow(way)].function;
    const Page page = profile_.request().page;
    if (page == Page::Source || page == Page::Functions) {
        profile_.showFunction(function, page);
        return;
    }
    tabs_->setCurrentIndex(0);
    profile_.change([&](StackRequest& request) {
        request.order = FlameOrder::TopDown;
        request.grouping = Grouping::None;
        request.function = function;
    });
    flame_->zoomTo(way);
}

} // namespace ctop::ui
