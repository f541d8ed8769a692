#include "engine/formats/export_writers.h"
#include "engine/formats/json.h"

#include <fmt/ostream.h>

namespace ctop {
namespace {

/// It reads names from the titles and writes them as text nodes, so none is ever parsed as markup.
constexpr std::string_view flameScript = R"(<script><![CDATA[
const boxes = [...document.querySelectorAll("g")].map(g => ({g, rect: g.children[1], label: g.children[2],
  start: +g.dataset.start, size: +g.dataset.size, name: g.children[0].textContent.split("\n")[0]}));
function zoom(to) {
  for (const box of boxes) {
    const left = Math.max(0, (box.start - to.start) / to.size * 1200);
    const width = Math.min(1200, (box.start + box.size - to.start) / to.size * 1200) - left;
    box.g.style.display = width > 0.01 ? "" : "none";
    box.rect.setAttribute("x", left);
    box.rect.setAttribute("width", Math.max(0, width));
    box.label.setAttribute("x", left + 3);
    box.label.textContent = width < 24 ? "" : [...box.name].slice(0, (width - 6) / 7.3).join("");
  }
}
function search(text) {
  let covered = 0, until = 0;
  for (const box of [...boxes].sort((a, b) => a.start - b.start || b.size - a.size)) {
    const found = text && box.name.toLowerCase().includes(text.toLowerCase());
    box.rect.classList.toggle("found", !!found);
    if (found && box.start >= until) { covered += box.size; until = box.start + box.size; }
  }
  document.getElementById("search").textContent =
    text ? "Search: " + (100 * covered / boxes[0].size).toFixed(1) + " % of the frames drawn" : "Search";
}
boxes.forEach(box => box.g.onclick = () => zoom(box));
document.getElementById("search").onclick = () => search(prompt("Find functions"));
if (location.hash) search(decodeURIComponent(location.hash.slice(1)));
]]></script>
)";

std::string xmlText(std::string_view text) {
    std::string escaped;
    for (const char letter : asUtf8(text)) {
        if (letter == '<' || letter == '>' || letter == '&') {
            escaped += fmt::format("&#{};", static_cast<int>(letter));
        } else {
            escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
        // XML forbids U+FFFE and U+FFFF.
        if (escaped.ends_with("\xEF\xBF\xBE") || escaped.ends_with("\xEF\xBF\xBF")) {
            escaped.back() = '\xBD';
        }
    }
    return escaped;
}

} // namespace

void writeFlameSvg(const ExportedStacks& source, const CallTree& tree, std::ostream& output) {
    constexpr double width = 1200;
    constexpr std::uint32_t rowHeight = 17;
    constexpr std::array fills{"#f2c57c", "#a9cbe8", "#eba98f", "#a8d5a2", "#d5d5d5"};
    const Session& session = source.session;
    const auto total = static_cast<double>(tree.total());
    std::vector<CallTree::Node> drawn;
    std::ranges::copy_if(tree.nodes, std::back_inserter(drawn),
                         [&](const CallTree::Node& node) { return node.total > tree.total() / 100'000; });
    const std::uint32_t height =
        (drawn.empty() ? 3 : std::ranges::max(drawn, {}, &CallTree::Node::depth).depth + 3) * rowHeight;
    fmt::print(
        output, R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" style="background:white">
<style>text {{ font: 12px monospace }} g, #search {{ cursor: pointer }} g rect {{ stroke: white; stroke-width: .3 }} .found {{ fill: #d98fe0 }}</style>
<text x="3" y="16">{2}</text><text id="search" x="1197" y="16" text-anchor="end">Search</text>
)",
        width, height, xmlText(fmt::format("{:.90}, by {}", asUtf8(session.origin.target), source.costName)));
    for (const CallTree::Node& node : drawn) {
        const std::string name = node.depth == 0 ? "all" : asUtf8(nameOf(session, tree, node));
        const double share = static_cast<double>(node.total) / total;
        const double left = static_cast<double>(node.start) / total * width;
        const std::uint32_t top = height - (node.depth + 1) * rowHeight;
        const CodeKind kind =
            node.isCall() ? session.modules[session.functions[node.function].module].kind : CodeKind::Marker;
        const int letters = share * width < 24 ? 0 : static_cast<int>((share * width - 6) / 7.3);
        fmt::print(output, R"(<g data-start="{}" data-size="{}"><title>{}&#10;{}, {:.2f} %</title>)",
                   node.start, node.total, xmlText(name),
                   source.isTime ? fmt::format("{:.3f} ms", static_cast<double>(node.total) / 1e6)
                                 : std::to_string(node.total),
                   100 * share);
        fmt::print(
            output,
            R"(<rect x="{:.2f}" y="{}" width="{:.2f}" height="16" fill="{}"/><text x="{:.2f}" y="{}">{}</text></g>)"
            "\n",
            left, top, share * width, fills.at(row(kind)), left + 3, top + 12,
            xmlText(fmt::format("{:.{}}", name, letters)));
    }
    output << flameScript << "</svg>\n";
}

} // namespace ctop
