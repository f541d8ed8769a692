#include "ui/counters/terms_editor.h"

#include "ui/common/format.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/counters/symbol_dialog.h"

#include <QtWidgets>

namespace ctop::ui {

TermsEditor::TermsEditor(const EventSpec& spec, const AccessControl& access, Target target, QWidget* parent)
    : QWidget(parent), spec_(spec), access_(access), target_(std::move(target)),
      form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    if (spec.form == EventSpec::Form::Breakpoint) {
        addPlace(tr("Variable"));
        form_->addRow(tr("Watch"), choice("access", {{tr("Reads and writes"), {}},
                                                     {tr("Writes"), QStringLiteral("w")},
                                                     {tr("Execution"), QStringLiteral("x")}}));
        QList<std::pair<QString, QString>> lengths{{tr("Automatic"), {}}};
        for (const int bytes : {1, 2, 4, 8}) {
            lengths.append({QString::number(bytes), QString::number(bytes)});
        }
        form_->addRow(tr("Bytes"), choice("length", lengths));
    } else if (spec.form == EventSpec::Form::Uprobe) {
        addPlace(tr("Function"));
        form_->addRow(tr("File"), text("file", tr("The target's program, then its libraries")));
        form_->addRow(QString(), flag("return", tr("Count returns instead of calls")));
    } else {
        addAttributes(attributesOf(spec, access.host()->machine()));
    }
    widenLabels(*form_);
    display(spec);
}

void widenLabels(QFormLayout& form) {
    for (int line = 0; line < form.rowCount(); ++line) {
        if (QLayoutItem* label = form.itemAt(line, QFormLayout::LabelRole)) {
            label->widget()->setMinimumWidth(11 * label->widget()->fontMetrics().horizontalAdvance(u'0'));
        }
    }
}

bool TermsEditor::suits(const EventSpec& spec) const {
    return spec.form == spec_.form && (spec.name == spec_.name || spec.form == EventSpec::Form::Breakpoint ||
                                       spec.form == EventSpec::Form::Uprobe);
}

void TermsEditor::display(const EventSpec& spec) {
    spec_ = spec;
    std::ranges::for_each(refreshers_, [](const auto& refresh) { refresh(); });
}

void TermsEditor::setTerm(const std::string& key, const std::optional<std::string>& value) {
    spec_.setTerm(key, value);
    emit edited(spec_);
}

void TermsEditor::addAttributes(const std::vector<EventAttribute>& attributes) {
    using Kind = EventAttribute::Kind;
    for (const auto& [kind, title] :
         {std::pair{Kind::UnitMask, tr("Unit masks")}, {Kind::Flag, tr("Flags")}}) {
        auto grid = std::make_unique<QGridLayout>();
        for (const EventAttribute& attribute : attributes) {
            if (attribute.kind == kind) {
                const bool cryptic = attribute.name.size() <= 2;
                const QString name = toQt(attribute.name);
                QWidget* box =
                    flag(attribute.name,
                         cryptic ? tr("%1: %2").arg(name,
                                                    toQt(attribute.description).section(u'(', 0, 0).trimmed())
                                 : name);
                box->setToolTip(Format::tooltip(toQt(attribute.description)));
                grid->addWidget(box, grid->count() / 2, grid->count() % 2);
            }
        }
        if (grid->count() > 0) {
            form_->addRow(title, grid.release());
        }
    }
    for (const EventAttribute& attribute : attributes) {
        if (attribute.kind == Kind::Number) {
            const QString description = toQt(attribute.description);
            QWidget* field =
                text(attribute.name,
                     attribute.largest ? tr("0 to 0x%1").arg(*attribute.largest, 0, 16) : description);
            field->setToolTip(Format::tooltip(description));
            form_->addRow(toQt(attribute.name), field);
        }
    }
}

void TermsEditor::addPlace(const QString& label) {
    auto* field = named(new QLineEdit, "place");
    connect(field, &QLineEdit::textEdited, this, [this](const QString& name) {
        spec_.name = name.trimmed().toStdString();
        emit edited(spec_);
    });
    refreshers_.emplace_back([=, this] {
        if (field->text().trimmed() != toQt(spec_.name)) {
            field->setText(toQt(spec_.name));
        }
    });
    addRow(form_, label, across({field, button(tr("Choose…"), "chooseSymbol", this, [this] {
                                     const bool isUprobe = spec_.form == EventSpec::Form::Uprobe;
                                     auto* dialog = present(
                                         new SymbolDialog(access_.host(), target_,
                                                          isUprobe || spec_.term("access") == "x", this));
                                     connect(dialog, &SymbolDialog::chosen, this,
                                             [=, this](const QString& name, const QString& file) {
                                                 spec_.name = name.toStdString();
                                                 setTerm("file", isUprobe && !file.isEmpty()
                                                                     ? std::optional(file.toStdString())
                                                                     : std::nullopt);
                                             });
                                 })}));
}

QWidget* TermsEditor::flag(const std::string& key, const QString& text) {
    auto* box = named(new QCheckBox(text), ("term-" + key).c_str());
    // A flag of one letter could be taken for a modifier unless it has a value.
    connect(box, &QCheckBox::clicked, this, [=, this](bool on) {
        setTerm(key, on ? std::optional<std::string>(key.size() == 1 ? "1" : "") : std::nullopt);
    });
    refreshers_.emplace_back([=, this] { box->setChecked(spec_.term(key).value_or("0") != "0"); });
    return box;
}

QWidget* TermsEditor::text(const std::string& key, const QString& placeholder) {
    auto* field = named(new QLineEdit, ("term-" + key).c_str());
    field->setPlaceholderText(placeholder);
    connect(field, &QLineEdit::textEdited, this, [=, this](const QString& value) {
        setTerm(key, value.trimmed().isEmpty() ? std::nullopt : std::optional(value.trimmed().toStdString()));
    });
    refreshers_.emplace_back([=, this] {
        if (const QString value = toQt(spec_.term(key).value_or("")); !field->hasFocus()) {
            field->setText(value);
        }
    });
    return field;
}

QWidget* TermsEditor::choice(const std::string& key, const QList<std::pair<QString, QString>>& options) {
    auto* box = named(new QComboBox, ("term-" + key).c_str());
    for (const auto& [label, value] : options) {
        box->addItem(label, value);
    }
    connect(box, &QComboBox::activated, this, [=, this](int index) {
        setTerm(key, index == 0 ? std::nullopt : std::optional(box->currentData().toString().toStdString()));
    });
    refreshers_.emplace_back(
        [=, this] { box->setCurrentIndex(std::max(0, box->findData(toQt(spec_.term(key).value_or(""))))); });
    return box;
}

} // namespace ctop::ui
