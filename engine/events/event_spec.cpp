#include "engine/events/event_spec.h"

#include "engine/base/text.h"
#include "engine/events/generic_events.h"

#include <algorithm>

namespace ctop {
namespace {

using Form = EventSpec::Form;

bool consistsOf(std::string_view text, std::string_view letters) {
    return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

bool areModifiers(std::string_view text) {
    return consistsOf(text, "ukpdeUKPDE");
}

void applyModifiers(std::string_view letters, EventSpec& spec) {
    for (const char letter : lowerCase(letters)) {
        spec.user = spec.user || letter == 'u';
        spec.kernel = spec.kernel || letter == 'k';
        spec.pinned = spec.pinned || letter == 'd';
        spec.exclusive = spec.exclusive || letter == 'e';
        spec.precision = std::min(3, spec.precision + (letter == 'p' ? 1 : 0));
    }
}

Result<> takeModifiers(std::string_view rest, EventSpec& spec) {
    while (!rest.empty()) {
        const std::string_view letters = trim(takeUntil(rest, ':'));
        if (!letters.empty() && !areModifiers(letters)) {
            return fail("\"{}\" is not a modifier. Use u (user), k (kernel), p (precise), D (pinned) or e "
                        "(exclusive).",
                        letters);
        }
        applyModifiers(letters, spec);
    }
    return {};
}

EventSpec::Term parseTerm(std::string_view text) {
    const std::string_view key = trim(takeUntil(text, '='));
    return {std::string(key), std::string(trim(text))};
}

/// Takes text up to a single colon. Double ones belong to C++ names and to libpfm4's CPU prefixes.
std::string_view takePart(std::string_view& text) {
    std::size_t end = text.find(':');
    while (end != std::string_view::npos && text.substr(end).starts_with("::")) {
        end = text.find(':', end + 2);
    }
    const std::string_view part = text.substr(0, end);
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return trim(part);
}

Result<> parseBreakpoint(std::string_view rest, EventSpec& spec) {
    spec.form = Form::Breakpoint;
    std::string_view place = takePart(rest);
    spec.name = takeUntil(place, '/');
    if (!place.empty()) {
        spec.setTerm("length", std::string(place));
    }
    if (const std::string access = lowerCase(rest.substr(0, rest.find(':'))); consistsOf(access, "rwx")) {
        spec.setTerm("access", access);
        takeUntil(rest, ':');
    }
    return takeModifiers(rest, spec);
}

Result<> parseUprobe(std::string_view rest, bool onReturn, EventSpec& spec) {
    spec.form = Form::Uprobe;
    spec.name = takePart(rest);
    if (!rest.empty() && (spec.name.find('/') != std::string::npos || !areModifiers(rest))) {
        spec.setTerm("file", spec.name);
        spec.name = takePart(rest);
    }
    if (onReturn) {
        spec.setTerm("return", "");
    }
    return takeModifiers(rest, spec);
}

Result<> parsePmuEvent(std::string_view rest, EventSpec& spec) {
    spec.form = Form::Pmu;
    spec.name = trim(takeUntil(rest, '/'));
    if (rest.find('/') == std::string_view::npos) {
        return fail("its terms lack the closing \"/\", as in cpu/event=0x3c/.");
    }
    for (std::string_view terms = takeUntil(rest, '/'); !terms.empty();) {
        if (EventSpec::Term term = parseTerm(takeUntil(terms, ',')); !term.key.empty()) {
            spec.terms.push_back(std::move(term));
        }
    }
    return takeModifiers(rest, spec);
}

Result<> parseNamedEvent(std::string_view rest, EventSpec& spec) {
    spec.name = takePart(rest);
    const bool raw =
        lowerCase(spec.name).starts_with('r') && parseNumber<std::uint64_t>(spec.name.substr(1), 16);
    if (raw || findGenericEvent(spec.name) != nullptr) {
        spec.form = raw ? Form::Raw : Form::Generic;
        return takeModifiers(rest, spec);
    }
    spec.form = Form::Named;
    while (!rest.empty()) {
        const std::string_view part = trim(takeUntil(rest, ':'));
        // To libpfm4, a lone "e" asks for edges and capitals such as "E" are unit masks.
        if (part != "e" && consistsOf(part, "ukpDe")) {
            applyModifiers(part, spec);
        } else if (!part.empty()) {
            spec.terms.push_back(parseTerm(part));
        }
    }
    return {};
}

std::string joinTerms(const std::vector<EventSpec::Term>& terms, char separator) {
    std::string text;
    for (const auto& [key, value] : terms) {
        text += fmt::format("{}{}{}{}", separator, key, value.empty() ? "" : "=", value);
    }
    return text;
}

} // namespace

std::optional<std::string> EventSpec::term(std::string_view key) const {
    const auto found =
        std::ranges::find_if(terms, [&](const Term& each) { return sameIgnoringCase(each.key, key); });
    return found == terms.end() ? std::nullopt : std::optional(found->value);
}

void EventSpec::setTerm(const std::string& key, const std::optional<std::string>& value) {
    const auto found =
        std::ranges::find_if(terms, [&](const Term& each) { return sameIgnoringCase(each.key, key); });
    if (found == terms.end() && value) {
        terms.push_back({key, *value});
    } else if (value) {
        found->value = *value;
    } else if (found != terms.end()) {
        terms.erase(found);
    }
}

bool EventSpec::namesVariable() const {
    return form == Form::Breakpoint && !parseDecimalOrHex(name);
}

std::string EventSpec::baseText() const {
    const auto part = [&](std::string_view before, std::string_view key, std::string_view after) {
        return term(key) ? fmt::format("{}{}{}", before, term(key).value_or(""), after) : "";
    };
    switch (form) {
    case Form::Pmu:
        return fmt::format("{}/{}/", name, joinTerms(terms, ',').erase(0, 1));
    case Form::Breakpoint:
        return fmt::format("mem:{}{}{}", name, part("/", "length", ""), part(":", "access", ""));
    case Form::Uprobe:
        return fmt::format("{}:{}{}", term("return") ? "uretprobe" : "uprobe", part("", "file", ":"), name);
    default:
        return name + joinTerms(terms, ':');
    }
}

std::string EventSpec::text() const {
    std::string modifiers = fmt::format("{}{}{}{}{}", user ? "u" : "", kernel ? "k" : "",
                                        std::string(static_cast<std::size_t>(precision), 'p'),
                                        pinned ? "D" : "", exclusive ? "e" : "");
    if (modifiers == "e" && form == Form::Named) {
        modifiers = "ee";
    }
    return baseText() + (modifiers.empty() || form == Form::Pmu ? "" : ":") + modifiers;
}

Result<EventSpec> parseEventSpec(std::string_view text) {
    text = trim(text);
    if (text.size() > longestSpec) {
        return fail("An event spec may have at most {} characters.", longestSpec);
    }
    EventSpec spec;
    std::string_view rest = text;
    const std::string prefix =
        text.find(':') == std::string_view::npos ? "" : lowerCase(takeUntil(rest, ':'));
    Result<> parsed;
    if (prefix == "mem") {
        parsed = parseBreakpoint(rest, spec);
    } else if (prefix == "uprobe" || prefix == "uretprobe") {
        parsed = parseUprobe(rest, prefix == "uretprobe", spec);
    } else if (text.find('/') != std::string_view::npos) {
        parsed = parsePmuEvent(text, spec);
    } else {
        parsed = parseNamedEvent(text, spec);
    }
    if (parsed && spec.name.empty()) {
        parsed = fail("it names no event, address or function.");
    }
    if (!parsed) {
        return fail("Cannot read the event \"{}\": {}", text, parsed.error().message);
    }
    return spec;
}

} // namespace ctop
