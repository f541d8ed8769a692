// The text that `perf script` prints: a heading for each sample, then its frames from the leaf up.
#include "engine/base/text.h"
#include "engine/import/importers.h"
#include "engine/import/named_stacks.h"

namespace ctop {
namespace {

struct ScriptHeading {
    std::string_view command;
    std::int32_t pid = 0;
    std::int32_t tid = 0;
    std::int16_t cpu = anyCpu;
    std::optional<Nanos> time{};
    std::uint64_t period = 1;
    std::string_view event = "samples";
    std::string_view rest{}; ///< A tracepoint's fields, or the only frame.
};

std::optional<Nanos> timeIn(std::string_view word) {
    const auto seconds = parseNumber<std::uint32_t>(takeUntil(word, '.'));
    const bool whole = word.ends_with(':') && word.size() <= 10;
    std::string digits(word.substr(0, word.size() - 1));
    digits.resize(9, '0');
    const auto fraction = parseNumber<std::uint32_t>(digits);
    return seconds && fraction && whole ? std::optional((*seconds & INT32_MAX) * second + *fraction)
                                        : std::nullopt;
}

/// What follows the command: "PID/TID [CPU] TIME: PERIOD EVENT:", of which the first and a time or event must
/// be there.
std::optional<ScriptHeading> headingAfter(std::string_view command, std::string_view rest) {
    std::string_view ids = takeWord(rest);
    const auto pid = parseNumber<std::int32_t>(takeUntil(ids, '/'));
    const auto tid = ids.empty() ? pid : parseNumber<std::int32_t>(ids);
    if (!pid || !tid) {
        return std::nullopt;
    }
    ScriptHeading heading{command, *pid, *tid};
    std::string_view word = takeWord(rest);
    if (word.starts_with('[') && word.ends_with(']')) {
        heading.cpu = std::max<std::int16_t>(
            anyCpu, parseNumber<std::int16_t>(word.substr(1, word.size() - 2)).value_or(anyCpu));
        word = takeWord(rest);
    }
    if ((heading.time = timeIn(word))) {
        heading.rest = rest;
        word = takeWord(rest);
    }
    if (const auto period = parseNumber<std::uint64_t>(word)) {
        heading.period = *period;
        word = takeWord(rest);
    }
    if (word.size() > 1 && word.ends_with(':') && !timeIn(word)) {
        heading.event = word.substr(0, word.size() - 1);
        heading.rest = rest;
        return heading;
    }
    return heading.time ? std::optional(heading) : std::nullopt;
}

/// A command may hold spaces and numbers, so each word is tried as its end. A reading with a time is the
/// surer one.
std::optional<ScriptHeading> headingIn(std::string_view line) {
    constexpr std::size_t longestCommand = 64;
    line = line.starts_with('\t') ? "" : trim(line);
    std::optional<ScriptHeading> found;
    for (std::size_t end = line.find(' '); end <= longestCommand;
         end = line.find(' ', line.find_first_not_of(' ', end))) {
        const auto heading = headingAfter(line.substr(0, end), line.substr(end));
        if (heading && heading->time) {
            return heading;
        }
        found = found ? found : heading;
    }
    return found;
}

/// "ADDRESS SYMBOL+0xOFFSET (MODULE)"
struct ScriptFrame {
    std::uint64_t address = 0;
    std::string_view symbol;
    std::string_view module;
};

std::optional<ScriptFrame> frameIn(std::string_view line) {
    line = trim(line);
    const auto address = parseNumber<std::uint64_t>(takeWord(line), 16);
    constexpr std::string_view deleted = " (deleted))";
    const std::size_t open =
        line.starts_with('(') && line.rfind(" (") == std::string_view::npos ? 0
        : line.ends_with(')')
            ? line.rfind(" (", line.size() - (line.ends_with(deleted) ? deleted.size() + 1 : 0))
            : std::string_view::npos;
    ScriptFrame frame{address.value_or(0), trim(line.substr(0, open)), "[unknown]"};
    if (open != std::string_view::npos) {
        frame.module = trim(line.substr(open)).substr(1);
        frame.module.remove_suffix(frame.module.empty() ? 0 : 1);
    }
    if (const std::size_t plus = frame.symbol.rfind("+0x");
        plus != std::string_view::npos && parseNumber<std::uint64_t>(frame.symbol.substr(plus + 3), 16)) {
        frame.symbol = frame.symbol.substr(0, plus);
    }
    return address ? std::optional(frame) : std::nullopt;
}

CodeKind kindOfFrame(const ScriptFrame& frame) {
    const std::string_view name = frame.module.substr(frame.module.rfind('/') + 1);
    return name.starts_with("[kernel") || name.starts_with("vmlinux") ||
                   name.find(".ko") != std::string_view::npos || name.starts_with("bpf_prog_")
               ? CodeKind::Kernel
           : (name.starts_with("perf-") && name.ends_with(".map")) || name.starts_with("jitted-")
               ? CodeKind::Jit
               : kindOfFile(name);
}

/// Java's map agents join a method and those inlined into it with arrows.
std::vector<NamedStacks::Line> callsIn(std::string_view symbol, CodeKind kind) {
    std::vector<NamedStacks::Line> calls;
    for (std::size_t arrow = 0;
         kind == CodeKind::Jit && (arrow = symbol.find("->L")) != std::string_view::npos;
         symbol.remove_prefix(arrow + 2)) {
        calls.push_back({symbol.substr(0, arrow)});
    }
    calls.push_back({symbol});
    return calls;
}

class ScriptReader {
public:
    explicit ScriptReader(const std::string& title) : stacks_(title) {}

