#include "app/cli/commands.h"
#include "engine/formats/diff_report.h"

#include <iostream>

namespace ctop::cli {
namespace {

int judge(const Session& after, const Comparison& comparison, double percent) {
    std::vector<Change> changes = comparison.functions;
    changes.push_back(comparison.total);
    int status = done;
    for (const Change& change : changes) {
        if (change.significant && change.after - change.before > comparison.total.before * percent / 100) {
            fmt::print(stderr, "{} has grown by more than {} % of the earlier total.\n",
                       change.function == rootFunction
                           ? "The total"
                           : nameOf(after, comparison.stacks.names, change.function),
                       percent);
            status = failed;
        }
    }
    return status;
}

Result<Selection> rangeOf(const Session& session, const SelectionOptions& options) {
    return selectionOf(session, options).and_then([&](const Selection& selection) -> Result<Selection> {
        if (recordedTime(session, selection.time) == 0) {
            return fail("{} has nothing in that range: it lasts {:.2f} s.", options.sessionPath,
                        toSeconds(session.duration));
        }
        return selection;
    });
}

} // namespace

int diff(const DiffOptions& options) {
    const auto before = openSession(options.before.sessionPath);
    const auto after = before ? openSession(options.after.sessionPath) : before;
    const auto earlier = after ? rangeOf(**before, options.before) : fail(after.error());
    const auto later = earlier ? rangeOf(**after, options.after) : earlier;
    if (!later) {
        return report(later.error());
    }
    const bool countersOnly =
        costsOf(**after).empty() && options.after.event.empty() && !options.thresholdPercent;
    const auto cost = countersOnly ? Cost() : costOf(**after, options.after);
    std::array<CallPaths, 2> paths;
    const auto comparison =
        cost ? compare({**before, paths[0], *earlier}, {**after, paths[1], *later}, *cost, options.perSecond)
             : fail(cost.error());
    if (!comparison) {
        return report(comparison.error());
    }
    if (const std::string warning = unevenNaming(**before, **after); !warning.empty()) {
        fmt::print(stderr, "warning: {}\n", warning);
    }
    if (!(std::cout << (options.json ? diffAsJson : diffAsText)(**after, *comparison, *cost,
                                                                options.perSecond)
                    << std::flush)) {
        return report({fmt::format("Cannot write the output: {}.", errorText(errno))});
    }
    return options.thresholdPercent ? judge(**after, *comparison, *options.thresholdPercent) : done;
}

} // namespace ctop::cli
