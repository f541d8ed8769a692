#include "ui/counters/counter_list.h"

#include "ui/common/theme.h"
#include "ui/timeline/sparkline.h"

#include <QStyledItemDelegate>

namespace ctop::ui {
namespace {

class CounterCard : public QStyledItemDelegate {
public:
    CounterCard(const Profile& profile, QObject* parent) : QStyledItemDelegate(parent), profile_(profile) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        return {100, option.fontMetrics.height() * 7 / 2 + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme::withAlpha(theme::totalColour(), 26));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                              theme::totalColour());
        }
        painter->fillRect(QRect(option.rect.bottomLeft(), QSize(option.rect.width(), 1)), theme::rule());
        const QRect inner = option.rect.adjusted(12, 6, -10, -7);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(
            inner, Qt::AlignTop,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, inner.width()));

        QFont large = option.font;
        large.setBold(true);
        large.setPointSizeF(large.pointSizeF() * 1.3);
        painter->setFont(large);
        painter->drawText(inner, Qt::AlignVCenter, index.data(CounterList::ValueRole).toString());
        painter->setFont(option.font);
        painter->setPen(theme::mutedText());
        painter->drawText(inner, Qt::AlignBottom,
                          option.fontMetrics.elidedText(index.data(CounterList::NoteRole).toString(),
                                                        Qt::ElideRight, inner.width()));

        const auto& plots = profile_.plots();
        if (const auto measure = static_cast<std::size_t>(index.row());
            plots && measure < plots->overviews.size()) {
            const int line = option.fontMetrics.height();
            paintSparkline(*painter,
                           QRect(inner.right() - inner.width() * 2 / 5, inner.top() + line + 3,
                                 inner.width() * 2 / 5, line + 2),
                           plots->overviews[measure].front(),
                           toSeconds(std::max<Nanos>(1, plots->session->duration)),
                           theme::withAlpha(theme::totalColour(), 130));
        }
        painter->restore();
    }

private:
    const Profile& profile_;
};

} // namespace

CounterList::CounterList(Profile& profile, QWidget* parent) : QListWidget(parent), profile_(profile) {
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Counters"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new CounterCard(profile, this));
    connect(&profile, &Profile::detailsChanged, this, &CounterList::showResult);
    connect(&profile, &Profile::plotsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QListWidget::currentRowChanged, this, [this](int current) {
        if (current >= 0 && static_cast<std::size_t>(current) != profile_.measure()) {
            profile_.setMeasure(static_cast<std::size_t>(current));
        }
    });
}

void CounterList::showResult() {
    const auto& details = profile_.details();
    if (!details) {
        clear();
        return;
    }
    const std::vector<Measure> measures = measuresOf(*details->session);
    for (std::size_t index = 0; index < measures.size(); ++index) {
        const Measure& measure = measures[index];
        const Totals& totals = details->totals[index];
        QStringList notes;
        if (!totals.total.known()) {
            notes << measure.explanation(totals.total);
        } else if (totals.total.share < 1) {
            notes << tr("scheduled %1").arg(Format::percent(totals.total.share));
        } else if (measure.isMetric) {
            notes << measure.detail;
        } else {
            const QString level = measure.level(totals.total.amount / toSeconds(totals.time));
            notes << (measure.isTime ? tr("%1 of a CPU").arg(level) : level);
        }
        if (totals.userOnly) {
            notes << tr("user only");
        }
        QListWidgetItem* card =
            static_cast<int>(index) < count() ? item(static_cast<int>(index)) : new QListWidgetItem(this);
        card->setText(measure.name);
        card->setData(ValueRole, measure.total(totals.total));
        card->setData(NoteRole, notes.join(tr(" · ")));
        card->setData(Qt::AccessibleTextRole,
                      (QStringList{measure.name, measure.total(totals.total)} + notes).join(tr(" · ")));
        card->setToolTip(Format::tooltip(measure.name + u'\n' + measure.explanation(totals.total)));
    }
    setCurrentRow(static_cast<int>(profile_.measure()));
}

} // namespace ctop::ui
