#pragma once

#include "engine/analysis/comparison.h"
#include "engine/analysis/cost_tables.h"
#include "engine/analysis/explanation.h"
#include "engine/source/listing.h"

#include <ostream>

/// The views of stacks as text: a line of headings, then a line for each row, with tabs between the cells.
namespace ctop {

void writeFunctions(const Session& session, const CostTable& table, const std::vector<NamedCost>& costs,
                    std::ostream& output);
void writeModules(const Session& session, const CostTable& table, const std::vector<NamedCost>& costs,
                  std::ostream& output);
void writeFiles(const Session& session, const CostTable& table, const std::vector<NamedCost>& costs,
                std::ostream& output);
void writeSource(const Listing& listing, const LineCosts& costs, std::ostream& output);
void writeAssembly(const Listing& listing, const LineCosts& costs, std::ostream& output);
void writeExplanation(const Session& session, const std::vector<Difference>& differences,
                      const std::string& costName, std::ostream& output);

[[nodiscard]] std::string_view wordFor(SymbolsFound symbols);

} // namespace ctop
