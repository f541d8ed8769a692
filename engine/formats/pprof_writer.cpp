#include "engine/analysis/threads.h"
#include "engine/formats/export_writers.h"
#include "engine/formats/json.h"

#include <protozero/pbf_writer.hpp>
#include <tsl/robin_map.h>
#include <tsl/robin_set.h>
#define ZLIB_CONST
#include <zlib.h>

namespace ctop {
namespace {

std::string gzipped(const std::string& bytes) {
    constexpr int gzipWindow = 15 + 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, gzipWindow, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

/// The numbers are the fields of pprof's profile.proto.
class PprofWriter {
public:
    explicit PprofWriter(const ExportedStacks& source)
        : source_(source), threads_(describeThreads(source.session)) {}

    std::string encode(const std::stop_token& stop) {
        const Session& session = source_.session;
        text("");
        {
            protozero::pbf_writer type(profile_, 1);
            type.add_int64(1, text(source_.costName));
            type.add_int64(2, text(source_.isTime ? "nanoseconds" : "count"));
        }
        std::vector<std::pair<Key, std::uint64_t>> pieces;
        source_.forEach(
            [&](const Piece& piece, PathId path) {
                pieces.push_back(
                    {{path, piece.time >= 0 ? std::optional(piece.thread) : std::nullopt, piece.label},
                     piece.amount});
            },
            stop);
        std::ranges::sort(pieces);
        std::uint64_t sum = 0;
        for (auto piece = pieces.begin(); piece != pieces.end() && !stop.stop_requested(); ++piece) {
            sum += piece->second;
            if (piece + 1 == pieces.end() || piece[1].first != piece->first) {
                addSample(piece->first, std::exchange(sum, 0));
            }
        }
        std::ranges::for_each(used_, [&](FunctionId function) { addFunction(function); });
        const TimeRange time = source_.weighing.selection.time;
        profile_.add_int64(9, session.origin.wallClockStart + time.begin);
        profile_.add_int64(10, time.overlap({0, session.duration}));
        for (const std::string& each : texts_) {
            profile_.add_string(6, asUtf8(each));
        }
        return gzipped(bytes_);
    }

private:
    using Key = std::tuple<PathId, std::optional<ThreadId>, LabelId>;

    std::int64_t text(std::string_view content) {
        const auto [entry, isNew] = indexes_.try_emplace(std::string(content), std::ssize(texts_));
        if (isNew) {
            texts_.emplace_back(content);
        }
        return entry->second;
    }

    void addSample(const Key& key, std::uint64_t amount) {
        const auto& [leaf, thread, workLabel] = key;
        if (std::exchange(lastLeaf_, leaf) != leaf) {
            locations_.clear();
            for (PathId path = leaf; path != 0; path = source_.stacks.paths->parent(path)) {
                const FunctionId function = source_.stacks.paths->function(path);
                used_.insert(function);
                locations_.push_back(row(function) + 1);
            }
        }
        protozero::pbf_writer sample(profile_, 2);
        sample.add_packed_uint64(1, locations_.begin(), locations_.end());
        sample.add_packed_uint64(2, &amount, &amount + 1);
        const auto addLabel = [&](std::string_view name, const std::string& value) {
            protozero::pbf_writer label(sample, 3);
            label.add_int64(1, text(name));
            label.add_int64(2, text(value));
        };
        if (thread) {
            const ThreadInfo& info = threads_[row(*thread)];
            addLabel("thread", info.name());
            addLabel("tid", std::to_string(info.tid));
            addLabel("pid", std::to_string(info.pid));
        }
        if (workLabel != LabelId::None) {
            addLabel("label", source_.session.labels[workLabel].name);
        }
    }

    /// With one location of the same id.
    void addFunction(FunctionId function) {
        const std::uint64_t id = row(function) + 1;
        {
            protozero::pbf_writer location(profile_, 4);
            location.add_uint64(1, id);
            protozero::pbf_writer(location, 4).add_uint64(1, id);
        }
        protozero::pbf_writer entry(profile_, 5);
        entry.add_uint64(1, id);
        entry.add_int64(2, text(nameOf(source_.session, source_.stacks.names, function)));
    }

    const ExportedStacks& source_;
    std::vector<ThreadInfo> threads_;
    std::string bytes_;
    protozero::pbf_writer profile_{bytes_};
    std::vector<std::string> texts_;
    tsl::robin_map<std::string, std::int64_t> indexes_;
    tsl::robin_set<FunctionId> used_;
    PathId lastLeaf_ = 0;
    std::vector<std::uint64_t> locations_; ///< Of that leaf.
};

} // namespace

void writePprof(const ExportedStacks& source, std::ostream& output, const std::stop_token& stop) {
    output << PprofWriter(source).encode(stop);
}

} // namespace ctop
