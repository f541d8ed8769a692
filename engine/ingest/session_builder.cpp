#include "engine/ingest/session_builder.h"

#include "engine/base/visit.h"

namespace ctop {
namespace {

template <class Row, class Id>
void appendAll(Column<Row, Id>& column, const std::vector<Row>& rows) {
    for (const Row& entry : rows) {
        column.append(entry);
    }
}

} // namespace

SessionBuilder::SessionBuilder(Origin origin) {
    session_.origin = std::move(origin);
}

void SessionBuilder::add(const Batch& batch) {
    if (batch.kernel) {
        tasks_.useKernel(batch.kernel);
    }
    for (const pid_t pid : batch.attached) {
        tasks_.readMappings({pid, session_.origin.monotonicStart + batch.end});
    }
    appendAll(session_.counters, batch.counters);
    appendAll(session_.counterStates, batch.counterStates);
    appendAll(session_.metrics, batch.metrics);
    appendAll(session_.sources, batch.sources);
    for (const Record& record : batch.records) {
        addRecord(record);
    }
    if (batch.recordsMissing) {
        tasks_.distrustMappings();
    }
    for (NewSeries added : batch.series) {
        if (added.series.kind != SeriesKind::Cpu) {
            added.series.thread = tasks_.threadId(added.pid, added.tid);
        }
        session_.series.append(added.series);
    }
    appendAll(session_.counts, batch.counts);
    appendAll(session_.intervals, batch.intervals);
    appendAll(session_.gaps, batch.gaps);
    appendAll(session_.notices, batch.notices);
    session_.duration = std::max(session_.duration, batch.end);
}

void SessionBuilder::addRecord(const Record& record) {
    std::visit(Overloaded{[&](const SampleRecord& sample) { addSample(record, sample); },
                          [&](const CodeMapping& mapping) { tasks_.onMapping(record, mapping); },
                          [&](const NameRecord& name) { tasks_.onName(record, name); },
                          [&](const ForkRecord& fork) { tasks_.onFork(record, fork); },
                          [&](const ExitRecord&) { tasks_.onExit(record); }, [](const auto&) {}},
               record.body);
}

void SessionBuilder::addSample(const Record& record, const SampleRecord& sample) {
    static const AddressSpace nothingMapped;
    const ThreadId thread = tasks_.threadId(record.pid, record.tid);
    const auto [stack, status] = stacks_.build(
        sample, sample.userRegisters.empty() ? nothingMapped : tasks_.spaceOf({record.pid, record.time}));
    // A record can be stamped just before a drain and written just after it. Queries need them in order.
    const Nanos time = std::max(record.time - session_.origin.monotonicStart,
                                session_.samples.empty() ? 0 : session_.samples.back().time);
    session_.samples.append({time, sample.period, stack, thread, static_cast<std::int16_t>(record.cpu),
                             SourceId{sample.source}, status});
    session_.duration = std::max(session_.duration, time);
}

} // namespace ctop
