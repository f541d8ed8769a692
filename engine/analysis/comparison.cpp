#include "engine/analysis/comparison.h"

#include "engine/analysis/cost_tables.h"
#include "engine/analysis/frame_metrics.h"
#include "engine/analysis/totals.h"
#include "engine/base/text.h"

#include <unordered_map>

namespace ctop {
namespace {

/// Gives namesakes of two sessions one id.
class Matcher {
public:
    Matcher(const Session& before, const Session& after, PseudoNames& names) : after_(after), names_(names) {
        for (const Module& module : before.modules) {
            if (!module.buildId.empty() &&
                std::ranges::count(after.modules, module.buildId, &Module::buildId) > 0) {
                sharedBuilds_.insert(module.buildId);
            }
        }
        sameSession_ = before.origin == after.origin;
    }

    /// By FunctionId. The later session must come first.
    std::vector<FunctionId> idsOf(const Session& session) {
        std::vector<FunctionId> ids;
        for (const Function& function : session.functions) {
            std::string name = lastingNameOf(session.modules[function.module], function);
            const auto [entry, isNew] = byName_.try_emplace(name, static_cast<FunctionId>(ids.size()));
            if (isNew && (&session != &after_ || name != function.name)) {
                entry->second = static_cast<FunctionId>(firstNamedPseudoFunction + names_.size());
                names_[entry->second] = std::move(name);
            }
            ids.push_back(entry->second);
        }
        return ids;
    }

private:
    /// Without what changes from build to build: addresses, and the suffixes of a compiler's copies.
    [[nodiscard]] std::string lastingNameOf(const Module& module, const Function& function) const {
        const std::string& name = function.name;
        if (name.starts_with(fmt::format("{}+0x", module.fileName()))) {
            return sameSession_ || sharedBuilds_.contains(module.buildId)
                       ? name
                       : fmt::format("[{} without names]", module.fileName());
        }
        std::size_t end = name.size();
        for (const char* suffix :
             {".constprop", ".isra", ".part.", ".cold", ".lto_priv", ".llvm.", ".localalias"}) {
            end = module.kind == CodeKind::Jit ? end : std::min(end, name.find(suffix));
        }
        return name.substr(0, end);
    }

