#pragma once

#include "engine/setup/host.h"

/// What `countertop-cli list`, `info` and `plan` print.
namespace ctop {

enum class ReportStyle { Text, Json };

/// A few entries are shown with their unit masks and other terms.
[[nodiscard]] std::string catalogueReport(const std::vector<CatalogueEntry>& entries, const Machine& machine,
                                          ReportStyle style);
[[nodiscard]] std::string machineReport(const Host& host, ReportStyle style);
[[nodiscard]] std::string planReport(const Plan& plan, ReportStyle style);

} // namespace ctop
