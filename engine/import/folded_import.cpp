#include "engine/base/text.h"
#include "engine/import/importers.h"
#include "engine/import/named_stacks.h"

namespace ctop {
namespace {

/// Removes the number that ends a line.
std::optional<long double> takeCount(std::string_view& line) {
    constexpr long double largest = 1e18L;
    const std::size_t space = line.find_last_of(" \t");
    long double count = 0;
    const auto [end, error] = std::from_chars(line.data() + space + 1, line.data() + line.size(), count);
    if (space == std::string_view::npos || error != std::errc() || end != line.data() + line.size() ||
        !(count >= 0 && count <= largest)) {
        return std::nullopt;
    }
    line = trim(line.substr(0, space));
    return count;
}

class FoldedReader {
public:
    explicit FoldedReader(const std::string& title) : stacks_(title) {}

    Result<> read(Input& input) {
        while (const auto line = input.line()) {
            std::string_view rest = trim(*line);
            if (rest.empty() || rest.starts_with("//") ||
                (rest.starts_with('#') && rest.find(';') == std::string_view::npos)) {
                continue;
            }
            const auto count = takeCount(rest);
            if (!count) {
                stacks_.skipLine(input.lineNumber(), *line);
                continue;
            }
            if (static_cast<std::size_t>(std::ranges::count(rest, ';')) >= NamedStacks::deepestStack) {
                return fail("line {} has more than the limit of {} frames", input.lineNumber(),
                            NamedStacks::deepestStack);
            }
            // Whether the last frame ends in a second count is known only when all lines have been seen.
            const std::size_t last = rest.rfind(';') + 1;
            entries_.push_back({stackOf({}, rest.substr(0, last)), std::string(rest.substr(last)), *count});
            differential_ = differential_ && takeCount(rest);
        }
        return {};
    }

    Result<Session> finish() {
        long double sum = 0;
        long double roundedAway = 0;
        for (const Entry& entry : entries_) {
            sum += entry.count;
            roundedAway += std::abs(entry.count - std::round(entry.count));
        }
        if (sum > 1e19L) {
            return fail("its counts add up to more than 10^19");
        }
        const bool inThousandths = roundedAway > sum / 100;
        differential_ = differential_ && entries_.size() > 1;
        const std::string unit = inThousandths ? ", in thousandths" : "";
        const ThreadId thread = stacks_.thread(0, 0, "all");
        for (const Entry& entry : entries_) {
            std::string_view leaf = entry.leaf;
            const long double before = differential_ ? takeCount(leaf).value_or(0) : 0;
            for (const auto& [name, count] :
                 {std::pair{differential_ ? "after" : "samples", entry.count}, {"before", before}}) {
                const auto source = stacks_.source(name + unit);
                stacks_.add({0, static_cast<std::uint64_t>(std::round(count * (inThousandths ? 1000 : 1))),
                             stackOf(entry.callers, leaf), thread, anyCpu, source.value_or(SourceId{})});
                if (!differential_) {
                    break;
                }
            }
        }
        if (differential_) {
            stacks_.tell(Severity::Note,
                         R"(Every line ends in two counts, which are the costs "before" and "after".)");
        }
        if (roundedAway > 0) {
            stacks_.tell(Severity::Note, inThousandths
                                             ? "The counts have fractions, so they are given in thousandths."
                                             : "Counts with fractions were rounded.");
        }
        return stacks_.finish("a folded stack with its count", false);
    }

private:
    struct Entry {
        StackId callers{};
        std::string leaf;
        long double count = 0;
    };

    StackId stackOf(StackId stack, std::string_view frames) {
        while (!frames.empty()) {
            const std::string_view name = takeUntil(frames, ';');
            const auto [entry, isNew] = frames_.try_emplace(std::string(name));
            if (isNew) {
                const auto [module, kind] = name.ends_with("_[k]")   ? std::pair{"[kernel]", CodeKind::Kernel}
                                            : name.ends_with("_[j]") ? std::pair{"[jit]", CodeKind::Jit}
                                            : name == "[truncated]"
                                                ? std::pair{"[truncated]", CodeKind::Marker}
                                                : std::pair{"[unknown]", CodeKind::Program};
                entry->second = stacks_.frame(
                    module, kind, std::array{NamedStacks::Line{name.empty() ? "[unknown]" : name}});
            }
            stack = stacks_.child(stack, entry->second);
        }
        return stack;
    }

    NamedStacks stacks_;
    std::unordered_map<std::string, FrameId> frames_;
    std::vector<Entry> entries_;
    bool differential_ = true;
};

} // namespace

Result<Session> importFolded(Input& input) {
    FoldedReader reader(input.name());
    return reader.read(input).and_then([&] { return reader.finish(); });
}

} // namespace ctop
