#include "tests/support/addr2line.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/symbols/demangle.h"

namespace ctop::test {
namespace {

/// What eu-addr2line prints for an address: a name and a place for each function, from the innermost out.
std::vector<Strings> askAddr2line(const std::string& command, const std::string& file,
                                  const std::vector<std::uint64_t>& addresses) {
    const TemporaryFolder folder;
    folder.write("addresses", fmt::format("{:#x}\n", fmt::join(addresses, "\n")));
    shell(folder, command + " -a -f -i -e " + shellQuoted(file) + " <addresses >answers");
    const std::string text = must(readFile(folder / "answers"));
    std::vector<Strings> answers;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = takeUntil(rest, '\n');
        line.starts_with("0x") ? void(answers.emplace_back()) : void(answers.back().emplace_back(line));
    }
    return answers;
}

bool agrees(const Session& session, PlaceId place, Strings answer, bool inNames = true) {
    if (answer.size() == 2 && answer[1] == "??:0") {
        return place == PlaceId::Unknown;
    }
    // Inside a lexical block, its list skips the second function, whose line it gives after the first name.
    const std::size_t call = answer.empty() ? std::string::npos : answer[0].find(" inlined at ");
    if (const std::string where = call == std::string::npos
                                      ? ""
                                      : answer[0].substr(call + 12, answer[0].find(" in ", call) - call - 12);
        !where.empty() && (answer.size() < 4 || answer[3] != where)) {
        answer.insert(answer.begin() + 2, {"", where});
    }
    std::size_t next = 0;
    for (; place != PlaceId::Unknown && next + 1 < answer.size();
         place = session.places[place].outer, next += 2) {
        const Place& ours = session.places[place];
        std::string_view where =
            std::string_view(answer[next + 1]).substr(0, answer[next + 1].find(" (discriminator"));
        const std::string file = std::filesystem::path(takeUntil(where, ':')).lexically_normal();
        // It prints no scopes for a function that has no symbol, and may choose another symbol of the
        // outermost.
        const std::string name = demangle(answer[next].substr(0, answer[next].find(" inlined at "))).name;
        if (!session.files[ours.file].path.ends_with(file) ||
            takeUntil(where, ':') != std::to_string(ours.line) ||
            (inNames && ours.outer != PlaceId::Unknown &&
             !session.functions[ours.function].name.ends_with(name))) {
            return false;
        }
    }
    return place == PlaceId::Unknown && next == answer.size();
}

} // namespace

Agreement compareWithAddr2line(const Session& session, std::size_t most) {
    std::map<ModuleId, std::vector<FrameId>> byModule;
    for (std::size_t frame = 0; frame < session.frames.size(); ++frame) {
        const std::string& name = session.functions[session.frameNames.at(frame).function].name;
        const ModuleId module = session.frames.at(frame).module;
        if (session.modules[module].kind == CodeKind::Program && name != "_start" &&
            !name.ends_with("@plt") && name.find("+0x") == std::string::npos) {
            byModule[module].push_back(static_cast<FrameId>(frame));
        }
    }
    auto& [module, frames] =
        *std::ranges::max_element(byModule, {}, [](const auto& entry) { return entry.second.size(); });
    frames.resize(std::min(frames.size(), most));
    std::vector<std::uint64_t> addresses;
    std::ranges::transform(frames, std::back_inserter(addresses),
                           [&](FrameId frame) { return session.frames[frame].address; });
    const std::vector<Strings> answers =
        askAddr2line("eu-addr2line -A", session.modules[module].path, addresses);
    Agreement agreement{frames.size(), {}};
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const PlaceId place = session.frameNames[frames[index]].place;
        if (agrees(session, place, answers.at(index))) {
            continue;
        }
        // It misses calls in some lambdas, and at times lists those of a neighbouring address. binutils does
        // neither, but names lambdas after their hosts.
        if (agrees(session, place,
                   askAddr2line("addr2line", session.modules[module].path, {addresses[index]}).at(0),
                   false)) {
            ++agreement.byBinutils;
        } else {
            agreement.differing.push_back(fmt::format("{:#x}", addresses[index]));
        }
    }
    return agreement;
}

} // namespace ctop::test
