#include "engine/analysis/threads.h"
#include "engine/formats/export_writers.h"
#include "engine/formats/json.h"

#include <libdeflate.h>
#include <protozero/pbf_writer.hpp>
#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

namespace ctop {
namespace {

std::string gzipped(const std::string& bytes) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> packer(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    std::string packed(libdeflate_gzip_compress_bound(packer.get(), bytes.size()), '\0');
    packed.resize(
        libdeflate_gzip_compress(packer.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
    return packed;
}

/// The numbers are the fields of pprof's profile.proto.
class PprofWriter {
public:
    PprofWriter(const ExportedStacks& source, std::ostream& output)
        : source_(source), output_(output), threads_(describeThreads(source.session)) {}

    void write(const std::stop_token& stop) {
        const Session& session = source_.session;
        text("");
        {
            protozero::pbf_writer type(profile_, 1);
            type.add_int64(1, text(source_.costName));
            type.add_int64(2, text(source_.isTime ? "nanoseconds" : "count"));
        }
        struct Share {
            std::uint64_t key; ///< The path, then the owner.
            std::uint64_t amount;
        };
        std::vector<Share> shares;
        source_.forEach(
            [&](const Piece& piece, PathId path) {
                shares.push_back({std::uint64_t{path} << 32U | ownerOf(piece), piece.amount});
            },
            stop);
        std::ranges::sort(shares, {}, &Share::key);
        std::uint64_t sum = 0;
        for (auto share = shares.begin(); share != shares.end() && !stop.stop_requested(); ++share) {
            sum += share->amount;
            if (share + 1 == shares.end() || share[1].key != share->key) {
                addSample(static_cast<PathId>(share->key >> 32U), labels_[share->key & UINT32_MAX],
                          std::exchange(sum, 0));
            }
            if (bytes_.size() > memberBytes) {
                output_ << gzipped(bytes_);
                bytes_.clear();
            }
        }
        addFunctions();
        const TimeRange time = source_.weighing.selection.time;
        profile_.add_int64(9, session.origin.wallClockStart + time.begin);
        profile_.add_int64(10, time.overlap({0, session.duration}));
        for (const std::string& each : texts_) {
            profile_.add_string(6, asUtf8(each));
        }
        output_ << gzipped(bytes_);
    }

private:
    /// A gzip file may have many members, so a large profile is never in memory whole.
    static constexpr std::size_t memberBytes = std::size_t{16} << 20U;

    std::int64_t text(std::string_view content) {
        const auto [entry, isNew] = indexes_.try_emplace(std::string(content), std::ssize(texts_));
        if (isNew) {
            texts_.emplace_back(content);
        }
        return entry->second;
    }

    /// The index of a piece's labels.
    std::size_t ownerOf(const Piece& piece) {
        const bool hasThread = piece.time >= 0;
        const auto [entry, isNew] = owners_.try_emplace(
            (hasThread ? row(piece.thread) + 1 : 0) << 16U | row(piece.label), labels_.size());
        if (!isNew) {
            return entry->second;
        }
        std::vector<std::string>& labels = labels_.emplace_back();
        const auto addLabel = [&](std::string_view name, const std::string& value) {
            protozero::pbf_writer label(labels.emplace_back());
            label.add_int64(1, text(name));
            label.add_int64(2, text(value));
        };
        if (hasThread) {
            const ThreadInfo& info = threads_[row(piece.thread)];
            addLabel("thread", info.name());
            addLabel("tid", std::to_string(info.tid));
            addLabel("pid", std::to_string(info.pid));
        }
        if (piece.label != LabelId::None) {
            addLabel("label", source_.session.labels[piece.label].name);
        }
        return entry->second;
    }

    void addSample(PathId leaf, const std::vector<std::string>& labels, std::uint64_t amount) {
        if (std::exchange(lastLeaf_, leaf) != leaf) {
            locations_.clear();
            for (PathId path = leaf; path != 0; path = source_.stacks.paths->parent(path)) {
                protozero::add_varint_to_buffer(&locations_, row(source_.stacks.paths->function(path)) + 1);
            }
        }
        protozero::pbf_writer sample(profile_, 2);
        sample.add_bytes(1, locations_);
        sample.add_uint64(2, amount);
        std::ranges::for_each(labels, [&](const std::string& label) { sample.add_message(3, label); });
    }

    void addFunctions() {
        tsl::robin_set<FunctionId> added;
        for (PathId path = 1; path < source_.stacks.paths->size(); ++path) {
            if (source_.stacks.hasCost(path) && added.insert(source_.stacks.paths->function(path)).second) {
                addFunction(source_.stacks.paths->function(path));
            }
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
    std::ostream& output_;
    std::vector<ThreadInfo> threads_;
    std::string bytes_;
    protozero::pbf_writer profile_{bytes_};
    std::vector<std::string> texts_;
    tsl::robin_map<std::string, std::int64_t> indexes_;
    tsl::robin_map<std::uint64_t, std::size_t, MixingHash> owners_; ///< By thread and work label.
    std::vector<std::vector<std::string>> labels_;
    PathId lastLeaf_ = 0;
    std::string locations_; ///< Of that leaf, packed.
};

} // namespace

void writePprof(const ExportedStacks& source, std::ostream& output, const std::stop_token& stop) {
    PprofWriter(source, output).write(stop);
}

} // namespace ctop
