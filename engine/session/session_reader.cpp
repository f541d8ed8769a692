#include "engine/session/session_reader.h"

#include "engine/base/files.h"
#include "engine/session/row_codec.h"

#include <filesystem>

namespace ctop {
namespace {

/// Says whether a row may follow what the session holds. Queries rely on this and check nothing.
class RowCheck {
public:
    explicit RowCheck(const Session& session) : session_(session) {}

    bool operator()(const Origin& /*origin*/) const { return true; }
    bool operator()(const schema::Progress& progress) const { return isTime(progress.duration); }
    bool operator()(const Counter& counter) const {
        return counter.unit <= Unit::Last && std::isfinite(counter.scale);
    }
    bool operator()(const CounterState& state) const { return in(session_.counters, state.counter); }
    bool operator()(const Metric& metric) const {
        return row(metric.firstCounter) + metric.counterCount <= session_.counters.size();
    }
    bool operator()(const Source& source) const {
        return source.unit <= Unit::Last && session_.sources.size() < 256 &&
               source.counter < std::ssize(session_.counters);
    }
    bool operator()(const Notice& notice) const { return notice.severity <= Severity::Last; }
    bool operator()(const Module& module) const { return module.kind <= CodeKind::Last; }
    bool operator()(const Function& function) const { return in(session_.modules, function.module); }
    bool operator()(const Frame& frame) const { return in(session_.modules, frame.module); }
    bool operator()(const FrameName& name) const {
        return in(session_.functions, name.function) && isPlace(name.place) &&
               session_.frameNames.size() < session_.frames.size();
    }
    bool operator()(const schema::Rename& name) const {
        return in(session_.frameNames, name.frame) && in(session_.functions, name.function) &&
               isPlace(name.place);
    }
    bool operator()(const RateChange& change) const { return in(session_.sources, change.source); }
    bool operator()(const ModuleFindings& findings) const {
        return in(session_.modules, findings.module) && findings.symbols <= SymbolsFound::Last;
    }
    bool operator()(const Setting& /*setting*/) const { return true; }
    bool operator()(const SourceFile& /*file*/) const { return true; }
    bool operator()(const Place& place) const {
        return session_.places.empty() ? place == Place()
                                       : isPlace(place.outer) && in(session_.functions, place.function) &&
                                             in(session_.files, place.file);
    }
    bool operator()(const Stack& stack) const {
        return session_.stacks.empty() ||
               (in(session_.stacks, stack.parent) && in(session_.frameNames, stack.frame));
    }
    bool operator()(const Process& /*process*/) const { return true; }
    bool operator()(const Thread& thread) const {
        return in(session_.processes, thread.process) && isTime(thread.start);
    }
    bool operator()(const ThreadName& name) const { return in(session_.threads, name.thread); }
    bool operator()(const ThreadEnd& end) const {
        return in(session_.threads, end.thread) && isTime(end.time);
    }
    bool operator()(const Series& series) const {
        return in(session_.counters, series.counter) && series.kind <= SeriesKind::Last &&
               isCpu(series.cpu) && (series.kind == SeriesKind::Cpu || in(session_.threads, series.thread));
    }
    bool operator()(const Gap& gap) const {
        return gap.kind <= GapKind::Last && isSpan(gap.begin, gap.end) && isCpu(gap.cpu);
    }
    bool operator()(const Count& count) const {
        return in(session_.series, count.series) && count.firstInterval <= count.lastInterval;
    }
    bool operator()(const Interval& interval) const {
        return isSpan(interval.begin, interval.end) && interval.begin < interval.end &&
               (session_.intervals.empty() || session_.intervals.back().end <= interval.begin);
    }
    bool operator()(const Sample& sample) const {
        return in(session_.stacks, sample.stack) && in(session_.threads, sample.thread) &&
               in(session_.sources, sample.source) && sample.status <= StackStatus::Last &&
               isCpu(sample.cpu) && isLabel(sample.label) &&
               isSpan(session_.samples.empty() ? 0 : session_.samples.back().time, sample.time);
    }