    Result<Session> read(Input& input) {
        while (const auto line = input.line()) {
            if (trim(*line).empty() || (line->starts_with('#') && !headingIn(*line))) {
                continue;
            }
            if (const auto heading = headingIn(*line)) {
                endSample();
                if (!begin(*heading)) {
                    return fail("line {} has one more than the limit of {} events", input.lineNumber(),
                                NamedStacks::mostSources);
                }
            } else if (frames_.size() >= NamedStacks::deepestStack) {
                return fail("line {} is past the limit of {} frames", input.lineNumber(),
                            NamedStacks::deepestStack);
            } else if (!addFrame(*line)) {
                stacks_.skipLine(input.lineNumber(), trim(*line));
            }
        }
        endSample();
        return stacks_.finish("a part of a sample of perf script", timed_);
    }

private:
    bool begin(const ScriptHeading& heading) {
        if (heading.event.starts_with("PERF_RECORD") || trim(heading.rest).starts_with("PERF_RECORD")) {
            return true;
        }
        const bool isClock = heading.period > 1 && (heading.event.starts_with("cpu-clock") ||
                                                    heading.event.starts_with("task-clock"));
        const auto source = stacks_.source(heading.event, isClock ? Unit::Nanoseconds : Unit::Events);
        timed_ = timed_ && heading.time;
        sample_ = {heading.time.value_or(0),
                   heading.period,
                   {},
                   stacks_.thread(heading.pid, heading.tid, heading.command),
                   heading.cpu,
                   source.value_or(SourceId{})};
        onlyFrame_ = trim(heading.rest).ends_with(')') ? heading.rest : "";
        return source.has_value();
    }

    bool addFrame(std::string_view line) {
        const auto frame = sample_ ? frameIn(line) : std::nullopt;
        if (!frame) { // With -F +srcline, a frame is followed by its file and line.
            return sample_ && !frames_.empty() && line.starts_with("  ") &&
                   line.find_first_of(":[") != std::string_view::npos;
        }
        if (frame->module == "inlined") {
            inlined_.emplace_back(frame->symbol);
            return true;
        }
        // The same line stands for the same frame, unless something was inlined there.
        const auto [entry, isNew] =
            known_.try_emplace(std::string(line) + fmt::to_string(fmt::join(inlined_, "\n")));
        if (isNew) {
            const bool nameless =
                frame->symbol.empty() || (frame->symbol == "[unknown]" && frame->module != "[unknown]");
            const std::string name =
                nameless ? fmt::format("{}+{:#x}", frame->module.substr(frame->module.rfind('/') + 1),
                                       frame->address)
                         : std::string(frame->symbol);
            std::vector<NamedStacks::Line> lines = callsIn(name, kindOfFrame(*frame));
            std::transform(inlined_.rbegin(), inlined_.rend(), std::back_inserter(lines),
                           [](const std::string& each) { return NamedStacks::Line{each}; });
            entry->second = stacks_.frame(frame->module, kindOfFrame(*frame), lines);
        }
        inlined_.clear();
        frames_.push_back(entry->second);
        return true;
    }

    void endSample() {
        if (!inlined_.empty()) { // perf may take the outermost function for inlined too.
            const std::string outermost = std::move(inlined_.back());
            inlined_.pop_back();
            addFrame("0 " + outermost + " ([unknown])");
        }
        if (sample_ && frames_.empty()) {
            addFrame(onlyFrame_);
        }
        if (auto sample = std::exchange(sample_, std::nullopt)) {
            std::for_each(frames_.rbegin(), frames_.rend(),
                          [&](FrameId frame) { sample->stack = stacks_.child(sample->stack, frame); });
            stacks_.add(*sample);
        }
        frames_.clear();
        inlined_.clear();
    }

    NamedStacks stacks_;
    std::unordered_map<std::string, FrameId> known_;
    std::optional<Sample> sample_;
    std::string onlyFrame_;
    std::vector<FrameId> frames_;
    std::vector<std::string> inlined_;
    bool timed_ = true;
};

} // namespace

bool looksLikePerfScript(std::string_view start) {
    constexpr int linesLookedAt = 5;
    start.remove_prefix(start.starts_with("\xef\xbb\xbf") ? 3 : 0);
    for (int looked = 0; !start.empty() && looked < linesLookedAt;) {
        const std::string_view line = takeUntil(start, '\n');
        if (!trim(line).empty() && !line.starts_with('#')) {
            if (const auto heading = headingIn(line);
                heading && (heading->time || trim(heading->rest).empty() || trim(line).ends_with(')'))) {
                return true;
            }
            ++looked;
        }
    }
    return false;
}

Result<Session> importPerfScript(Input& input) {
    return ScriptReader(input.name()).read(input);
}

} // namespace ctop
