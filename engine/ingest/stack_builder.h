#pragma once

#include "engine/base/prefix_index.h"
#include "engine/ingest/module_finder.h"
#include "engine/kernel/records.h"
#include "engine/session/session.h"

namespace ctop {

/// The open file of each of a session's modules; null where it has none.
using ModuleBinaries = Column<std::shared_ptr<const Binary>, ModuleId>;

/// Unwinds samples and adds their modules, frames and stacks to a session, each once.
class StackBuilder {
public:
    struct Built {
        StackId stack{};
        StackStatus status = StackStatus::Complete;
    };

    StackBuilder(Session& session, const ModuleFinder& modules);

    /// Without `withUserStack`, a sample that holds none is complete all the same.
    [[nodiscard]] Built build(const SampleRecord& sample, const AddressSpace& space,
                              bool withUserStack = true);
    /// Stands where no stack was taken.
    [[nodiscard]] StackId noStack();
    [[nodiscard]] const ModuleBinaries& binaries() const { return binaries_; }

private:
    StackStatus addUserSites(const SampleRecord& sample, const AddressSpace& space);
    bool addChainSites(Words chain, const AddressSpace& space, bool withUserPart);
    StackId intern();
    FrameId frameOf(CodeSite& site);
    ModuleId moduleOf(CodeModule& module);
    [[nodiscard]] CodeKind kindOf(const CodeModule& module) const;

    Session& session_;
    const ModuleFinder& modules_;
    ModuleBinaries binaries_;
    CodeModule kernel_{"[kernel]", "", nullptr};
    CodeModule truncated_{"[truncated]", "", nullptr};
    CodeModule noStack_{"[no stack]", "", nullptr};
    std::optional<StackId> noStackId_;
    CodeModule unmapped_{"[unknown]", "", nullptr};

    std::vector<CodeSite*> sites_;                        ///< Of the sample in hand, leaf first.
    std::vector<std::pair<CodeSite*, StackId>> previous_; ///< Of the one before, root first.
    PrefixIndex index_;
};

} // namespace ctop
