#pragma once

#include "engine/base/mixing_hash.h"
#include "engine/session/session.h"

#include <tsl/robin_map.h>

#include <map>
#include <string>
#include <unordered_map>

namespace ctop {

/// A session's functions, places and names of frames, with each function and place entered once.
class NameTables {
public:
    /// Goes on from the names that a session has.
    void adopt(const Session& session);

    /// A function that was called, and so has an address. Namesakes at other addresses stay apart.
    FunctionId called(Function function, std::uint64_t start);
    /// One that may have been inlined anywhere.
    FunctionId named(Function function);
    PlaceId placeOf(const Place& place);

    [[nodiscard]] std::size_t frameCount() const { return names_.size(); }
    [[nodiscard]] const FrameName& nameOf(FrameId frame) const { return names_[row(frame)]; }
    /// Of the next frame, or anew of an earlier one.
    void setName(FrameId frame, FrameName name);

    void writeTo(Session& session);

private:
    struct Entry {
        FunctionId id{};
        std::optional<std::uint64_t> start{};
    };
    struct PlaceHash {
        std::size_t operator()(const Place& place) const {
            return MixingHash()(MixingHash()(row(place.outer) << 32U | row(place.function)) +
                                (row(place.file) << 32U | place.line));
        }
    };

    [[nodiscard]] static std::string keyOf(const Function& function);

    Column<Function, FunctionId> functions_;
    Column<Place, PlaceId> places_;
    Column<FrameName, FrameId> written_;
    std::vector<FrameName> names_;
    bool revised_ = false;
    std::unordered_map<std::string, Entry> byName_;
    std::map<std::pair<FunctionId, std::uint64_t>, FunctionId>
        namesakes_; ///< By the first of them, and start.
    tsl::robin_map<Place, PlaceId, PlaceHash> placeIds_;
};

} // namespace ctop
