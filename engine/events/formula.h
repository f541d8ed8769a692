#pragma once

#include "engine/base/result.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ctop {

/// A metric's arithmetic over counters, such as "instructions / cycles" or "page-faults / seconds". Counters
/// are named by their specs, in square brackets where that reads better. For use by one thread.
class Formula {
public:
    static constexpr std::size_t longest = 1000;

    [[nodiscard]] static Result<Formula> compile(std::string_view text,
                                                 const std::vector<std::string>& counters);

    /// The counters it uses, as indices into the list it was compiled with.
    [[nodiscard]] const std::vector<std::size_t>& inputs() const { return inputs_; }
    /// `values` are in the order of `inputs`. Empty if it divides by zero.
    [[nodiscard]] std::optional<double> evaluate(std::span<const double> values, double seconds) const;

private:
    struct Parser;

    std::shared_ptr<Parser> parser_;
    std::vector<std::size_t> inputs_;
};

} // namespace ctop
