#pragma once

#include "engine/analysis/samples.h"
#include "engine/analysis/schedule.h"

#include <functional>

namespace ctop {

/// What the width of a frame stands for.
struct Cost {
    enum class Kind {
        Sampled,
        Counter,   ///< What a counter gained between samples that hold it.
        OffCpu,    ///< Time not running, clipped to the selection.
        WallClock, ///< That, and running time as the samples of a clock divide it.
    };

    SourceId source{};
    Weight weight = Weight::Period;
    Kind kind = Kind::Sampled;
    CounterId counter{};
    StateSet hidden = 0; ///< Causes of waits to leave out.

    [[nodiscard]] bool hasWaits() const { return kind == Kind::OffCpu || kind == Kind::WallClock; }
    bool operator==(const Cost&) const = default;
};

struct NamedCost {
    std::string name;
    Cost cost;
};

/// Each action by its tag or event, each counter that samples hold, and "off-cpu" and "wall-clock".
[[nodiscard]] std::vector<NamedCost> costsOf(const Session& session);
[[nodiscard]] Unit unitOf(const Session& session, const Cost& cost);

/// The part of a sampled cost that no sample stands for.
[[nodiscard]] std::uint64_t unsampledCost(const Session& session, const Selection& selection,
                                          const Cost& cost, const std::stop_token& stop = {});

/// By StackId. The empty stack stands for what was not sampled. `schedule` must be up to date if the cost has
/// waits.
[[nodiscard]] std::vector<std::uint64_t> stackCosts(const Session& session, const Schedule& schedule,
                                                    const Selection& selection, const Cost& cost,
                                                    const std::stop_token& stop = {});

/// The cost under each work label, by LabelId, whichever labels are selected.
[[nodiscard]] std::vector<std::uint64_t> labelCosts(const Session& session, const Schedule& schedule,
                                                    Selection selection, const Cost& cost,
                                                    const std::stop_token& stop = {});

/// A sample or a wait. Of what was not sampled, the stack is empty and only the amount is known.
struct Piece {
    StackId stack{};
    std::uint64_t amount = 0;
    ThreadId thread{};
    int cpu = anyCpu;
    LabelId label{};
    Nanos time = -1;
};

void forEachCost(const Session& session, const Schedule& schedule, const Selection& selection,
                 const Cost& cost, const std::function<void(const Piece&)>& take,
                 const std::stop_token& stop = {});

} // namespace ctop
