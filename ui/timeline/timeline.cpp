#include "ui/timeline/timeline.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/timeline/counter_plots.h"
#include "ui/timeline/lane_view.h"
#include "ui/timeline/overview_strip.h"
#include "ui/timeline/readings_table.h"

#include <QGridLayout>
#include <QSettings>

namespace ctop::ui {
namespace {

/// Apart from the plots, so that it stays in sight when they scroll.
class TimeRuler : public QWidget {
public:
    explicit TimeRuler(const CounterPlots& plots) : plots_(plots) {
        setFixedHeight(fontMetrics().height() + 4);
        connect(&plots, &QCustomPlot::afterReplot, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.setPen(theme::mutedText());
        const QVector<double> ticks = plots_.timeTicks();
        double freeFrom = 0;
        for (const double tick : ticks.size() > 1 ? ticks : QVector<double>()) {
            const double step = ticks[1] - ticks[0];
            const bool quarters =
                std::abs(step / std::pow(10, std::floor(std::log10(step) + 1e-6)) - 2.5) < 0.01;
            const QString label = Format::moment(tick, quarters ? step / 10 : step);
            const double labelWidth = fontMetrics().horizontalAdvance(label);
            const double left =
                std::min(plots_.scale().xOf(fromSeconds(tick)) - labelWidth / 2, width() - labelWidth - 2);
            if (left >= freeFrom) {
                painter.drawText(QRectF(left, 0, labelWidth + 2, height()), Qt::AlignVCenter, label);
                freeFrom = left + labelWidth + 8;
            }
        }
    }

private:
    const CounterPlots& plots_;
};

} // namespace

QBoxLayout* Timeline::createBreakdowns(Profile& profile) {
    auto* choices = across({});
    choices->setSpacing(0);
    auto* group = new QButtonGroup(this);
    for (const auto& [breakdown, text, name] : {std::tuple{Breakdown::Total, tr("Total"), "byTotal"},
                                                {Breakdown::Cpu, tr("By CPU"), "byCpu"},
                                                {Breakdown::Thread, tr("By thread"), "byThread"},
                                                {Breakdown::Process, tr("By process"), "byProcess"}}) {
        auto* choice = named(new QToolButton, name);
        choice->setText(text);
        choice->setCheckable(true);
        choice->setAutoRaise(true);
        choice->setChecked(breakdown == profile.breakdown());
        group->addButton(choice, static_cast<int>(breakdown));
        choices->addWidget(choice);
    }
    connect(group, &QButtonGroup::idClicked, &profile,
            [&profile](int id) { profile.setBreakdown(static_cast<Breakdown>(id)); });

    return choices;
}

void Timeline::addStyles(QMenu* menu, Profile& profile) {
    const PlotQuery& query = profile.plotQuery();
    for (const bool cumulative : {false, true}) {
        addChoice(menu, cumulative ? tr("Cumulative: counts since the start") : tr("Rates"),
                  query.request.cumulative == cumulative,
                  [&profile, cumulative] { profile.setPlotStyle(profile.plotQuery().style, cumulative); });
    }
    menu->addSeparator();
    for (const auto& [style, text] : {std::pair{PlotStyle::Overlaid, tr("Overlaid")},
                                      {PlotStyle::Stacked, tr("Stacked")},
                                      {PlotStyle::HeatMap, tr("Heat map")}}) {
        addChoice(menu, text, profile.plots() && profile.plots()->style == style, [&profile, chosen = style] {
            profile.setPlotStyle(chosen, profile.plotQuery().request.cumulative);
        })->setEnabled(profile.breakdown() != Breakdown::Total);
    }
    if (profile.breakdown() == Breakdown::Total) {
        menu->addAction(tr("These need a split by CPU, thread or process"))->setEnabled(false);
    }
}

Timeline::Timeline(Profile& profile, QWidget* parent) : QWidget(parent) {
    auto* showAll = named(new QToolButton, "showAll");
    showAll->setText(tr("Show all"));
    showAll->setAutoRaise(true);
    showAll->hide();
    connect(showAll, &QToolButton::clicked, &profile, &Profile::showAll);
    connect(&profile, &Profile::viewChanged, this,
            [showAll, &profile] { showAll->setVisible(profile.view() != profile.extent()); });
    auto* plots = named(new CounterPlots(profile), "plots");
    auto* table = named(new ReadingsTable(profile), "readings");
    // The table covers the plots, which go on giving the lanes, the axis and exports their width.
    auto* forms = new QGridLayout;
    forms->setContentsMargins({});
    forms->addWidget(scrolling(plots), 0, 0);
    forms->addWidget(table, 0, 0);
    const auto showTable = [=, &profile](bool shown) {
        table->setVisible(shown);
        plots->setFocusPolicy(shown ? Qt::NoFocus : Qt::StrongFocus);
        profile.wantReadings(shown);
    };
    QWidget* upper = panel(forms);
    table->raise();
    showTable(QSettings().value(QStringLiteral("plotsAsTable")).toBool());
    QWidget* display = menuButton(tr("Display"), "plotDisplay", [=, &profile](QMenu* menu) {
        addSwitch(menu, tr("As a table"), table->isVisible(), [=] {
            showTable(!table->isVisible());
            table->isVisible() ? table->setFocus() : plots->setFocus();
            QSettings().setValue(QStringLiteral("plotsAsTable"), table->isVisible());
        });
        menu->addSeparator();
        addStyles(menu, profile);
    });
    QLabel* hint = theme::caption(tr("Drag for a range's stacks · click a lane for a wait"));
    hint->setWordWrap(false);
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* split = named(new QSplitter(Qt::Vertical), "plotsAndLanes");
    split->addWidget(upper);
    auto* lanes = named(new LaneView(profile, *plots), "lanes");
    split->addWidget(lanes);
    split->setStretchFactor(0, 1);
    split->setChildrenCollapsible(false);
    rememberSizes(split);
    // Until the user says otherwise, the plots get the room that the lanes do not need.
    connect(&profile, &Profile::plotsChanged, split, [=, fitted = 0]() mutable {
        if (const int wanted = lanes->sizeHint().height();
            split->isVisible() && std::exchange(fitted, wanted) != wanted && !hasRememberedSizes(*split)) {
            split->setSizes({split->height() - split->handleWidth() - wanted, wanted});
        }
    });

    QBoxLayout* header = across({createBreakdowns(profile), {hint, 1}, showAll, display});
    header->setContentsMargins(4, 3, 8, 3);
    setLayout(down({header,
                    named(new OverviewStrip(profile), "overview"),
                    {split, 1},
                    named(new TimeRuler(*plots), "timeAxis")}));
    layout()->setSpacing(0);
}

} // namespace ctop::ui
