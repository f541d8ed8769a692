// Field numbers are those of pprof's profile.proto.
#include "engine/base/text.h"
#include "engine/import/importers.h"
#include "engine/import/named_stacks.h"

#include <protozero/pbf_reader.hpp>

namespace ctop {
namespace {

using protozero::pbf_reader;
using protozero::pbf_wire_type;

/// One level of a message. Repeated numbers may be packed or not.
class Message {
public:
    explicit Message(std::string_view bytes, std::initializer_list<std::uint32_t> packed = {}) {
        for (pbf_reader reader(bytes.data(), bytes.size()); reader.next();) {
            const std::uint32_t field = reader.tag();
            if (field >= fieldCount || (reader.wire_type() != pbf_wire_type::varint &&
                                        reader.wire_type() != pbf_wire_type::length_delimited)) {
                reader.skip();
            } else if (reader.wire_type() == pbf_wire_type::varint) {
                numbers_[field].push_back(reader.get_uint64());
            } else if (std::ranges::count(packed, field) > 0) {
                for (const std::uint64_t number : reader.get_packed_uint64()) {
                    numbers_[field].push_back(number);
                }
            } else {
                const auto view = reader.get_view();
                parts_[field].emplace_back(view.data(), view.size());
            }
        }
    }

    [[nodiscard]] const std::vector<std::uint64_t>& numbers(std::size_t field) const {
        return numbers_.at(field);
    }
    [[nodiscard]] std::uint64_t number(std::size_t field) const {
        return numbers(field).empty() ? 0 : numbers(field).back();
    }
    [[nodiscard]] const std::vector<std::string_view>& parts(std::size_t field) const {
        return parts_.at(field);
    }

private:
    static constexpr std::size_t fieldCount = 15;
    std::array<std::vector<std::uint64_t>, fieldCount> numbers_;
    std::array<std::vector<std::string_view>, fieldCount> parts_;
};

/// Throws if the profile refers to something that it lacks.
class PprofReader {
public:
    PprofReader(std::string_view bytes, const std::string& title) : profile_(bytes), stacks_(title) {
        for (const auto& [field, byId] : {std::pair{3U, &mappings_}, {4U, &locations_}, {5U, &functions_}}) {
            for (const std::string_view part : profile_.parts(field)) {
                (*byId)[Message(part).number(1)] = part;
            }
        }
    }

    Result<Session> read() {
        const std::vector<std::pair<std::size_t, SourceId>> columns = chooseColumns();
        bool negative = false;
        for (const std::string_view part : profile_.parts(2)) {
            const Message message(part, {1, 2});
            if (message.numbers(1).size() > NamedStacks::deepestStack) {
                return fail("a sample has more than the limit of {} frames", NamedStacks::deepestStack);
            }
            Sample sample = labelled(message);
            std::for_each(message.numbers(1).rbegin(), message.numbers(1).rend(),
                          [&](std::uint64_t id) { sample.stack = stacks_.child(sample.stack, frameOf(id)); });
            for (const auto& [column, source] : columns) {
                sample.period = message.numbers(2).at(column);
                sample.source = source;
                negative = negative || sample.period > INT64_MAX;
                if (sample.period > 0) {
                    stacks_.add(sample);
                }
            }
        }
        if (negative) {
            return fail("it has negative values, as a difference of two profiles does. Import both, and "
                        "compare them");
        }
        return stacks_.finish(
            "pprof", false, static_cast<Nanos>(std::min<std::uint64_t>(profile_.number(10), INT64_MAX / 8)));
    }

private:
    [[nodiscard]] std::string_view text(std::uint64_t index) const { return profile_.parts(6).at(index); }

    /// The default comes first. A plain count of samples is left out beside what they measured.
    std::vector<std::pair<std::size_t, SourceId>> chooseColumns() {
        const std::vector<std::string_view>& types = profile_.parts(1);
        std::vector<std::size_t> order;
        for (std::size_t index = std::min(types.size(), NamedStacks::mostSources); index-- > 0;) {
            const std::uint64_t name = Message(types[index]).number(1);
            if (index + 1 == types.size() || text(name) != "samples") {
                order.insert(name == profile_.number(14) ? order.begin() : order.end(), index);
            }
        }
        std::vector<std::pair<std::size_t, SourceId>> columns;
        for (const std::size_t index : order) {
            const Message type(types[index]);
            columns.emplace_back(
                index, stacks_
                           .source(text(type.number(1)),
                                   text(type.number(2)) == "nanoseconds" ? Unit::Nanoseconds : Unit::Events)
                           .value_or(SourceId{}));
        }
        return columns;
    }

