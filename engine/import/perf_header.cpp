#include "engine/import/perf_header.h"

#include "engine/events/generic_events.h"
#include "engine/symbols/binary.h"

namespace ctop {
namespace {

enum Feature : std::uint64_t {
    BuildIds = 2,
    HostName = 3,
    KernelRelease = 4,
    Architecture = 6,
    CommandLine = 11,
    Descriptions = 12,
    Folder = 24
};
enum HeaderRecord : std::uint32_t { Attributes = 64, BuildId = 67, EventUpdate = 78, FeatureRecord = 80 };
constexpr std::size_t largestFeature = std::size_t{64} << 20U;

} // namespace

/// Older attributes are shorter and newer ones longer, with the same fields in front.
void PerfHeader::addEvent(std::string_view attributes, std::string_view ids) {
    if (events.size() == mostEvents) {
        return;
    }
    for (ByteCursor cursor(ids); cursor.rest().size() >= 8;) {
        eventsById[cursor.number()] = events.size();
    }
    events.push_back({ByteCursor(attributes).number<perf_event_attr>()});
}

void PerfHeader::takeBuildId(std::uint16_t misc, std::string_view body) {
    constexpr unsigned hasSize = 1U << 15U;
    ByteCursor cursor(body);
    cursor.take(4);
    const std::string_view id = cursor.take(24);
    std::string hex = hexOf(id.substr(0, (misc & hasSize) != 0 && id.size() > 20
                                             ? std::min<std::size_t>(20, static_cast<unsigned char>(id[20]))
                                             : 20));
    while ((misc & hasSize) == 0 && hex.ends_with("00000000")) { // Shorter ones were padded.
        hex.resize(hex.size() - 8);
    }
    buildIds[cursor.text(body.size())] = hex;
}

void PerfHeader::takeDescriptions(ByteCursor cursor) {
    const auto count = cursor.number<std::uint32_t>();
    const auto attributeBytes = cursor.number<std::uint32_t>();
    for (std::size_t index = 0; index < count && !cursor.rest().empty(); ++index) {
        cursor.take(attributeBytes);
        const auto idCount = cursor.number<std::uint32_t>();
        std::string name = cursor.text();
        const auto known = eventsById.find(ByteCursor(cursor.take(8ULL * idCount)).number());
        if (const std::size_t event = known != eventsById.end() ? known->second : index;
            event < events.size()) {
            events[event].name = std::move(name);
        }
    }
}

void PerfHeader::takeFeature(std::uint64_t feature, std::string_view bytes) {
    ByteCursor cursor(bytes);
    if (feature == HostName || feature == KernelRelease || feature == Architecture) {
        (feature == HostName ? host : feature == KernelRelease ? kernel : architecture) = cursor.text();
    } else if (feature == Descriptions) {
        takeDescriptions(cursor);
    } else if (feature == CommandLine) {
        for (auto left = cursor.number<std::uint32_t>(); left > 0 && !cursor.rest().empty(); --left) {
            const std::string word = cursor.text();
            command += command.empty() ? word.substr(word.rfind('/') + 1) : " " + word;
        }
    }
    while (feature == BuildIds && cursor.rest().size() > sizeof(perf_event_header)) {
        const auto header = cursor.number<perf_event_header>();
        takeBuildId(header.misc, cursor.take(excess(header.size, sizeof header)));
    }
}

void PerfHeader::takeRecord(std::uint32_t type, std::uint16_t misc, std::string_view body) {
    constexpr std::uint64_t updatesName = 2;
    ByteCursor cursor(body);
    if (type == Attributes) {
        const std::string_view attributes = cursor.take(
            std::max<std::uint32_t>(PERF_ATTR_SIZE_VER0, ByteCursor(body).number<perf_event_attr>().size));
        addEvent(attributes, cursor.rest());
    } else if (type == BuildId) {
        takeBuildId(misc, body);
    } else if (type == FeatureRecord) {
        const std::uint64_t feature = cursor.number();
        takeFeature(feature, cursor.rest());
    } else if (type == EventUpdate && cursor.number() == updatesName) {
        if (const auto known = eventsById.find(cursor.number()); known != eventsById.end()) {
            events[known->second].name = cursor.text(body.size());
        }
    }
}

Result<PerfHeader> PerfHeader::read(Input& input) {
    constexpr std::uint64_t pipeHeaderBytes = 16;
    constexpr std::size_t fileHeaderBytes = 104;
    PerfHeader header;
    if (ByteCursor(input.read(pipeHeaderBytes).erase(0, 8)).number() == pipeHeaderBytes) {
        return header;
    }
    const std::string fields = input.readAt(pipeHeaderBytes, fileHeaderBytes - pipeHeaderBytes);
    ByteCursor cursor(fields);
    const auto [entryBytes, attributesAt, attributesBytes, dataAt, dataBytes, typesAt, typesBytes, features] =
        cursor.number<std::array<std::uint64_t, 8>>();
    if (fields.size() < fileHeaderBytes - pipeHeaderBytes || entryBytes < PERF_ATTR_SIZE_VER0 + 16 ||
        entryBytes > 4096 || dataAt < fileHeaderBytes || dataAt > largestFeature) {
        return fail("the header of this perf.data is cut short or damaged");
    }
    if ((features >> Folder & 1U) != 0) {
        return fail("perf record --threads has put its samples in other files. Record without that option");
    }
    const std::string entries =
        input.readAt(attributesAt, std::min(attributesBytes, mostEvents * entryBytes));
    std::uint64_t idBytesLeft = largestFeature;
    for (ByteCursor entry(entries); entry.rest().size() >= entryBytes;) {
        const std::string_view attributes = entry.take(entryBytes - 16);
        const auto [idsAt, idsBytes] = entry.number<std::array<std::uint64_t, 2>>();
        const std::string ids = input.readAt(idsAt, std::min(idsBytes, idBytesLeft));
        idBytesLeft -= ids.size();
        header.addEvent(attributes, ids);
    }
    header.unfinished = dataBytes == 0;
    header.dataBytes = header.unfinished ? std::nullopt : std::optional(dataBytes);
    std::uint64_t sectionAt = dataAt + dataBytes;
    for (std::uint64_t feature = 0; feature <= Descriptions && !header.unfinished; ++feature) {
        if ((features >> feature & 1U) != 0) {
            const auto [at, bytes] = ByteCursor(input.readAt(std::exchange(sectionAt, sectionAt + 16), 16))
                                         .number<std::array<std::uint64_t, 2>>();
            header.takeFeature(feature, input.readAt(at, std::min(bytes, largestFeature)));
        }
    }
    std::ignore = input.read(dataAt - pipeHeaderBytes);
    return header;
}

std::string PerfHeader::nameOf(std::size_t event) const {
    const perf_event_attr& attributes = events[event].attributes;
    const auto generic = std::ranges::find_if(genericEvents(), [&](const GenericEvent& each) {
        return each.type == attributes.type && each.config == attributes.config;
    });
    return !events[event].name.empty() ? events[event].name
           : generic != genericEvents().end()
               ? generic->name
               : fmt::format("type {} config {:#x}", attributes.type, attributes.config);
}

} // namespace ctop
