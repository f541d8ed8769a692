#include "ui/window/moment_rows.h"

#include "engine/symbols/demangle.h"
#include "ui/common/theme.h"

namespace ctop::ui {
namespace {

QString timeText(Nanos time) {
    return Format::moment(toSeconds(time), 0.001);
}

} // namespace

MomentRows::MomentRows(const Moment& moment)
    : moment_(moment), session_(*moment.session), context_(moment.context) {
    addHeading(tr("Thread"), threadName(static_cast<std::int64_t>(context_.thread)));
    add(tr("Process"),
        moment.cast.nameOf(session_, Breakdown::Process,
                           static_cast<std::int64_t>(session_.threads[context_.thread].process)));
    add(tr("Time"), timeText(context_.time));
    if (context_.label) {
        add(tr("Work label"), tr("%1, number %2")
                                  .arg(toQt(session_.labels[context_.label->label].name),
                                       QString::number(context_.label->serial)));
    }
    if (context_.span) {
        addWait(*context_.span);
    }
    if (context_.sample) {
        addSample(session_.samples[*context_.sample]);
    }
    addCounters();
    if (context_.facts) {
        addFacts(*context_.facts);
    } else {
        addHeading(tr("Not polled"), tr("Tick scheduling, snapshot or memory in an action, under Counters."));
    }
}

QString MomentRows::threadName(std::int64_t thread) const {
    return moment_.cast.nameOf(session_, Breakdown::Thread, thread);
}

void MomentRows::add(const QString& name, const QString& value, const QString& tooltip) {
    rows_.push_back({std::ssize(rows_), {{name, {}, name, theme::mutedText()}, {value, {}, tooltip}}});
}

void MomentRows::addHeading(const QString& name, const QString& value) {
    add(name, value);
    rows_.back().cells.front().colour = theme::totalColour();
}

QString MomentRows::placeOf(const Session& session, StackId stack) {
    const std::vector<FunctionId> functions = functionsOf(session, stack);
    const auto own = std::find_if(functions.rbegin(), functions.rend(), [&](FunctionId id) {
        return session.modules[session.functions[id].module].kind == CodeKind::Program &&
               !session.functions[id].name.starts_with("std::");
    });
    return functions.empty()
               ? QString()
               : toQt(shortName(session.functions[own != functions.rend() ? *own : functions.back()].name));
}

void MomentRows::addStack(const QString& name, StackId stack) {
    constexpr int mostLines = 40;
    QStringList lines;
    for (const FunctionId function : functionsOf(session_, stack)) {
        lines.prepend(toQt(shortName(session_.functions[function].name)));
    }
    add(name, placeOf(session_, stack), lines.mid(0, mostLines).join(u'\n'));
}

void MomentRows::addWait(const StateSpan& span) {
    addHeading(Format::state(span.state),
               tr("for %1").arg(Format::duration(static_cast<double>(context_.spanTime.length()))));
    if (span.state <= ThreadState::Runnable) {
        add(tr("Runnable at"), context_.becameRunnable ? timeText(*context_.becameRunnable) : tr("not known"),
            context_.becameRunnable ? QString()
                                    : tr("Wake-ups are recorded when every wait is, with full access."));
        return;
    }
    addStack(tr("In"), span.stack);
    const bool woken = span.wakerStack != StackId::Empty;
    add(woken || span.other == nobodyKnown ? tr("Ended by") : tr("Held by"),
        span.other >= 0             ? threadName(span.other)
        : span.other == anInterrupt ? tr("an interrupt")
                                    : tr("not known"),
        span.other == nobodyKnown ? tr("Wake-ups are recorded when every wait is, with full access.")
                                  : QString());
    if (woken) {
        addStack(tr("It was in"), span.wakerStack);
    }
}

void MomentRows::addSample(const Sample& sample) {
    const Source& source = session_.sources[sample.source];
    addHeading(tr("Sample"), source.tag.empty() ? toQt(source.event)
                                                : tr("%1 (%2)").arg(toQt(source.tag), toQt(source.event)));
    addStack(tr("In"), sample.stack);
    if (sample.status != StackStatus::Complete) {
        add(tr("Stack"), std::array{tr("Cut: deeper than the kernel's copy"), tr("Cut: no unwind data"),
                                    tr("Dropped to keep pace"), tr("Completed by frame pointers"),
                                    tr("Completed from memory that stood still")}
                             .at(row(sample.status) - 1));
    }
    add(tr("Mode"), (sample.inKernel ? tr("Kernel, on CPU %1") : tr("User, on CPU %1")).arg(sample.cpu));
    add(tr("Period"), Format::amount(static_cast<double>(sample.period), source.unit));
    for (const SampleCount& count : context_.sampledCounters) {
        const Counter& counter = session_.counters[count.counter];
        add(toQt(counter.event),
            tr("%1 since the last").arg(Format::amount(static_cast<double>(count.value), counter.unit)));
    }
}

void MomentRows::addCounters() {
    const std::vector<Measure> measures = measuresOf(session_);
    for (const CounterAround& around : context_.counters) {
        if (&around == &context_.counters.front()) {
            addHeading(tr("Counters"), tr("as read at %1").arg(timeText(around.readAt)));
        }
        const Measure& measure = measures[row(around.counter)];
        add(measure.name,
            tr("%1; its CPU %2").arg(measure.total(around.ofThread), measure.total(around.ofCpu)));
    }
}

void MomentRows::addFacts(const PolledFacts& facts) {
    const std::array<QString, row(Fact::Last) + 1> names{QString(),
                                                         tr("User time"),
                                                         tr("System time"),
                                                         tr("State"),
                                                         tr("Policy"),
                                                         tr("Base priority"),
                                                         tr("Priority"),
                                                         tr("Nice"),
                                                         tr("Least utilisation"),
                                                         tr("Most utilisation"),
                                                         tr("Deadline runtime"),
                                                         tr("Deadline"),
                                                         tr("Deadline period"),
                                                         tr("Timer slack"),
                                                         tr("Run-queue wait"),
                                                         tr("Stopped"),
                                                         tr("Frozen"),
                                                         tr("I/O class"),
                                                         tr("I/O level"),
                                                         tr("Resident"),
                                                         tr("Anonymous"),
                                                         tr("File"),
                                                         tr("Swap"),
                                                         tr("Minor faults"),
                                                         tr("Major faults")};
    const QStringList policies{tr("normal"), tr("FIFO"), tr("round robin"), tr("batch"),
                               tr("4"),      tr("idle"), tr("deadline")};
    const QStringList classes{tr("follows nice"), tr("real time"), tr("best effort"), tr("idle")};
    addHeading(tr("Polled"), tr("at %1").arg(timeText(facts.time)));
    for (const auto& [fact, value] : facts.values) {
        QString text = QLocale().toString(static_cast<qlonglong>(value));
        if (fact <= Fact::SystemTime || (fact >= Fact::DeadlineRuntime && fact <= Fact::RunQueueWait)) {
            text = Format::duration(static_cast<double>(value));
        } else if (fact >= Fact::Resident && fact <= Fact::Swapped) {
            text = QLocale().formattedDataSize(value, 1);
        } else if (fact == Fact::Stopped || fact == Fact::Frozen) {
            text = value != 0 ? tr("yes") : tr("no");
        } else if (fact == Fact::Policy || fact == Fact::IoClass) {
            text = (fact == Fact::Policy ? policies : classes).value(value, text);
        } else if (fact == Fact::State) {
            text = QChar::fromLatin1(static_cast<char>(value));
        }
        add(names.at(row(fact)), text);
    }
}

} // namespace ctop::ui
