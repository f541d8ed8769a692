#pragma once

#include "engine/analysis/weighted_stacks.h"

/// Flat tables of costs. However often a stack passes through a row's subject, it counts once in its total.
namespace ctop {

struct CostRow {
    std::uint32_t key = 0; ///< A FunctionId, ModuleId or FileId.
    Amounts selfs{};       ///< By column.
    Amounts totals{};
};

/// The highest self cost first.
using CostTable = std::vector<CostRow>;

[[nodiscard]] CostTable functionCosts(const WeightedStacks& stacks);
[[nodiscard]] CostTable moduleCosts(const Session& session, const WeightedStacks& stacks);
/// Each function counts for the file that it is written in.
[[nodiscard]] CostTable fileCosts(const Session& session, const WeightedStacks& stacks);

/// By FunctionId.
[[nodiscard]] std::vector<FileId> filesOfFunctions(const Session& session);

/// With the cost of the calls between them and `function`, highest total first.
[[nodiscard]] CostTable callersOf(const WeightedStacks& stacks, FunctionId function);
[[nodiscard]] CostTable calleesOf(const WeightedStacks& stacks, FunctionId function);

/// The latest of each module, by ModuleId. Sessions of format 1 have none.
[[nodiscard]] std::vector<std::optional<ModuleFindings>> findingsOf(const Session& session);

/// What the runtimes in a session need to name their code.
[[nodiscard]] std::set<std::string> adviceOf(const Session& session);

/// Those that have more names or lines in the later version of a session.
[[nodiscard]] std::vector<ModuleId> improvedModules(const Session& before, const Session& after);

} // namespace ctop
