#pragma once

#include "engine/capture/family.h"

#include <future>
#include <unordered_map>

namespace ctop {

/// Splits the families' counts by thread. A thread's share comes from, best first:
/// - a counter of its own, from the attach or from soon after its birth;
/// - the report that the kernel writes as it exits, which completes or replaces that;
/// - for a family's root, the family's count less that of all its offspring.
class ThreadCounts {
public:
    explicit ThreadCounts(ScopeContext& context);

    [[nodiscard]] Result<> addRoot(Family& family);
    /// Makes the roots' series exist, once the attach has succeeded.
    void openSeries();
    void onBirth(Family& family, ThreadRef thread, Nanos time);
    /// Returns when the thread was born; 0 if that was before the attach.
    Nanos onExit(pid_t tid, Nanos time);
    void onExec(pid_t pid);
    void markActive(pid_t tid);
    /// Births may have been missed, so no family's count can be put down to its root any more.
    void onRecordsLost();
    void onExitReport(pid_t tid, std::size_t event, const Reading& reading);
    void onFamilyGain(const Family& family, std::size_t event, const Reading& step);

    void setRunning(bool running);
    /// Opens the counters of new threads in the background, so that a slow helper cannot hold up the rings.
    void openNewThreads();
    void read(bool everything);
    /// Returns the families that have no threads left.
    std::vector<const Family*> settle(bool last);

    [[nodiscard]] std::vector<ThreadRef> live() const;
    [[nodiscard]] std::set<pid_t> processes() const;

private:
    /// What is known of one event.
    struct Share {
        Reading credited;
        Reading reported;
        std::size_t reports = 0;
    };

    struct Member {
        ThreadRef thread;
        Family* family = nullptr;
        Nanos born = 0;
        std::optional<Nanos> noticed{}; ///< When its own counters were opened.
        std::optional<Nanos> exited{};
        CounterSet own{};
        Descriptor keepsContext{};
        std::vector<Share> shares{};
        bool active = false;
        bool alwaysActive = false;
        int settlesSinceExit = 0;

        [[nodiscard]] bool isRoot() const { return thread == family->root(); }
    };

    /// A family's count of one event that threads have no counters for.
    struct Remainder {
        Reading pending;   ///< Read, but not yet known to be the root's.
        Reading unclaimed; ///< Since the first birth.
        Reading offspring;
        bool complete = true;
    };

    struct Household {
        std::size_t members = 1;
        std::optional<Nanos> firstBirth{};
        std::vector<Remainder> remainders{};
    };

    using Opened = std::vector<std::pair<pid_t, OpenedEvents>>;

    void takeOpened();
    void readOwn(Member& member);
    void endSolitude(const Family& family, Nanos time);
    [[nodiscard]] bool hasAllReports(const Member& member) const;
    void retire(Member& member);
    void creditRemainders(const Family& family, const Household& household);
    [[nodiscard]] Ledger::Account account(std::size_t event, ThreadRef thread, SeriesKind kind) const;

    ScopeContext& context_;
    CounterRequests ownRequests_;
    std::vector<std::size_t> counted_;    ///< The plan's events that families count.
    std::vector<std::size_t> withoutOwn_; ///< Those of them that threads have no counters for.
    std::unordered_map<pid_t, Member> members_;
    std::unordered_map<const Family*, Household> households_;
    std::vector<pid_t> active_;
    std::vector<pid_t> exited_;
    std::vector<TaskRef> unopened_;
    std::set<const Family*> gained_;
    std::future<Opened> opening_;
    bool running_;
};

} // namespace ctop
