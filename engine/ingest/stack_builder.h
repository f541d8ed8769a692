#pragma once

#include "engine/base/prefix_index.h"
#include "engine/ingest/jit_code.h"
#include "engine/ingest/still_memory.h"
#include "engine/kernel/records.h"
#include "engine/naming/naming_input.h"

namespace ctop {

/// Unwinds samples and adds their modules, frames and stacks to a session, each once.
class StackBuilder final : private JitSites {
public:
    struct Built {
        StackId stack{};
        StackStatus status = StackStatus::Complete;
    };

    explicit StackBuilder(Session& session);

    void useKernel(std::shared_ptr<Kernel> kernel) { naming_.kernel = std::move(kernel); }
    /// Without `process`, the user's part is not wanted, and the stack is complete without it.
    [[nodiscard]] Built build(const Record& record, const SampleRecord& sample, ProcessCode* process);
    /// Stands where no stack was taken.
    [[nodiscard]] StackId noStack();
    /// The session has dropped stacks, but not `noStack`, and these are the ids of the others.
    void followTrim(const std::vector<StackId>& moved);
    /// Reads what JIT compilers have written since. `last` says that no sample follows.
    void readJitFiles(bool last);

    [[nodiscard]] const NamingInput& naming() const { return naming_; }

private:
    CodeSite& siteAt(std::uint64_t address) override;
    Words addKernelSites(Words chain);
    void addChainSites(const UnwindInput& input);
    StackStatus addUserSites(const SampleRecord& sample, const UnwindInput& input);
    StackStatus completeDeepStack(UnwindInput input, const registers::Values& values,
                                  std::size_t kernelSites);
    void learnStarters(const std::vector<CodeSite*>& sites);
    bool addStarters();
    StackId intern();
    void passOnNames(JitCode& jit);
    FrameId frameOf(CodeSite& site);
    ModuleId moduleOf(CodeModule& module);
    [[nodiscard]] CodeKind kindOf(const CodeModule& module) const;

    Session& session_;
    NamingInput naming_;
    CodeModule kernel_{"[kernel]", "", nullptr};
    CodeModule truncated_{"[truncated]", "", nullptr};
    CodeModule noStack_{"[no stack]", "", nullptr};
    CodeModule unmapped_{"[unknown]", "", nullptr};
    std::optional<StackId> noStackId_;
    std::vector<std::shared_ptr<JitCode>> openJits_;
    std::vector<std::shared_ptr<JitCode>> closedJits_; ///< Kept for their sites.
    Nanos jitsReadAt_ = 0;
    StillMemory stillMemory_;
    SiteHints hints_;

    // Of the sample in hand.
    const Record* record_ = nullptr;
    ProcessCode* process_ = nullptr;
    std::vector<CodeSite*> sites_; ///< Leaf first.

    std::vector<std::pair<CodeSite*, StackId>> previous_; ///< Of the one before, root first.
    PrefixIndex index_;
};

} // namespace ctop
