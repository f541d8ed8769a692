#include "engine/analysis/costs.h"

#include "engine/analysis/sample_scan.h"
#include "engine/base/text.h"

namespace ctop {
namespace {

using Take = std::function<void(const Piece&)>;

Piece pieceOf(const Sample& sample, std::uint64_t amount) {
    return {sample.stack, amount, sample.thread, sample.cpu, sample.label, sample.time};
}

void takeCounter(const Session& session, const Selection& selection, const Cost& cost, const Take& take) {
    const std::size_t first = firstSampleFrom(session, selection.time.begin);
    const std::size_t end = firstSampleFrom(session, selection.time.end);
    const auto& counts = session.sampleCounts;
    for (std::size_t at = counts.partitionPoint([&](const SampleCount& each) { return each.sample < first; });
         at < counts.size() && counts[at].sample < end; ++at) {
        const Sample& sample = session.samples[counts[at].sample];
        if (counts[at].counter == cost.counter && sample.source == cost.source &&
            isSelected(sample, selection)) {
            take(pieceOf(sample, counts[at].value));
        }
    }
}

/// The time between a source's samples when one was taken; 0 if they did not come evenly then.
double spacingAt(const Session& session, const Sample& sample) {
    std::uint64_t frequency = session.sources[sample.source].frequency;
    for (const RateChange& change : session.rateChanges) {
        frequency =
            change.source == sample.source && change.time <= sample.time ? change.frequency : frequency;
    }
    return frequency == 0 ? 0 : 1e9 / static_cast<double>(frequency);
}

/// Whether its samples come evenly in running time.
bool keepsTime(const Source& source) {
    return source.unit == Unit::Nanoseconds ||
           (source.frequency > 0 && lowerCase(source.event).find("cycles") != std::string::npos);
}

/// Of the sources that keep time, the first that sees all of the target, or else the one with most samples.
SourceId timekeeper(const Session& session) {
    std::vector<std::size_t> merits(std::max<std::size_t>(1, session.sources.size()));
    // A few thousand samples tell enough, however long the session.
    for (std::size_t at = 0; at < session.samples.size(); at += session.samples.size() / 4096 + 1) {
        ++merits[row(session.samples[at].source)];
    }
    for (std::size_t index = 0; index < session.sources.size(); ++index) {
        const Source& source = session.sources.at(index);
        merits[index] = !keepsTime(source) ? 0 : source.counter >= 0 ? SIZE_MAX : merits[index] + 1;
    }
    return static_cast<SourceId>(std::ranges::max_element(merits) - merits.begin());
}

/// Each sample stands for its own stretch of the running time, and what is left over was not sampled.
void takeRunning(const Session& session, const Selection& selection, SourceId id, Nanos running,
                 const Take& take, const std::stop_token& stop) {
    const Source* source =
        row(id) < session.sources.size() && keepsTime(session.sources[id]) ? &session.sources[id] : nullptr;
    const auto timeOf = [&](const Sample& sample) {
        return source == nullptr || sample.source != id ? 0
               : source->unit == Unit::Nanoseconds      ? static_cast<double>(sample.period)
                                                        : spacingAt(session, sample);
    };
    Selection anyLabel = selection;
    anyLabel.labels.reset();
    anyLabel.inKernel.reset();
    double sampled = 0;
    forEachSample(session, anyLabel, stop, [&](const Sample& sample) { sampled += timeOf(sample); });
    // A difference of a few percent is the chance of sampling.
    const bool covered = sampled > 0.97 * static_cast<double>(running);
    const double scale = covered ? static_cast<double>(running) / sampled : 1;
    forEachSample(session, selection, stop, [&](const Sample& sample) {
        take(pieceOf(sample, static_cast<std::uint64_t>(std::llround(scale * timeOf(sample)))));
    });
    if (!covered && selection.hasLabel(LabelId::None) && !selection.inKernel) {
        take({StackId::Empty, static_cast<std::uint64_t>(running - std::llround(sampled))});
    }
}

void takeTime(const Session& session, const Schedule& schedule, const Selection& selection, const Cost& cost,
              const Take& take, const std::stop_token& stop) {
    // Labels change while a thread runs, so only its samples can split its running time by them.
    Selection anyLabel = selection;
    anyLabel.labels.reset();
    Nanos running = 0;
    schedule.forEachSpan(anyLabel, [&](ThreadId thread, const StateSpan& span, Nanos length) {
        if (span.state == ThreadState::Running) {
            running += length;
        } else if ((cost.hidden & setOf(span.state)) == 0 && selection.hasLabel(span.label)) {
            take({span.stack, static_cast<std::uint64_t>(length), thread, span.cpu, span.label,
                  std::max(span.begin, selection.time.begin)});
        }
    });
    if (cost.kind == Cost::Kind::WallClock) {
        takeRunning(session, selection, timekeeper(session), running, take, stop);
    }
}

} // namespace

std::vector<NamedCost> costsOf(const Session& session) {
    std::vector<NamedCost> costs;
    for (std::size_t index = 0; index < session.sources.size(); ++index) {
        const Source& source = session.sources.at(index);
        costs.push_back({source.tag.empty() ? source.event : source.tag, {static_cast<SourceId>(index)}});
    }
    if (!session.stateChanges.empty()) {
        costs.push_back({"off-cpu", {.kind = Cost::Kind::OffCpu}});
        costs.push_back({"wall-clock", {.kind = Cost::Kind::WallClock}});
    }
    for (const SampledCounter& held : session.sampledCounters) {
        costs.push_back({session.counters[held.counter].event,
                         {.source = held.source, .kind = Cost::Kind::Counter, .counter = held.counter}});
    }
    return costs;
}

Unit unitOf(const Session& session, const Cost& cost) {
    if (cost.kind != Cost::Kind::Sampled) {
        return cost.hasWaits() ? Unit::Nanoseconds : session.counters[cost.counter].unit;
    }
    return cost.weight == Weight::Period && row(cost.source) < session.sources.size()
               ? session.sources[cost.source].unit
               : Unit::Events;
}

std::uint64_t unsampledCost(const Session& session, const Selection& selection, const Cost& cost,
                            const std::stop_token& stop) {
    const bool inUnits = cost.weight == Weight::Period && row(cost.source) < session.sources.size();
    return inUnits ? unsampledTime(session, selection, cost.source, stop) : 0;
}

void forEachCost(const Session& session, const Schedule& schedule, const Selection& selection,
                 const Cost& cost, const Take& take, const std::stop_token& stop) {
    if (cost.hasWaits()) {
        takeTime(session, schedule, selection, cost, take, stop);
    } else if (cost.kind == Cost::Kind::Counter) {
        takeCounter(session, selection, cost, take);
    } else {
        forEachSample(session, selection, stop, [&](const Sample& sample) {
            if (sample.source == cost.source) {
                take(pieceOf(sample, amountOf(sample, cost.weight)));
            }
        });
        take({StackId::Empty, unsampledCost(session, selection, cost, stop)});
    }
}

std::vector<std::uint64_t> stackCosts(const Session& session, const Schedule& schedule,
                                      const Selection& selection, const Cost& cost,
                                      const std::stop_token& stop) {
    // The usual case has a loop of its own, with no call for each sample.
    const bool usual = cost.kind == Cost::Kind::Sampled;
    std::vector<std::uint64_t> costs = usual
                                           ? stackWeights(session, selection, cost.source, cost.weight, stop)
                                           : std::vector<std::uint64_t>(session.stacks.size());
    costs.resize(std::max<std::size_t>(1, costs.size()));
    if (usual) {
        costs.front() += unsampledCost(session, selection, cost, stop);
    } else {
        forEachCost(
            session, schedule, selection, cost,
            [&](const Piece& piece) { costs[row(piece.stack)] += piece.amount; }, stop);
    }
    return costs;
}

std::vector<std::uint64_t> labelCosts(const Session& session, const Schedule& schedule, Selection selection,
                                      const Cost& cost, const std::stop_token& stop) {
    std::vector<std::uint64_t> costs(session.labels.size());
    selection.labels.reset();
    if (costs.empty()) {
        return costs;
    }
    if (cost.kind == Cost::Kind::Sampled) {
        forEachBundle(session, selection, stop, [&](const Sample& sum, std::uint64_t count) {
            costs[row(sum.label)] += sum.source == cost.source ? amountOf(sum, cost.weight, count) : 0;
        });
        costs.front() += unsampledCost(session, selection, cost, stop);
    } else {
        forEachCost(
            session, schedule, selection, cost,
            [&](const Piece& piece) { costs[row(piece.label)] += piece.amount; }, stop);
    }
    return costs;
}

} // namespace ctop
