#include "engine/ingest/stack_builder.h"

#include "engine/symbols/unwinder.h"

namespace ctop {

StackBuilder::StackBuilder(Session& session, const ModuleFinder& modules)
    : session_(session), modules_(modules) {
    session_.stacks.append({});
}

StackBuilder::Built StackBuilder::build(const SampleRecord& sample, const AddressSpace& space,
                                        bool withUserStack) {
    sites_.clear();
    const bool byFramePointers = addChainSites(sample.chain, space, withUserStack);
    const StackStatus status =
        withUserStack && !byFramePointers ? addUserSites(sample, space) : StackStatus::Complete;
    if (status != StackStatus::Complete || sites_.empty()) {
        sites_.push_back(&(status == StackStatus::Complete ? noStack_ : truncated_).siteAt(0));
    }
    return {intern(), status};
}

StackId StackBuilder::noStack() {
    if (!noStackId_) {
        noStackId_ = build({}, {}, false).stack;
    }
    return *noStackId_;
}

/// Says whether the kernel has followed the user's frame pointers too.
bool StackBuilder::addChainSites(Words chain, const AddressSpace& space, bool withUserPart) {
    bool inUser = false;
    bool isLeaf = true;
    for (const std::uint64_t entry : chain) {
        const std::uint64_t address = isLeaf ? entry : entry - 1;
        isLeaf = entry >= PERF_CONTEXT_MAX;
        if (isLeaf) {
            inUser = entry == PERF_CONTEXT_USER;
        } else if (!inUser) {
            sites_.push_back(&kernel_.siteAt(address));
        } else if (const AddressSpace::Region* region = withUserPart ? space.find(address) : nullptr) {
            sites_.push_back(&region->module->siteAt(address - region->bias));
        } else {
            break;
        }
    }
    return inUser;
}

StackStatus StackBuilder::addUserSites(const SampleRecord& sample, const AddressSpace& space) {
    if (sample.userRegisters.empty()) {
        return sites_.empty() ? StackStatus::NoUnwindData : StackStatus::Complete; // A kernel thread.
    }
    const registers::Values values = registersFromSample(sample.userRegisters);
    const std::size_t kernelSites = sites_.size();
    const UnwindEnd end = unwind(space, values, sample.is32Bit ? Words() : sample.userStack, sites_);
    if (sites_.size() == kernelSites && !sample.inKernel) {
        sites_.push_back(&unmapped_.siteAt(values[registers::programCounter]));
    }
    if (end == UnwindEnd::Root) {
        return StackStatus::Complete;
    }
    if (sample.stackDropped) {
        return StackStatus::Dropped;
    }
    return end == UnwindEnd::EndOfCopy && !sample.is32Bit ? StackStatus::TooDeep : StackStatus::NoUnwindData;
}

StackId StackBuilder::intern() {
    // Successive samples mostly share their outer frames, which then need no look-up.
    const auto [site, known] =
        std::ranges::mismatch(sites_.rbegin(), sites_.rend(), previous_.begin(), previous_.end(), {}, {},
                              &std::pair<CodeSite*, StackId>::first);
    previous_.erase(known, previous_.end());
    StackId stack = previous_.empty() ? StackId::Empty : previous_.back().second;
    for (auto next = site; next != sites_.rend(); ++next) {
        const Stack wanted{stack, frameOf(**next)};
        const std::size_t child =
            index_.findOrAdd(row(stack), row(wanted.frame), session_.stacks.size(),
                             [&](std::size_t at) { return session_.stacks.at(at) == wanted; });
        stack =
            child == session_.stacks.size() ? session_.stacks.append(wanted) : static_cast<StackId>(child);
        previous_.emplace_back(*next, stack);
    }
    return stack;
}

FrameId StackBuilder::frameOf(CodeSite& site) {
    if (!site.tag) {
        site.tag = static_cast<std::uint32_t>(session_.frames.append({moduleOf(*site.module), site.address}));
    }
    return FrameId{*site.tag};
}

ModuleId StackBuilder::moduleOf(CodeModule& module) {
    if (!module.tag) {
        const bool fileMissing = !module.binary && module.path.starts_with('/');
        session_.modules.append({module.path, module.buildId, kindOf(module), fileMissing});
        module.tag = static_cast<std::uint32_t>(binaries_.append(module.binary));
        if (fileMissing) {
            session_.notices.append(
                {Severity::Problem,
                 fmt::format(
                     "Stacks end in {} and have no names there: the file is gone, replaced or unreadable. "
                     "Restart the program with the file in place, or record with full access.",
                     module.path),
                 session_.duration});
        }
    }
    return ModuleId{*module.tag};
}

CodeKind StackBuilder::kindOf(const CodeModule& module) const {
    if (&module == &kernel_) {
        return CodeKind::Kernel;
    }
    if (&module == &truncated_ || &module == &noStack_) {
        return CodeKind::Marker;
    }
    if (&module == &modules_.jitCode()) {
        return CodeKind::Jit;
    }
    const std::string_view name = std::string_view(module.path).substr(module.path.rfind('/') + 1);
    const bool shared =
        name.ends_with(".so") || name.find(".so.") != std::string_view::npos || name.starts_with('[');
    return shared ? CodeKind::Library : CodeKind::Program;
}

} // namespace ctop
