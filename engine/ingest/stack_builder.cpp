#include "engine/ingest/stack_builder.h"

#include "engine/ingest/outer_pages.h"

namespace ctop {

StackBuilder::StackBuilder(Session& session) : session_(session) {
    session_.stacks.append({});
}

StackBuilder::Built StackBuilder::build(const Record& record, const SampleRecord& sample,
                                        ProcessCode* process) {
    record_ = &record;
    process_ = process;
    sites_.clear();
    const Words userChain = addKernelSites(sample.chain);
    StackStatus status = StackStatus::Complete;
    if (process != nullptr && !sample.userRegisters.empty()) {
        OuterPages outer(sample.outerPages);
        status = addUserSites(sample, {process->space, sample.is32Bit ? Words() : sample.userStack,
                                       sample.is32Bit || sample.stackDropped ? Words() : userChain, this,
                                       &hints_, sample.outerPages.empty() ? nullptr : &outer});
    } else if (process != nullptr) {
        addChainSites({process->space, {}, userChain, this});
        status = sites_.empty() ? StackStatus::NoUnwindData : status; // A kernel thread has no user part.
    }
    if (!reachesRoot(status) || sites_.empty()) {
        sites_.push_back(&(reachesRoot(status) ? noStack_ : truncated_).siteAt(0));
    }
    const StackId stack = intern();
    if (process != nullptr && process->jit) {
        passOnNames(*process->jit);
    }
    return {stack, status};
}

void StackBuilder::followTrim(const std::vector<StackId>& moved) {
    noStackId_ = noStackId_ ? std::optional(moved[row(*noStackId_)]) : std::nullopt;
    previous_.clear();
    index_ = {};
    for (std::size_t stack = 1; stack < session_.stacks.size(); ++stack) {
        std::ignore =
            index_.findOrAdd(row(session_.stacks.at(stack).parent), row(session_.stacks.at(stack).frame),
                             stack, [](std::size_t) { return false; });
    }
}

StackId StackBuilder::noStack() {
    if (!noStackId_) {
        noStackId_ = build({}, {}, nullptr).stack;
    }
    return *noStackId_;
}

/// Returns the user's part of the chain.
Words StackBuilder::addKernelSites(Words chain) {
    bool isLeaf = true;
    for (; !chain.empty() && chain.front() != PERF_CONTEXT_USER; chain = chain.subspan(1)) {
        if (chain.front() < PERF_CONTEXT_MAX) {
            sites_.push_back(&kernel_.siteAt(chain.front() - (std::exchange(isLeaf, false) ? 0 : 1)));
        }
    }
    return chain.subspan(chain.empty() ? 0 : 1);
}

void StackBuilder::addChainSites(const UnwindInput& input) {
    for (const std::uint64_t& entry : input.chain) {
        const std::uint64_t address = &entry == input.chain.data() ? entry : entry - 1;
        CodeSite* site = input.siteAt(input.space.find(address), address);
        if (site == nullptr) {
            sites_.resize(sites_.size() + (sites_.empty() ? 1 : 0), &unmapped_.siteAt(0));
            return;
        }
        sites_.push_back(site);
    }
}

StackStatus StackBuilder::addUserSites(const SampleRecord& sample, const UnwindInput& input) {
    const registers::Values values = registersFromSample(sample.userRegisters);
    const std::size_t kernelSites = sites_.size();
    const UnwindEnd end = unwind(input, values, sites_);
    process_->loading = process_->loading && sample.inKernel && sites_.size() == kernelSites;
    if (process_->loading) {
        return StackStatus::Complete; // The program that called exec is gone, so the kernel's part is all
                                      // there is.
    }
    if (sites_.size() == kernelSites && !sample.inKernel) {
        sites_.push_back(&unmapped_.siteAt(values[registers::programCounter]));
    }
    if (end == UnwindEnd::Root) {
        learnStarters(sites_);
        return StackStatus::Complete;
    }
    if (sample.stackDropped) {
        return StackStatus::Dropped;
    }
    if (end == UnwindEnd::NoRule || sample.is32Bit) {
        return StackStatus::NoUnwindData;
    }
    return end == UnwindEnd::RootOfChain || addStarters() ? StackStatus::ByFramePointers
                                                          : completeDeepStack(input, values, kernelSites);
}

StackStatus StackBuilder::completeDeepStack(UnwindInput input, const registers::Values& values,
                                            std::size_t kernelSites) {
    if (!naming_.kernel->isLive()) {
        return StackStatus::TooDeep;
    }
    StillMemory::View memory(stillMemory_, record_->tid, record_->time);
    input.chain = {};
    input.beyond = &memory;
    std::vector<CodeSite*> whole(sites_.begin(), sites_.begin() + static_cast<std::ptrdiff_t>(kernelSites));
    if (unwind(input, values, whole) != UnwindEnd::Root) {
        return StackStatus::TooDeep;
    }
    learnStarters(whole);
    if (memory.doubtful()) {
        return addStarters() ? StackStatus::ByFramePointers : StackStatus::TooDeep;
    }
    sites_ = std::move(whole);
    return StackStatus::FromStillMemory;
}

/// Frame pointers lead as far as the C library's code that calls `main` or a thread's function. What lies
/// beyond that is the same in every stack of a process.
void StackBuilder::learnStarters(const std::vector<CodeSite*>& sites) {
    constexpr std::size_t mostStarters = 3;
    if (sites.size() <= mostStarters || process_->starters.contains(sites[sites.size() - mostStarters])) {
        return;
    }
    CodeSite* caller = nullptr;
    for (auto site = sites.rbegin(); site != sites.rbegin() + mostStarters; caller = *site++) {
        if (caller != nullptr && (*site)->module->path.find("/libc.so") == std::string::npos) {
            break;
        }
        process_->starters[*site] = caller;
    }
}

bool StackBuilder::addStarters() {
    const auto& starters = process_->starters;
    auto known = starters.find(sites_.back());
    const bool found = known != starters.end();
    for (std::size_t left = starters.size(); known != starters.end() && known->second != nullptr && left > 0;
         --left) {
        sites_.push_back(known->second);
        known = starters.find(known->second);
    }
    return found;
}

CodeSite& StackBuilder::siteAt(std::uint64_t address) {
    std::shared_ptr<JitCode>& jit = process_->jit;
    if (!jit || jit->dump != process_->jitDump) {
        if (!jit) {
            jit = openJits_.emplace_back(std::make_shared<JitCode>(
                TaskRef{process_->pid, record_->time}, process_->runtime, naming_.kernel->isLive()));
        }
        jit->dump = process_->jitDump;
        jit->readFiles(*naming_.kernel);
    }
    jit->advanceTo(record_->time);
    return jit->siteAt(address);
}

void StackBuilder::readJitFiles(bool last) {
    if (!last && now() - jitsReadAt_ < 5 * millisecond) {
        return;
    }
    jitsReadAt_ = now();
    std::erase_if(openJits_, [&](const std::shared_ptr<JitCode>& jit) {
        const bool ended = last || jit.use_count() == 1;
        jit->readFiles(*naming_.kernel);
        if (ended) {
            closedJits_.emplace_back(jit)->close();
        }
        passOnNames(*jit);
        return ended;
    });
}

void StackBuilder::passOnNames(JitCode& jit) {
    for (auto& [site, name] : jit.takeNamings()) {
        naming_.givenNames.append({frameOf(*site), std::move(name)});
    }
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
        const auto jit =
            std::ranges::find(openJits_, &module, [](const auto& each) { return &each->module(); });
        module.tag = static_cast<std::uint32_t>(naming_.modules.append(
            {module.binary,
             process_ != nullptr && naming_.kernel->isLive() ? fmt::format("/proc/{}/root", process_->pid)
                                                             : "",
             jit != openJits_.end() ? (*jit)->remedy() : ""}));
        if (fileMissing && naming_.kernel->isLive()) {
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
    if (module.isJit()) {
        return CodeKind::Jit;
    }
    return kindOfFile(std::string_view(module.path).substr(module.path.rfind('/') + 1));
}

} // namespace ctop
