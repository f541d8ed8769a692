#include "ui/counters/reservations_panel.h"

#include "engine/setup/target_check.h"
#include "ui/common/format.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/counters/config_dialog.h"
#include "ui/targets/target_dialogs.h"

#include <QtWidgets>

namespace ctop::ui {
namespace {

/// A row's key: its reservation, then its event and CPU, each 0 for none.
qint64 keyOf(ReservationId id, std::size_t eventNumber = 0, int cpuNumber = 0) {
    return static_cast<qint64>(row(id) << 32U | eventNumber << 20U) + cpuNumber;
}

} // namespace

ReservationsPanel::ReservationsPanel(Document& document, AccessControl& access, QWidget* parent)
    : QWidget(parent), document_(document), access_(access),
      table_(named(new Table({{tr("Reservation"), 36},
                              {tr("State"), 18},
                              {tr("Raw value"), 18, true},
                              {tr("Scheduled"), 10, true},
                              {tr("Encoding")}}),
                   "reservations")),
      answer_(named(theme::caption(), "reservationAnswer")) {
    using Chosen = const std::optional<Choice>&;
    const auto needsReservation = [](Chosen choice) {
        return choice ? QString() : tr("Select a reservation first.");
    };
    const auto needsState = [=](bool running) {
        return [=](Chosen choice) {
            const ReservationState state = choice ? choice->reservation.state : ReservationState::Failed;
            return state != ReservationState::Failed && (state == ReservationState::Running) == running
                       ? QString()
                   : running ? tr("Select a reservation that is running.")
                             : tr("Select a reservation that is reserved or stopped.");
        };
    };
    const auto needsEvent = [](bool sampled) {
        return [=](Chosen choice) {
            return choice && choice->event &&
                           choice->reservation.plan->events[*choice->event].config.samples() == sampled
                       ? QString()
                   : sampled ? tr("Select an event that is sampled.")
                             : tr("Select an event that is counted.");
        };
    };
    const auto onReservation = [this](const std::function<Result<>(Recorder&, ReservationId)>& call) {
        return [=, this] {
            if (const auto choice = chosen()) {
                document_.command([=](Recorder& recorder) { return call(recorder, choice->reservation.id); });
            }
        };
    };
    buttons_ = {
        {addButton(), [](Chosen) { return QString(); }},
        {button(tr("Start"), "startReservation", this,
                onReservation(
                    [](Recorder& recorder, ReservationId id) { return recorder.setRunning(id, true); })),
         needsState(false)},
        {button(tr("Stop"), "stopReservation", this, onReservation([](Recorder& recorder, ReservationId id) {
                    return recorder.setRunning(id, false);
                })),
         needsState(true)},
        {button(tr("Read"), "readValue", this, [this] { exchange(std::nullopt); }), needsEvent(false)},
        {button(tr("Zero"), "zeroValue", this, [this] { exchange(0); }), needsEvent(false)},
        {button(tr("Set…"), "setValue", this,
                [this] {
                    askNumber(tr("Set the counter"), tr("New value"), 0,
                              [this](std::uint64_t value) { exchange(value); });
                }),
         needsEvent(false)},
        {button(tr("Period…"), "changePeriod", this, [this] { changeRate(); }), needsEvent(true)},
        {button(tr("Release"), "releaseReservation", this, onReservation(&Recorder::release)),
         needsReservation},
        {button(tr("Reset"), "resetReservations", this, [this] { document_.command(&Recorder::releaseAll); }),
         [](Chosen) { return QString(); }},
    };
    QBoxLayout* actions = across({});
    for (const auto& [action, reason] : buttons_) {
        actions->addWidget(action);
    }
    actions->insertStretch(actions->count() - 2);
    table_->setEmptyText(tr("Nothing is reserved. Reservations last while a recording runs."));
    setLayout(down({theme::heading(tr("Reservations")), {table_, 1}, actions, answer_}));
    connect(table_, &Table::selectedByUser, this, &ReservationsPanel::enableButtons);
    connect(&document, &Document::updated, this, &ReservationsPanel::refresh);
    connect(&document, &Document::failed, this,
            [this](const Error& error) { answer_->setText(translated(error.message)); });
}

QPushButton* ReservationsPanel::addButton() {
    auto* add = named(new QPushButton(tr("Add")), "addReservation");
    add->setAutoDefault(false);
    add->setMenu(new QMenu(add));
    const auto inScopeOf = [this](TargetDialog* dialog) {
        connect(present(dialog), &TargetDialog::chosen, this,
                [this](const Target& scope) { addReservation(document_, access_, {}, scope, false, this); });
    };
    add->menu()->addAction(tr("On the recording's target…"), this,
                           [this] { addReservation(document_, access_, {}, std::nullopt, false, this); });
    add->menu()->addAction(tr("On other processes…"), this,
                           [=, this] { inScopeOf(new ProcessDialog(this)); });
    add->menu()->addAction(tr("On CPUs or a cgroup…"), this,
                           [=, this] { inScopeOf(new SystemDialog(this)); });
    return add;
}

void ReservationsPanel::addReservation(Document& document, AccessControl& access, const Config& config,
                                       const std::optional<Target>& scope, bool start, QWidget* parent) {
    const std::shared_ptr<Recorder> recorder = document.recorder();
    if (!recorder) {
        return;
    }
    const auto planner = [=](const Host&, const Config& edited) { return recorder->plan(edited, scope); };
    auto* dialog = present(
        new ConfigDialog(access, config, scope.value_or(recorder->status().target), planner, true, parent));
    connect(dialog, &ConfigDialog::chosen, &document, [=, &document](const Config& chosen) {
        document.command([=](Recorder& running) {
            return running.reserve(chosen, scope).and_then([&](ReservationId id) {
                return start ? running.setRunning(id, true) : Result<>();
            });
        });
    });
}

std::optional<ReservationsPanel::Choice> ReservationsPanel::chosen() const {
    const auto key = static_cast<std::uint64_t>(table_->selectedKey().value_or(0));
    const auto& status = document_.status();
    for (const ReservationStatus& reservation :
         status ? status->reservations : std::vector<ReservationStatus>()) {
        if (row(reservation.id) == key >> 32U) {
            const std::size_t eventNumber = key >> 20U & 0xfffU;
            return Choice{reservation, eventNumber == 0 ? std::nullopt : std::optional(eventNumber - 1)};
        }
    }
    return std::nullopt;
}

void ReservationsPanel::exchange(std::optional<std::uint64_t> value) {
    const auto choice = chosen();
    if (!choice || !choice->event) {
        return;
    }
    const auto old = std::make_shared<std::uint64_t>();
    const std::size_t event = *choice->event;
    const QString name = toQt(choice->reservation.plan->events[event].config.event);
    document_.command(
        [=](Recorder& recorder) {
            return recorder.exchangeValue(choice->reservation.id, event, value).map([&](std::uint64_t was) {
                *old = was;
            });
        },
        [=, answer = QPointer(answer_)] {
            if (!answer.isNull()) {
                answer->setText(value ? tr("%1 was %2 and goes on from %3. The plots keep the true counts.")
                                            .arg(name, Format::exact(*old), Format::exact(*value))
                                      : tr("%1 reads %2.").arg(name, Format::exact(*old)));
            }
        });
}

void ReservationsPanel::askNumber(const QString& title, const QString& label, std::uint64_t current,
                                  const std::function<void(std::uint64_t)>& then) {
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(QString::number(current));
    connect(dialog, &QInputDialog::textValueSelected, this, [=, this](const QString& text) {
        bool valid = false;
        const std::uint64_t number = locale().toULongLong(text.trimmed(), &valid);
        valid ? then(number) : answer_->setText(tr("“%1” is not a whole number.").arg(text));
    });
    present(dialog);
}

void ReservationsPanel::changeRate() {
    const auto choice = chosen();
    if (!choice || !choice->event) {
        return;
    }
    const std::size_t event = *choice->event;
    const CounterConfig config = choice->reservation.plan->events[event].config;
    askNumber(tr("Change the period"),
              config.mode == CounterConfig::Mode::Period ? tr("Events between samples")
                                                         : tr("Samples a second"),
              config.rate, [=, this](std::uint64_t rate) {
                  document_.command([=](Recorder& recorder) {
                      return recorder.setRate(choice->reservation.id, event, config.mode, rate);
                  });
              });
}

void ReservationsPanel::addRows(const ReservationStatus& reservation, std::vector<TableRow>& rows) {
    const Plan& plan = *reservation.plan;
    const std::array states{tr("Reserved"), tr("Running"), tr("Stopped"), tr("Failed")};
    constexpr std::array tones{theme::Tone::Plain, theme::Tone::Good, theme::Tone::Warning, theme::Tone::Bad};
    const QString scope = reservation.followsTarget ? tr("the target") : translated(reservation.scope);
    const QString name = plan.config.name.empty() ? tr("Counters") : translated(plan.config.name);
    rows.push_back({keyOf(reservation.id),
                    {{tr("%1. %2 on %3").arg(QString::number(row(reservation.id)), name, scope)},
                     {states.at(row(reservation.state)),
                      {},
                      translated(reservation.failure),
                      theme::toneColour(tones.at(row(reservation.state)))},
                     {},
                     {},
                     {translated(reservation.failure)}}});
    for (std::size_t index = 0; index < plan.events.size() && reservation.state != ReservationState::Failed;
         ++index) {
        const PlannedEvent& planned = plan.events[index];
        const CounterConfig& config = planned.config;
        const auto encodingOn = [&](int cpu) {
            const auto found = std::ranges::find_if(planned.event.encodings,
                                                    [&](const Encoding& each) { return each.existsOn(cpu); });
            const bool derived = planned.method == PlannedEvent::Method::FromSwitches;
            return Cell{derived                                  ? tr("from switch records")
                        : found == planned.event.encodings.end() ? QString()
                                                                 : translated(found->text()),
                        {},
                        {},
                        theme::mutedText()};
        };
        const QString rate = Format::exact(config.rate);
        const QString measure = !config.samples() ? tr("counted")
                                : config.mode == CounterConfig::Mode::Period
                                    ? tr("sampled every %1").arg(rate)
                                    : tr("sampled at %1 Hz").arg(rate);
        rows.push_back({keyOf(reservation.id, index + 1),
                        {{QStringLiteral("     ") + toQt(config.event)},
                         {measure},
                         {config.samples() ? QString() : Format::exact(reservation.values[index].value)},
                         {},
                         encodingOn(anyCpu)}});
        for (const auto& [cpu, reading] : reservation.values[index].byCpu) {
            const double share = reading.enabled == 0 ? 1
                                                      : static_cast<double>(reading.running) /
                                                            static_cast<double>(reading.enabled);
            rows.push_back(
                {keyOf(reservation.id, index + 1, cpu + 2),
                 {{QStringLiteral("          ") + (cpu == anyCpu ? tr("any CPU") : tr("CPU %1").arg(cpu)),
                   {},
                   {},
                   theme::mutedText()},
                  {},
                  {Format::exact(reading.value), {}, {}, theme::mutedText()},
                  {Format::percent(share), {}, {}, theme::mutedText()},
                  encodingOn(cpu)}});
        }
    }
}

void ReservationsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ReservationsPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    std::vector<TableRow> rows;
    if (const auto& status = document_.status(); status && document_.isLive()) {
        for (const ReservationStatus& reservation : status->reservations) {
            addRows(reservation, rows);
        }
    }
    table_->setRows(std::move(rows));
    enableButtons();
}

void ReservationsPanel::enableButtons() {
    const auto choice = chosen();
    for (const auto& [action, whyNot] : buttons_) {
        const QString reason = document_.isLive() ? whyNot(choice) : tr("Start a recording first.");
        action->setEnabled(reason.isEmpty());
        action->setToolTip(reason);
    }
}

} // namespace ctop::ui
