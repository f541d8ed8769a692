#pragma once

#include "engine/setup/host.h"
#include "engine/setup/process_list.h"

/// What `countertop-cli list`, `info`, `plan` and `processes` print.
namespace ctop {

enum class ReportStyle { Text, Json };

inline constexpr std::array verdictWords{"fits", "multiplexed", "refused"};
inline constexpr std::array levelWords{"note", "warning", "error"};

/// A few entries are shown with their unit masks and other terms.
[[nodiscard]] std::string catalogueReport(const std::vector<CatalogueEntry>& entries, const Machine& machine,
                                          ReportStyle style);
[[nodiscard]] std::string machineReport(const Host& host, ReportStyle style);
[[nodiscard]] std::string planReport(const Plan& plan, ReportStyle style);
[[nodiscard]] std::string processReport(const std::vector<ProcessInfo>& processes, ReportStyle style);

[[nodiscard]] Result<std::vector<ProcessInfo>> processesFromReport(const std::string& text);
[[nodiscard]] Result<std::vector<CatalogueEntry>> catalogueFromReport(const std::string& text);
/// Its config, verdicts and diagnostics.
[[nodiscard]] Result<Plan> planFromReport(const std::string& text);

} // namespace ctop
