#include "engine/analysis/line_costs.h"

#include "engine/analysis/stack_filters.h"

namespace ctop {
namespace {

/// The stacks that pass the filters, with their frames as they were sampled.
struct StackAmounts {
    Amounts selfs;
    Amounts totals;
};

StackAmounts amountsOf(const Session& session, const CallPaths& paths, const WeightedStacks& stacks) {
    StackAmounts amounts{stacks.byStack, {}};
    for (std::size_t stack = 0; stack < amounts.selfs.size(); ++stack) {
        if (stack == 0 || stacks.pathOf(paths, static_cast<StackId>(stack)) == WeightedStacks::dropped) {
            amounts.selfs[stack] = 0;
        }
    }
    amounts.totals = amounts.selfs;
    for (std::size_t stack = amounts.totals.size(); stack-- > 1;) {
        amounts.totals[row(session.stacks.at(stack).parent)] += amounts.totals[stack];
    }
    return amounts;
}

/// `spotsOf(frame, add)` calls `add(spot, is innermost)` for each spot of interest that a frame is at. A
/// stack counts once in a spot's total.
template <class SpotsOf>
std::map<std::uint64_t, SelfAndTotal> costsOfSpots(const Session& session, const StackAmounts& amounts,
                                                   SpotsOf spotsOf) {
    /// Lists the distinct spots of a stack.
    struct Link {
        std::uint64_t spot = 0;
        std::uint32_t outer = 0;
    };
    std::vector<Link> links(1);
    std::vector<std::uint32_t> lastLinks(amounts.totals.size());
    std::map<std::uint64_t, SelfAndTotal> costs;
    for (std::size_t stack = 1; stack < lastLinks.size(); ++stack) {
        if (amounts.totals[stack] == 0) {
            continue;
        }
        std::uint32_t& last = lastLinks[stack] = lastLinks[row(session.stacks.at(stack).parent)];
        spotsOf(session.stacks.at(stack).frame, [&](std::uint64_t spot, bool innermost) {
            std::uint32_t link = last;
            while (link != 0 && links[link].spot != spot) {
                link = links[link].outer;
            }
            costs[spot].self += innermost ? amounts.selfs[stack] : 0;
            if (link == 0) {
                costs[spot].total += amounts.totals[stack];
                links.push_back({spot, std::exchange(last, static_cast<std::uint32_t>(links.size()))});
            }
        });
    }
    return costs;
}

std::uint64_t heaviestSpot(const std::map<std::uint64_t, SelfAndTotal>& costs, std::uint64_t otherwise) {
    const auto found =
        std::ranges::max_element(costs, {}, [](const auto& entry) { return entry.second.total; });
    return found == costs.end() ? otherwise : found->first;
}

} // namespace

LineCosts lineCostsOf(const Session& session, const CallPaths& paths, const WeightedStacks& stacks,
                      FunctionId function) {
    const StackAmounts amounts = amountsOf(session, paths, stacks);
    const auto byPlace = [&](auto spotOf) {
        return costsOfSpots(session, amounts, [&](FrameId frame, auto add) {
            const FrameName& name = session.frameNames[frame];
            for (PlaceId id = name.place; id != PlaceId::Unknown; id = session.places[id].outer) {
                if (const Place& place = session.places[id]; place.function == function) {
                    if (const std::optional<std::uint64_t> spot = spotOf(name, place)) {
                        add(*spot, id == name.place);
                    }
                }
            }
        });
    };
    LineCosts costs{function};
    costs.file = static_cast<FileId>(
        heaviestSpot(byPlace([](const FrameName&, const Place& place) { return row(place.file); }), 0));
    costs.host = static_cast<FunctionId>(heaviestSpot(
        byPlace([](const FrameName& name, const Place&) { return row(name.function); }), row(function)));
    for (const auto& [line, cost] : byPlace([&](const FrameName&, const Place& place) {
             return place.file == costs.file && place.line > 0 ? std::optional(place.line) : std::nullopt;
         })) {
        costs.lines[static_cast<std::uint32_t>(line)] = cost;
    }
    costs.addresses = costsOfSpots(session, amounts, [&](FrameId frame, auto add) {
        if (session.frameNames[frame].function == costs.host) {
            add(session.frames[frame].address, true);
        }
    });
    return costs;
}

std::optional<FunctionId> hottestOwnFunction(const Session& session, const WeightedStacks& stacks) {
    const PathTree& paths = *stacks.paths;
    std::vector<bool> own;
    for (const Function& function : session.functions) {
        own.push_back(isOwnCode(session, function));
    }
    std::vector<FunctionId> owners(paths.size(), rootFunction);
    std::vector<std::pair<std::uint64_t, std::uint64_t>> costs(own.size() + 1);
    for (PathId path = 1; path < paths.size(); ++path) {
        const FunctionId function = paths.function(path);
        const FunctionId owner = owners[path] =
            isRealFunction(function) && own[row(function)] ? function : owners[paths.parent(path)];
        costs[std::min(row(owner), own.size())].first += stacks.selfs[0][path];
        costs[std::min(row(function), own.size())].second += stacks.selfs[0][path];
    }
    costs.back() = {};
    const auto best = std::ranges::max_element(costs);
    return best->first + best->second > 0 ? std::optional(static_cast<FunctionId>(best - costs.begin()))
                                          : std::nullopt;
}

} // namespace ctop
