#include "engine/capture/task_scope.h"

#include "engine/base/visit.h"
#include "engine/kernel/event_control.h"

namespace ctop {

TaskScope::TaskScope(ScopeContext& context, pid_t id, std::set<pid_t> taken)
    : context_(context), id_(id), taken_(std::move(taken)), switches_(context),
      running_(context.startOnExec) {}

Result<std::unique_ptr<TaskScope>> TaskScope::open(ScopeContext& context, std::vector<pid_t> seeds,
                                                   std::set<pid_t> taken) {
    auto scope = std::make_unique<TaskScope>(context, seeds.front(), std::move(taken));
    const auto opened = scope->openCounters(seeds).and_then([&] { return scope->reopenSamplers(); });
    return opened.map([&] { return std::move(scope); });
}

void TaskScope::enterSession() {
    threads_->openSeries();
    constexpr std::size_t fewRingsAnEvent = 64;
    for (const auto& family : families_) {
        switches_.addThread(family->root(), false);
        // The others start listening at their first birth, and may miss the very first exits.
        if (family->root().tid == id_ || families_.size() * context_.plan.cpus.size() <= fewRingsAnEvent) {
            listenForExits(*family);
        }
    }
    if (!context_.startOnExec) {
        std::ranges::copy(threads_->processes(), std::back_inserter(context_.batch.attached));
    }
}

/// A thread born while events are being opened may have inherited all, some or none of them, and nothing
/// tells which. So all is closed and opened again until no such thread is left.
Result<> TaskScope::openOnEveryThread(const std::vector<pid_t>& seeds, const std::function<void()>& reset,
                                      const OpenThread& open) {
    ProcessTree tree(seeds, context_.plan.target.descendants && !isThread(), taken_);
    const Nanos deadline = now() + 3 * second;
    for (std::vector<ThreadRef> threads = tree.threads();; threads = tree.threads()) {
        for (const ThreadRef thread : threads) {
            Result<> opened = open(thread);
            if (!opened && opened.error().needsAccess() && thread.pid != seeds.front()) {
                context_.notify(Severity::NeedsAccess,
                                fmt::format("The descendant {} ({}) is left out: it needs full access.",
                                            readThreadName(thread.pid), thread.pid));
            } else if (!opened && opened.error().code != ESRCH) {
                return opened;
            }
        }
        if (std::ranges::includes(threads, tree.threads())) {
            return {};
        }
        if (now() > deadline) {
            context_.notify(Severity::Problem,
                            "Counts are approximate: the target kept starting threads during the attach, "
                            "and some may have been missed. Launch it from Countertop for exact ones.");
            return {};
        }
        reset();
    }
}

Result<> TaskScope::openCounters(const std::vector<pid_t>& seeds) {
    const auto reset = [&] {
        threads_.emplace(context_);
        families_.clear();
    };
    const auto openFamily = [&](ThreadRef thread) {
        return Family::open(context_, thread, {this, families_.size()})
            .and_then([&](std::unique_ptr<Family> family) {
                return threads_->addRoot(*family).map([&] { families_.push_back(std::move(family)); });
            });
    };
    reset();
    Result<> opened = isThread() ? openFamily({processOfThread(id_).value_or(id_), id_})
                                 : openOnEveryThread(seeds, reset, openFamily);
    if (opened && families_.empty()) {
        return failWith(ESRCH, "Cannot measure process {}, which has exited", id_);
    }
    return opened;
}

Result<> TaskScope::reopenSamplers() {
    samplers_.close();
    shortThreads_.reset();
    siblingTrackers_.clear();
    const Plan& plan = context_.plan;
    if (plan.rings.sampleBytes == 0 || plan.detail == Detail::TotalsOnly) {
        return {};
    }
    const auto onEveryCpu = [&](const std::function<Result<>(int)>& open) {
        Result<> opened;
        for (auto cpu = plan.cpus.begin(); opened && cpu != plan.cpus.end(); ++cpu) {
            opened = open(*cpu);
        }
        return opened;
    };
    const auto openSamplers = [&](ThreadRef thread) {
        return onEveryCpu([&](int cpu) {
            return samplers_.open({{thread.tid, now()}}, cpu, inheritanceFlags(context_));
        });
    };
    if (!isThread()) {
        return openOnEveryThread(
            seeds(), [&] { samplers_.close(); }, openSamplers);
    }

    // The thread may run code that its siblings map.
    const auto trackSibling = [&](ThreadRef thread) {
        return onEveryCpu([&](int cpu) {
            const EventRequest tracker{.flags = EventRequest::TrackTasks | EventRequest::ExcludeKernel |
                                                EventRequest::Inherit | EventRequest::InheritThreadsOnly,
                                       .cpu = cpu};
            return context_.openRouted({{thread.tid, now()}}, tracker, {})
                .map(
                    [&](Rings::Connection connection) { siblingTrackers_.push_back(std::move(connection)); });
        });
    };
    const ThreadRef thread{processOfThread(id_).value_or(id_), id_};
    return openOnEveryThread(
               {thread.pid}, [&] { siblingTrackers_.clear(); }, trackSibling)
        .and_then([&] { return openSamplers(thread); });
}

std::vector<pid_t> TaskScope::seeds() const {
    std::vector<pid_t> seeds{id_};
    if (!isThread()) {
        std::ranges::remove_copy(threads_->processes(), std::back_inserter(seeds), id_);
    }
    return seeds;
}

void TaskScope::listenForExits(Family& family) {
    constexpr std::size_t mostRingsAnEvent = 512;
    if (!isThread() && listening_.size() * context_.plan.cpus.size() < mostRingsAnEvent &&
        listening_.insert(&family).second) {
        family.listenForExits();
    }
}

void TaskScope::setRunning(bool running) {
    // Totals start first and stop last, so that threads never add up to more.
    if (!running) {
        threads_->setRunning(false);
    }
    for (const auto& family : families_) {
        if (family) {
            family->setRunning(running);
        }
    }
    if (running) {
        threads_->setRunning(true);
    }
    switches_.setRunning(running);
    if (std::exchange(running_, running) != running) {
        announceThreads(running);
    }
    updateSamplers();
    // A thread that is being born just now copies its parent's old state and misses the change.
    enableAgainAt_ = running && !enableAgainAt_ ? std::optional(now() + 5 * millisecond) : std::nullopt;
}

void TaskScope::updateSamplers() {
    samplers_.setRunning(running_);
    shortThreads_.setRunning(running_);
}

/// Threads that are asleep write no records until they wake.
void TaskScope::announceThreads(bool following) {
    const Nanos time = now();
    for (const ThreadRef thread : context_.plan.followsStates ? threads_->live() : std::vector<ThreadRef>()) {
        context_.rings.inject({time, 0, thread.pid, thread.tid, anyCpu, FollowingRecord{following}});
    }
}

void TaskScope::onRecord(const Record& record, std::size_t tag) {
    Family& family = *families_[tag];
    family.markActive(record.cpu);
    threads_->markActive(record.tid);
    std::visit(Overloaded{[&](const SwitchRecord& change) { switches_.onSwitch(record, change.out); },
                          [&](const ForkRecord& fork) {
                              if (isThread() ||
                                  (record.pid != fork.parentPid && !context_.plan.target.descendants)) {
                                  return;
                              }
                              listenForExits(family);
                              threads_->onBirth(family, {record.pid, record.tid}, record.time);
                              switches_.addThread({record.pid, record.tid}, true);
                          },
                          [&](const ExitRecord&) {
                              shortThreads_.onExit({record.pid, record.tid}, record.time,
                                                   threads_->onExit(record.tid, record.time));
                              switches_.removeThread(record.tid);
                              if (record.tid == record.pid) {
                                  noticeEscape(record.pid);
                              }
                          },
                          [&](const NameRecord& name) {
                              if (name.exec) {
                                  onExec(record, name.name);
                              }
                          },
                          [](const auto&) {}},
               record.body);
}

void TaskScope::onExec(const Record& record, const std::string& program) {
    threads_->onExec(record.pid);
    if (followsStates()) { // A launched program starts out running.
        context_.batch.records.push_back(
            {record.time, 0, record.pid, record.tid, record.cpu, SwitchRecord{}});
    }
    for (const PlannedEvent& planned : context_.plan.events) {
        if (planned.event.spec.namesVariable()) {
            context_.notify(
                record.pid == id_ ? Severity::Problem : Severity::Note,
                fmt::format("{} watches a variable of the first program only, not of {}, which was started "
                            "from it. To watch it there, launch or attach to that program itself.",
                            planned.config.event, record.pid == id_ ? program : "any other"));
        }
    }
}

void TaskScope::onRecordsLost(int cpu) {
    for (const auto& family : families_) {
        if (family) {
            family->markAllActive();
        }
    }
    threads_->onRecordsLost();
    if (running_) {
        announceThreads(true);
    }
    switches_.onRecordsLost(cpu);
}

void TaskScope::afterDrain(Nanos horizon) {
    for (Family* family : listening_) {
        family->drainExitReports(horizon, [&](pid_t tid, std::size_t event, const Reading& reading) {
            threads_->onExitReport(tid, event, reading);
        });
    }
    if (enableAgainAt_ && horizon > *enableAgainAt_) {
        setRunning(true);
    }
    threads_->openNewThreads();
    if (running_) {
        shortThreads_.coverWhereNeeded();
    }
}

void TaskScope::read(bool everything) {
    threads_->read(everything);
    for (const auto& family : families_) {
        if (family) {
            family->read(everything, [&](std::size_t event, const Reading& step) {
                threads_->onFamilyGain(*family, event, step);
            });
        }
    }
}

void TaskScope::settle(bool last) {
    for (const Family* ended : threads_->settle(last)) {
        const auto family = std::ranges::find(families_, ended, &std::unique_ptr<Family>::get);
        listening_.erase(family->get());
        family->reset();
    }
}

/// The kernel tells of a setuid exec as if it were an exit. After an exec by another thread, that one lives
/// on.
void TaskScope::noticeEscape(pid_t pid) {
    if (const auto stat = readThreadStat(pid);
        stat && !stat->exiting && !threads_->processes().contains(pid)) {
        context_.notify(Severity::Problem,
                        fmt::format("{} ({}) changed its user or privileges as it started, and the kernel "
                                    "stopped measuring it there. Attach to it now, with full access.",
                                    stat->name, pid));
    }
}

} // namespace ctop
