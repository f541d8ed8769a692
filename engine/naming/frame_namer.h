#pragma once

#include "engine/naming/line_finder.h"
#include "engine/naming/module_state.h"
#include "engine/naming/name_tables.h"
#include "engine/naming/naming_input.h"
#include "engine/naming/symbol_search.h"

#include <deque>
#include <set>
#include <stop_token>

namespace ctop {

/// Names the frames of a growing session in stages: from symbol tables at once, then with lines and inlined
/// functions, and anew when a download or a JIT compiler brings better. Work grows with distinct addresses
/// only.
class FrameNamer {
public:
    explicit FrameNamer(SymbolSearch search) : search_(std::move(search)) {}
    FrameNamer(const FrameNamer&) = delete;
    FrameNamer& operator=(const FrameNamer&) = delete;
    ~FrameNamer();

    /// Goes on from the names of a saved session, and looks for better ones.
    void adopt(const Session& session);
    /// Fills in the session's names, findings and notices, waiting a moment at most. `last` says that no more
    /// frames will come.
    void name(Session& session, const NamingInput& input, bool last);
    /// Adds a notice to a session that it has named, since it keeps the notices from there on.
    void tell(Notice notice, Session& session) {
        notices_.append(std::move(notice));
        session.notices = notices_;
    }
    /// Better names are on their way.
    [[nodiscard]] bool busy() const { return lines_.busy() || downloading_.valid() || !toDownload_.empty(); }

private:
    struct Downloaded {
        ModuleId module{};
        ModuleFiles files;
        std::string failure{};
    };

    ModuleState& stateOf(const Session& session, const NamingInput& input, ModuleId id);
    void useFiles(const Session& session, ModuleId id, ModuleFiles files);
    void nameFrame(const Session& session, FrameId id);
    void readKernelSymbols(const Session& session, const NamingInput& input, bool last);
    void takeGivenNames(const Session& session, const NamingInput& input);
    void takeLines(const LineFinder::Found& found);
    void tendDownloads(const Session& session, Nanos patience);
    void report(Session& session, const NamingInput& input);

    SymbolSearch search_;
    NameTables tables_;
    std::map<ModuleId, ModuleState> modules_;
    std::set<ModuleId> changed_;
    std::size_t framesSeen_ = 0;
    std::size_t givenNamesSeen_ = 0;
    std::set<FrameId> given_;
    bool live_ = false;
    bool pythonNamed_ = false;

    std::optional<ModuleId> kernelModule_;
    std::weak_ptr<Kernel> kernelAsked_;
    std::map<FrameId, std::uint64_t> unsureKernelFrames_; ///< With the start of the symbol that they have.
    Nanos kernelReadAt_ = 0;
    Nanos kernelPause_ = second;

    Column<ModuleFindings> findings_;
    Column<Notice> notices_;
    std::size_t noticesSeen_ = 0;

    std::deque<ModuleId> toDownload_;
    std::future<Downloaded> downloading_;
    LineFinder lines_;
};

/// Waits for all the names of a session that grows no more. Null if it was stopped.
[[nodiscard]] Snapshot nameAll(FrameNamer& namer, const Session& session, const NamingInput& input,
                               const std::stop_token& stop);

/// A saved session with all the names, lines and inlined frames that can be found now. Only files of the
/// builds that ran are used. Null if it was stopped.
[[nodiscard]] Snapshot withBetterNames(const Session& session, const SymbolSearch& search,
                                       const std::stop_token& stop = {});

} // namespace ctop
