#include "ui/stacks/flame_tools.h"

#include "ui/common/widgets.h"

#include <QtWidgets>

namespace ctop::ui {

FlameTools::FlameTools(Profile& profile, FlameView& flame, QWidget* parent)
    : QWidget(parent), profile_(profile), flame_(flame) {
    setLayout(across({}));
    layout()->setSpacing(0);
    for (const int steps : {-1, 1}) {
        auto* arrow = named(new QToolButton, steps < 0 ? "zoomBack" : "zoomForward");
        arrow->setArrowType(steps < 0 ? Qt::LeftArrow : Qt::RightArrow);
        arrow->setAutoRaise(true);
        arrow->setEnabled(false);
        arrow->setText(steps < 0 ? tr("Back to the zoom before (Alt+Left)")
                                 : tr("Forward to the next zoom (Alt+Right)"));
        arrow->setToolTip(arrow->text());
        connect(arrow, &QToolButton::clicked, &flame, [&flame, steps] { flame.go(steps); });
        connect(&flame, &FlameView::changed, arrow,
                [&flame, arrow, steps] { arrow->setEnabled(flame.canGo(steps)); });
        layout()->addWidget(arrow);
    }
    flame.setRootAtBottom(rootAtBottom_ = QSettings().value(QStringLiteral("flameGrowsUp")).toBool());
    layout()->addWidget(menuButton(tr("Display"), "flameDisplay", [this](QMenu* menu) { fillMenu(menu); }));
}

void FlameTools::addGroupings(QMenu* menu, Profile& profile) {
    for (const auto& [grouping, text] : {std::pair{Grouping::None, tr("No groups")},
                                         {Grouping::Process, tr("Group by process")},
                                         {Grouping::Thread, tr("Group by thread")},
                                         {Grouping::Cpu, tr("Group by CPU")},
                                         {Grouping::Label, tr("Group by work label")}}) {
        if (grouping != Grouping::Label || !profile.detailsOrNothing().session->labels.empty()) {
            addChoice(menu, text, profile.request().grouping == grouping, [&profile, chosen = grouping] {
                profile.change([&](StackRequest& request) { request.grouping = chosen; });
            });
        }
    }
}

void FlameTools::fillMenu(QMenu* menu) {
    const StackRequest& current = profile_.request();
    for (const auto& [order, text] :
         {std::pair{FlameOrder::TopDown, tr("Callers first")},
          {FlameOrder::Inverted, tr("Inverted: from the leaves to their callers")},
          {FlameOrder::Time, tr("In order of time, for one thread")}}) {
        addChoice(menu, text, current.order == order, [this, chosen = order] {
            profile_.change([&](StackRequest& request) { request.order = chosen; });
        });
    }
    menu->addSeparator();
    for (const bool atBottom : {false, true}) {
        addChoice(menu, atBottom ? tr("Flame: grows upwards") : tr("Icicle: grows downwards"),
                  rootAtBottom_ == atBottom, [this, atBottom] {
                      flame_.setRootAtBottom(rootAtBottom_ = atBottom);
                      QSettings().setValue(QStringLiteral("flameGrowsUp"), atBottom);
                  });
    }
    if (current.order != FlameOrder::Time) {
        menu->addSeparator();
        addGroupings(menu, profile_);
    }
    menu->addSeparator();
    const auto addColour = [&](const QString& text, bool byModule, const std::optional<FrameMetric>& metric) {
        addChoice(menu, text, current.metric == metric && flame_.content().byModule == byModule,
                  [this, byModule, metric] {
                      flame_.setColourByModule(byModule);
                      profile_.change([&](StackRequest& request) { request.metric = metric; });
                  });
    };
    addColour(tr("Colour by kind of code"), false, std::nullopt);
    addColour(tr("Colour by module"), true, std::nullopt);
    const SelectionResult& result = profile_.detailsOrNothing();
    const std::vector<FrameMetric> metrics = frameMetricsOf(*result.session, result.costs);
    for (const FrameMetric& metric :
         current.order != FlameOrder::Time ? metrics : std::vector<FrameMetric>()) {
        addColour(tr("Colour by %1").arg(withoutMnemonics(FlameContent::nameOfMetric(metric))), false,
                  metric);
    }
    if (metrics.empty()) {
        menu->addAction(tr("Colour by a metric: sample a second event, or let samples hold counters"))
            ->setEnabled(false);
    }
    menu->addSeparator();
    menu->addAction(tr("Save as image…"), &flame_, &FlameView::askToSaveImage);
}

} // namespace ctop::ui