    bool operator()(const SampledCounter& held) const {
        return in(session_.sources, held.source) && in(session_.counters, held.counter);
    }
    bool operator()(const SampleCount& count) const {
        return count.sample < session_.samples.size() && in(session_.counters, count.counter) &&
               (session_.sampleCounts.empty() || session_.sampleCounts.back().sample <= count.sample);
    }
    bool operator()(const StateChange& change) const {
        return (change.kind == StateChange::Kind::AllUnknown || in(session_.threads, change.thread)) &&
               in(session_.stacks, change.stack) && isParty(change.other) && isCpu(change.cpu) &&
               isLabel(change.label) && change.kind <= StateChange::Kind::Last &&
               change.state <= ThreadState::Last &&
               isSpan(session_.stateChanges.empty() ? 0 : session_.stateChanges.back().time, change.time);
    }
    bool operator()(const ThreadFactValue& fact) const {
        return in(session_.threads, fact.thread) && fact.fact <= Fact::Last &&
               isSpan(session_.facts.empty() ? 0 : session_.facts.back().time, fact.time);
    }
    bool operator()(const Label& /*label*/) const { return session_.labels.size() <= UINT16_MAX; }
    bool operator()(const LabelChange& change) const {
        return in(session_.threads, change.thread) && isLabel(change.label);
    }
    bool operator()(const Marker& marker) const {
        return isTime(marker.time) && marker.kind <= Marker::Kind::Last && isParty(marker.thread);
    }

    static bool isTime(Nanos time) { return time >= 0 && time < std::numeric_limits<Nanos>::max() / 4; }

private:
    template <class Row, class Id>
    static bool in(const Column<Row, Id>& column, Id id) {
        return row(id) < column.size();
    }
    [[nodiscard]] bool isLabel(LabelId label) const {
        return label == LabelId::None || in(session_.labels, label);
    }
    [[nodiscard]] bool isPlace(PlaceId place) const {
        return place == PlaceId::Unknown || in(session_.places, place);
    }
    [[nodiscard]] bool isParty(std::int32_t thread) const {
        return thread >= anInterrupt && thread < std::ssize(session_.threads);
    }
    static bool isSpan(Nanos begin, Nanos end) { return isTime(begin) && isTime(end) && begin <= end; }
    static bool isCpu(int cpu) { return cpu >= anyCpu && cpu <= std::numeric_limits<std::int16_t>::max(); }

