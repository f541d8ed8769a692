#include "engine/events/formula.h"

#include "engine/base/text.h"
#include "engine/events/event.h"

#include <muParser.h>

#include <algorithm>
#include <cmath>

namespace ctop {
namespace {

bool isNameLetter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// The longest counter that `text` starts with. Specs hold dashes and slashes, so they cannot be found by
/// splitting at operators.
std::optional<std::size_t> counterAtStart(std::string_view text, const std::vector<std::string>& counters) {
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < counters.size(); ++index) {
        const std::string& name = counters[index];
        const bool matches = !name.empty() && sameIgnoringCase(text.substr(0, name.size()), name) &&
                             (text.size() == name.size() || !isNameLetter(text[name.size()]));
        if (matches && (!best || name.size() > counters[*best].size())) {
            best = index;
        }
    }
    return best;
}

} // namespace

struct Formula::Parser {
    mu::Parser arithmetic;
    std::vector<double> values;
    double seconds = 1;
};

Result<Formula> Formula::compile(std::string_view text, const std::vector<std::string>& counters) {
    if (text.size() > longest) {
        return fail("a formula may have at most {} characters.", longest);
    }
    Formula formula;
    formula.parser_ = std::make_shared<Parser>();
    Parser& parser = *formula.parser_;
    std::string plain;
    for (std::string_view rest = text; !rest.empty();) {
        const bool atWord = plain.empty() || !isNameLetter(plain.back());
        if (const auto counter = atWord ? counterAtStart(rest, counters) : std::nullopt) {
            const auto slot = std::ranges::find(formula.inputs_, *counter) - formula.inputs_.begin();
            if (slot == std::ssize(formula.inputs_)) {
                formula.inputs_.push_back(*counter);
            }
            plain += fmt::format("(input{})", slot);
            rest.remove_prefix(counters[*counter].size());
            continue;
        }
        const std::string word = lowerCase(rest.substr(0, rest.find_first_of(" +*/()[],^")));
        if (atWord && !word.empty() && std::isalpha(static_cast<unsigned char>(word.front())) != 0 &&
            !word.starts_with("seconds") && !parser.arithmetic.GetFunDef().contains(word)) {
            return fail("\"{}\" is not one of the counters.{} Count it too, or correct the name.",
                        rest.substr(0, word.size()), suggestion(word, counters));
        }
        plain += rest.front() == '[' ? "(" : rest.front() == ']' ? ")" : lowerCase(rest.substr(0, 1));
        rest.remove_prefix(1);
    }
    if (formula.inputs_.empty()) {
        return fail("it uses no counter. Write, for example: page-faults / seconds");
    }
    try {
        parser.values.resize(formula.inputs_.size(), 1);
        for (std::size_t slot = 0; slot < parser.values.size(); ++slot) {
            parser.arithmetic.DefineVar(fmt::format("input{}", slot), &parser.values[slot]);
        }
        parser.arithmetic.DefineVar("seconds", &parser.seconds);
        parser.arithmetic.SetExpr(plain);
        parser.arithmetic.Eval();
        if (parser.arithmetic.GetNumResults() != 1 || plain.find('=') != std::string::npos) {
            return fail("it has a stray comma or equals sign. Write decimals with a point.");
        }
    } catch (const mu::ParserError& error) {
        // Its positions are in the rewritten text, so they would mislead.
        const std::string& message = error.GetMsg();
        return fail("{}.", message.substr(0, std::min(message.find(" found at position"),
                                                      message.find(" at position"))));
    }
    return formula;
}

std::optional<double> Formula::evaluate(std::span<const double> values, double seconds) const {
    std::ranges::copy(values, parser_->values.begin());
    parser_->seconds = seconds;
    const double result = parser_->arithmetic.Eval();
    return std::isfinite(result) ? std::optional(result) : std::nullopt;
}

} // namespace ctop
