#include "engine/analysis/explanation.h"

#include "engine/analysis/comparison.h"
#include "engine/analysis/totals.h"

namespace ctop {
namespace {

constexpr double leastWeight = 0.05;

/// Judges amounts of one counter or cost. `before` is the rest of the recording and `after` the range.
class Judge {
public:
    Judge(Nanos insideTime, Nanos wholeTime, double quantum, double inside, double whole)
        : noise_{{quantum, 1 / toSeconds(wholeTime - insideTime)}, {quantum, 1 / toSeconds(insideTime)}} {
        higher_ = std::max(inside * noise_.after.scale, (whole - inside) * noise_.before.scale);
    }

    /// With a weight of 0 if it may be chance.
    [[nodiscard]] Difference operator()(Difference difference, double inside, double whole) const {
        const double outside = std::max(0.0, whole - inside);
        difference.inside = inside * noise_.after.scale;
        difference.outside = outside * noise_.before.scale;
        difference.weight = noise_.isSignificant(outside, inside)
                                ? std::min(1.0, std::abs(difference.inside - difference.outside) / higher_)
                                : 0;
        return difference;
    }

private:
    Noise noise_;
    double higher_ = 0;
};

void addCounterDifferences(const Session& session, const Selection& selection, const Selection& whole,
                           std::vector<Difference>& found, const std::stop_token& stop) {
    const std::vector<ThreadInfo> threads = describeThreads(session);
    const std::vector<Totals> inside = totalsOf(session, threads, selection, stop);
    const std::vector<Totals> all = totalsOf(session, threads, whole, stop);
    for (std::size_t index = 0; index < session.counters.size(); ++index) {
        const auto counter = static_cast<CounterId>(index);
        const Totals& part = inside[index];
        if (!part.total.known() || !all[index].total.known() || all[index].time <= part.time) {
            continue;
        }
        const double quantum =
            session.counters[counter].unit == Unit::Nanoseconds ? 1e5 : session.counters[counter].scale;
        const Judge judge(part.time, all[index].time, quantum, part.total.amount, all[index].total.amount);
        found.push_back(judge({.counter = counter}, part.total.amount, all[index].total.amount));
        for (const auto& [thread, value] : all[index].threads) {
            const auto own = part.threads.find(thread);
            const Value ownValue = own == part.threads.end() ? Value() : own->second;
            if (selection.has(thread) && !selection.cpus && all[index].threads.size() > 1 && value.known() &&
                ownValue.known()) {
                found.push_back(
                    judge({Difference::Kind::Thread, counter, thread}, ownValue.amount, value.amount));
            }
        }
    }
}

/// A change is put down to the deepest frame of user code that holds most of it.
void addStackDifferences(const Session& session, const WeightedStacks& stacks, const Judge& judge,
                         std::vector<Difference>& found) {
    const PathTree& paths = *stacks.paths;
    const auto isKernel = [&](PathId path) {
        return isRealFunction(paths.function(path)) &&
               session.modules[session.functions[paths.function(path)].module].kind == CodeKind::Kernel;
    };
    const auto judged = [&](PathId path) {
        return judge({Difference::Kind::Stack}, static_cast<double>(stacks.totals[0][path]),
                     static_cast<double>(stacks.totals[1][path]));
    };
    for (PathId path = 1; path < paths.size(); ++path) {
        if (!stacks.hasCost(path) || !isRealFunction(paths.function(path)) ||
            (isKernel(path) && paths.parent(path) != 0)) {
            continue;
        }
        Difference own = judged(path);
        double ofCallees = 0;
        for (PathId child = paths.firstChild(path); child != 0 && own.weight >= leastWeight;
             child = paths.nextSibling(child)) {
            const Difference part = judged(child);
            const bool sameWay = (part.inside > part.outside) == (own.inside > own.outside);
            ofCallees += sameWay && !isKernel(child) && part.weight >= leastWeight ? part.weight : 0;
        }
        if (own.weight >= leastWeight && ofCallees < 0.6 * own.weight) {
            for (PathId step = path; step != 0; step = paths.parent(step)) {
                own.stack.push_back(paths.function(step));
            }
            std::ranges::reverse(own.stack);
            found.push_back(std::move(own));
        }
    }
}

} // namespace

std::vector<Difference> explainRange(const Session& session, CallPaths& paths, const Selection& selection,
                                     const Cost& cost, const std::stop_token& stop) {
    Selection whole = selection;
    whole.time = {};
    const Nanos insideTime = recordedTime(session, selection.time);
    const Nanos wholeTime = recordedTime(session, whole.time);
    std::vector<Difference> found;
    if (insideTime == 0 || insideTime >= wholeTime) {
        return found;
    }
    addCounterDifferences(session, selection, whole, found, stop);
    const WeightedStacks stacks = weighStacks(session, paths, {{selection, cost}, {whole, cost}}, stop);
    addStackDifferences(session, stacks,
                        Judge(insideTime, wholeTime, quantumOf(session, paths.schedule, {whole, cost}, stop),
                              static_cast<double>(stacks.totals[0][0]),
                              static_cast<double>(stacks.totals[1][0])),
                        found);
    std::erase_if(found, [](const Difference& each) { return each.weight < leastWeight; });
    std::ranges::stable_sort(found, std::greater(), &Difference::weight);
    return found;
}

} // namespace ctop
