// Reads what another machine's countertop-cli has reported.
#include "engine/events/config_file.h"
#include "engine/formats/json.h"
#include "engine/formats/reports.h"

namespace ctop {
namespace {

template <class Read>
Result<std::invoke_result_t<Read, const JsonValue&>> readReport(const std::string& text, Read read) {
    try {
        return read(JsonValue::parse(text));
    } catch (const std::exception&) {
        return fail("The answer cannot be read. Install the same version of countertop-cli there.");
    }
}

template <class Enum, class Words>
Enum fromWord(const Words& words, const std::string& word) {
    return static_cast<Enum>(
        std::min<std::ptrdiff_t>(std::ranges::find(words, word) - words.begin(), std::ssize(words) - 1));
}

} // namespace

Result<std::vector<ProcessInfo>> processesFromReport(const std::string& text) {
    return readReport(text, [](const JsonValue& report) {
        std::vector<ProcessInfo> processes;
        for (const JsonValue& each : report.at("processes")) {
            processes.push_back({each.at("pid"), each.at("name"), each.at("command"), each.at("user"),
                                 each.at("own"), each.at("threads"), each.at("resident_bytes"),
                                 each.at("cpu_share").is_null()
                                     ? std::nullopt
                                     : std::optional(each.at("cpu_share").get<double>())});
        }
        return processes;
    });
}

Result<std::vector<CatalogueEntry>> catalogueFromReport(const std::string& text) {
    return readReport(text, [](const JsonValue& report) {
        std::vector<CatalogueEntry> entries;
        for (const JsonValue& each : report.at("events")) {
            entries.push_back(
                {each.at("name"), each.at("class"), each.at("description"), each.value("reason", "")});
        }
        return entries;
    });
}

Result<Plan> planFromReport(const std::string& text) {
    return readReport(text, [](const JsonValue& report) {
        Plan plan;
        plan.config = configFromJson(report.at("config").dump()).value();
        for (const JsonValue& each : report.at("events")) {
            plan.events.push_back({.config = plan.config.counters.at(plan.events.size()),
                                   .verdict = fromWord<Verdict>(verdictWords, each.at("verdict")),
                                   .share = each.at("scheduled")});
        }
        for (const JsonValue& each : report.at("diagnostics")) {
            plan.diagnostics.push_back(
                {fromWord<Diagnostic::Level>(levelWords, each.at("level")), each.at("text")});
        }
        return plan;
    });
}

} // namespace ctop
