#pragma once

#include "engine/base/clock.h"
#include "engine/base/descriptor.h"
#include "engine/base/result.h"

#include <optional>
#include <vector>

/// Markers that other programs of the same user send into a running recording, over an abstract socket.
namespace ctop {

struct MarkerMail {
    std::string name;
    std::int64_t value = 0;
    Nanos time = 0;
};

inline constexpr std::size_t longestMarkerName = 1000;

class MarkerMailbox {
public:
    MarkerMailbox();

    /// Readable when someone calls.
    [[nodiscard]] int fd() const { return listener_.get(); }
    /// Never waits.
    [[nodiscard]] std::vector<MarkerMail> collect(bool called);

private:
    Descriptor listener_;
    std::vector<Descriptor> callers_;
};

/// To the recordings of one recorder process, or else to all of this user's. Fails if there is none.
[[nodiscard]] Result<> sendMarker(const MarkerMail& mail, std::optional<pid_t> recorder);

} // namespace ctop
