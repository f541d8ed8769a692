#include "engine/analysis/comparison.h"

#include "engine/analysis/cost_tables.h"
#include "engine/analysis/frame_metrics.h"
#include "engine/analysis/totals.h"
#include "engine/base/text.h"

#include <regex>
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
        for (const Session* session : {&before, &after}) {
            for (const Function& function : session->functions) {
                if (!parametersOf(function).empty()) {
                    overloads_[function.name].insert(parametersOf(function));
                }
            }
        }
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
        const auto overloads = overloads_.find(name);
        // Lines move, and V8 marks how far it has optimised a function.
        static const std::regex passing(
            R"((\{lambda):\d+|^(JS:|LazyCompile:|Function:)[*~^+]|(\.[cm]?[jt]s):\d+(:\d+)?$)");
        constexpr std::size_t longestTidied = 2000;
        const bool tidied = end < longestTidied &&
                            (module.kind == CodeKind::Jit || name.find("{lambda:") != std::string::npos);
        return (tidied ? std::regex_replace(name.substr(0, end), passing, "$1$2$3") : name.substr(0, end)) +
               std::string(overloads != overloads_.end() && overloads->second.size() > 1
                               ? parametersOf(function)
                               : "");
    }

    [[nodiscard]] static std::string_view parametersOf(const Function& function) {
        return std::string_view(function.parameters).substr(0, function.parameters.find(" ["));
    }

    const Session& after_;
    PseudoNames& names_;
    std::set<std::string> sharedBuilds_;
    bool sameSession_ = false;
    std::unordered_map<std::string_view, std::set<std::string_view>> overloads_;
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

/// The middle one of the ratios of well-sampled functions, within what a busy machine explains. Both most
/// functions and most of the cost must have moved that far.
double driftOf(const CostTable& table, const Noise& noise) {
    constexpr double enoughSamples = 30;
    constexpr std::size_t enoughFunctions = 5;
    std::vector<std::pair<double, double>> ratios;
    double half = 0;
    for (const CostRow& each : table) {
        const auto after = static_cast<double>(each.selfs[0]);
        const auto before = static_cast<double>(each.selfs[1]);
        if (after > enoughSamples * noise.after.quantum && before > enoughSamples * noise.before.quantum) {
            ratios.emplace_back(after * noise.after.scale / (before * noise.before.scale), before);
            half += before / 2;
        }
    }
    if (ratios.size() < enoughFunctions) {
        return 1;
    }
    std::ranges::sort(ratios);
    const double byCost =
        std::ranges::find_if(ratios, [&](const auto& each) { return (half -= each.second) <= 0; })->first;
    const double byNumber = ratios[ratios.size() / 2].first;
    return std::clamp(std::clamp(1.0, std::min(byCost, byNumber), std::max(byCost, byNumber)), 1 / 1.3, 1.3);
}

template <class Id, class NameOf>
std::set<Id> namesakesOf(const std::set<Id>& chosen, NameOf chosenName, std::size_t count, NameOf otherName) {
    std::set<std::string> names;
    std::ranges::for_each(chosen, [&](Id id) { names.insert(chosenName(row(id))); });
    std::set<Id> ids;
    for (std::size_t index = 0; index < count; ++index) {
        if (names.contains(otherName(index))) {
            ids.insert(static_cast<Id>(index));
        }
    }
    return ids;
}

/// Narrows the baseline as the later side is narrowed, unless it has a choice of its own.
Selection narrowedLike(const Compared& before, const Compared& after) {
    const bool same = before.session.origin == after.session.origin;
    const auto threadNames = [](const Session& session) {
        return [threads = describeThreads(session)](std::size_t index) {
            return index < threads.size() ? threads[index].name() : "";
        };
    };
    const auto labelNames = [](const Session& session) {
        return [&session](std::size_t index) {
            return index < session.labels.size() ? session.labels.at(index).name : "";
        };
    };
    const Selection& later = after.selection;
    Selection selection = before.selection;
    if (later.threads && !selection.threads) {
        selection.threads = same ? *later.threads
                                 : namesakesOf(*later.threads, threadNames(after.session),
                                               before.session.threads.size(), threadNames(before.session));
    }
    if (later.labels && !selection.labels) {
        selection.labels = namesakesOf(*later.labels, labelNames(after.session), before.session.labels.size(),
                                       labelNames(before.session));
    }
    selection.cpus = selection.cpus ? selection.cpus : later.cpus;
    selection.filters = later.filters;
    selection.inKernel = later.inKernel;
    return selection;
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
    // An imported row may stand for many samples of this period.
    if (const Cost& cost = weighing.cost; cost.kind == Cost::Kind::Sampled && cost.weight == Weight::Period &&
                                          row(cost.source) < session.sources.size() &&
                                          session.sources[cost.source].period > 0 &&
                                          session.rateChanges.empty()) {
        return static_cast<double>(session.sources[cost.source].period);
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
        time -= gap.kind == GapKind::Paused || gap.kind == GapKind::Discarded
                    ? range.overlap({gap.begin, gap.end})
                    : 0;
    }
    return std::max<Nanos>(time, 0);
}

Result<Comparison> compare(const Compared& before, const Compared& after, const Cost& cost, bool perSecond,
                           const std::stop_token& stop) {
    const auto earlierCost = sameCostIn(before.session, after.session, cost);
    if (!earlierCost) {
        return fail(earlierCost.error());
    }
    const Weighing earlier{narrowedLike(before, after), *earlierCost};
    if (const auto& threads = earlier.selection.threads;
        threads && !before.selection.threads && threads->size() != after.selection.threads->size()) {
        return fail("The baseline has {} threads with the names of the {} selected. Select all threads of a "
                    "name, or none.",
                    threads->size(), after.selection.threads->size());
    }
    const auto merged = std::make_shared<PathTree>();
    Comparison result{
        {merged},
        {},
        {},
        {},
        counterChanges({before.session, before.paths, earlier.selection}, after, perSecond, stop)};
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

std::string unevenNaming(const Session& before, const Session& after) {
    const auto earlier = findingsOf(before);
    for (const auto& later : findingsOf(after)) {
        const auto differs = [&](const std::optional<ModuleFindings>& other) {
            if (!later || !other ||
                (other->symbols == SymbolsFound::All) == (later->symbols == SymbolsFound::All)) {
                return false;
            }
            const Module& one = before.modules[other->module];
            const Module& two = after.modules[later->module];
            return one.fileName() == two.fileName() || (!one.buildId.empty() && one.buildId == two.buildId);
        };
        if (later && std::ranges::any_of(earlier, differs)) {
            return fmt::format("{} has names in only one of the two, so its functions cannot be matched.",
                               after.modules[later->module].fileName());
        }
    }
    return {};
}

} // namespace ctop
