#pragma once

#include "engine/kernel/records.h"
#include "engine/symbols/unwind_rule.h"

#include <algorithm>

namespace ctop {

/// The pages of a deep stack that were copied together with its sample.
class OuterPages final : public OuterStack {
public:
    explicit OuterPages(std::span<const StackPage> pages) : pages_(pages) {}

    std::optional<std::uint64_t> read(std::uint64_t address, bool /*essential*/) override {
        if (address - page_.address >= page_.words.size_bytes()) {
            const auto after = std::ranges::upper_bound(pages_, address, {}, &StackPage::address);
            page_ = after == pages_.begin() ? StackCopy() : StackCopy{after[-1].address, after[-1].words};
        }
        return page_.read(address);
    }

private:
    std::span<const StackPage> pages_;
    StackCopy page_; ///< The one that was last read.
};

} // namespace ctop
