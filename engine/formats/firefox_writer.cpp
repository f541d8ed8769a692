// The Firefox Profiler's processed format, version 47, which later releases upgrade on loading.
#include "engine/analysis/threads.h"
#include "engine/formats/export_writers.h"
#include "engine/formats/json.h"

#include <fmt/compile.h>
#include <tsl/robin_map.h>

#include <numeric>

namespace ctop {
namespace {

struct TimedStack {
    Nanos time = 0;
    PathId path = 0;
    std::uint64_t amount = 0;
};

double inMilliseconds(Nanos time) {
    return static_cast<double>(time) / 1e6;
}

/// A table is an object of columns. One that is given as a single value has it in every row.
JsonValue tableOf(std::size_t length, JsonValue columns) {
    for (JsonValue& column : columns) {
        column = column.is_array() ? std::move(column) : JsonValue(length, column);
    }
    columns["length"] = length;
    return columns;
}

/// The long columns are numbers, which are written many times quicker without going through JSON values.
template <class Number>
std::string numbersOf(const std::vector<Number>& column) {
    fmt::memory_buffer text;
    for (const Number number : column) {
        fmt::format_to(fmt::appender(text), FMT_COMPILE(",{}"), number);
    }
    return column.empty() ? "[]" : fmt::format("[{}]", std::string_view(text.data() + 1, text.size() - 1));
}

class FirefoxThread {
public:
    /// `stacks` is by path, and all 0, as it is left.
    FirefoxThread(const ExportedStacks& source, std::vector<std::uint32_t>& stacks)
        : source_(source), stacks_(stacks) {}

    void write(ThreadId id, const ThreadInfo& thread, const std::string& process,
               std::vector<TimedStack> samples, std::ostream& output) {
        if (!std::ranges::is_sorted(samples, {}, &TimedStack::time)) {
            std::ranges::stable_sort(samples, {}, &TimedStack::time);
        }
        std::vector<std::size_t> stacks;
        std::vector<double> times;
        std::vector<double> weights;
        for (const auto& [time, path, amount] : samples) {
            stacks.push_back(stackOf(path));
            times.push_back(inMilliseconds(time));
            weights.push_back(static_cast<double>(amount) / (source_.isTime ? 1e6 : 1));
        }
        output << R"({"samples":{"length":)" << samples.size() << R"(,"weightType":")"
               << (source_.isTime ? "tracing-ms" : "samples") << R"(","stack":)" << numbersOf(stacks)
               << R"(,"time":)" << numbersOf(times) << R"(,"weight":)" << numbersOf(weights)
               << R"(},"stackTable":{"length":)" << paths_.size() << R"(,"frame":)" << numbersOf(stackFrames_)
               << R"(,"prefix":[)" << prefixes_ << R"(],"category":)" << numbersOf(stackKinds_)
               << R"(,"subcategory":)" << numbersOf(std::vector<int>(paths_.size())) << "},"
               << toText(describe(id, thread, process), -1).substr(1);
        std::ranges::for_each(paths_, [&](PathId path) { stacks_[path] = 0; });
    }

private:
    JsonValue describe(ThreadId id, const ThreadInfo& thread, const std::string& process) {
        // A function, its one frame and its name all have the same index.
        std::vector<std::size_t> own(texts_.size());
        std::iota(own.begin(), own.end(), 0);
        JsonValue markers = markersOf(id, thread.tid == thread.pid);
        const JsonValue none;
        return {
            {"processType", "default"},
            {"processStartupTime", 0},
            {"processShutdownTime", none},
            {"registerTime", inMilliseconds(thread.life.begin)},
            {"unregisterTime", none},
            {"pausedRanges", JsonValue::array()},
            {"name", thread.name()},
            {"isMainThread", thread.tid == thread.pid},
            {"processName", process},
            {"pid", std::to_string(thread.pid)},
            {"tid", thread.tid},
            {"markers", std::move(markers)},
            {"frameTable", tableOf(own.size(), {{"func", own},
                                                {"category", kinds_},
                                                {"subcategory", 0},
                                                {"address", -1},
                                                {"inlineDepth", 0},
                                                {"nativeSymbol", none},
                                                {"innerWindowID", 0},
                                                {"implementation", none},
                                                {"line", none},
                                                {"column", none}})},
            {"funcTable", tableOf(own.size(), {{"name", own},
                                               {"isJS", false},
                                               {"relevantForJS", false},
                                               {"resource", -1},
                                               {"fileName", none},
                                               {"lineNumber", none},
                                               {"columnNumber", none}})},
            {"resourceTable", tableOf(0, {{"lib", none}, {"name", none}, {"host", none}, {"type", none}})},
            {"nativeSymbols",
             tableOf(0, {{"libIndex", none}, {"address", none}, {"name", none}, {"functionSize", none}})},
            {"stringArray", texts_}};
    }

