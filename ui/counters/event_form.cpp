#include "ui/counters/event_form.h"

#include "engine/base/text.h"
#include "ui/common/format.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/counters/action_dialog.h"
#include "ui/counters/terms_editor.h"

#include <QtWidgets>

namespace ctop::ui {

using Mode = CounterConfig::Mode;

EventForm::EventForm(const AccessControl& access, Target target, QWidget* parent)
    : QWidget(parent), access_(access), target_(std::move(target)), spec_(named(new QLineEdit, "spec")),
      rawCode_(named(new QLineEdit, "rawCode")), encoding_(named(theme::caption(), "encoding")),
      mode_(named(new QComboBox, "mode")), rate_(named(new QLineEdit, "rate")),
      precision_(named(new QComboBox, "precision")), user_(named(new QCheckBox(tr("User")), "user")),
      kernel_(named(new QCheckBox(tr("Kernel")), "kernel")), group_(named(new QSpinBox, "group")),
      pinned_(named(new QCheckBox(tr("Pinned")), "pinned")),
      exclusive_(named(new QCheckBox(tr("Exclusive")), "exclusive")),
      action_(button(tr("Action…"), "editAction", this, [this] { editAction(); })), termsPlace_(down({})) {
    action_->setToolTip(tr("Its tag, process filter and what each sample records"));
    mode_->addItems({tr("Count"), tr("Sample by period"), tr("Sample by frequency")});
    precision_->addItems({tr("Any skid"), tr("Constant skid"), tr("No skid if possible"), tr("No skid")});
    precision_->setToolTip(tr("How near to the event a sample's address must be"));
    rate_->setValidator(
        new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,15}")), rate_));
    rate_->setFixedWidth(100);
    rawCode_->setFixedWidth(150);
    group_->setRange(0, mostCounters);
    group_->setSpecialValueText(tr("No group"));
    group_->setPrefix(tr("Group "));
    group_->setToolTip(tr("Counters of one group take their turns together, so their ratios hold"));
    pinned_->setToolTip(tr("Keeps its hardware counter while others take turns"));
    exclusive_->setToolTip(tr("Runs only while nothing else is on its PMU"));

    auto* form = new QFormLayout;
    form->addRow(tr("Spec"), spec_);
    addRow(form, tr("Raw code"), across({rawCode_, {encoding_, 1}}));
    addRow(form, tr("Measure"), across({mode_, rate_, precision_, action_, Stretch{}}));
    addRow(form, tr("Modes"), across({user_, kernel_, Stretch{}}));
    addRow(form, tr("Schedule"), across({group_, pinned_, exclusive_, Stretch{}}));
    widenLabels(*form);
    setLayout(down({form, termsPlace_, Stretch{}}, 8));
    connectControls();
}

void EventForm::connectControls() {
    connect(spec_, &QLineEdit::textEdited, this, [this](const QString& text) {
        counter_.event = text.trimmed().toStdString();
        commit();
    });
    connect(rawCode_, &QLineEdit::textEdited, this, &EventForm::changeRawCode);
    connect(mode_, &QComboBox::activated, this, [this](int index) {
        counter_.mode = static_cast<Mode>(index);
        const std::uint64_t period = event_.takesTurns() || event_.isClock() ? 1'000'000 : 100;
        counter_.rate = counter_.mode == Mode::Count       ? 0
                        : counter_.mode == Mode::Frequency ? defaultFrequency
                                                           : period;
        counter_.group = counter_.samples() ? 0 : counter_.group;
        counter_.action = counter_.samples() ? counter_.action : ActionConfig();
        commit();
    });
    connect(rate_, &QLineEdit::textEdited, this, [this](const QString& text) {
        counter_.rate = text.toULongLong();
        emit edited(counter_);
    });
    connect(group_, &QSpinBox::valueChanged, this, [this](int group) {
        if (std::exchange(counter_.group, group) != group) {
            commit();
        }
    });
    connect(precision_, &QComboBox::activated, this,
            [this](int level) { changeSpec([&](EventSpec& spec) { spec.precision = level; }); });
    connect(pinned_, &QCheckBox::clicked, this,
            [this](bool on) { changeSpec([&](EventSpec& spec) { spec.pinned = on; }); });
    connect(exclusive_, &QCheckBox::clicked, this,
            [this](bool on) { changeSpec([&](EventSpec& spec) { spec.exclusive = on; }); });
    for (QCheckBox* mode : {user_, kernel_}) {
        // Unticking the last mode ticks the other, since an event of no mode counts nothing.
        connect(mode, &QCheckBox::clicked, this, [this, mode](bool on) {
            changeSpec([&](EventSpec& spec) {
                spec.user = !on && mode == kernel_;
                spec.kernel = !on && mode == user_;
            });
        });
    }
}

void EventForm::changeSpec(const std::function<void(EventSpec&)>& change) {
    if (auto spec = parseEventSpec(counter_.event)) {
        change(*spec);
        counter_.event = spec->text();
        commit();
    }
}

void EventForm::changeRawCode() {
    const QString typed = rawCode_->text().trimmed();
    const auto code = parseNumber<std::uint64_t>(
        typed.mid(typed.startsWith(u"0x", Qt::CaseInsensitive) ? 2 : 0).toStdString(), 16);
    const auto spec = code && !event_.encodings.empty() ? withRawCode(event_, *code) : std::nullopt;
    if (spec) {
        counter_.event = spec->text();
        commit();
    } else {
        encoding_->setText(code ? tr("No event of this class has that code.")
                                : tr("Write it in hexadecimal, such as 0x1c2."));
    }
}

void EventForm::editAction() {
    connect(present(new ActionDialog(counter_, this)), &ActionDialog::chosen, this,
            [this](const ActionConfig& action) {
                counter_.action = action;
                commit();
            });
}

void EventForm::commit() {
    refresh();
    emit edited(counter_);
}

void EventForm::display(const CounterConfig& counter) {
    counter_ = counter;
    rawCode_->setModified(false);
    displayEvent({});
    refresh();
}

void EventForm::displayEvent(const Event& event) {
    const bool typing = rawCode_->hasFocus() && rawCode_->isModified();
    event_ = event.encodings.empty() && typing ? event_ : event;
    QStringList encodings;
    for (const Encoding& encoding : event.encodings) {
        encodings << translated(encoding.text());
    }
    encoding_->setText(encodings.mid(0, 2).join(u'\n'));
    encoding_->setToolTip(Format::tooltip(encodings.join(u'\n')));
    const bool editable = !event_.encodings.empty() && event_.kind != EventClass::Tracepoint;
    rawCode_->setReadOnly(!editable);
    rawCode_->setToolTip(
        editable ? QString() : tr("The kernel numbers tracepoints anew at every boot, so they go by name."));
    if (!typing) {
        rawCode_->setText(event.encodings.empty() ? QString()
                                                  : QStringLiteral("0x%1").arg(rawCodeOf(event), 0, 16));
    }
}

void EventForm::refresh() {
    if (spec_->text().trimmed() != toQt(counter_.event)) {
        spec_->setText(toQt(counter_.event));
    }
    mode_->setCurrentIndex(static_cast<int>(counter_.mode));
    rate_->setText(QString::number(counter_.rate));
    rate_->setToolTip(counter_.mode == Mode::Period ? tr("Events between samples; nanoseconds for a clock")
                                                    : tr("Samples a second"));
    rate_->setVisible(counter_.samples());
    precision_->setVisible(counter_.samples());
    action_->setVisible(counter_.samples());
    group_->setValue(counter_.group);
    group_->setVisible(!counter_.samples());
    if (const auto spec = parseEventSpec(counter_.event)) {
        user_->setChecked(spec->user || !spec->kernel);
        kernel_->setChecked(spec->kernel || !spec->user);
        precision_->setCurrentIndex(spec->precision);
        pinned_->setChecked(spec->pinned);
        exclusive_->setChecked(spec->exclusive);
        showTerms(*spec);
    }
}

void EventForm::showTerms(const EventSpec& spec) {
    if (terms_ != nullptr && terms_->suits(spec)) {
        terms_->display(spec);
        return;
    }
    if (terms_ != nullptr) {
        terms_->hide();
        terms_->deleteLater();
    }
    terms_ = new TermsEditor(spec, access_, target_);
    termsPlace_->addWidget(terms_);
    connect(terms_, &TermsEditor::edited, this, [this](const EventSpec& changed) {
        counter_.event = changed.text();
        commit();
    });
}

} // namespace ctop::ui
