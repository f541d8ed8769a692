#pragma once

#include "engine/base/mixing_hash.h"
#include "engine/symbols/call_frame_info.h"

#include <tsl/robin_map.h>

#include <deque>

namespace ctop {

class CodeModule;

/// For the owner of a module or site to find its own record of it without a second look-up.
using OwnerTag = std::optional<std::uint32_t>;

/// One address in a module, with the rule that unwinds from it.
struct CodeSite {
    UnwindRule rule;
    CodeModule* module = nullptr;
    std::uint64_t address = 0;
    OwnerTag tag{};
};

/// A body of code and the cache of its unwind rules. For use by one thread.
class CodeModule {
public:
    /// Addresses of which nothing else is known get a rule of the kind `fallback`.
    CodeModule(std::string modulePath, std::string moduleBuildId, std::shared_ptr<const Binary> moduleBinary,
               UnwindRule::Kind fallback = UnwindRule::Kind::None)
        : path(std::move(modulePath)), buildId(std::move(moduleBuildId)), binary(std::move(moduleBinary)),
          fallback_(fallback) {}

    /// Sites never move.
    CodeSite& siteAt(std::uint64_t address) {
        const auto found = sitesByAddress_.find(address);
        return found != sitesByAddress_.end() ? *found->second : addSite(address);
    }

    /// Its code is generated, and may change.
    [[nodiscard]] bool isJit() const { return !binary && fallback_ == UnwindRule::Kind::FramePointer; }

    const std::string path;
    const std::string buildId;
    const std::shared_ptr<const Binary> binary;
    OwnerTag tag;

private:
    CodeSite& addSite(std::uint64_t address);

    UnwindRule::Kind fallback_;
    std::optional<CallFrameInfo> callFrames_;
    std::deque<CodeSite> sites_;
    tsl::robin_map<std::uint64_t, CodeSite*, MixingHash> sitesByAddress_;
};

} // namespace ctop
