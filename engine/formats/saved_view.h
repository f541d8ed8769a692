#pragma once

#include "engine/analysis/costs.h"

namespace ctop {

/// What a session remembers of how it was last looked at.
struct SavedView {
    Selection selection;
    Cost cost;
    std::string notes;
    bool operator==(const SavedView&) const = default;
};

/// Whatever does not fit the session is left out.
[[nodiscard]] SavedView savedViewOf(const Session& session);
[[nodiscard]] Session withSavedView(Session session, const SavedView& view);

} // namespace ctop
