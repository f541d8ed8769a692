#pragma once

#include "engine/base/result.h"

#include <optional>
#include <vector>

namespace ctop {

/// An event spec, taken apart as far as its text alone allows.
struct EventSpec {
    enum class Form {
        Generic,    ///< page-faults
        Raw,        ///< r01c2
        Pmu,        ///< cpu/event=0x3c/
        Breakpoint, ///< mem:0x404028/8:w
        Uprobe,     ///< uprobe:/bin/ls:main
        Named,      ///< A libpfm4 event, a tracepoint or a PMU's event without its PMU.
    };

    /// A unit mask or flag if it has no value.
    struct Term {
        std::string key;
        std::string value{};
        bool operator==(const Term&) const = default;
    };

    Form form = Form::Generic;
    /// The event; for Form::Pmu the PMU, for a breakpoint the address or variable, for a uprobe the function.
    std::string name;
    /// A breakpoint has "length" and "access"; a uprobe "file" and "return".
    std::vector<Term> terms;
    bool user = false; ///< If neither mode is named, both are counted as far as access allows.
    bool kernel = false;
    int precision = 0;
    bool pinned = false;
    bool exclusive = false;

    [[nodiscard]] std::optional<std::string> term(std::string_view key) const;
    /// An empty optional removes the term.
    void setTerm(const std::string& key, const std::optional<std::string>& value);
    /// Without modifiers.
    [[nodiscard]] std::string baseText() const;
    /// A breakpoint whose address has to be looked up.
    [[nodiscard]] bool namesVariable() const;
    [[nodiscard]] std::string text() const;
    bool operator==(const EventSpec&) const = default;
};

inline constexpr std::size_t longestSpec = 4096;

[[nodiscard]] Result<EventSpec> parseEventSpec(std::string_view text);

} // namespace ctop