    /// Labels for the thread become that; other texts become the work label.
    Sample labelled(const Message& sample) {
        std::map<std::string_view, std::int32_t> ids;
        std::string_view thread = "all";
        std::string work;
        for (const std::string_view part : sample.parts(3)) {
            const Message label(part);
            const std::string_view key = text(label.number(1));
            const std::string_view value = text(label.number(2));
            ids[key] = parseNumber<std::int32_t>(value).value_or(static_cast<std::int32_t>(label.number(3)));
            thread = key == "thread" ? value : thread;
            if (!value.empty() && key != "thread" && key != "process" && key != "tid" && key != "pid") {
                work += fmt::format("{}{}{}", work.empty() ? "" : ", ",
                                    key == "label" ? "" : std::string(key) + "=", value);
            }
        }
        return {.thread = stacks_.thread(ids["pid"], ids["tid"], thread), .label = stacks_.label(work)};
    }

    FrameId frameOf(std::uint64_t id) {
        const auto [entry, isNew] = frames_.try_emplace(id);
        if (!isNew) {
            return entry->second;
        }
        const Message location(locations_.at(id));
        const Message mapping(mappings_.contains(location.number(2)) ? mappings_.at(location.number(2)) : "");
        const std::string_view module = mapping.number(5) == 0 ? "[unknown]" : text(mapping.number(5));
        const std::string nameless = fmt::format("{}+{:#x}", module.substr(module.rfind('/') + 1),
                                                 location.number(3) - mapping.number(2) + mapping.number(4));
        std::vector<NamedStacks::Line> lines;
        for (const std::string_view part : location.parts(4)) {
            const Message line(part);
            const Message function(functions_.at(line.number(1)));
            const std::string_view name =
                text(function.number(2) != 0 ? function.number(2) : function.number(3));
            lines.push_back({name.empty() ? nameless : name, text(function.number(4)),
                             static_cast<std::uint32_t>(line.number(2))});
        }
        std::ranges::reverse(lines);
        lines.resize(std::max<std::size_t>(1, lines.size()), {nameless});
        const CodeKind kind = module.starts_with("[kernel") ? CodeKind::Kernel
                              : module == "[jit]"           ? CodeKind::Jit
                              : module == "[unknown]"       ? CodeKind::Program
                                                      : kindOfFile(module.substr(module.rfind('/') + 1));
        return entry->second = stacks_.frame(module, kind, lines);
    }

    Message profile_;
    NamedStacks stacks_;
    std::unordered_map<std::uint64_t, std::string_view> mappings_;
    std::unordered_map<std::uint64_t, std::string_view> locations_;
    std::unordered_map<std::uint64_t, std::string_view> functions_;
    std::unordered_map<std::uint64_t, FrameId> frames_;
};

} // namespace

Result<Session> importPprof(Input& input) {
    constexpr std::size_t largest = std::size_t{512} << 20U;
    const auto notKnown = [] {
        return fail("it is not a Countertop session, perf.data, the text of perf script, folded stacks or a "
                    "whole pprof profile");
    };
    // The first byte of a profile names one of its fields.
    if (const auto tag = static_cast<unsigned char>(input.peek(1).front());
        tag < 8 || tag >= 128 || (tag % 8 != 0 && tag % 8 != 2)) {
        return notKnown();
    }
    const std::string bytes = input.read(largest + 1);
    if (bytes.size() > largest) {
        return fail("it is larger than the limit of {} MiB for a pprof profile, unpacked", largest >> 20U);
    }
    try {
        return PprofReader(bytes, input.name()).read();
    } catch (const protozero::exception&) {
        return notKnown();
    } catch (const std::out_of_range&) {
        return fail("it is a pprof profile that refers to a text, function or location that it lacks");
    }
}

} // namespace ctop
