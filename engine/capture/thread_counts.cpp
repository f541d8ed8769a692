#include "engine/capture/thread_counts.h"

namespace ctop {
namespace {

Reading less(const Reading& whole, const Reading& part) {
    const std::uint64_t running = excess(whole.running, part.running);
    return {excess(whole.value, part.value), std::max(running, excess(whole.enabled, part.enabled)), running};
}

bool hasOwnCounter(const PlannedEvent& planned) {
    return planned.perThread;
}

} // namespace

ThreadCounts::ThreadCounts(ScopeContext& context)
    : context_(context), ownRequests_(context.plan, anyCpu, 0, hasOwnCounter), running_(context.startOnExec) {
    for (std::size_t index = 0; index < context.plan.events.size(); ++index) {
        const PlannedEvent& planned = context.plan.events[index];
        if (planned.isKernelCounter() && planned.event.kind != EventClass::Uncore) {
            counted_.push_back(index);
            // Without records, nothing tells whether a root has had offspring.
            if (!planned.perThread && context.plan.detail != Detail::TotalsOnly) {
                withoutOwn_.push_back(index);
            }
        }
    }
}

Ledger::Account ThreadCounts::account(std::size_t event, ThreadRef thread, SeriesKind kind) const {
    return Ledger::ofThread(context_.counters[event], thread, kind);
}

Result<> ThreadCounts::addRoot(Family& family) {
    const EventTarget target{{family.root().tid, now()}};
    const std::uint32_t flags =
        EventRequest::Disabled | (context_.startOnExec ? EventRequest::EnableOnExec : 0U);
    auto own =
        CounterSet::open(context_, target, CounterRequests(context_.plan, anyCpu, flags, hasOwnCounter));
    if (!own) {
        return fail(own.error());
    }
    Member member{.thread = family.root(), .family = &family, .own = std::move(*own)};
    if (member.own.members().empty() && context_.plan.detail == Detail::Full) {
        // Unless the root has an event that is not inherited, the kernel swaps its counters with those of its
        // offspring at a context switch, and exit reports credit the wrong thread.
        const EventRequest dummy{.flags = EventRequest::ExcludeKernel};
        auto opened = context_.open(target, {&dummy, 1});
        if (!opened) {
            return fail(opened.error());
        }
        member.keepsContext = std::move(opened->front());
    }
    member.shares.resize(context_.plan.events.size());
    members_.insert_or_assign(family.root().tid, std::move(member));
    households_[&family].remainders.resize(context_.plan.events.size());
    markActive(family.root().tid);
    return {};
}

void ThreadCounts::openSeries() {
    std::set<ThreadRef> roots;
    for (const auto& [family, household] : households_) {
        roots.insert(family->root());
    }
    for (const ThreadRef root : roots) {
        for (const std::size_t event : context_.plan.detail == Detail::TotalsOnly ? withoutOwn_ : counted_) {
            context_.ledger.open(account(event, root, SeriesKind::Thread));
        }
    }
}

void ThreadCounts::endSolitude(const Family& family, Nanos time) {
    Household& household = households_.at(&family);
    if (!household.firstBirth) {
        household.firstBirth = time;
        for (const std::size_t event : withoutOwn_) {
            context_.ledger.open(account(event, family.root(), SeriesKind::ThreadPart));
        }
    }
}

void ThreadCounts::onBirth(Family& family, ThreadRef thread, Nanos time) {
    if (const auto earlier = members_.find(thread.tid); earlier != members_.end()) {
        retire(earlier->second);
    }
    endSolitude(family, time);
    ++households_.at(&family).members;
    Member& member = members_[thread.tid] = Member{thread, &family, time};
    member.shares.resize(context_.plan.events.size());
    if (!ownRequests_.requests.empty()) {
        unopened_.push_back({thread.tid, time});
    }
}

Nanos ThreadCounts::onExit(pid_t tid, Nanos time) {
    const auto member = members_.find(tid);
    if (member == members_.end() || member->second.exited) {
        return 0;
    }
    member->second.exited = time;
    exited_.push_back(tid);
    return member->second.born;
}

/// A thread that calls exec takes over the main thread's id, so its switches are no longer recognised.
void ThreadCounts::onExec(pid_t pid) {
    if (const auto main = members_.find(pid); main != members_.end() && !main->second.exited) {
        return;
    }
    for (auto& [tid, member] : members_) {
        if (member.thread.pid == pid && !member.exited) {
            member.alwaysActive = true;
            markActive(tid);
        }
    }
}

void ThreadCounts::markActive(pid_t tid) {
    if (const auto member = members_.find(tid);
        member != members_.end() && !std::exchange(member->second.active, true)) {
        active_.push_back(tid);
    }
}

void ThreadCounts::onRecordsLost() {
    for (auto& [family, household] : households_) {
        endSolitude(*family, now());
        std::ranges::for_each(household.remainders, [](Remainder& each) { each.complete = false; });
    }
    for (const auto& [tid, member] : members_) {
        markActive(tid);
    }
}

void ThreadCounts::onExitReport(pid_t tid, std::size_t event, const Reading& reading) {
    if (const auto member = members_.find(tid); member != members_.end()) {
        // Each CPU's report holds the whole time enabled, but only its own part of the rest.
        Share& share = member->second.shares[event];
        share.reported += {reading.value, excess(reading.enabled, share.reported.enabled), reading.running};
        ++share.reports;
    }
}

void ThreadCounts::onFamilyGain(const Family& family, std::size_t event, const Reading& step) {
    if (!context_.plan.events[event].perThread) {
        households_.at(&family).remainders[event].pending += step;
        gained_.insert(&family);
    }
}

void ThreadCounts::setRunning(bool running) {
    takeOpened();
    running_ = running;
    for (const auto& [tid, member] : members_) {
        member.own.setEnabled(running);
        markActive(tid);
    }
}

void ThreadCounts::openNewThreads() {
    if (opening_.valid() && opening_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        takeOpened();
    }
    std::erase_if(unopened_,
                  [&](TaskRef task) { return !members_.contains(task.id) || members_.at(task.id).exited; });
    if (opening_.valid() || unopened_.empty() || !running_) {
        return;
    }
    std::uint64_t& spare = context_.plan.spareDescriptors;
    if (const std::size_t affordable = spare / ownRequests_.requests.size(); affordable < unopened_.size()) {
        unopened_.resize(affordable);
        context_.notify(Severity::Problem,
                        "RLIMIT_NOFILE (ulimit -Hn) leaves no room for more threads' own counters, so "
                        "some get their counts only when they exit. Raise the limit for more.");
    }
    spare -= unopened_.size() * ownRequests_.requests.size();
    opening_ = std::async(std::launch::async, [kernel = context_.kernel, requests = ownRequests_.requests,
                                               tasks = std::exchange(unopened_, {})] {
        Opened opened;
        for (const TaskRef task : tasks) {
            opened.emplace_back(task.id, kernel->openEvents({task}, requests));
        }
        return opened;
    });
}

void ThreadCounts::takeOpened() {
    for (auto& [tid, events] : opening_.valid() ? opening_.get() : Opened()) {
        const auto found = members_.find(tid);
        if (!events || found == members_.end()) {
            context_.plan.spareDescriptors += ownRequests_.requests.size();
            continue;
        }
        Member& member = found->second;
        member.own = CounterSet(context_.plan, ownRequests_, std::move(*events));
        member.noticed = now();
        for (const CounterSet::Member& counter : member.own.members()) {
            context_.ledger.open(account(counter.event, member.thread, SeriesKind::ThreadPart));
        }
        markActive(tid);
    }
}

void ThreadCounts::readOwn(Member& member) {
    const SeriesKind kind = member.isRoot() ? SeriesKind::Thread : SeriesKind::ThreadPart;
    const bool hasRun = member.own.read(std::nullopt, [&](std::size_t event, const Reading& step) {
        context_.ledger.add(account(event, member.thread, kind), step);
        member.shares[event].credited += step;
    });
    member.active = hasRun || member.alwaysActive;
}

void ThreadCounts::read(bool everything) {
    if (everything) {
        takeOpened();
        for (const auto& [tid, member] : members_) {
            markActive(tid);
        }
    }
    std::erase_if(active_, [&](pid_t tid) {
        const auto member = members_.find(tid);
        if (member != members_.end()) {
            readOwn(member->second);
        }
        return member == members_.end() || !member->second.active;
    });
}

bool ThreadCounts::hasAllReports(const Member& member) const {
    return std::ranges::all_of(counted_, [&](std::size_t event) {
        return member.shares[event].reports >= std::max<std::size_t>(1, member.family->reportsFor(event));
    });
}

void ThreadCounts::retire(Member& member) {
    readOwn(member);
    Household& household = households_.at(member.family);
    for (const std::size_t event : member.isRoot() ? std::vector<std::size_t>() : counted_) {
        const Share& share = member.shares[event];
        const PlannedEvent& planned = context_.plan.events[event];
        const bool whole = share.reports > 0 && share.reports == member.family->reportsFor(event);
        const Reading reported =
            stored({share.reported.value, std::max(share.reported.enabled, share.reported.running),
                    share.reported.running},
                   planned.event.takesTurns());
        Remainder& remainder = household.remainders[event];
        remainder.complete = remainder.complete && whole;
        remainder.offspring += reported;

        // Two counters that both took turns saw different moments, so their difference means nothing.
        const bool hadOwn = member.noticed && planned.perThread;
        const bool comparable =
            share.credited.enabled == share.credited.running && reported.enabled == reported.running;
        if (whole && (!hadOwn || comparable)) {
            const Nanos end = std::min(member.exited.value_or(now()), hadOwn ? *member.noticed : now());
            context_.ledger.addLate(account(event, member.thread, SeriesKind::ThreadRest),
                                    less(reported, share.credited),
                                    {context_.sessionTime(member.born), context_.sessionTime(end)});
        }
    }
    context_.plan.spareDescriptors += member.own.members().empty() ? 0 : ownRequests_.requests.size();
    --household.members;
    members_.erase(member.thread.tid);
}

void ThreadCounts::creditRemainders(const Family& family, const Household& household) {
    for (const std::size_t event : withoutOwn_) {
        if (const Remainder& remainder = household.remainders[event];
            household.firstBirth && remainder.complete) {
            context_.ledger.addLate(
                account(event, family.root(), SeriesKind::ThreadRest),
                less(remainder.unclaimed, remainder.offspring),
                {context_.sessionTime(*household.firstBirth), context_.sessionTime(now())});
        }
    }
}

std::vector<const Family*> ThreadCounts::settle(bool last) {
    for (const Family* family : std::exchange(gained_, {})) {
        Household& household = households_.at(family);
        for (const std::size_t event : withoutOwn_) {
            Remainder& remainder = household.remainders[event];
            const Reading step = std::exchange(remainder.pending, {});
            if (household.firstBirth) {
                remainder.unclaimed += step;
            } else {
                context_.ledger.add(account(event, family->root(), SeriesKind::Thread), step);
            }
        }
    }

    // A thread is kept for one more reading, so that its family's count includes all of its own.
    std::set<const Family*> bereaved;
    std::erase_if(exited_, [&](pid_t tid) {
        const auto found = members_.find(tid);
        if (found == members_.end() || !found->second.exited) {
            return true;
        }
        Member& member = found->second;
        const int patience = member.isRoot() || hasAllReports(member) ? 1 : 2;
        if (!last && member.settlesSinceExit++ < patience) {
            member.family->markAllActive();
            return false;
        }
        bereaved.insert(member.family);
        retire(member);
        return true;
    });

    std::vector<const Family*> ended;
    for (const Family* family : bereaved) {
        if (households_.at(family).members == 0 && family->hasEnded()) {
            creditRemainders(*family, households_.at(family));
            households_.erase(family);
            ended.push_back(family);
        }
    }
    for (const auto& [family, household] : last ? households_ : decltype(households_)()) {
        if (household.members == (members_.contains(family->root().tid) ? 1 : 0)) {
            creditRemainders(*family, household);
        }
    }
    return ended;
}

std::vector<ThreadRef> ThreadCounts::live() const {
    std::vector<ThreadRef> threads;
    for (const auto& [tid, member] : members_) {
        if (!member.exited) {
            threads.push_back(member.thread);
        }
    }
    return threads;
}

std::set<pid_t> ThreadCounts::processes() const {
    std::set<pid_t> pids;
    std::ranges::transform(live(), std::inserter(pids, pids.end()), &ThreadRef::pid);
    return pids;
}

} // namespace ctop
