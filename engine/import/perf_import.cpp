// Turns the records of a perf.data into the batches that a live recording would have made.
#include "engine/import/importers.h"
#include "engine/import/perf_records.h"
#include "engine/import/recorded_machine.h"
#include "engine/ingest/session_builder.h"
#include "engine/kernel/word_cursor.h"
#include "engine/naming/frame_namer.h"

#include <bit>

namespace ctop {
namespace {

using PerfEntry = PerfRecords::Entry;

/// The values of a counter or a group that a sample holds, by id.
std::vector<std::pair<std::uint64_t, std::uint64_t>> takeReadings(WordCursor& cursor, std::uint64_t format) {
    const auto count = [&](std::uint64_t fields) {
        return static_cast<std::uint64_t>(std::popcount(format & fields));
    };
    const std::uint64_t first = cursor.word();
    cursor.take(count(PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING));
    std::vector<std::pair<std::uint64_t, std::uint64_t>> readings;
    for (std::uint64_t left = count(PERF_FORMAT_GROUP) > 0 ? first : 1; left > 0 && !cursor.overrun();
         --left) {
        const std::uint64_t value = count(PERF_FORMAT_GROUP) > 0 ? cursor.word() : first;
        if (count(PERF_FORMAT_ID) > 0) {
            readings.emplace_back(cursor.word(), value);
        }
        cursor.take(count(PERF_FORMAT_LOST));
    }
    return readings;
}

void skipRawAndBranches(WordCursor& cursor, const perf_event_attr& attributes) {
    constexpr std::uint64_t withIndex = 1U << 17U;
    constexpr std::uint64_t withCounters = 1U << 19U;
    if ((attributes.sample_type & PERF_SAMPLE_RAW) != 0) {
        cursor.raw();
    }
    if ((attributes.sample_type & PERF_SAMPLE_BRANCH_STACK) != 0) {
        const std::uint64_t branches = std::min<std::uint64_t>(cursor.word(), UINT16_MAX);
        cursor.take(((attributes.branch_sample_type & withIndex) != 0 ? 1 : 0) +
                    branches * ((attributes.branch_sample_type & withCounters) != 0 ? 4 : 3));
    }
}

class PerfImporter {
public:
    PerfImporter(Input& input, PerfHeader header, const ImportOptions& options)
        : input_(input), options_(options), header_(std::move(header)),
          machine_(std::make_shared<RecordedMachine>(header_, options, input.modified())) {}

    Result<Session> run() {
        PerfRecords records(input_, header_);
        std::vector<PerfEntry> run = records.next();
        // What perf made up of the processes that were there already has no time.
        while (!run.empty() && run.back().time == 0) {
            std::vector<PerfEntry> more = records.next();
            if (std::ranges::move(more, std::back_inserter(run)); more.empty()) {
                break;
            }
        }
        const auto first = std::ranges::find_if(run, [](const PerfEntry& entry) { return entry.time > 0; });
        start_ = first == run.end() ? 0 : first->time;
        SessionBuilder builder({header_.command.empty() ? input_.name() : header_.command, header_.host,
                                header_.kernel, header_.architecture});
        batch_.kernel = machine_;
        for (; !run.empty(); run = records.next()) {
            std::ranges::for_each(run, [&](const PerfEntry& entry) { translate(entry); });
            builder.add(batch_);
            Batch next;
            next.payloads = std::move(batch_.payloads);
            next.payloads.clear();
            next.end = batch_.end;
            batch_ = std::move(next);
        }
        builder.finish();
        Session session = builder.session();
        if (session.samples.empty()) {
            return !records.damage().empty()
                       ? fail("this perf.data has no samples before the damage: {}", records.damage())
                   : records.strangers() + unreadable_ > 0
                       ? fail("this perf.data has no samples that can be read")
                       : fail("this perf.data has no samples. Record it with perf record, for long enough");
        }
        ++session.duration;
        session.complete = records.damage().empty() && !header_.unfinished;
        tellOfTrouble(records, session);
        return named(inPerfsOrder(std::move(session)), builder.naming());
    }

private:
    void tellOfTrouble(const PerfRecords& records, Session& session) const {
        const auto tellIf = [&](bool trouble, std::string text) {
            if (trouble) {
                session.notices.append({Severity::Problem, std::move(text)});
            }
        };
        tellIf(!records.damage().empty() || header_.unfinished,
               fmt::format("The perf.data is cut short or damaged: {}. What comes before is shown.",
                           header_.unfinished ? "perf did not finish it" : records.damage()));
        tellIf(records.strangers() + unreadable_ > 0,
               fmt::format("{} samples could not be read, or are of events beyond the first 255.",
                           records.strangers() + unreadable_));
        tellIf(foreignStacks_,
               "Its copies of stacks cannot be unwound here: they are of another architecture, or lack "
               "registers. Import it on a machine like the one that recorded it.");
        if (lostSamples_ > lost_) { // perf may report one loss in both ways.
            session.gaps.append({GapKind::LostSamples, 0, session.duration, anyCpu, lostSamples_ - lost_});
        }
    }

