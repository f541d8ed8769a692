#pragma once

#include "engine/analysis/tally.h"
#include "engine/events/config.h"
#include "engine/events/formula.h"

namespace ctop {

/// Tells when a config's rules are passed. A rule is passed anew only after it has ceased to hold.
class RuleWatch {
public:
    explicit RuleWatch(const Config& config);

    /// `counts` are of the config's counted events, over one interval. Returns the rules with their values.
    [[nodiscard]] std::vector<std::pair<RuleConfig, double>> passed(const std::vector<Value>& counts,
                                                                    Nanos length);

private:
    struct Watched {
        RuleConfig rule;
        Formula formula;
        bool holds = false;
    };

    std::vector<Watched> watched_;
};

} // namespace ctop
