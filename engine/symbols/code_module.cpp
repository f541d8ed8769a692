#include "engine/symbols/code_module.h"

namespace ctop {

CodeSite& CodeModule::addSite(std::uint64_t address) {
    if (binary && !callFrames_) {
        callFrames_.emplace(binary);
    }
    CodeSite& site = sites_.emplace_back();
    site.module = this;
    site.address = address;
    if (callFrames_) {
        site.rule = callFrames_->ruleAt(address);
    }
    if (site.rule.kind == UnwindRule::Kind::None) {
        site.rule.kind = fallback_;
    }
    sitesByAddress_.emplace(address, &site);
    return site;
}

} // namespace ctop
