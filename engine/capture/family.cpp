#include "engine/capture/family.h"

#include "engine/kernel/event_control.h"

namespace ctop {

std::uint32_t inheritanceFlags(const ScopeContext& context) {
    const Target& target = context.plan.target;
    const std::uint32_t inherit =
        EventRequest::Inherit | (target.descendants ? 0U : EventRequest::InheritThreadsOnly);
    return (target.kind == Target::Kind::Threads ? 0U : inherit) |
           (context.startOnExec ? EventRequest::EnableOnExec : 0U);
}

Result<std::unique_ptr<Family>> Family::open(ScopeContext& context, ThreadRef root, const Route& route) {
    const Plan& plan = context.plan;
    auto family = std::make_unique<Family>(context, root);
    std::vector<int> cpus = plan.detail == Detail::TotalsOnly ? std::vector<int>() : plan.cpus;
    if (plan.detail != Detail::Full) {
        cpus.push_back(anyCpu);
    }
    for (const int cpu : cpus) {
        if (const auto added = family->addSite(cpu, route); !added) {
            return fail(added.error());
        }
    }
    family->running_ = context.startOnExec;
    return family;
}

Result<> Family::addSite(int cpu, const Route& route) {
    const EventTarget target{{root_.tid, now()}};
    const std::uint32_t flags = inheritanceFlags(context_);
    Site& site = sites_.emplace_back(Site{cpu});
    if (cpu != anyCpu) {
        // It stays enabled while the counters are not, to keep track of threads and mappings.
        const EventRequest tracker{.flags = flags | EventRequest::TrackTasks | EventRequest::TrackSwitches |
                                            EventRequest::ExcludeKernel |
                                            (context_.startOnExec ? EventRequest::Disabled : 0U),
                                   .cpu = cpu};
        auto connection = context_.openRouted(target, tracker, route);
        if (!connection) {
            return fail(connection.error());
        }
        site.tracker = std::move(*connection);
    }
    if ((cpu != anyCpu) != (context_.plan.detail == Detail::Full)) {
        return {};
    }
    const bool reports = cpu != anyCpu && (flags & EventRequest::Inherit) != 0;
    const CounterRequests requests(
        context_.plan, cpu, flags | EventRequest::Disabled | (reports ? EventRequest::ReportAtExit : 0U),
        [](const PlannedEvent& planned) { return planned.event.kind != EventClass::Uncore; });
    return CounterSet::open(context_, target, requests).map([&](CounterSet counters) {
        site.counters = std::move(counters);
    });
}

bool Family::updateDue(Site& site) const {
    const std::uint64_t ran =
        advance(site.trackerSeen, readEvent(site.tracker.event()).value_or(Reading{})).running;
    site.due += running_ ? ran : 0;
    return ran > 0;
}

void Family::setRunning(bool running) {
    for (Site& site : sites_) {
        if (running) {
            site.counters.setEnabled(true);
        }
        if (site.cpu != anyCpu) {
            updateDue(site);
        }
        if (!running) {
            site.counters.setEnabled(false);
        }
    }
    running_ = running;
    markAllActive();
}

void Family::markActive(int cpu) {
    const auto site = std::ranges::lower_bound(sites_, static_cast<unsigned>(cpu), {}, [](const Site& each) {
        return static_cast<unsigned>(each.cpu);
    });
    site->active = true;
    sites_.back().active = sites_.back().active || sites_.back().cpu == anyCpu;
    anyActive_ = true;
}

void Family::markAllActive() {
    std::ranges::for_each(sites_, [](Site& site) { site.active = true; });
    anyActive_ = true;
}

void Family::read(bool everything, const std::function<void(std::size_t, const Reading&)>& take) {
    everything = everything || context_.plan.detail == Detail::TotalsOnly; // No switch records say who ran.
    if (!std::exchange(anyActive_, false) && !everything) {
        return;
    }
    for (Site& site : sites_) {
        const auto credit = [&](std::size_t event, const Reading& step) {
            context_.ledger.add(Ledger::ofCpu(context_.counters[event], site.cpu), step);
            take(event, step);
        };
        // A site stays active until a reading finds that it has stood still.
        if (site.counters.members().empty() || (!site.active && !everything)) {
            continue;
        }
        if (site.cpu == anyCpu) {
            site.active = site.counters.read(std::nullopt, credit);
        } else if (site.active = updateDue(site); site.active || everything) {
            site.counters.read(site.due, credit);
        }
        anyActive_ = anyActive_ || site.active;
    }
}

void Family::listenForExits() {
    // Each descriptor needs a ring of its own: exits on several CPUs would corrupt a shared one.
    const std::size_t ringBytes =
        std::max(context_.plan.rings.sidebandBytes / 16, static_cast<std::size_t>(::getpagesize()));
    if (std::exchange(listening_, true) || context_.plan.detail != Detail::Full) {
        return;
    }
    for (const Site& site : sites_) {
        for (const CounterSet::Member& member : site.counters.members()) {
            auto ring = Ring::map(member.descriptors.front().get(), ringBytes);
            if (!ring) {
                exitRings_.clear();
                return;
            }
            exitRings_.emplace_back(member.event, std::move(*ring));
        }
    }
}

void Family::drainExitReports(Nanos horizon, const ExitReport& report) {
    for (auto& entry : exitRings_) {
        entry.second.drain([&](Words words) {
            const Record record = decodeRecord(words, 0);
            const auto* last = std::get_if<FinalReadingRecord>(&record.body);
            if (last != nullptr && record.time < horizon) {
                report(record.tid, entry.first, last->reading);
            }
            return record.time < horizon;
        });
    }
}

std::size_t Family::reportsFor(std::size_t event) const {
    return static_cast<std::size_t>(
        std::ranges::count(exitRings_, event, &std::pair<std::size_t, Ring>::first));
}

bool Family::hasEnded() const {
    return sites_.front().cpu != anyCpu && ctop::hasEnded(sites_.front().tracker.event());
}

} // namespace ctop
