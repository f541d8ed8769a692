#include "engine/formats/tables.h"

#include "engine/analysis/threads.h"
#include "engine/base/text.h"

namespace ctop {
namespace {

using Cells = std::vector<std::string>;

void writeCells(Cells cells, std::ostream& output) {
    std::ranges::transform(cells, cells.begin(), onOneLine);
    output << fmt::format("{}\n", fmt::join(cells, "\t"));
}

std::string blankIfZero(std::uint64_t number) {
    return number == 0 ? "" : std::to_string(number);
}

/// `cellsOf` gives those that follow a row's costs, under `headings`.
void writeCostTable(const CostTable& table, const std::vector<NamedCost>& costs, const Cells& headings,
                    const std::function<Cells(std::uint32_t)>& cellsOf, std::ostream& output) {
    Cells cells;
    for (const NamedCost& cost : costs) {
        cells.insert(cells.end(), {"self " + cost.name, "total " + cost.name});
    }
    cells.insert(cells.end(), headings.begin(), headings.end());
    writeCells(cells, output);
    for (const CostRow& each : table) {
        cells.clear();
        for (std::size_t column = 0; column < costs.size(); ++column) {
            cells.insert(cells.end(),
                         {std::to_string(each.selfs[column]), std::to_string(each.totals[column])});
        }
        std::ranges::move(cellsOf(each.key), std::back_inserter(cells));
        writeCells(cells, output);
    }
}

} // namespace

std::string_view wordFor(SymbolsFound symbols) {
    return std::array{"none", "exports", "all"}.at(row(symbols));
}

void writeFunctions(const Session& session, const CostTable& table, const std::vector<NamedCost>& costs,
                    std::ostream& output) {
    writeCostTable(
        table, costs, {"function", "module", "parameters"},
        [&](std::uint32_t key) -> Cells {
            const FunctionId function{key};
            return {std::string(nameOf(session, {}, function)),
                    isRealFunction(function) ? session.modules[session.functions[function].module].path : "",
                    isRealFunction(function) ? session.functions[function].parameters : ""};
        },
        output);
}

void writeModules(const Session& session, const CostTable& table, const std::vector<NamedCost>& costs,
                  std::ostream& output) {
    const auto findings = findingsOf(session);
    writeCostTable(
        table, costs, {"module", "symbols", "unwind tables", "lines", "remedy"},
        [&](std::uint32_t key) -> Cells {
            const std::string& path = session.modules.at(key).path;
            const auto& found = findings[key];
            if (!found) {
                return {path, "", "", "", ""};
            }
            return {path, std::string(wordFor(found->symbols)), found->unwindTables ? "yes" : "no",
                    found->lines ? "yes" : "no", found->advice.empty() ? found->remedy : found->advice};
        },
        output);
}

void writeFiles(const Session& session, const CostTable& table, const std::vector<NamedCost>& costs,
                std::ostream& output) {
    writeCostTable(
        table, costs, {"file"},
        [&](std::uint32_t key) -> Cells { return {key == 0 ? "[unknown]" : session.files.at(key).path}; },
        output);
}

void writeSource(const Listing& listing, const LineCosts& costs, std::ostream& output) {
    writeCells({"self", "total", "line", listing.path}, output);
    for (std::uint32_t index = 0; index < listing.lines.size(); ++index) {
        const auto found = costs.lines.find(listing.firstLine + index);
        const SelfAndTotal cost = found == costs.lines.end() ? SelfAndTotal() : found->second;
        writeCells({blankIfZero(cost.self), blankIfZero(cost.total),
                    std::to_string(listing.firstLine + index), listing.lines[index]},
                   output);
    }
}

void writeAssembly(const Listing& listing, const LineCosts& costs, std::ostream& output) {
    writeCells({"self", "total", "address", "line", "instruction", "inlined"}, output);
    for (const Instruction& instruction : listing.instructions) {
        const SelfAndTotal cost = Listing::costOf(instruction, costs);
        writeCells({blankIfZero(cost.self), blankIfZero(cost.total),
                    fmt::format("{:#x}", instruction.address), blankIfZero(instruction.line),
                    instruction.text, instruction.inlined},
                   output);
    }
}

void writeExplanation(const Session& session, const std::vector<Difference>& differences,
                      const std::string& costName, std::ostream& output) {
    const std::vector<ThreadInfo> threads = describeThreads(session);
    writeCells({"weight", "inside per second", "outside per second", "event", "kind", "what"}, output);
    for (const Difference& each : differences) {
        std::vector<std::string> what;
        for (const FunctionId function : each.stack) {
            what.emplace_back(nameOf(session, {}, function));
        }
        if (each.kind == Difference::Kind::Thread) {
            what.push_back(
                fmt::format("{} ({})", threads[row(each.thread)].name(), threads[row(each.thread)].tid));
        }
        writeCells({fmt::format("{:.2f}", each.weight), fmt::format("{:.1f}", each.inside),
                    fmt::format("{:.1f}", each.outside),
                    each.kind == Difference::Kind::Stack ? costName : session.counters[each.counter].event,
                    std::array{"counter", "thread", "stack"}.at(row(each.kind)),
                    fmt::to_string(fmt::join(what, ";"))},
                   output);
    }
}

} // namespace ctop
