#pragma once

#include "engine/ingest/jit_files.h"
#include "engine/ingest/process_code.h"
#include "engine/kernel/kernel.h"
#include "engine/symbols/unwinder.h"

#include <deque>

namespace ctop {

/// The code that one process has generated, with the name that each piece had at each time.
class JitCode final : public JitSites {
public:
    /// A site, and what it is called from now on.
    using Naming = std::pair<CodeSite*, std::string>;

    JitCode(TaskRef process, Runtime runtime, bool live);

    /// Takes in what the process has written since.
    void readFiles(Kernel& kernel);
    /// Lets go of all but the sites, once the process has ended.
    void close();
    /// Times must come in order.
    void advanceTo(Nanos time);
    CodeSite& siteAt(std::uint64_t address) override;

    [[nodiscard]] std::vector<Naming> takeNamings() { return std::exchange(namings_, {}); }
    /// What this runtime needs to name its code.
    [[nodiscard]] std::string remedy() const { return remedyFor(runtime_, process_.id); }
    [[nodiscard]] const CodeModule& module() const { return module_; }

    std::shared_ptr<const Descriptor> dump; ///< Its jitdump, if it has one.

private:
    /// Code with one name, or a lone address that has none yet.
    struct Piece {
        std::uint64_t end = 0;
        std::string name{};
        CodeSite* site = nullptr;
        Nanos firstUse = 0;
        Nanos lastUse = 0;
    };
    struct Arrival {
        JitSymbol symbol;
        bool certain = true; ///< Otherwise it came at some time between this and a later arrival.
    };

    [[nodiscard]] Result<Descriptor> openPerfMap(Kernel& kernel) const;
    void schedule(std::vector<JitSymbol> symbols, const Descriptor& file);
    void apply(const Arrival& arrival);
    void correct(const Piece& piece, const JitSymbol& symbol);

    TaskRef process_;
    Runtime runtime_;
    bool live_; ///< Otherwise no time can be told for its code.
    CodeModule module_{"[jit]", "", nullptr, UnwindRule::Kind::FramePointer};
    std::deque<CodeSite> sites_;
    std::map<std::uint64_t, Piece> pieces_;
    std::multimap<Nanos, Arrival> arrivals_;
    std::vector<Naming> namings_;
    Nanos time_ = 0;
    Nanos lastRead_ = 0;

    Descriptor temporaryFolder_; ///< The process's own, for a map that it writes as it exits.
    pid_t ownPid_ = 0;
    std::optional<uid_t> user_;
    Nanos started_ = 0; ///< On the wall clock.
    PerfMapReader mapReader_;
    JitDumpReader dumpReader_;
};

} // namespace ctop