    const Session& after_;
    PseudoNames& names_;
    std::set<std::string> sharedBuilds_;
    bool sameSession_ = false;
    std::unordered_map<std::string, FunctionId> byName_;
};

Amounts mergeInto(PathTree& merged, const WeightedStacks& stacks, const std::vector<FunctionId>& ids) {
    Amounts selfs;
    stacks.copyInto(merged, [&](PathId path, PathTree& tree, PathId parent) {
        const FunctionId function = stacks.paths->function(path);
        const PathId child = tree.childOf(parent, {isRealFunction(function) ? ids[row(function)] : function});
        selfs.resize(tree.size());
        selfs[child] += stacks.selfs.front()[path];
        return child;
    });
    return selfs;
}

Result<Cost> sameCostIn(const Session& before, const Session& after, Cost cost) {
    const std::string name = costsBeside(after, cost).front().name;
    for (const NamedCost& candidate : costsOf(before)) {
        if (candidate.cost.kind == cost.kind && sameIgnoringCase(candidate.name, name)) {
            cost.source = candidate.cost.source;
            cost.counter = candidate.cost.counter;
            return cost;
        }
    }
    if (name.empty()) {
        return cost; // Neither needs to have stacks for their counters to be compared.
    }
    return fail("The baseline has no stacks of {}. Record both with the same events.", name);
}

/// The middle one of the ratios of well-sampled functions, within what a busy machine explains.
double driftOf(const CostTable& table, const Noise& noise) {
    constexpr double enoughSamples = 30;
    constexpr std::size_t enoughFunctions = 5;
    std::vector<double> ratios;
    for (const CostRow& each : table) {
        const auto after = static_cast<double>(each.selfs[0]);
        const auto before = static_cast<double>(each.selfs[1]);
        if (after > enoughSamples * noise.after.quantum && before > enoughSamples * noise.before.quantum) {
            ratios.push_back(after * noise.after.scale / (before * noise.before.scale));
        }
    }
    std::ranges::sort(ratios);
    return ratios.size() < enoughFunctions ? 1 : std::clamp(ratios[ratios.size() / 2], 1 / 1.3, 1.3);
}

std::vector<CounterChange> counterChanges(const Compared& before, const Compared& after, bool perSecond,
                                          const std::stop_token& stop) {
    std::vector<CounterChange> changes;
    for (const auto& [side, field] :
         {std::pair{&after, &CounterChange::after}, {&before, &CounterChange::before}}) {
        const Session& session = side->session;
        const std::vector<Totals> totals = totalsOf(session, describeThreads(session), side->selection, stop);
        for (std::size_t index = 0; index < session.counters.size() + session.metrics.size(); ++index) {
            const bool isCounter = index < session.counters.size();
            const std::string& name = isCounter ? session.counters.at(index).event
                                                : session.metrics[index - session.counters.size()].name;
            auto change = std::ranges::find_if(
                changes, [&](const CounterChange& each) { return sameIgnoringCase(each.name, name); });
            if (change == changes.end()) {
                constexpr Value absent{.missing = Missing::NotCounting};
                change =
                    changes.insert(change, {name, isCounter ? session.counters.at(index).unit : Unit::Events,
                                            absent, absent});
            }
            if (Value& value = (*change).*field; !value.known()) {
                value = totals[index].total;
                value.amount /=
                    perSecond && isCounter && totals[index].time > 0 ? toSeconds(totals[index].time) : 1;
            }
        }
    }
    return changes;
}

} // namespace

bool Noise::isSignificant(double costBefore, double costAfter) const {
    constexpr double deviations = 4;
    constexpr double runToRun = 0.12;
    const double one = costBefore * before.scale;
    const double other = costAfter * after.scale;
    // Were nothing changed, both sides would have the higher cost's noise at most.
    const double variance =
        std::max(one, other) * (before.quantum * before.scale + after.quantum * after.scale);
    const double unexplained =
        other - std::clamp(other, one * std::min(1.0, drift), one * std::max(1.0, drift));
    return std::abs(unexplained) >
           std::max(least, std::hypot(deviations * std::sqrt(variance), runToRun * std::max(one, other)));
}

double quantumOf(const Session& session, const Schedule& schedule, const Weighing& weighing,
                 const std::stop_token& stop) {
    if (weighing.cost.kind == Cost::Kind::OffCpu) {
        return 0; // Waits are measured, not sampled.
    }
    Cost sampled = weighing.cost;
    sampled.hidden = ~StateSet{0};
    double sum = 0;
    double squares = 0;
    forEachCost(
        session, schedule, weighing.selection, sampled,
        [&](const Piece& piece) {
            const auto amount = static_cast<double>(piece.stack == StackId::Empty ? 0 : piece.amount);
            sum += amount;
            squares += amount * amount;
        },
        stop);
    return sum > 0 ? squares / sum : 0;
}

Nanos recordedTime(const Session& session, TimeRange range) {
    Nanos time = range.overlap({0, session.duration});
    for (const Gap& gap : session.gaps) {
        time -= gap.kind == GapKind::Paused ? range.overlap({gap.begin, gap.end}) : 0;
    }
    return std::max<Nanos>(time, 0);
}

Result<Comparison> compare(const Compared& before, const Compared& after, const Cost& cost, bool perSecond,
                           const std::stop_token& stop) {
    const auto earlierCost = sameCostIn(before.session, after.session, cost);
    if (!earlierCost) {
        return fail(earlierCost.error());
    }
    Weighing earlier{before.selection, *earlierCost};
    earlier.selection.filters = after.selection.filters;
    earlier.selection.inKernel = after.selection.inKernel;
    const auto merged = std::make_shared<PathTree>();
    Comparison result{{merged}, {}, {}, {}, counterChanges(before, after, perSecond, stop)};
    Matcher matcher(before.session, after.session, result.stacks.names);
    const auto addSide = [&](const Compared& side, const Weighing& weighing) -> Noise::Side {
        result.stacks.selfs.push_back(mergeInto(
            *merged, weighStacks(side.session, side.paths, {weighing}, stop), matcher.idsOf(side.session)));
        return {quantumOf(side.session, side.paths.schedule, weighing, stop),
                perSecond ? 1 / toSeconds(std::max<Nanos>(1, recordedTime(side.session, side.selection.time)))
                          : 1};
    };
    Noise& noise = result.noise;
    noise.after = addSide(after, {after.selection, cost});
    noise.before = addSide(before, earlier);
    result.stacks.sumUp();

    const auto changeOf = [&](FunctionId function, std::uint64_t costAfter, std::uint64_t costBefore) {
        const auto one = static_cast<double>(costBefore);
        const auto other = static_cast<double>(costAfter);
        return Change{function, one * noise.before.scale, other * noise.after.scale,
                      noise.isSignificant(one, other)};
    };
    result.total = changeOf(rootFunction, result.stacks.totals[0][0], result.stacks.totals[1][0]);
    const CostTable table = functionCosts(result.stacks);
    noise.drift = driftOf(table, noise);
    noise.least = std::max(result.total.before, result.total.after) / 200;
    for (const CostRow& each : table) {
        if (each.selfs[0] + each.selfs[1] > 0) {
            Change& change =
                result.functions.emplace_back(changeOf(FunctionId{each.key}, each.selfs[0], each.selfs[1]));
            // It is shown only once it passes a threshold, so it comes and goes.
            change.significant = change.significant && change.function != unsampledFunction;
        }
    }
    std::ranges::stable_sort(result.functions, std::greater(), [](const Change& each) {
        return std::pair(each.significant, std::abs(each.after - each.before));
    });
    return result;
}

} // namespace ctop
