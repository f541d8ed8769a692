#include "ui/window/session_page.h"

#include "ui/common/widgets.h"
#include "ui/counters/counter_list.h"
#include "ui/stacks/flame_view.h"
#include "ui/stacks/stack_panel.h"
#include "ui/targets/output_pane.h"
#include "ui/timeline/timeline.h"
#include "ui/window/inspector.h"

#include <QTabWidget>

namespace ctop::ui {

SessionPage::SessionPage(Profile& profile, AccessControl& access, QWidget* parent)
    : QSplitter(parent), stacks_(new StackPanel(profile)), output_(named(new OutputPane, "output")),
      tabs_(named(new QTabWidget, "stackTabs")) {
    output_->setParent(tabs_);
    output_->hide();
    tabs_->setDocumentMode(true);
    tabs_->setTabBarAutoHide(true);
    tabs_->addTab(stacks_, tr("Flame"));

    auto* middle = new QSplitter(Qt::Vertical);
    middle->addWidget(new Timeline(profile));
    middle->addWidget(tabs_);
    middle->setChildrenCollapsible(false);
    middle->setSizes({530, 470});

    QWidget* counters =
        panel(down({{named(new CounterList(profile), "counters"), 1},
                    across({button(tr("+ Event"), "moreEvents", this, [this] { emit eventWanted(); }),
                            button(tr("+ Metric"), "moreMetrics", this, [this] { emit metricWanted(); })},
                           6)}));
    counters->layout()->setSpacing(0);
    auto* inspector = new Inspector(profile, access);
    connect(inspector, &Inspector::frameChosen, &stacks_->flameView(), &FlameView::zoomTo);

    addWidget(counters);
    addWidget(middle);
    addWidget(inspector);
    setStretchFactor(1, 1);
    setCollapsible(1, false);
    setSizes({200, 800, 290});
}

void SessionPage::setOutputShown(bool shown) {
    if (shown && tabs_->count() == 1) {
        tabs_->addTab(output_, tr("Output"));
    } else if (!shown) {
        tabs_->removeTab(1);
    }
    tabs_->setCurrentIndex(0);
}

void SessionPage::focusSearch() {
    tabs_->setCurrentIndex(0);
    stacks_->focusSearch();
}

} // namespace ctop::ui