    std::size_t frameOf(FunctionId function) {
        const auto [entry, isNew] = frames_.try_emplace(function, texts_.size());
        if (isNew) {
            const Session& session = source_.session;
            texts_.emplace_back(nameOf(session, source_.stacks.names, function));
            kinds_.push_back(row(isRealFunction(function)
                                     ? session.modules[session.functions[function].module].kind
                                     : CodeKind::Marker));
        }
        return entry->second;
    }

    std::size_t stackOf(PathId leaf) {
        const PathTree& tree = *source_.stacks.paths;
        for (PathId path = leaf; path != 0 && stacks_[path] == 0; path = tree.parent(path)) {
            way_.push_back(path);
        }
        for (; !way_.empty(); way_.pop_back()) {
            const PathId parent = tree.parent(way_.back());
            prefixes_.append(paths_.empty() ? "" : ",")
                .append(parent == 0 ? "null" : fmt::format_int(stacks_[parent] - 1).c_str());
            paths_.push_back(way_.back());
            stacks_[way_.back()] = static_cast<std::uint32_t>(paths_.size());
            stackFrames_.push_back(frameOf(tree.function(way_.back())));
            stackKinds_.push_back(kinds_[stackFrames_.back()]);
        }
        return stacks_[leaf] - 1;
    }

    JsonValue markersOf(ThreadId thread, bool takesOwnerless) {
        constexpr std::array phases{0, 2, 3}; // An instant, the start of an interval, and its end.
        const TimeRange range = source_.weighing.selection.time;
        std::vector<std::size_t> names;
        std::vector<double> times;
        std::vector<int> markerPhases;
        for (const Marker& marker : source_.session.markers) {
            if ((marker.thread < 0 ? takesOwnerless : static_cast<ThreadId>(marker.thread) == thread) &&
                marker.time >= range.begin && marker.time < range.end) {
                names.push_back(texts_.size());
                texts_.push_back(marker.name);
                times.push_back(inMilliseconds(marker.time));
                markerPhases.push_back(phases.at(row(marker.kind)));
            }
        }
        return tableOf(names.size(), {{"name", names},
                                      {"startTime", times},
                                      {"endTime", times},
                                      {"phase", markerPhases},
                                      {"category", row(CodeKind::Marker)},
                                      {"data", nullptr}});
    }

    const ExportedStacks& source_;
    tsl::robin_map<FunctionId, std::size_t> frames_;
    std::vector<std::uint32_t>& stacks_; ///< Counted from 1.
    std::vector<PathId> paths_;
    std::vector<PathId> way_;
    std::vector<std::string> texts_;
    std::vector<std::size_t> kinds_;
    std::vector<std::size_t> stackFrames_;
    std::vector<std::size_t> stackKinds_;
    std::string prefixes_;
};

} // namespace

void writeFirefox(const ExportedStacks& source, std::ostream& output, const std::stop_token& stop) {
    const Session& session = source.session;
    std::map<ThreadId, std::vector<TimedStack>> samples;
    source.forEach(
        [&](const Piece& piece, PathId path) {
            // What was not sampled has no thread and no time.
            if (piece.time >= 0) {
                samples[piece.thread].push_back({piece.time, path, piece.amount});
            }
        },
        stop);
    JsonValue categories = JsonValue::array();
    for (const auto& [name, colour] : {std::pair{"Program", "yellow"},
                                       {"Library", "blue"},
                                       {"Kernel", "orange"},
                                       {"JIT", "green"},
                                       {"Other", "grey"}}) {
        categories.push_back(
            {{"name", name}, {"color", colour}, {"subcategories", JsonValue::array({"Other"})}});
    }
    const std::uint64_t frequency =
        session.sources.empty() ? 0 : session.sources[source.weighing.cost.source].frequency;
    JsonValue profile{{"meta",
                       {{"version", 24},
                        {"preprocessedProfileVersion", 47},
                        {"interval", frequency > 0 ? 1000 / static_cast<double>(frequency) : 1},
                        {"startTime", inMilliseconds(session.origin.wallClockStart)},
                        {"processType", 0},
                        {"product", session.origin.target},
                        {"stackwalk", 1},
                        {"symbolicated", true},
                        {"categories", categories},
                        {"markerSchema", JsonValue::array()}}},
                      {"libs", JsonValue::array()},
                      {"pages", JsonValue::array()},
                      {"threads", JsonValue::array()}};
    const std::vector<ThreadInfo> threads = describeThreads(session);
    const std::vector<std::string> processes = processNames(session, threads);
    // The threads go into the last array one at a time, so that only one is in memory as JSON.
    const std::string frame = toText(profile, -1);
    output << frame.substr(0, frame.rfind(']'));
    std::vector<std::uint32_t> stacks(source.stacks.paths->size());
    const char* separator = "";
    for (auto next = samples.begin(); next != samples.end() && !stop.stop_requested(); ++next) {
        const ThreadInfo& thread = threads[row(next->first)];
        output << std::exchange(separator, ",");
        FirefoxThread(source, stacks)
            .write(next->first, thread, processes[row(thread.process)], std::move(next->second), output);
    }
    output << "]}\n";
}

} // namespace ctop
