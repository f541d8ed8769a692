#include "ui/common/notice_list.h"

#include "ui/common/banner.h"
#include "ui/common/widgets.h"

namespace ctop::ui {

NoticeList::NoticeList(std::function<void()> unlock, QWidget* parent)
    : QWidget(parent), unlock_(std::move(unlock)) {
    setLayout(down({}));
    layout()->setSpacing(4);
}

/// Cards are reused, so that a button does not vanish under the pointer at each refresh.
void NoticeList::display(const std::vector<Entry>& entries) {
    while (cards_.size() < entries.size()) {
        layout()->addWidget(cards_.emplace_back(new Banner(false)));
    }
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        if (index < entries.size()) {
            cards_[index]->tell(entries[index].tone, entries[index].text, tr("Unlock…"),
                                entries[index].offersUnlock ? unlock_ : nullptr);
        } else {
            cards_[index]->clear();
        }
    }
}

QString NoticeList::text() const {
    QStringList texts;
    for (const Banner* card : cards_) {
        texts << card->text();
    }
    return texts.join(u'\n').trimmed();
}

} // namespace ctop::ui
