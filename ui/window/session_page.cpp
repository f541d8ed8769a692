#include "ui/window/session_page.h"

#include "ui/common/widgets.h"
#include "ui/counters/counter_list.h"
#include "ui/timeline/timeline.h"
#include "ui/window/analysis_tabs.h"
#include "ui/window/inspector.h"

#include <QTabWidget>

namespace ctop::ui {

SessionPage::SessionPage(Profile& profile, Document& document, AccessControl& access, QWidget* parent)
    : QSplitter(parent), tabs_(new AnalysisTabs(profile, document)) {
    auto* middle = named(new QSplitter(Qt::Vertical), "timelineAndPages");
    middle->addWidget(new Timeline(profile));
    middle->addWidget(tabs_);
    middle->setChildrenCollapsible(false);
    middle->setSizes({490, 510});
    rememberSizes(middle);
    QWidget* counters =
        panel(down({{named(new CounterList(profile), "counters"), 1},
                    across({button(tr("+ Event"), "moreEvents", this, [this] { emit eventWanted(); }),
                            button(tr("+ Metric"), "moreMetrics", this, [this] { emit metricWanted(); })},
                           6)}));
    counters->layout()->setSpacing(0);
    // Other tools' profiles have no counters, so their stacks get the room.
    connect(&document, &Document::replaced, this,
            [=, this, usual = QList<int>()](const Snapshot&, const Snapshot& next) mutable {
                hasCounters_ = !next || !next->counters.empty() || !next->stateChanges.empty();
                counters->setVisible(hasCounters_ && middle->widget(0)->isVisibleTo(middle));
                if (!hasCounters_ && usual.isEmpty()) {
                    usual = middle->isVisible() ? middle->sizes() : QList{490, 510};
                    middle->setSizes({180, 820});
                } else if (hasCounters_ && !usual.isEmpty()) {
                    middle->setSizes(std::exchange(usual, {}));
                }
            });

    auto* inspector = new Inspector(profile, access);
    connect(inspector, &Inspector::frameChosen, tabs_, &AnalysisTabs::showFrame);

    connect(tabs_, &AnalysisTabs::enlarged, this, [=, this](bool alone) {
        counters->setVisible(!alone && hasCounters_);
        middle->widget(0)->setVisible(!alone);
        inspector->setVisible(!alone);
    });
    setFocusProxy(counters->findChild<CounterList*>());
    addWidget(counters);
    addWidget(middle);
    addWidget(inspector);
    setStretchFactor(1, 1);
    setCollapsible(1, false);
    setSizes({190, 780, 305});
    rememberSizes(named(this, "columns"));
}

} // namespace ctop::ui