    /// Events became sources at their first sample.
    [[nodiscard]] Session inPerfsOrder(Session session) const {
        const Column<Source, SourceId> sources = std::exchange(session.sources, {});
        std::vector<SourceId> moved(sources.size());
        for (const auto& [event, source] : sources_) {
            moved[source] = session.sources.append(sources.at(source));
        }
        if (!std::ranges::is_sorted(moved)) {
            const Column<Sample> samples = std::exchange(session.samples, {});
            for (Sample sample : samples) {
                sample.source = moved[row(sample.source)];
                session.samples.append(sample);
            }
        }
        return session;
    }

    [[nodiscard]] Session named(const Session& session, const NamingInput& naming) const {
        FrameNamer namer({machine_->places(), options_.search.downloads});
        const Snapshot result = nameAll(namer, session, naming, options_.stop);
        return result ? *result : Session();
    }

    void translate(const PerfEntry& entry) {
        const auto header = std::bit_cast<perf_event_header>(entry.words[0]);
        Record record{static_cast<Nanos>(std::min<std::uint64_t>(excess(entry.time, start_), INT64_MAX / 8)),
                      0,
                      entry.pid,
                      entry.tid,
                      entry.cpu,
                      {}};
        WordCursor cursor(entry.words.subspan(entry.bodyStart, entry.bodyEnd - entry.bodyStart));
        if (header.type == PERF_RECORD_SAMPLE) {
            translateSample(entry, header.misc, cursor, record);
            return;
        }
        decodeSideband(cursor, header, record);
        if (auto* mapping = std::get_if<CodeMapping>(&record.body)) {
            const auto known = header_.buildIds.find(mapping->path);
            mapping->buildId = mapping->buildId.empty() && known != header_.buildIds.end() ? known->second
                                                                                           : mapping->buildId;
            if ((header.misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_KERNEL || record.pid < 0) {
                return machine_->placeKernel(*mapping);
            }
            if (mapping->end <= mapping->start || (header.misc & PERF_RECORD_MISC_MMAP_DATA) != 0) {
                return;
            }
        } else if (const auto* lost = std::get_if<LostRecord>(&record.body)) {
            (header.type == PERF_RECORD_LOST ? lost_ : lostSamples_) += lost->count;
            if (header.type != PERF_RECORD_LOST) {
                return;
            }
            batch_.gaps.push_back({GapKind::LostSamples, record.time, record.time, record.cpu, lost->count});
        }
        if (!cursor.overrun()) {
            batch_.records.push_back(std::move(record));
        }
    }

    /// In our order. Empty unless they are of this architecture and include all that unwinding may need.
    Words registersFrom(Words sampled, std::uint64_t mask) {
        const bool sameKind =
            header_.architecture.empty() || header_.architecture == (registers::onX86 ? "x86_64" : "aarch64");
        if (!sameKind || (mask & registers::sampleMask) != registers::sampleMask) {
            foreignStacks_ = true;
            return {};
        }
        registers::Values values{};
        std::size_t count = 0;
        for (std::size_t index = 0; mask != 0 && index < sampled.size(); ++index, mask &= mask - 1) {
            if ((registers::sampleMask >> static_cast<unsigned>(std::countr_zero(mask)) & 1U) != 0) {
                values[count++] = sampled[index];
            }
        }
        return batch_.payloads.copy(values);
    }

    /// With a marker before each part, and the sampled address if there is nothing else.
    Words chainFrom(Words chain, const PerfEntry& entry, const SampleRecord& sample) {
        chain_.assign({sample.inKernel ? PERF_CONTEXT_KERNEL : PERF_CONTEXT_USER});
        for (const std::uint64_t address : chain) {
            if (address < PERF_CONTEXT_MAX ||
                (address == PERF_CONTEXT_USER && std::ranges::count(chain_, address) == 0)) {
                chain_.push_back(address);
            }
        }
        if (chain_.size() == 1 || (!sample.inKernel && chain_.size() > 1 && chain_[1] != entry.address &&
                                   chain.front() != PERF_CONTEXT_USER)) {
            chain_.resize(1);
            chain_.push_back(entry.address);
        }
        std::for_each(chain_.begin() + 1,
                      std::max(chain_.begin() + 1, std::ranges::find(chain_, PERF_CONTEXT_USER)),
                      [&](std::uint64_t& address) { address = machine_->relocated(address); });
        return batch_.payloads.copy(chain_);
    }

    void translateSample(const PerfEntry& entry, std::uint16_t misc, WordCursor& cursor, Record& record) {
        const perf_event_attr& attributes = header_.events[entry.event].attributes;
        const auto has = [&](std::uint64_t field) { return (attributes.sample_type & field) != 0; };
        SampleRecord sample;
        sample.inKernel = (misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_KERNEL;
        sample.period = has(PERF_SAMPLE_PERIOD) ? cursor.word()
                        : attributes.freq != 0  ? 1
                                                : attributes.sample_period;
        const auto readings = has(PERF_SAMPLE_READ) ? takeReadings(cursor, attributes.read_format)
                                                    : decltype(takeReadings(cursor, 0))();
        const Words chain = has(PERF_SAMPLE_CALLCHAIN) ? cursor.take(cursor.word()) : Words();
        skipRawAndBranches(cursor, attributes);
        if (const std::uint64_t abi = has(PERF_SAMPLE_REGS_USER) ? cursor.word() : 0;
            abi != PERF_SAMPLE_REGS_ABI_NONE) {
            const Words sampled =
                cursor.take(static_cast<std::uint64_t>(std::popcount(attributes.sample_regs_user)));
            sample.is32Bit = abi == PERF_SAMPLE_REGS_ABI_32;
            sample.userRegisters =
                has(PERF_SAMPLE_STACK_USER) ? registersFrom(sampled, attributes.sample_regs_user) : Words();
        }
        sample.userStack = has(PERF_SAMPLE_STACK_USER) ? cursor.stack() : Words();
        sample.chain = chainFrom(chain, entry, sample);
        if (cursor.overrun()) {
            ++unreadable_;
            return;
        }
        if (readings.empty()) {
            addSample(entry.event, sample, record);
        }
        // A leader's sample stands for each member of its group, with what that has counted since the last.
        for (const auto& [id, value] : readings) {
            sample.period = excess(value, std::exchange(lastReadings_[id], value));
            if (const auto member = header_.eventsById.find(id);
                member != header_.eventsById.end() && sample.period > 0) {
                addSample(member->second, sample, record);
            }
        }
    }

    void addSample(std::size_t event, SampleRecord sample, Record record) {
        if (!sources_.contains(event)) {
            if (sources_.size() == UINT8_MAX) {
                ++unreadable_;
                return;
            }
            const perf_event_attr& attributes = header_.events[event].attributes;
            const bool isClock =
                attributes.type == PERF_TYPE_SOFTWARE && attributes.config <= PERF_COUNT_SW_TASK_CLOCK;
            const bool byFrequency = attributes.freq != 0;
            sources_.emplace(event, sources_.size());
            batch_.sources.push_back(
                {{header_.nameOf(event), isClock ? Unit::Nanoseconds : Unit::Events, false,
                  byFrequency ? attributes.sample_freq : 0,
                  byFrequency || (attributes.sample_type & PERF_SAMPLE_READ) != 0 ? 0
                                                                                  : attributes.sample_period},
                 {.userStack = ActionConfig::UserStack::FramePointers}});
        }
        sample.source = sources_[event];
        record.body = sample;
        batch_.end = std::max(batch_.end, record.time);
        batch_.records.push_back(std::move(record));
    }

    Input& input_;
    const ImportOptions& options_;
    PerfHeader header_;
    std::shared_ptr<RecordedMachine> machine_;
    Batch batch_;
    std::uint64_t start_ = 0;
    std::map<std::size_t, std::uint8_t> sources_; ///< By event.
    std::map<std::uint64_t, std::uint64_t> lastReadings_;
    std::vector<std::uint64_t> chain_;
    std::uint64_t unreadable_ = 0;
    std::uint64_t lost_ = 0;
    std::uint64_t lostSamples_ = 0;
    bool foreignStacks_ = false;
};

} // namespace

Result<Session> importPerfData(Input& input, const ImportOptions& options) {
    return PerfHeader::read(input).and_then(
        [&](PerfHeader header) { return PerfImporter(input, std::move(header), options).run(); });
}

} // namespace ctop