    const Session& session_;
};

enum class Applied { Yes, Malformed, Unknown };

/// A session on its way out of a file.
struct Loading {
    int format = 0;
    Session& session;
    std::vector<schema::Rename> renames{};
};

/// Hands a block's rows to `take`, up to the first that makes no sense.
template <class Row, class Fields, class Take>
Applied takeRows(const Block& block, const Fields& fields, const Session& session, Take take) {
    std::vector<Row> rows;
    if (!schema::decodeRows(block.payload, fields, rows)) {
        return Applied::Malformed;
    }
    for (Row& entry : rows) {
        if (!RowCheck(session)(entry)) {
            return Applied::Malformed;
        }
        take(std::move(entry));
    }
    return Applied::Yes;
}

Applied applyBlock(const Block& block, Loading& loading) {
    Session& session = loading.session;
    if (block.version != blockVersion) {
        return Applied::Unknown;
    }
    if (block.type == BlockType::Origin) {
        return takeRows<Origin>(block, schema::originFields, session,
                                [&](Origin origin) { session.origin = std::move(origin); });
    }
    if (block.type == BlockType::Progress) {
        return takeRows<schema::Progress>(block, schema::progressFields, session,
                                          [&](schema::Progress progress) {
                                              session.duration = progress.duration;
                                              session.complete = progress.complete;
                                          });
    }
    if (block.type == BlockType::Renames) {
        return takeRows<schema::Rename>(block, schema::renameFields, session,
                                        [&](schema::Rename name) { loading.renames.push_back(name); });
    }
    if (block.type == BlockType::FrameNames && loading.format == 1) {
        return takeRows<FrameName>(block, schema::firstFrameNameFields, session,
                                   [&](FrameName name) { session.frameNames.append(name); });
    }
    Applied applied = Applied::Unknown;
    schema::forEachTable([&](BlockType type, auto table, const auto& fields) {
        auto& column = session.*table;
        using Row = std::ranges::range_value_t<decltype(column)>;
        if (type == block.type) {
            applied =
                takeRows<Row>(block, fields, session, [&](Row entry) { column.append(std::move(entry)); });
        }
    });
    return applied;
}

void applyRenames(Loading& loading) {
    if (loading.renames.empty()) {
        return;
    }
    std::vector<FrameName> names;
    std::ranges::copy(loading.session.frameNames, std::back_inserter(names));
    for (const schema::Rename& name : std::exchange(loading.renames, {})) {
        names[row(name.frame)] = {name.function, name.place};
    }
    loading.session.frameNames = {};
    for (const FrameName& name : names) {
        loading.session.frameNames.append(name);
    }
}

/// Makes what was read hold together, wherever the reading ended.
void settle(Session& session) {
    const auto hasInterval = [&](const Count& count) {
        return count.lastInterval < session.intervals.size();
    };
    if (!std::ranges::all_of(session.counts, hasInterval)) {
        Column<Count> kept;
        for (const Count& count : session.counts) {
            if (hasInterval(count)) {
                kept.append(count);
            }
        }
        session.counts = kept;
    }
    session.duration = std::max({session.duration, session.samples.empty() ? 0 : session.samples.back().time,
                                 session.intervals.empty() ? 0 : session.intervals.back().end});
}

tl::unexpected<Error> fromNewerVersion(const std::string& path) {
    return fail("{} was written by a newer version of Countertop. Update Countertop to open it.", path);
}

/// Returns the number of the format.
Result<int> checkSignature(const Descriptor& file, const std::string& path) {
    const auto signature = readUpTo(file.get(), fileSignature.size());
    if (!signature) {
        return failWith(signature.error().code, "Cannot read {}", path);
    }
    if (signature->size() < fileSignature.size() ||
        !signature->starts_with(fileSignature.substr(0, signatureVersionOffset))) {
        return fail("{} is not a Countertop session: {}. Choose a .ctop file that Countertop recorded.", path,
                    signature->empty() ? "it is empty" : "it does not start like one");
    }
    const char format = (*signature)[signatureVersionOffset];
    const bool known = format >= 1 && format <= fileSignature[signatureVersionOffset] &&
                       signature->ends_with(fileSignature.substr(signatureVersionOffset + 1));
    return known ? Result<int>(format) : fromNewerVersion(path);
}

} // namespace

Result<Snapshot> loadSession(const std::string& path, const std::stop_token& stop,
                             const std::function<void(double)>& progress) {
    const auto file = openFile(path);
    if (!file) {
        return fail("{} Check the file's name and who may read it.", file.error().message);
    }
    return readSession(*file, path, stop, progress);
}

Result<Snapshot> readSession(const Descriptor& file, const std::string& name, const std::stop_token& stop,
                             const std::function<void(double)>& progress,
                             const std::function<void(const Snapshot&)>& arrived) {
    const auto format = checkSignature(file, name);
    if (!format) {
        return fail(format.error());
    }
    std::error_code sizeUnknown;
    const auto size = static_cast<double>(std::filesystem::file_size(name, sizeUnknown));

    auto session = std::make_shared<Session>();
    Loading loading{*format, *session};
    BlockDecoder decoder(file.get());
    std::string damage;
    while (damage.empty()) {
        if (stop.stop_requested()) {
            return failWith(ECANCELED, "Cannot read {}", name);
        }
        const auto block = decoder.next();
        if (!block) {
            damage = block.error().message;
        } else if (!*block) {
            break;
        } else if (const Applied applied = applyBlock(**block, loading); applied == Applied::Malformed) {
            damage = "a block's contents make no sense";
        } else if (applied == Applied::Unknown && (*block)->required) {
            return fromNewerVersion(name);
        } else if (arrived && (*block)->type == BlockType::Progress) {
            applyRenames(loading);
            settle(*session);
            arrived(std::make_shared<const Session>(*session));
        }
        if (progress) {
            progress(static_cast<double>(decoder.bytesRead()) / size);
        }
    }
    applyRenames(loading);
    settle(*session);
    if (!session->complete) {
        const char* subject = arrived ? "The stream" : "The file";
        const std::string what = damage.empty() ? fmt::format("{} was cut short.", subject)
                                                : fmt::format("{} is damaged ({}).", subject, damage);
        session->notices.append({Severity::Problem,
                                 fmt::format("{} What it holds of the first {:.1f} s is shown.", what,
                                             toSeconds(session->duration)),
                                 session->duration});
    }
    return session;
}

} // namespace ctop
