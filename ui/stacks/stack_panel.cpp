#include "ui/stacks/stack_panel.h"

#include "engine/base/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/stacks/flame_view.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace ctop::ui {

StackPanel::StackPanel(Profile& profile, QWidget* parent)
    : QWidget(parent), profile_(profile),
      timeChip_(addChip("timeChip", [](Selection& selection) { selection.time = {}; })),
      threadChip_(addChip("threadChip", [](Selection& selection) { selection.threads.reset(); })),
      cpuChip_(addChip("cpuChip", [](Selection& selection) { selection.cpus.reset(); })),
      legend_(theme::caption()), search_(searchField(tr("Search functions"), "flameSearch")),
      matched_(named(new QLabel, "matched")), cost_(named(new QComboBox, "cost")),
      flame_(named(new FlameView(profile), "flame")) {
    QStringList keys;
    for (const auto& [kind, text] : {std::pair{CodeKind::Program, tr("program")},
                                     {CodeKind::Library, tr("library")},
                                     {CodeKind::Kernel, tr("kernel")},
                                     {CodeKind::Jit, tr("JIT")}}) {
        keys << QStringLiteral("<font color='%1'>■</font>&nbsp;%2")
                    .arg(theme::frameColour(kind, 6).name(), text);
    }
    legend_->setTextFormat(Qt::RichText);
    legend_->setWordWrap(false);
    legend_->setText(keys.join(QStringLiteral(" &nbsp;")));
    legend_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    search_->setFixedWidth(190);
    cost_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    cost_->setAccessibleName(tr("Cost"));
    cost_->setToolTip(tr("What the width of a frame stands for"));

    QBoxLayout* header = across({timeChip_, threadChip_, cpuChip_, {legend_, 1}, matched_, search_, cost_});
    header->setContentsMargins(8, 4, 6, 4);
    header->setSpacing(8);
    setLayout(down({header, {flame_, 1}}));
    layout()->setSpacing(0);

    connect(search_, &QLineEdit::textChanged, &profile, &Profile::setSearch);
    connect(cost_, &QComboBox::activated, this, [this](int index) {
        profile_.setCost(static_cast<SourceId>(index / 2), index % 2 == 0 ? Weight::Period : Weight::Samples);
    });
    connect(&profile, &Profile::selectionChanged, this, &StackPanel::showFilters);
    connect(&profile, &Profile::detailsChanged, this, &StackPanel::showResult);
    connect(&profile, &Profile::wasReset, this, [this] {
        search_->clear();
        cost_->clear();
    });
    showFilters();
}

QToolButton* StackPanel::addChip(const char* name, const std::function<void(Selection&)>& clear) {
    auto* chip = named(new QToolButton, name);
    chip->setToolTip(tr("Remove this filter"));
    chip->setStyleSheet(
        QStringLiteral(
            "QToolButton { border: 1px solid %1; border-radius: 9px; padding: 1px 6px; background: %2 }")
            .arg(theme::totalColour().name(),
                 theme::withAlpha(theme::totalColour(), 36).name(QColor::HexArgb)));
    connect(chip, &QToolButton::clicked, this, [this, clear] {
        Selection selection = profile_.selection();
        clear(selection);
        profile_.setSelection(selection);
    });
    return chip;
}

void StackPanel::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void StackPanel::showFilters() {
    const auto show = [](QToolButton* chip, QString text) {
        chip->setVisible(!text.isEmpty());
        chip->setText(tr("%1  ×").arg(text.replace(u'&', QStringLiteral("&&"))));
    };
    const Selection& selection = profile_.selection();
    const auto& details = profile_.details();
    show(timeChip_, profile_.selectedTime() ? Format::range(selection.time) : QString());
    show(threadChip_, !selection.threads || !details ? QString()
                      : selection.threads->size() == 1
                          ? details->cast.nameOf(*details->session, Breakdown::Thread,
                                                 static_cast<std::int64_t>(*selection.threads->begin()))
                          : tr("%1 threads").arg(selection.threads->size()));
    show(cpuChip_,
         selection.cpus
             ? tr("CPU %1").arg(toQt(formatNumberList({selection.cpus->begin(), selection.cpus->end()})))
             : QString());
    legend_->setVisible(!selection.threads && !selection.cpus);
}

void StackPanel::showResult() {
    const auto& details = profile_.details();
    while (details && static_cast<std::size_t>(cost_->count()) < 2 * details->session->sources.size()) {
        const QString event =
            toQt(details->session->sources.at(static_cast<std::size_t>(cost_->count() / 2)).event);
        cost_->addItems({event, tr("%1, samples").arg(event)});
    }
    cost_->setVisible(cost_->count() > 0);
    const bool searching = details && !details->found.functions.empty() && details->tree.total() > 0;
    matched_->setText(!searching ? QString()
                      : details->found.cost == 0
                          ? tr("No match")
                          : tr("%1 match")
                                .arg(Format::percent(static_cast<double>(details->found.cost) /
                                                     static_cast<double>(details->tree.total()))));
}

} // namespace ctop::ui
